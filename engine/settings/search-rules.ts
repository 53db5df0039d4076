/** The part of the settings table that switches the search's rules. */
import { Option } from "../core/search/options";
import { MAX_PLY } from "../core/search/scores";
import { Dependence, needs, number, section, toggle, under, wiki, yieldsTo } from "./rows";

/** The search has `MAX_PLY` frames, and the root takes one. */
const LONGEST_LINE = MAX_PLY - 1;
export const MAX_DEPTH = LONGEST_LINE - 1;

const search = section("Search", {
  IterativeDeepening: wiki(
    "Iterative_Deepening",
    rule(
      Option.IterativeDeepening,
      "Search one ply deeper each time, trying the previous principal variation first. Off, a search to a fixed depth goes straight there, and others deepen without that guide.",
    ),
  ),
  NegaScout: wiki(
    "NegaScout",
    rule(
      Option.NegaScout,
      "Test each move after the first with a null window. Off, the search is plain alpha-beta.",
    ),
  ),
  AspirationWindows: wiki(
    "Aspiration_Windows",
    rule(Option.AspirationWindows, "Start each iteration with a narrow window around the last score."),
  ),
  FailHighReductions: refinement(
    "AspirationWindows",
    Option.FailHighReductions,
    "After a fail-high, repeat the iteration shallower.",
  ),
  MaxDepth: number(1, MAX_DEPTH, MAX_DEPTH, "The deepest iteration, in plies.", { search: Option.MaxDepth }),
  MaxPly: number(
    2,
    LONGEST_LINE,
    LONGEST_LINE,
    "The longest line, with extensions and quiescence, in plies.",
    { search: Option.MaxPly },
  ),
  Quiescence: wiki(
    "Quiescence_Search",
    rule(Option.Quiescence, "Play out captures and promotions before evaluating."),
  ),
  QuiescenceEvasions: under(
    "Quiescence",
    rule(Option.QuiescenceEvasions, "Answer a check with any legal move, and so see mate."),
  ),
  QuiescenceSee: under("Quiescence", rule(Option.QuiescenceSee, "Skip captures that lose material.")),
  DeltaPruning: wiki(
    "Delta_Pruning",
    refinement(
      "QuiescenceSee",
      Option.DeltaPruning,
      "Skip even exchanges too, other than checks and recaptures, when well below alpha.",
    ),
  ),
});

const ordering = section("Move ordering", {
  StagedMoves: wiki(
    "Move_Generation",
    rule(Option.StagedMoves, "Generate each group of moves only when the search reaches it."),
  ),
  CaptureRank: wiki(
    "Move_Ordering",
    rule(Option.CaptureRank, "Try captures of an equal or higher piece first.", yieldsTo("SeeOrdering")),
  ),
  SeeOrdering: wiki(
    "Static_Exchange_Evaluation",
    rule(
      Option.SeeOrdering,
      "Let static exchange decide instead: losing captures go last, and the others by gain, or by CaptureHistory.",
    ),
  ),
  AttackScore: wiki(
    "Move_Ordering",
    rule(
      Option.AttackScore,
      "Favour checks, threats and escapes, and put off moves to squares that a pawn attacks.",
    ),
  ),
  Killers: wiki(
    "Killer_Heuristic",
    rule(Option.Killers, "Try early the quiet move that last refuted a sibling position."),
  ),
  EarlyChecks: wiki(
    "Move_Ordering",
    rule(Option.EarlyChecks, "Try quiet checks early, and prune and reduce checks less."),
  ),
  History: wiki(
    "History_Heuristic",
    rule(Option.History, "Try first the moves that have caused cut-offs before."),
  ),
  CaptureHistory: wiki(
    "History_Heuristic",
    rule(Option.CaptureHistory, "Keep a history of captures, and order them by victim and by that."),
  ),
  ContinuationHistory: wiki(
    "History_Heuristic",
    rule(Option.ContinuationHistory, "Keep a history of each move as an answer to the moves just before it."),
  ),
  PawnHistory: refinement("ContinuationHistory", Option.PawnHistory, "Keep one for each pawn structure too."),
  ThreatHistory: refinement(
    "ContinuationHistory",
    Option.ThreatHistory,
    "Tell moves apart by whether their squares are attacked.",
  ),
  HistoryPenalties: wiki(
    "History_Heuristic",
    rule(
      Option.HistoryPenalties,
      "Give a malus to the moves that failed before a cut-off.",
      needs("History", "CaptureHistory", "ContinuationHistory"),
    ),
  ),
  StaticHistory: refinement(
    "HistoryPenalties",
    Option.StaticHistory,
    "Judge a quiet move by how it changes the evaluation.",
    needs("History"),
  ),
  FailLowHistory: refinement(
    "HistoryPenalties",
    Option.FailLowHistory,
    "Reward a quiet move to which every answer failed.",
  ),
  ResearchHistory: refinement(
    "HistoryPenalties",
    Option.ResearchHistory,
    "Judge a reduced move by its second search.",
    needs("ContinuationHistory"),
  ),
  HashCutoffHistory: refinement(
    "HistoryPenalties",
    Option.HashCutoffHistory,
    "At a hashed cut-off, reward its move, and mark down an early one that it refutes.",
    needs("Hash"),
  ),
  IID: wiki(
    "Internal_Iterative_Deepening",
    rule(
      Option.IID,
      "Internal iterative deepening: on the principal variation, with no move to try first, find one by searching a ply shallower.",
    ),
  ),
  IIDDepth: under(
    "IID",
    number(2, MAX_DEPTH, 2, "The least depth at which IID is used.", { search: Option.IIDDepth }),
  ),
});

