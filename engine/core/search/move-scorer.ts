/**
 * Scores every legal move at a few shallow depths, for the model of how people move. It is a plain alpha-beta
 * search with no switch, no hash table and no memory, so a position always gets the same scores.
 */
import { Board } from "../board/board";
import { FIFTY_MOVE_PLIES, isDeadMaterial, isRepetition, isStalemate } from "../board/draws";
import { checksDirectly, isLegal } from "../board/legality";
import { fromSquare, Move, NO_MOVE } from "../board/move";
import { generateCaptures, generateLegalMoves, generateQuiets } from "../board/move-generation";
import { MAX_MOVES, MoveList } from "../board/move-list";
import { typeOf } from "../board/pieces";
import { exchangeReaches, immediateGain } from "../board/static-exchange";
import { Evaluator } from "../eval/evaluator";
import { Ints, List, makeInts, makeList, max, negate } from "../platform";
import { DRAW, INFINITE, matedIn, NO_SCORE } from "./scores";

/** What is found out about a move. The scores are for the side that makes it. */
export const enum Finding {
  Move,
  /** The evaluation straight after it, as if nothing could be taken back. */
  AtAGlance,
  /** If the opponent passed. `NO_SCORE` after a check. */
  Threat,
  Depth1,
  /** These two are `NO_SCORE` for a move that looked too poor to go on with. */
  Depth2,
  Depth3,
  /** The best reply at depth 2. */
  Reply,
  Count,
}

/** Of a move that is this much worse than the best so far, only a bound is found. */
const HOPELESS_MARGIN: i32 = 300;
const MOVES_AT_DEPTH_2: i32 = 14;
const MOVES_AT_DEPTH_3: i32 = 4;
/** These two keep a board full of queens from taking for ever. */
const LAST_PLY: i32 = 10;
const MOST_NODES: i32 = 20000;
/** In quiescence, a capture must bring the score within this of alpha. */
const DELTA_MARGIN: i32 = 150;
const KILLER_RANK: i32 = 1 << 20;

export class MoveScorer {
  /** `Finding.Count` numbers for each move. */
  readonly findings: Ints = makeInts(MAX_MOVES * Finding.Count);

  private readonly board: Board;
  private readonly lists: List<MoveList> = makeList<MoveList>(LAST_PLY);
  /** The move that was last best at each ply. */
  private readonly killers: Ints = makeInts(LAST_PLY);
  private nodes: i32 = 0;

  constructor(private readonly evaluator: Evaluator) {
    this.board = evaluator.board;
    for (let ply = 0; ply < LAST_PLY; ply++) this.lists[ply] = new MoveList();
  }

  /** Fills `findings`, and gives the number of moves. */
  scoreMoves(): i32 {
    const moves = this.lists[0];
    this.board.renumberPieces();
    this.evaluator.evaluate();
    this.nodes = 0;
    for (let ply = 0; ply < LAST_PLY; ply++) this.killers[ply] = NO_MOVE;
    generateLegalMoves(this.board, moves);
    for (let index = 0; index < moves.count; index++) this.glanceAt(index, moves.at(index));
    this.deepen(2, Finding.Depth1, Finding.Depth2, MOVES_AT_DEPTH_2);
    this.deepen(3, Finding.Depth2, Finding.Depth3, MOVES_AT_DEPTH_3);
    return moves.count;
  }

  private read(index: i32, finding: Finding): i32 {
    return this.findings[index * Finding.Count + finding];
  }

  private write(index: i32, finding: Finding, value: i32): void {
    this.findings[index * Finding.Count + finding] = value;
  }

  private glanceAt(index: i32, move: Move): void {
    const board = this.board;
    for (let finding = 0; finding < Finding.Count; finding++) this.write(index, finding, NO_SCORE);
    this.write(index, Finding.Move, move);
    board.makeMove(move);
    this.write(index, Finding.AtAGlance, negate(this.evaluator.evaluate()));
    this.write(index, Finding.Depth1, negate(this.search(1, 0, -INFINITE, INFINITE)));
    if (!board.inCheck()) {
      board.makeNullMove();
      this.write(index, Finding.Threat, this.search(2, 0, -INFINITE, INFINITE));
      board.unmakeNullMove();
    }
    board.unmakeMove();
  }

