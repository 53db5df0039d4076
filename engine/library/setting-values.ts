// Written by "npm run docs" from engine/settings/.

export interface SettingValues {
  /** A ready set of values for the settings below: a plain alpha-beta search, SnailChess 4.0, or the strongest. Takes bare, classic or modern. */
  Preset?: "bare" | "classic" | "modern";
  /** How well Snail plays, from a beginner to full strength. Takes a whole number from 1 to 20. */
  Level?: number;
  /** Play at the rating in Elo, whatever the Level. Takes on or off. */
  LimitStrength?: boolean | "on" | "off";
  /** Roughly the rating to play at while LimitStrength is on. Takes a whole number from 300 to 3000. */
  Elo?: number;
  /** Size of the hash table in megabytes; 0 turns it off. Takes a whole number from 0 to 2048. */
  Hash?: number;
  /** How many threads search. Takes a whole number from 1 to 64. */
  Threads?: number;
  /** Play from an opening book: the one in BookFile, or else Snail's own. Takes on or off. */
  OwnBook?: boolean | "on" | "off";
  /** A Polyglot opening book (.bin). Takes a path. */
  BookFile?: string;
  /** The folders of Syzygy tables, with a colon between two, or on Windows a semicolon. Takes a path. */
  SyzygyPath?: string;
  /** How many of the best moves get a line of their own. Takes a whole number from 1 to 256. */
  MultiPV?: number;
  /** Milliseconds kept back on each move for the GUI and the network. Takes a whole number from 0 to 10000. */
  MoveOverhead?: number;
  /** Write one log file for each game. Takes on or off. */
  Log?: boolean | "on" | "off";
  /** Log each iteration's line too, and what each rule of the search did. Takes on or off. */
  LogDetail?: boolean | "on" | "off";
  /** The folder for the logs. Takes a path. */
  LogDir?: string;
  /** Which evaluator scores positions. Takes snail, nagaskaki, tapered, mobility or neural. */
  Evaluator?: "snail" | "nagaskaki" | "tapered" | "mobility" | "neural";
  /** Native code, WebAssembly or JavaScript, which search the same nodes; auto is native if it is built, and else wasm. Takes auto, native, wasm or js. */
  Backend?: "auto" | "native" | "wasm" | "js";
  /** Keep the hash table from one game to the next, in place of an opening book. Takes on or off. */
  KeepHash?: boolean | "on" | "off";
  /** Think longer while the best move or its score is unsettled, and less when it is clear. Takes on or off. */
  FlexibleTime?: boolean | "on" | "off";
  /** On the clock, play an only legal move at once. Takes on or off. */
  InstantOnlyMove?: boolean | "on" | "off";
  /** Under xboard, resign after three moves in a row at or below minus ResignScore. Takes on or off. */
  Resign?: boolean | "on" | "off";
  /** How many centipawns behind is hopeless. Takes a whole number from 100 to 10000. */
  ResignScore?: number;
  /** Under xboard, accept a draw when standing no better than level. Takes on or off. */
  AcceptDraws?: boolean | "on" | "off";
  /** Under xboard, offer a draw after move 40 when ten moves in a row were level. Takes on or off. */
  OfferDraws?: boolean | "on" | "off";
  /** Under UCI, give the chances of a win, a draw and a loss with each score. Takes on or off. */
  ShowWDL?: boolean | "on" | "off";
  /** The most men with which the tables are used. Takes a whole number from 0 to 7. */
  SyzygyProbeLimit?: number;
  /** The least depth at which the largest tables are read. Raise it for a slow disk. Takes a whole number from 1 to 100. */
  SyzygyProbeDepth?: number;
  /** Count as drawn a tablebase win that the fifty-move rule spoils. Takes on or off. */
  Syzygy50MoveRule?: boolean | "on" | "off";
  /** Weights for a hand-written evaluator, as written by snail tune. Takes a path. */
  WeightsFile?: string;
  /** A net for the neural evaluator, as written by snail train, in place of the built-in one. Takes a path. */
  NetFile?: string;
  /** Skip the evaluator when material alone is three pawns outside the window. Takes on or off. */
  LazyEval?: boolean | "on" | "off";
  /** Shift the evaluation by how wrong it has been in like positions. Takes on or off. */
  CorrectionHistory?: boolean | "on" | "off";
  /** Compare positions by their pawns. Takes on or off. */
  PawnCorrection?: boolean | "on" | "off";
  /** Compare them by each side's pieces. Takes on or off. */
  NonPawnCorrection?: boolean | "on" | "off";
  /** Compare them by the minor pieces and kings. Takes on or off. */
  MinorCorrection?: boolean | "on" | "off";
  /** Compare them by the last two moves. Takes on or off. */
  ContinuationCorrection?: boolean | "on" | "off";
  /** Prune by a hashed score in place of the evaluation, where it is nearer the truth. Takes on or off. */
  HashEvaluation?: boolean | "on" | "off";
  /** The nagaskaki evaluator borrows its move count from the previous ply. Takes on or off. */
  PreviousPlyMobility?: boolean | "on" | "off";
  /** Which paths the mobility evaluator believes: all, attacked ones at a discount, or only safe ones. Takes upper, realistic or lower. */
  MobilityBound?: "upper" | "realistic" | "lower";
  /** The mobility evaluator discounts squares attacked by any cheaper piece, not only by pawns. Takes on or off. */
  MobilityCheaperAttackers?: boolean | "on" | "off";
  /** Search one ply deeper each time, trying the previous principal variation first. Off, a search to a fixed depth goes straight there, and others deepen without that guide. Takes on or off. */
  IterativeDeepening?: boolean | "on" | "off";
  /** Test each move after the first with a null window. Off, the search is plain alpha-beta. Takes on or off. */
  NegaScout?: boolean | "on" | "off";
  /** Start each iteration with a narrow window around the last score. Takes on or off. */
  AspirationWindows?: boolean | "on" | "off";
  /** After a fail-high, repeat the iteration shallower. Takes on or off. */
  FailHighReductions?: boolean | "on" | "off";
  /** The deepest iteration, in plies. Takes a whole number from 1 to 126. */
  MaxDepth?: number;
  /** The longest line, with extensions and quiescence, in plies. Takes a whole number from 2 to 127. */
  MaxPly?: number;
  /** Play out captures and promotions before evaluating. Takes on or off. */
  Quiescence?: boolean | "on" | "off";
  /** Answer a check with any legal move, and so see mate. Takes on or off. */
  QuiescenceEvasions?: boolean | "on" | "off";
  /** Skip captures that lose material. Takes on or off. */
  QuiescenceSee?: boolean | "on" | "off";
  /** Skip even exchanges too, when well below alpha. Takes on or off. */
  DeltaPruning?: boolean | "on" | "off";
  /** Generate each group of moves only when the search reaches it. Takes on or off. */
  StagedMoves?: boolean | "on" | "off";
  /** Try captures of an equal or higher piece first. Takes on or off. */
  CaptureRank?: boolean | "on" | "off";
  /** Let static exchange decide instead: losing captures go last, and the others by gain, or by CaptureHistory. Takes on or off. */
  SeeOrdering?: boolean | "on" | "off";
  /** Favour checks, threats and escapes, and put off moves to squares that a pawn attacks. Takes on or off. */
  AttackScore?: boolean | "on" | "off";
  /** Try early the quiet move that last refuted a sibling position. Takes on or off. */
  Killers?: boolean | "on" | "off";
  /** Try quiet checks early, and prune and reduce checks less. Takes on or off. */
  EarlyChecks?: boolean | "on" | "off";
  /** Try first the moves that have caused cut-offs before. Takes on or off. */
  History?: boolean | "on" | "off";
  /** Keep a history of captures, and order them by victim and by that. Takes on or off. */
  CaptureHistory?: boolean | "on" | "off";
  /** Keep a history of each move as an answer to the moves just before it. Takes on or off. */
  ContinuationHistory?: boolean | "on" | "off";
  /** Keep one for each pawn structure too. Takes on or off. */
  PawnHistory?: boolean | "on" | "off";
  /** Tell moves apart by whether their squares are attacked. Takes on or off. */
  ThreatHistory?: boolean | "on" | "off";
  /** Give a malus to the moves that failed before a cut-off. Takes on or off. */
  HistoryPenalties?: boolean | "on" | "off";
  /** Judge a quiet move by how it changes the evaluation. Takes on or off. */
  StaticHistory?: boolean | "on" | "off";
  /** Reward a quiet move to which every answer failed. Takes on or off. */
  FailLowHistory?: boolean | "on" | "off";
  /** Judge a reduced move by its second search. Takes on or off. */
  ResearchHistory?: boolean | "on" | "off";
  /** Mark down an early move that the hash table refutes. Takes on or off. */
  HashCutoffHistory?: boolean | "on" | "off";
  /** Internal iterative deepening: on the principal variation, with no move to try first, find one by searching a ply shallower. Takes on or off. */
  IID?: boolean | "on" | "off";
  /** The least depth at which IID is used. Takes a whole number from 2 to 126. */
  IIDDepth?: number;
  /** Search a check one ply deeper. Takes on or off. */
  CheckExtension?: boolean | "on" | "off";
  /** Search the previous principal variation a quarter-ply deeper at each move. Takes on or off. */
  PvExtension?: boolean | "on" | "off";
  /** Search again, one ply deeper, a later move that beats the best so far by a pawn. Takes on or off. */
  DeepResearch?: boolean | "on" | "off";
  /** Search the hash move a ply deeper when no other move comes near it. Takes on or off. */
  SingularExtensions?: boolean | "on" | "off";
  /** Give it two plies for a clear lead. Takes on or off. */
  DoubleExtensions?: boolean | "on" | "off";
  /** Give a quiet move three for a wide lead. Takes on or off. */
  TripleExtensions?: boolean | "on" | "off";
  /** Take a ply from a hash move that has a rival. Takes on or off. */
  NegativeExtensions?: boolean | "on" | "off";
  /** Cut off when a rival beats beta too. Takes on or off. */
  MultiCut?: boolean | "on" | "off";
  /** Extend a move that leaves a bare king one reply. Takes on or off. */
  SingleReplyExtension?: boolean | "on" | "off";
  /** Search late quiet moves half a ply shallower. Takes on or off. */
  FractionalReductions?: boolean | "on" | "off";
  /** Reduce late moves instead by an amount that grows with depth and lateness. Takes on or off. */
  LateMoveReductions?: boolean | "on" | "off";
  /** Reduce less for a good history, and more for a bad one. Takes on or off. */
  HistoryReductions?: boolean | "on" | "off";
  /** Reduce more where the replies have often cut off. Takes on or off. */
  CutoffCount?: boolean | "on" | "off";
  /** Revise a reduction by the evaluation after the move. Takes on or off. */
  HindsightReductions?: boolean | "on" | "off";
  /** Search a surprise again deeper for a wide lead, and shallower for none. Takes on or off. */
  DeeperOrShallower?: boolean | "on" | "off";
  /** Once a move has raised alpha, take a ply from the rest. Takes on or off. */
  AlphaReductions?: boolean | "on" | "off";
  /** Search a ply shallower where a hash move was expected and there is none, or only a shallow one. Takes on or off. */
  InternalReductions?: boolean | "on" | "off";
  /** Cut off when the position still holds after passing the turn. Takes on or off. */
  NullMove?: boolean | "on" | "off";
  /** Plies taken off the search after a null move, beyond the usual one. Takes a whole number from 1 to 6. */
  NullReduction?: number;
  /** Pass only where a cut-off is likely, and reduce more with depth and with the lead over beta. Takes on or off. */
  AdaptiveNullMove?: boolean | "on" | "off";
  /** Confirm a null-move cut-off with a reduced real search, which catches zugzwang. Takes on or off. */
  NullVerification?: boolean | "on" | "off";
  /** The least depth at which a null move is verified. Takes a whole number from 1 to 126. */
  NullVerificationDepth?: number;
  /** At the last full-width ply, skip quiet moves other than checks when three pawns below alpha. Takes on or off. */
  Futility?: boolean | "on" | "off";
  /** Skip quiet moves other than checks that cannot make up the distance to alpha, by a margin that grows with depth. Takes on or off. */
  MoveFutility?: boolean | "on" | "off";
  /** Skip captures that win too little as well. Takes on or off. */
  CaptureFutility?: boolean | "on" | "off";
  /** Cut off when the evaluation stands far above beta. Takes on or off. */
  ReverseFutility?: boolean | "on" | "off";
  /** Claim only half of the lead, here and in quiescence. Takes on or off. */
  FailMiddle?: boolean | "on" | "off";
  /** Cut off when a capture is far above beta in a shallow search. Takes on or off. */
  ProbCut?: boolean | "on" | "off";
  /** Let a shallower hashed score stand in for that search. Takes on or off. */
  HashProbCut?: boolean | "on" | "off";
  /** Far below alpha on the last plies, let quiescence decide. Takes on or off. */
  Razoring?: boolean | "on" | "off";
  /** Skip the quiet moves after the first few; the more depth is left, the more are tried. Takes on or off. */
  LateMovePruning?: boolean | "on" | "off";
  /** Skip late captures in quiescence. Takes on or off. */
  QuiescenceMoveCount?: boolean | "on" | "off";
  /** At low depths, skip quiet moves with a very bad history. Takes on or off. */
  HistoryPruning?: boolean | "on" | "off";
  /** Skip moves that lose too much by static exchange for the depth that is left. Takes on or off. */
  SeePruning?: boolean | "on" | "off";
  /** Skip lines that cannot beat a mate already found. Takes on or off. */
  MateDistancePruning?: boolean | "on" | "off";
  /** Skip those that cannot beat a repetition at hand. Takes on or off. */
  UpcomingRepetition?: boolean | "on" | "off";
  /** Let pruning and reductions depend on whether the evaluation has risen since the side's last move. Takes on or off. */
  Improving?: boolean | "on" | "off";
}
