/**
 * Every setting, declared once. The `Settings` type, the reader of `snail.ini`, `--set`, the options of
 * both protocols, the shipped `snail.ini` and the settings page all come from this table.
 */
import { EvaluatorKind } from "../core/eval/kinds";
import { EvalOption } from "../core/eval/options";
import { MAX_THREADS } from "../core/search/control";
import { Option } from "../core/search/options";
import { choice, needs, number, path, Row, section, toggle, where, yieldsTo } from "./rows";
import { rule, SEARCH_RULES } from "./search-rules";
import { TUNING } from "./tunables";

export const MAX_LINES = 256;
export const FULL_STRENGTH = 20;
export const MIN_ELO = 300;
export const MAX_ELO = 3000;

const general = section("General", {
  Preset: choice(
    ["bare", "classic", "modern"],
    "modern",
    "A ready set of values for the settings below: everything off, SnailChess 4.0, or the strongest.",
  ),
  Backend: choice(
    ["auto", "native", "wasm", "js"],
    "auto",
    "Native code, WebAssembly or JavaScript, which search the same nodes; auto is native if it is built, and else wasm.",
  ),
  Hash: number(0, 2048, 64, "Size of the hash table in megabytes; 0 turns it off."),
  KeepHash: toggle(false, "Keep the hash table from one game to the next, in place of an opening book.", {
    only: [needs("Hash")],
  }),
  Threads: number(1, MAX_THREADS, 1, "How many threads search."),
  MultiPV: number(1, MAX_LINES, 1, "How many of the best moves get a line of their own.", {
    search: Option.MultiPV,
  }),
});

const play = section("Play", {
  Level: number(1, FULL_STRENGTH, FULL_STRENGTH, "How well Snail plays, from a beginner to full strength.", {
    only: [yieldsTo("LimitStrength")],
  }),
  LimitStrength: toggle(false, "Play at the rating in Elo, whatever the Level."),
  Elo: number(MIN_ELO, MAX_ELO, 1500, "Roughly the rating to play at while LimitStrength is on.", {
    only: [needs("LimitStrength")],
  }),
  MoveOverhead: number(0, 10_000, 10, "Milliseconds kept back on each move for the GUI and the network."),
  FlexibleTime: rule(
    Option.FlexibleTime,
    "Think longer while the best move or its score is unsettled, and less when it is clear.",
  ),
  InstantOnlyMove: rule(Option.InstantOnlyMove, "On the clock, play an only legal move at once."),
  OwnBook: toggle(false, "Play from an opening book: the one in BookFile, or else Snail's own."),
  BookFile: path("", "A Polyglot opening book (.bin).", { only: [needs("OwnBook")] }),
  Resign: toggle(false, "Under xboard, resign after three moves in a row at or below minus ResignScore."),
  ResignScore: number(100, 10_000, 900, "How many centipawns behind is hopeless.", {
    only: [needs("Resign")],
  }),
  AcceptDraws: toggle(false, "Under xboard, accept a draw when standing no better than level."),
  OfferDraws: toggle(false, "Under xboard, offer a draw after move 40 when ten moves in a row were level."),
  Log: toggle(true, "Write one log file for each game."),
  LogDir: path("logs", "The folder for the logs.", { only: [needs("Log")] }),
  LogDetail: toggle(false, "Log each iteration's line too, and what each rule of the search did.", {
    only: [needs("Log")],
  }),
  ShowWDL: toggle(false, "Under UCI, give the chances of a win, a draw and a loss with each score."),
});

const tablebases = section("Tablebases", {
  SyzygyPath: path("", "The folders of Syzygy tables, with a colon between two, or on Windows a semicolon.", {
    isList: true,
  }),
  SyzygyProbeLimit: number(0, 7, 7, "The most men with which the tables are used.", {
    search: Option.SyzygyProbeLimit,
    only: [needs("SyzygyPath")],
  }),
  SyzygyProbeDepth: number(
    1,
    100,
    1,
    "The least depth at which the largest tables are read. Raise it for a slow disk.",
    {
      search: Option.SyzygyProbeDepth,
      only: [needs("SyzygyPath"), needs("SyzygyProbeLimit")],
    },
  ),
  Syzygy50MoveRule: toggle(true, "Count as drawn a tablebase win that the fifty-move rule spoils.", {
    search: Option.Syzygy50MoveRule,
    only: [needs("SyzygyPath"), needs("SyzygyProbeLimit")],
  }),
});

export const EVALUATOR_KINDS = {
  snail: EvaluatorKind.Snail,
  nagaskaki: EvaluatorKind.Nagaskaki,
  tapered: EvaluatorKind.Tapered,
  mobility: EvaluatorKind.Mobility,
  neural: EvaluatorKind.Neural,
};

export const EVALUATOR_NAMES = Object.keys(EVALUATOR_KINDS) as (keyof typeof EVALUATOR_KINDS)[];
export const HAND_WRITTEN: readonly string[] = EVALUATOR_NAMES.filter((name) => name !== "neural");

const evaluation = section("Evaluation", {
  Evaluator: choice(EVALUATOR_NAMES, "snail", "Which evaluator scores positions."),
  WeightsFile: path("", "Weights for a hand-written evaluator, as written by snail tune.", {
    only: [where("Evaluator", ...HAND_WRITTEN)],
  }),
  NetFile: path(
    "",
    "A net for the neural evaluator, as written by snail train, in place of the built-in one.",
    { only: [where("Evaluator", "neural")] },
  ),
  LazyEval: rule(
    Option.LazyEval,
    "Skip the evaluator when material alone is three pawns outside the window.",
  ),
  CorrectionHistory: rule(
    Option.CorrectionHistory,
    "Shift the evaluation by how wrong it has been in positions with the same pawns, pieces or last moves.",
  ),
  PreviousPlyMobility: toggle(
    false,
    "The nagaskaki evaluator borrows its move count from the previous ply.",
    { evaluator: EvalOption.PreviousPlyMobility, only: [where("Evaluator", "nagaskaki")] },
  ),
  MobilityBound: choice(
    ["upper", "realistic", "lower"],
    "realistic",
    "Which paths the mobility evaluator believes: all, attacked ones at a discount, or only safe ones.",
    { evaluator: EvalOption.MobilityBound, only: [where("Evaluator", "mobility")] },
  ),
  MobilityCheaperAttackers: toggle(
    true,
    "The mobility evaluator discounts squares attacked by any cheaper piece, not only by pawns.",
    {
      evaluator: EvalOption.MobilityCheaperAttackers,
      only: [where("Evaluator", "mobility"), where("MobilityBound", "realistic")],
    },
  ),
});

const TABLE = { ...general, ...play, ...tablebases, ...evaluation, ...SEARCH_RULES, ...TUNING };

export type SettingKey = keyof typeof TABLE;
export type Settings = { [Key in SettingKey]: (typeof TABLE)[Key]["default"] };

export const SETTINGS: Readonly<Record<SettingKey, Row>> = TABLE;
export const SETTING_KEYS = Object.keys(TABLE) as SettingKey[];

export function keysBySection(): [string, SettingKey[]][] {
  const names = new Set(SETTING_KEYS.map((key) => SETTINGS[key].section));
  return [...names].map((name) => [name, SETTING_KEYS.filter((key) => SETTINGS[key].section === name)]);
}
