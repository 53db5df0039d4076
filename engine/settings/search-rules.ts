/** The part of the settings table that switches the search's rules. */
import { Option } from "../core/search/options";
import { MAX_PLY } from "../core/search/scores";
import { Dependence, needs, number, section, toggle, yieldsTo } from "./rows";

/** The search has `MAX_PLY` frames, and the root takes one. */
const LONGEST_LINE = MAX_PLY - 1;
export const MAX_DEPTH = LONGEST_LINE - 1;

const search = section("Search", {
  IterativeDeepening: rule(
    Option.IterativeDeepening,
    "Search one ply deeper each time, trying the previous principal variation first. Off, a search to a fixed depth goes straight there, and others deepen without that guide.",
  ),
  NegaScout: rule(
    Option.NegaScout,
    "Test each move after the first with a null window. Off, the search is plain alpha-beta.",
  ),
  AspirationWindows: rule(
    Option.AspirationWindows,
    "Start each iteration with a narrow window around the last score.",
  ),
  MaxDepth: number(1, MAX_DEPTH, MAX_DEPTH, "The deepest iteration, in plies.", { search: Option.MaxDepth }),
  MaxPly: number(
    2,
    LONGEST_LINE,
    LONGEST_LINE,
    "The longest line, with extensions and quiescence, in plies.",
    {
      search: Option.MaxPly,
    },
  ),
  Quiescence: rule(Option.Quiescence, "Play out captures and promotions before evaluating."),
  QuiescenceSee: rule(
    Option.QuiescenceSee,
    "Quiescence skips captures that lose material, or win too little to matter.",
    needs("Quiescence"),
  ),
  QuiescenceEvasions: rule(
    Option.QuiescenceEvasions,
    "Quiescence answers a check with any legal move, and sees mate.",
    needs("Quiescence"),
  ),
});

const ordering = section("Move ordering", {
  StagedMoves: rule(Option.StagedMoves, "Generate each group of moves only when the search reaches it."),
  CaptureRank: rule(
    Option.CaptureRank,
    "Try captures of an equal or higher piece first.",
    yieldsTo("SeeOrdering"),
  ),
  SeeOrdering: rule(
    Option.SeeOrdering,
    "Let static exchange decide instead: losing captures go last, and the others by gain, or by CaptureHistory.",
  ),
  History: rule(Option.History, "Try first the moves that have caused cut-offs before."),
  AttackScore: rule(
    Option.AttackScore,
    "Favour checks, threats and escapes, and put off moves to squares that a pawn attacks.",
  ),
  Killers: rule(Option.Killers, "Try early the quiet move that last refuted a sibling position."),
  EarlyChecks: rule(Option.EarlyChecks, "Try quiet checks early, and prune and reduce checks less."),
  HistoryPenalties: rule(
    Option.HistoryPenalties,
    "Mark down the moves that failed before a cut-off, and judge quiet moves by what follows them.",
    needs("History", "CaptureHistory", "ContinuationHistory"),
  ),
  CaptureHistory: rule(
    Option.CaptureHistory,
    "Keep a history of captures, and order them by victim and by that.",
  ),
  ContinuationHistory: rule(
    Option.ContinuationHistory,
    "Keep a history of each move as an answer to the moves just before it, to threats and to the pawns.",
  ),
  IID: rule(
    Option.IID,
    "Internal iterative deepening: on the principal variation, with no move to try first, find one by searching a ply shallower.",
  ),
  IIDDepth: number(2, MAX_DEPTH, 2, "The least depth at which IID is used.", {
    search: Option.IIDDepth,
    only: [needs("IID")],
  }),
});

const depth = section("Extensions and reductions", {
  CheckExtension: rule(Option.CheckExtension, "Search a check one ply deeper."),
  PvExtension: rule(
    Option.PvExtension,
    "Search the previous principal variation a quarter-ply deeper at each move.",
    needs("IterativeDeepening"),
  ),
  DeepResearch: rule(
    Option.DeepResearch,
    "Search again, one ply deeper, a later move that beats the best so far by a pawn.",
  ),
  SingularExtensions: rule(
    Option.SingularExtensions,
    "Search the hash move deeper when no other move comes near it.",
    needs("Hash"),
  ),
  FractionalReductions: rule(
    Option.FractionalReductions,
    "Search late quiet moves half a ply shallower.",
    yieldsTo("LateMoveReductions"),
  ),
  LateMoveReductions: rule(
    Option.LateMoveReductions,
    "Reduce late moves instead by an amount that grows with depth and lateness.",
  ),
  InternalReductions: rule(
    Option.InternalReductions,
    "Search a ply shallower where a hash move was expected and there is none, or only a shallow one.",
  ),
});

const pruning = section("Pruning", {
  NullMove: rule(Option.NullMove, "Cut off when the position still holds after passing the turn."),
  NullReduction: number(1, 6, 1, "Plies taken off the search after a null move, beyond the usual one.", {
    search: Option.NullReduction,
    only: [needs("NullMove")],
  }),
  AdaptiveNullMove: rule(
    Option.AdaptiveNullMove,
    "Pass only where a cut-off is likely, and reduce more with depth and with the lead over beta.",
    needs("NullMove"),
  ),
  NullVerification: rule(
    Option.NullVerification,
    "Confirm a null-move cut-off with a reduced real search, which catches zugzwang.",
    needs("NullMove"),
  ),
  NullVerificationDepth: number(1, MAX_DEPTH, 1, "The least depth at which a null move is verified.", {
    search: Option.NullVerificationDepth,
    only: [needs("NullVerification")],
  }),
  Futility: rule(
    Option.Futility,
    "At the last full-width ply, skip quiet moves other than checks when three pawns below alpha.",
    yieldsTo("MoveFutility"),
  ),
  MoveFutility: rule(
    Option.MoveFutility,
    "Skip moves other than checks that cannot make up the distance to alpha, by a margin that grows with depth.",
  ),
  ReverseFutility: rule(
    Option.ReverseFutility,
    "Cut off when the evaluation, or a shallow search (ProbCut), stands far above beta.",
  ),
  Razoring: rule(Option.Razoring, "Far below alpha on the last plies, let quiescence decide."),
  LateMovePruning: rule(
    Option.LateMovePruning,
    "Skip the quiet moves after the first few; the more depth is left, the more are tried. Quiescence skips late captures.",
  ),
  HistoryPruning: rule(
    Option.HistoryPruning,
    "At low depths, skip quiet moves with a very bad history.",
    needs("HistoryPenalties"),
    needs("History", "ContinuationHistory"),
  ),
  SeePruning: rule(
    Option.SeePruning,
    "Skip moves that lose too much by static exchange for the depth that is left.",
  ),
  MateDistancePruning: rule(
    Option.MateDistancePruning,
    "Skip lines that cannot beat a mate already found, or a repetition at hand.",
  ),
  Improving: rule(
    Option.Improving,
    "Let pruning and reductions depend on whether the evaluation has risen since the side's last move.",
    needs("ReverseFutility", "LateMovePruning", "LateMoveReductions"),
  ),
});

/** A switch of the search: off unless a preset turns it on. */
export function rule(option: Option, help: string, ...only: Dependence[]): ReturnType<typeof toggle> {
  return toggle(false, help, { search: option, only });
}

export const SEARCH_RULES = { ...search, ...ordering, ...depth, ...pruning };
