/** The rules that can keep a line from being searched in full, and how each gives its reason. */
import { Board } from "../../core/board/board";
import { staticExchange } from "../../core/board/static-exchange";
import { Option } from "../../core/search/options";
import { ONE_PLY } from "../../core/search/scores";
import { pawns } from "../../formats/figures";
import { SETTING_KEYS, SettingKey, SETTINGS } from "../../settings/table";
import { Action } from "./sighting";

/** `board` stands at the rule's node, and `side` names the side to move there. */
type Reason = (action: Action, node: { board: Board; side: string; depth: number }) => string;

export function inPlies(depth: number): string {
  return `${depth / ONE_PLY} ${depth === ONE_PLY ? "ply" : "plies"}`;
}

const tooFarBehind: Reason = ({ measure, limit }, { side, depth }) =>
  `${side} stands ${pawns(measure)} below alpha, and ${pawns(limit)} is the margin at ${inPlies(depth)}`;

/** These end a node before its moves are searched. */
export const CUTS: Partial<Record<Option, Reason>> = {
  [Option.Hash]: ({ limit }) => `the table holds the result of a search of ${inPlies(limit)}`,
  [Option.ReverseFutility]: ({ measure, limit }, { side, depth }) =>
    `${side} stands ${pawns(measure)} above beta, and ${pawns(limit)} is enough at ${inPlies(depth)}`,
  [Option.Razoring]: (action, node) => `${tooFarBehind(action, node)}, and no capture helps`,
  [Option.NullMove]: ({ limit }, { side }) =>
    `${side} still reaches beta after passing, in a search of ${inPlies(Math.max(limit, 0))}`,
  [Option.ProbCut]: ({ limit }) => `a capture is at least ${pawns(limit)} above beta in a shallow search`,
  [Option.HashProbCut]: ({ limit }) => `a shallower hashed score is at least ${pawns(limit)} above beta`,
  [Option.MultiCut]: () => "two moves reach beta in shallower searches",
  [Option.UpcomingRepetition]: (_, { side }) => `${side} can repeat a position, and a draw is enough`,
  [Option.MateDistancePruning]: () => "a mate at least as short is known",
};

/** These two cuts only repeat what an earlier search of the position found. */
export const ECHOES = [Option.Hash, Option.HashProbCut];

/** These leave out a move. */
export const SKIPS: Partial<Record<Option, Reason>> = {
  [Option.SeePruning]: ({ move, limit }, { board, depth }) =>
    `it loses ${pawns(-staticExchange(board, move))}, and ${pawns(limit)} is allowed at ${inPlies(depth)}`,
  [Option.LateMovePruning]: ({ limit }, { depth }) =>
    `it is quiet and comes late, and only ${limit} moves are tried at ${inPlies(depth)}`,
  [Option.Futility]: (action, node) => `it is quiet, ${tooFarBehind(action, node)}`,
  [Option.MoveFutility]: (action, node) => `it is quiet, ${tooFarBehind(action, node)}`,
  [Option.EarlyFutility]: (action, node) => `it is quiet, ${tooFarBehind(action, node)}`,
  [Option.CaptureFutility]: (action, node) => `even with what it can win, ${tooFarBehind(action, node)}`,
  [Option.HistoryPruning]: ({ measure, limit }, { depth }) =>
    `its history is ${measure}, and ${limit} is the least at ${inPlies(depth)}`,
  [Option.QuiescenceSee]: ({ move, limit }, { board }) =>
    `it loses ${pawns(-staticExchange(board, move))}, and quiescence allows ${pawns(limit)}`,
  [Option.DeltaPruning]: ({ measure }, { side }) =>
    `it wins nothing, and ${side} stands ${pawns(measure)} below alpha in quiescence`,
  [Option.QuiescenceMoveCount]: ({ measure, limit }) =>
    `it is capture number ${measure}, and quiescence tries ${limit}`,
};

/** Their `measure` is the depth that they take away; below zero, they give some back. */
export const REDUCTIONS = [
  Option.LateMoveReductions,
  Option.FractionalReductions,
  Option.NegativeExtensions,
  Option.InternalReductions,
  Option.HindsightReductions,
  Option.AlphaReductions,
  Option.FailHighReductions,
];

/** Their `measure` is the depth that they add. */
export const EXTENSIONS = [
  Option.CheckExtension,
  Option.PvExtension,
  Option.SingularExtensions,
  Option.DoubleExtensions,
  Option.SingleReplyExtension,
  Option.RecaptureExtension,
];

/** Those that can be lifted on one line. Of the others, two never lose a result, and one acts on the whole search. */
export const FALLIBLE_RULES: Option[] = [
  ...Object.keys({ ...CUTS, ...SKIPS }).map(Number),
  ...REDUCTIONS,
  Option.LazyEval,
].filter(
  (rule) =>
    ![Option.UpcomingRepetition, Option.MateDistancePruning, Option.FailHighReductions].includes(rule),
);

export function keyOf(rule: Option): SettingKey {
  return SETTING_KEYS.find((key) => SETTINGS[key].search === rule)!;
}
