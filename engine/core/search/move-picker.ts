import { Board } from "../board/board";
import { isPseudoLegal } from "../board/legality";
import { fromSquare, isPromotion, Move, NO_MOVE, promotionType } from "../board/move";
import { generateCaptures, generateQuietEvasions, generateQuiets } from "../board/move-generation";
import { MoveList } from "../board/move-list";
import { BISHOP, KING, KNIGHT, PieceType, QUEEN, typeOf } from "../board/pieces";
import { exchangeReaches, immediateGain, staticExchange } from "../board/static-exchange";
import { tunable } from "../platform";
import { attackScore } from "./attack-score";
import { CheckSquares } from "./check-squares";
import { History } from "./history";
import { MoveQueue } from "./move-queue";
import { Option, Options } from "./options";

const enum Stage {
  FirstMove,
  RankCaptures,
  GoodCaptures,
  Killer,
  RankQuiets,
  Quiets,
  LastMoves,
}

/** A centipawn of victim counts as much as this much capture history. */
const VICTIM_WEIGHT: i32 = 12;

/** The centipawns that a capture may lose for each 1,024 points of its history, and still count as good. */
const LOSS_PER_HISTORY: i32 = tunable("CaptureLossByHistory", 24, 0, 64);

/** What quiescence lets a capture lose, so that a bishop may take a knight. */
const QUIESCENCE_LOSS: i32 = 30;

/** In points of history. */
const CHECK_BONUS: i32 = tunable("CheckBonus", 3796, 0, 20000);

/** The king only ever takes what is undefended, so it ranks below everything. */
function rankOfType(type: PieceType): i32 {
  return type === KING ? 0 : type === BISHOP ? KNIGHT : type;
}

/**
 * Hands out a node's pseudo-legal moves, likeliest first: the hash or PV move, good captures, the
 * killer, quiet moves, bad captures. A stage's work waits until the search reaches it.
 */
export class MovePicker {
  private readonly board: Board;
  private readonly options: Options;
  private readonly history: History;
  private readonly checks: CheckSquares;
  private readonly captures: MoveQueue = new MoveQueue();
  private readonly quiets: MoveQueue = new MoveQueue();
  /** Handed out as they come: the bad captures, or at the root every move. */
  private readonly lastMoves: MoveList = new MoveList();

  private stage: Stage = Stage.FirstMove;
  private firstMove: Move = NO_MOVE;
  private killer: Move = NO_MOVE;
  private wantsQuiets: boolean = true;
  private wantsOnlyChecks: boolean = false;
  private hasQuiets: boolean = false;
  private inQuiescence: boolean = false;
  private nextLastMove: i32 = 0;

  constructor(board: Board, options: Options, history: History) {
    this.board = board;
    this.options = options;
    this.history = history;
    this.checks = new CheckSquares(board);
  }

  /** Neither move need be playable here. */
  start(firstMove: Move, killer: Move): void {
    this.reset(Stage.FirstMove, firstMove, false);
    this.killer = killer === firstMove ? NO_MOVE : killer;
    if (!this.options.use(Option.StagedMoves)) this.rankQuiets();
  }

  /** Captures and queen promotions only. */
  startQuiescence(hashMove: Move): void {
    this.reset(Stage.FirstMove, this.board.isQuiet(hashMove) ? NO_MOVE : hashMove, true);
  }

  /** Hands out just the moves given to `append`, in that order, as at the root. */
  startList(): void {
    this.reset(Stage.LastMoves, NO_MOVE, false);
  }

  append(move: Move): void {
    this.lastMoves.add(move);
  }

  /** Ignored once captures have been mixed in with the quiet moves. */
  skipQuiets(): void {
    if (this.stage < Stage.Quiets || this.options.has(Option.SeeOrdering)) this.wantsQuiets = false;
  }

  /** Likewise, but spares the checks. Called early enough, it saves ranking the others. */
  skipQuietsButChecks(): void {
    if (!this.hasQuiets) this.wantsOnlyChecks = true;
    else if (this.stage < Stage.Quiets || this.options.has(Option.SeeOrdering)) this.keepChecks();
  }

  /** Whether the last move came after the good captures and the killer. */
  isLate(): boolean {
    return this.stage >= Stage.Quiets;
  }

