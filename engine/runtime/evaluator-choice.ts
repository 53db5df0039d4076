import { InputError } from "../errors/input-error";
import { Notify } from "../errors/notices";
import { optionValue, optionValues } from "../settings/option-values";
import { Settings } from "../settings/table";
import { EvaluatorChoice } from "./messages";

export const NET_TAKES_NO_WEIGHTS =
  "WeightsFile is for a hand-written evaluator, but Evaluator is neural: set it to the one that the file names";

/** A file that is refused gets a message, and play goes on with what is built in. */
export function chooseEvaluator(settings: Settings, notify: Notify): EvaluatorChoice {
  const choice = {
    kind: optionValue(settings, "Evaluator"),
    options: optionValues(settings, "evaluator"),
    weights: [],
  };
  if (settings.Evaluator === "neural") {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- it loads node:crypto
    const { chooseNet } = require("./net-choice") as typeof import("./net-choice");
    const net = chooseNet(settings.NetFile, notify);
    if (!net) return chooseEvaluator({ ...settings, Evaluator: "tapered" }, notify);
    if (settings.WeightsFile !== "") notify(`${NET_TAKES_NO_WEIGHTS}; using the net`);
    return { ...choice, net };
  }
  if (settings.WeightsFile === "") return choice;
  try {
    const { readWeightsFile } =
      // eslint-disable-next-line @typescript-eslint/no-require-imports -- it loads every evaluator's terms
      require("../formats/weights-file") as typeof import("../formats/weights-file");
    return { ...choice, weights: readWeightsFile(settings.WeightsFile, settings.Evaluator) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify(`${error.message}; using the built-in weights`);
    return choice;
  }
}