const depth = section("Extensions and reductions", {
  CheckExtension: wiki("Check_Extensions", rule(Option.CheckExtension, "Search a check one ply deeper.")),
  PvExtension: wiki(
    "Extensions",
    rule(
      Option.PvExtension,
      "Search the previous principal variation a quarter-ply deeper at each move.",
      needs("IterativeDeepening"),
    ),
  ),
  DeepResearch: wiki(
    "Extensions",
    rule(
      Option.DeepResearch,
      "Search again, one ply deeper, a later move that beats the best so far by a pawn.",
    ),
  ),
  SingularExtensions: wiki(
    "Singular_Extensions",
    rule(Option.SingularExtensions, "Search the hash move a ply deeper when no other move comes near it."),
  ),
  DoubleExtensions: refinement(
    "SingularExtensions",
    Option.DoubleExtensions,
    "Give it two plies for a clear lead.",
    needs("Hash"),
  ),
  NegativeExtensions: refinement(
    "SingularExtensions",
    Option.NegativeExtensions,
    "Take a ply from a hash move that has a rival.",
    needs("Hash"),
  ),
  MultiCut: refinement(
    "SingularExtensions",
    Option.MultiCut,
    "Cut off when a rival beats beta too.",
    needs("Hash"),
  ),
  SingleReplyExtension: refinement(
    "SingularExtensions",
    Option.SingleReplyExtension,
    "Extend a move that leaves a bare king one reply.",
  ),
  RecaptureExtension: wiki(
    "Recapture_Extensions",
    refinement(
      "SingularExtensions",
      Option.RecaptureExtension,
      "Extend a recapture on the principal variation.",
    ),
  ),
  FractionalReductions: wiki(
    "Reductions",
    rule(
      Option.FractionalReductions,
      "Search late quiet moves half a ply shallower.",
      yieldsTo("LateMoveReductions"),
    ),
  ),
  LateMoveReductions: wiki(
    "Late_Move_Reductions",
    rule(
      Option.LateMoveReductions,
      "Reduce late moves instead by an amount that grows with depth and lateness.",
    ),
  ),
  HistoryReductions: refinement(
    "LateMoveReductions",
    Option.HistoryReductions,
    "Reduce less for a good history, and more for a bad one.",
  ),
  CutoffCount: refinement(
    "LateMoveReductions",
    Option.CutoffCount,
    "Reduce more where the replies have often cut off.",
  ),
  HindsightReductions: refinement(
    "LateMoveReductions",
    Option.HindsightReductions,
    "Revise a reduction by the evaluation after the move.",
  ),
  AlphaReductions: refinement(
    "LateMoveReductions",
    Option.AlphaReductions,
    "Once a move has raised alpha, take a ply from the rest.",
  ),
  InternalReductions: wiki(
    "Internal_Iterative_Reductions",
    rule(
      Option.InternalReductions,
      "Search a ply shallower where a hash move was expected and there is none, or only a shallow one.",
    ),
  ),
});