  /** `NO_MOVE` when there are no more. */
  next(): Move {
    if (this.stage === Stage.FirstMove) {
      this.stage = Stage.RankCaptures;
      if (this.firstMove !== NO_MOVE && isPseudoLegal(this.board, this.firstMove)) return this.firstMove;
    }
    if (this.stage === Stage.RankCaptures) {
      this.stage = Stage.GoodCaptures;
      this.rankCaptures();
    }
    if (this.stage === Stage.GoodCaptures) {
      const capture = this.nextGoodCapture();
      if (capture !== NO_MOVE || this.inQuiescence) return capture;
      this.stage = Stage.Killer;
    }
    if (this.stage === Stage.Killer) {
      this.stage = Stage.RankQuiets;
      if (this.wantsQuiets && this.isKillerPlayable() && this.options.use(Option.Killers)) return this.killer;
      this.killer = NO_MOVE;
    }
    if (this.stage === Stage.RankQuiets) {
      this.stage = Stage.Quiets;
      if (this.wantsQuiets && !this.hasQuiets) this.rankQuiets();
      if (this.wantsQuiets && !this.options.has(Option.SeeOrdering)) this.mixBadCapturesWithQuiets();
    }
    while (this.stage === Stage.Quiets && this.wantsQuiets && this.quiets.hasMore()) {
      const quiet = this.quiets.takeBest();
      if (quiet !== this.firstMove && quiet !== this.killer) return quiet;
    }
    this.stage = Stage.LastMoves;
    return this.nextLastMove < this.lastMoves.count ? this.lastMoves.at(this.nextLastMove++) : NO_MOVE;
  }

  private reset(stage: Stage, firstMove: Move, inQuiescence: boolean): void {
    this.stage = stage;
    this.firstMove = firstMove;
    this.inQuiescence = inQuiescence;
    this.wantsQuiets = true;
    this.wantsOnlyChecks = false;
    this.hasQuiets = false;
    this.lastMoves.clear();
    this.nextLastMove = 0;
  }

  private rankCaptures(): void {
    const captures = this.captures;
    captures.restart();
    generateCaptures(this.board, captures);
    for (let index = 0; index < captures.count; index++)
      captures.rank(index, this.captureScore(captures.at(index)));
  }

  private captureScore(move: Move): i32 {
    const board = this.board;
    const byVictim = immediateGain(board, move) * VICTIM_WEIGHT;
    if (this.options.has(Option.CaptureHistory)) return byVictim + this.history.captureScore(move);
    if (this.options.has(Option.SeeOrdering)) return staticExchange(board, move);
    return byVictim - typeOf(board.pieceOn(fromSquare(move)));
  }

  private nextGoodCapture(): Move {
    while (this.captures.hasMore()) {
      const move = this.captures.takeBest();
      if (move === this.firstMove) continue;
      if (this.isGoodCapture(move)) return move;
      this.lastMoves.add(move);
    }
    return NO_MOVE;
  }

  private isGoodCapture(move: Move): boolean {
    const board = this.board;
    const options = this.options;
    if (isPromotion(move)) return promotionType(move) === QUEEN;
    if (this.inQuiescence) {
      const loses = options.has(Option.QuiescenceSee) && !exchangeReaches(board, move, -QUIESCENCE_LOSS);
      return !(loses && options.permit(Option.QuiescenceSee, move, 0, QUIESCENCE_LOSS));
    }
    if (options.use(Option.SeeOrdering))
      return exchangeReaches(board, move, -((this.history.captureScore(move) * LOSS_PER_HISTORY) >> 10));
    const attacker = typeOf(board.pieceOn(fromSquare(move)));
    return (
      options.use(Option.CaptureRank) && rankOfType(typeOf(board.victimOf(move))) >= rankOfType(attacker)
    );
  }

  private isKillerPlayable(): boolean {
    return (
      this.killer !== NO_MOVE && this.board.isQuiet(this.killer) && isPseudoLegal(this.board, this.killer)
    );
  }

  private rankQuiets(): void {
    this.hasQuiets = true;
    this.quiets.restart();
    if (this.board.inCheck()) generateQuietEvasions(this.board, this.quiets);
    else {
      if (!this.wantsOnlyChecks) this.history.quiets.prefetch();
      generateQuiets(this.board, this.quiets);
    }
    if (this.options.has(Option.EarlyChecks)) this.checks.find();
    if (this.wantsOnlyChecks) this.keepChecks();
    if (this.quiets.count > 0) this.rankQuietsFrom(0);
  }

  private keepChecks(): void {
    if (!this.options.has(Option.EarlyChecks)) this.checks.find();
    this.quiets.keepChecks(this.checks);
  }

  /** Without SEE nobody knows that a capture of a lesser piece loses, so it takes its chance by history. */
  private mixBadCapturesWithQuiets(): void {
    const first = this.quiets.count;
    for (let index = 0; index < this.lastMoves.count; index++) this.quiets.add(this.lastMoves.at(index));
    this.lastMoves.clear();
    this.rankQuietsFrom(first);
  }

  private rankQuietsFrom(first: i32): void {
    const quiets = this.quiets;
    const count = quiets.count;
    // Kept apart from the tests below, whose outcomes are hard to predict, the histories' reads overlap.
    this.history.quiets.rank(quiets, first);
    if (this.options.use(Option.AttackScore)) {
      for (let index = first; index < count; index++)
        quiets.raise(index, attackScore(this.board, quiets.moveAt(index)));
    }
    if (this.options.use(Option.EarlyChecks)) {
      for (let index = first; index < count; index++)
        if (this.checks.isCheck(quiets.moveAt(index))) quiets.raise(index, CHECK_BONUS);
    }
  }
}