  /** Searches the checks, the `least` best moves by `known`, and any other that may yet be the best. */
  private deepen(depth: i32, known: Finding, wanted: Finding, least: i32): void {
    const moves = this.lists[0];
    let best = -INFINITE;
    for (let done = 0; done < moves.count; done++) {
      let next = -1;
      for (let index = 0; index < moves.count; index++) {
        if (this.read(index, wanted) !== NO_SCORE) continue;
        const isWanted = done < least || this.read(index, known) > best;
        if (!isWanted && !checksDirectly(this.board, moves.at(index))) continue;
        if (next < 0 || this.read(index, known) > this.read(next, known)) next = index;
      }
      if (next < 0) return;
      this.board.makeMove(moves.at(next));
      const score = negate(this.search(1, depth - 1, -INFINITE, HOPELESS_MARGIN - best));
      this.board.unmakeMove();
      this.write(next, wanted, score);
      if (wanted === Finding.Depth2) this.write(next, Finding.Reply, this.killers[1]);
      best = max(best, score);
    }
  }

  /** From depth 0 down it is a quiescence search. */
  private search(ply: i32, depth: i32, alpha: i32, beta: i32): i32 {
    const board = this.board;
    if (ply === 1 && this.isDrawn()) return DRAW;
    if (ply === LAST_PLY || (++this.nodes > MOST_NODES && depth <= 0)) return this.evaluator.evaluate();
    const triesAll = depth > 0 || board.inCheck();
    const standing = triesAll ? matedIn(ply) : this.evaluator.evaluate();
    if (standing >= beta) return standing;

    const moves = this.lists[ply];
    moves.clear();
    generateCaptures(board, moves);
    if (triesAll) generateQuiets(board, moves);
    let best = standing;
    let hasMoved = false;
    for (let index = 0; index < moves.count && best < beta; index++) {
      const move = this.pick(moves, index, depth > 0 ? this.killers[ply] : NO_MOVE);
      const toBeat = max(alpha, best);
      if (!triesAll && standing + immediateGain(board, move) + DELTA_MARGIN <= toBeat) continue;
      if ((!triesAll && !exchangeReaches(board, move, 0)) || !isLegal(board, move)) continue;
      hasMoved = true;
      board.makeMove(move);
      const score = negate(this.search(ply + 1, depth - 1, -beta, -toBeat));
      board.unmakeMove();
      if (score > toBeat && depth > 0) this.killers[ply] = move;
      best = max(best, score);
    }
    return triesAll && !hasMoved && !board.inCheck() ? DRAW : best;
  }

  private isDrawn(): boolean {
    const board = this.board;
    if (board.state.halfmoveClock >= FIFTY_MOVE_PLIES && !board.inCheck()) return true;
    return isRepetition(board, 1) || isDeadMaterial(board) || isStalemate(board, this.lists[1]);
  }

  /** Brings the next move to `index`: the killer, then captures by MVV-LVA, then the rest as they come. */
  private pick(moves: MoveList, index: i32, killer: Move): Move {
    const board = this.board;
    if (index > 1 && board.isQuiet(moves.at(index - 1))) return moves.at(index);
    let bestAt = index;
    let bestRank = 0;
    for (let at = index; at < moves.count; at++) {
      const move = moves.at(at);
      const rank =
        move === killer ? KILLER_RANK : immediateGain(board, move) - typeOf(board.pieceOn(fromSquare(move)));
      if (rank <= bestRank) continue;
      bestAt = at;
      bestRank = rank;
    }
    const picked = moves.at(bestAt);
    moves.moves[bestAt] = moves.at(index);
    moves.moves[index] = picked;
    return picked;
  }
}