const pruning = section("Pruning", {
  NullMove: wiki(
    "Null_Move_Pruning",
    rule(Option.NullMove, "Cut off when the position still holds after passing the turn."),
  ),
  NullReduction: under(
    "NullMove",
    number(1, 6, 1, "Plies taken off the search after a null move, beyond the usual one.", {
      search: Option.NullReduction,
    }),
  ),
  AdaptiveNullMove: under(
    "NullMove",
    rule(
      Option.AdaptiveNullMove,
      "Pass only where a cut-off is likely, and reduce more with depth and with the lead over beta.",
    ),
  ),
  NullVerification: under(
    "NullMove",
    rule(
      Option.NullVerification,
      "Confirm a null-move cut-off with a reduced real search, which catches zugzwang.",
    ),
  ),
  NullVerificationDepth: under(
    "NullVerification",
    number(1, MAX_DEPTH, 1, "The least depth at which a null move is verified.", {
      search: Option.NullVerificationDepth,
    }),
  ),
  Futility: wiki(
    "Futility_Pruning",
    rule(
      Option.Futility,
      "At the last full-width ply, skip quiet moves other than checks when three pawns below alpha.",
      yieldsTo("MoveFutility"),
    ),
  ),
  MoveFutility: wiki(
    "Futility_Pruning",
    rule(
      Option.MoveFutility,
      "Skip quiet moves other than checks that cannot make up the distance to alpha, by a margin that grows with depth.",
    ),
  ),
  EarlyFutility: refinement(
    "MoveFutility",
    Option.EarlyFutility,
    "Far below alpha, skip them before any move is tried.",
  ),
  CaptureFutility: refinement(
    "MoveFutility",
    Option.CaptureFutility,
    "Skip captures that win too little as well.",
  ),
  ReverseFutility: wiki(
    "Reverse_Futility_Pruning",
    rule(Option.ReverseFutility, "Cut off when the evaluation stands far above beta."),
  ),
  FailMiddle: refinement(
    "ReverseFutility",
    Option.FailMiddle,
    "Claim only half of the lead, here and in quiescence.",
  ),
  ProbCut: wiki(
    "ProbCut",
    refinement(
      "ReverseFutility",
      Option.ProbCut,
      "Cut off when a capture is far above beta in a shallow search.",
    ),
  ),
  HashProbCut: refinement(
    "ProbCut",
    Option.HashProbCut,
    "Let a shallower hashed score stand in for that search.",
    needs("Hash"),
  ),
  Razoring: wiki(
    "Razoring",
    rule(Option.Razoring, "Far below alpha on the last plies, let quiescence decide."),
  ),
  LateMovePruning: wiki(
    "Futility_Pruning",
    rule(
      Option.LateMovePruning,
      "Skip the quiet moves after the first few; the more depth is left, the more are tried.",
    ),
  ),
  QuiescenceMoveCount: refinement(
    "LateMovePruning",
    Option.QuiescenceMoveCount,
    "Skip late captures in quiescence.",
  ),
  HistoryPruning: wiki(
    "History_Leaf_Pruning",
    rule(
      Option.HistoryPruning,
      "At low depths, skip quiet moves with a very bad history.",
      needs("HistoryPenalties"),
      needs("History", "ContinuationHistory"),
    ),
  ),
  SeePruning: wiki(
    "Static_Exchange_Evaluation",
    rule(Option.SeePruning, "Skip moves that lose too much by static exchange for the depth that is left."),
  ),
  MateDistancePruning: wiki(
    "Depth",
    rule(Option.MateDistancePruning, "Skip lines that cannot beat a mate already found."),
  ),
  UpcomingRepetition: wiki(
    "Repetitions",
    refinement(
      "MateDistancePruning",
      Option.UpcomingRepetition,
      "Skip those that cannot beat a repetition at hand.",
    ),
  ),
  Improving: wiki(
    "Reductions",
    rule(
      Option.Improving,
      "Let pruning and reductions depend on whether the evaluation has risen since the side's last move.",
      needs("ReverseFutility", "LateMovePruning", "LateMoveReductions"),
    ),
  ),
});

/** A switch of the search: off unless a preset turns it on. */
export function rule(option: Option, help: string, ...only: Dependence[]): ReturnType<typeof toggle> {
  return toggle(false, help, { search: option, only });
}

/** A technique that comes with another's switch, in every preset, unless its own is turned off. */
export function refinement(
  parent: string,
  option: Option,
  help: string,
  ...only: Dependence[]
): ReturnType<typeof toggle> {
  return under(parent, toggle(true, help, { search: option, only }));
}

export const SEARCH_RULES = { ...search, ...ordering, ...depth, ...pruning };
