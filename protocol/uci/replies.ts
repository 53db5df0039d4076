/** The lines that the engine writes in UCI. */
import { makeCoordinates } from "../../engine/chess/coordinates";
import { Wdl } from "../../engine/chess/winning-chances";
import { NO_MOVE } from "../../engine/core/board/move";
import { printable } from "../../engine/errors/printable";
import { nodesPerSecond, Progress, PvLine, SearchResult } from "../../engine/runtime/search-types";
import { isPresetGoverned } from "../../engine/settings/presets";
import { SettingsStack } from "../../engine/settings/stack";
import { SettingKey } from "../../engine/settings/table";
import { ENGINE_NAME } from "../adapter";
import { describeOption, GuiOption, OPTION_ORDER } from "../options";

export const EMPTY_STRING = "<empty>";

/** UCI has no way to resign or to offer a draw. */
const XBOARD_ONLY: readonly SettingKey[] = ["Resign", "ResignScore", "AcceptDraws", "OfferDraws"];

/** GUIs look for these settings by other names. */
const UCI_NAMES: Partial<Record<SettingKey, string>> = {
  MoveOverhead: "Move Overhead",
  LimitStrength: "UCI_LimitStrength",
  Elo: "UCI_Elo",
  ShowWDL: "UCI_ShowWDL",
};

export function identity(stack: SettingsStack): string[] {
  const options = (keys: readonly SettingKey[]): string[] =>
    keys
      .filter((key) => !XBOARD_ONLY.includes(key))
      .map((key) =>
        // GUIs look for `Hash` as a spin.
        optionLine(
          UCI_NAMES[key] ?? key,
          describeOption(stack, key, key !== "Hash" && isPresetGoverned(key)),
        ),
      );
  return [
    `id name ${ENGINE_NAME}`,
    "id author the Snail project",
    ...options(OPTION_ORDER.first),
    "option name Show Settings type button",
    "option name Clear Hash type button",
    optionLine("Ponder", { kind: "check", value: false }),
    optionLine("UCI_Chess960", { kind: "check", value: false }),
    optionLine("UCI_AnalyseMode", { kind: "check", value: false }),
    optionLine("UCI_Opponent", { kind: "string", value: "" }),
    ...options(OPTION_ORDER.last),
    "uciok",
  ];
}

export function infoLine(line: PvLine, chess960: boolean, wdl?: Wdl): string {
  const { score, bound, pv } = line;
  return [
    `info depth ${line.depth} seldepth ${line.selectiveDepth} multipv ${line.rank}`,
    score.mate === undefined ? `score cp ${score.cp}` : `score mate ${score.mate}`,
    ...(bound === "exact" ? [] : [`${bound}bound`]),
    ...(wdl ? [`wdl ${wdl.win} ${wdl.draw} ${wdl.loss}`] : []),
    `nodes ${line.nodes} nps ${nodesPerSecond(line)} hashfull ${line.hashFull}`,
    ...(line.tableHits === undefined ? [] : [`tbhits ${line.tableHits}`]),
    `time ${Math.round(line.time)}`,
    ...(pv.length > 0 ? ["pv", ...pv.map((move) => makeCoordinates(move, chess960))] : []),
  ].join(" ");
}

export function currentMoveLine({ depth, move, movesDone }: Progress, chess960: boolean): string {
  return `info depth ${depth} currmove ${makeCoordinates(move, chess960)} currmovenumber ${movesDone + 1}`;
}

export function bestMoveLine({ move, ponder }: SearchResult, chess960: boolean): string {
  const reply = ponder === NO_MOVE ? "" : ` ponder ${makeCoordinates(ponder, chess960)}`;
  return `bestmove ${makeCoordinates(move, chess960)}${reply}`;
}

function optionLine(name: string, option: GuiOption): string {
  const start = `option name ${name} type`;
  switch (option.kind) {
    case "check":
      return `${start} check default ${option.value}`;
    case "spin":
      return `${start} spin default ${option.value} min ${option.min} max ${option.max}`;
    case "combo":
      return `${start} combo default ${option.value} var ${option.choices.join(" var ")}`;
    default:
      return `${start} string default ${printable(option.value) || EMPTY_STRING}`;
  }
}
