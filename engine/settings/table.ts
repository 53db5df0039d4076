/**
 * Every setting, declared once. The `Settings` type, the reader of `snail.ini`, `--set`, the options of
 * both protocols, the shipped `snail.ini` and the settings page all come from this table.
 */
import { EvaluatorKind } from "../core/eval/kinds";
import { EvalOption } from "../core/eval/options";
import { MAX_THREADS } from "../core/search/control";
import { Option } from "../core/search/options";
import { choice, needs, number, path, Row, section, toggle, where, wiki, yieldsTo } from "./rows";
import { refinement, rule, SEARCH_RULES } from "./search-rules";
import { TUNING } from "./tunables";

export const MAX_LINES = 256;
export const FULL_STRENGTH = 20;
export const MIN_ELO = 300;
export const MAX_ELO = 3000;

export const EVALUATOR_KINDS = {
  snail: EvaluatorKind.Snail,
  nagaskaki: EvaluatorKind.Nagaskaki,
  tapered: EvaluatorKind.Tapered,
  mobility: EvaluatorKind.Mobility,
  neural: EvaluatorKind.Neural,
};

export const EVALUATOR_NAMES = Object.keys(EVALUATOR_KINDS) as (keyof typeof EVALUATOR_KINDS)[];
export const HAND_WRITTEN: readonly string[] = EVALUATOR_NAMES.filter((name) => name !== "neural");

/** The few that people change. Every list of the settings begins with them. */
const general = section("General", {
  Preset: choice(
    ["bare", "classic", "modern"],
    "modern",
    "A ready set of values for the settings below: a plain alpha-beta search, SnailChess 4.0, or the strongest.",
  ),
  Level: number(1, FULL_STRENGTH, FULL_STRENGTH, "How well Snail plays, from a beginner to full strength.", {
    only: [yieldsTo("LimitStrength")],
  }),
  LimitStrength: toggle(false, "Play at the rating in Elo, whatever the Level."),
  Elo: number(
    MIN_ELO,
    MAX_ELO,
    1500,
    "Roughly the Lichess rapid rating to play at while LimitStrength is on.",
    {
      only: [needs("LimitStrength")],
    },
  ),
  Hash: number(0, 2048, 64, "Size of the hash table in megabytes; 0 turns it off.", {
    search: Option.Hash,
    wiki: "Transposition_Table",
  }),
  Threads: number(1, MAX_THREADS, 1, "How many threads search.", { wiki: "Lazy_SMP" }),
  ThreadVote: toggle(true, "Let several threads vote on the move, but not under a depth or mate limit.", {
    only: [where("MultiPV", "1")],
  }),
  OwnBook: toggle(false, "Play from an opening book: the one in BookFile, or else Snail's own."),
  BookFile: path("", "A Polyglot opening book (.bin).", { only: [needs("OwnBook")] }),
  SyzygyPath: path("", "The folders of Syzygy tables, with a colon between two, or on Windows a semicolon.", {
    isList: true,
  }),
  MultiPV: number(1, MAX_LINES, 1, "How many of the best moves get a line of their own.", {
    search: Option.MultiPV,
  }),
  MoveOverhead: number(0, 10_000, 10, "Milliseconds kept back on each move for the GUI and the network."),
  Log: toggle(true, "Write one log file for each game."),
  LogDetail: toggle(false, "Log each iteration's line too, and what each rule of the search did.", {
    only: [needs("Log")],
  }),
  LogDir: path("logs", "The folder for the logs.", { only: [needs("Log")] }),
  Evaluator: choice(EVALUATOR_NAMES, "snail", "Which evaluator scores positions."),
});

const play = section("Play", {
  Backend: choice(
    ["auto", "native", "wasm", "js"],
    "auto",
    "Native code, WebAssembly or JavaScript, which search the same nodes; auto is native if it is built, and else wasm.",
  ),
  KeepHash: toggle(false, "Keep the hash table from one game to the next, in place of an opening book.", {
    only: [needs("Hash")],
  }),
  FlexibleTime: wiki(
    "Time_Management",
    rule(
      Option.FlexibleTime,
      "Think longer while the best move or its score is unsettled, and less when it is clear.",
    ),
  ),
  InstantOnlyMove: wiki(
    "Time_Management",
    rule(Option.InstantOnlyMove, "On the clock, play an only legal move at once."),
  ),
  Resign: toggle(false, "Under xboard, resign after three moves in a row at or below minus ResignScore."),
  ResignScore: number(100, 10_000, 900, "How many centipawns behind is hopeless.", {
    only: [needs("Resign")],
  }),
  AcceptDraws: toggle(false, "Under xboard, accept a draw when standing no better than level."),
  OfferDraws: toggle(false, "Under xboard, offer a draw after move 40 when ten moves in a row were level."),
  ShowWDL: toggle(false, "Under UCI, give the chances of a win, a draw and a loss with each score."),
});

const tablebases = section("Tablebases", {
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

const evaluation = section("Evaluation", {
  WeightsFile: path("", "Weights for a hand-written evaluator, as written by snail tune.", {
    only: [where("Evaluator", ...HAND_WRITTEN)],
  }),
  NetFile: path(
    "",
    "A net for the neural evaluator, as written by snail train, in place of the built-in one.",
    { only: [where("Evaluator", "neural")] },
  ),
  LazyEval: wiki(
    "Lazy_Evaluation",
    rule(Option.LazyEval, "Skip the evaluator when material alone is three pawns outside the window."),
  ),
  CorrectionHistory: wiki(
    "History_Heuristic",
    rule(Option.CorrectionHistory, "Shift the evaluation by how wrong it has been in like positions."),
  ),
  PawnCorrection: refinement("CorrectionHistory", Option.PawnCorrection, "Compare positions by their pawns."),
  NonPawnCorrection: refinement(
    "CorrectionHistory",
    Option.NonPawnCorrection,
    "Compare them by each side's pieces.",
  ),
  MinorCorrection: refinement(
    "CorrectionHistory",
    Option.MinorCorrection,
    "Compare them by the minor pieces and kings.",
  ),
  ContinuationCorrection: refinement(
    "CorrectionHistory",
    Option.ContinuationCorrection,
    "Compare them by the last two moves.",
  ),
  HashEvaluation: toggle(
    true,
    "Prune by a hashed score in place of the evaluation, where it is nearer the truth.",
    { search: Option.HashEvaluation, only: [needs("Hash")], wiki: "Transposition_Table" },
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

export const MOST_USED = Object.keys(general) as SettingKey[];

/** A refinement with no page of its own has its parent's. */
export function wikiAddress(key: SettingKey): string | undefined {
  const { wiki: title, parent } = SETTINGS[key];
  return title ? `https://www.chessprogramming.org/${title}` : parent && wikiAddress(parent as SettingKey);
}

export function keysBySection(): [string, SettingKey[]][] {
  const names = new Set(SETTING_KEYS.map((key) => SETTINGS[key].section));
  return [...names].map((name) => [name, SETTING_KEYS.filter((key) => SETTINGS[key].section === name)]);
}
