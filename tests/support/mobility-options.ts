import { PathBound } from "../../engine/core/eval/mobility/move-map";
import { EvalOption } from "../../engine/core/eval/options";

export function mobilityOptions(bound = PathBound.Realistic, cheaperAttackers = true) {
  const options = new Int32Array(EvalOption.Count);
  options[EvalOption.MobilityBound] = bound;
  options[EvalOption.MobilityCheaperAttackers] = Number(cheaperAttackers);
  return options;
}
