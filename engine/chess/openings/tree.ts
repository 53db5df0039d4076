import { Board } from "../../core/board/board";
import { Move } from "../../core/board/move";
import { SLOTS_PER_SIDE } from "../../core/board/piece-list";
import { BLACK, makePiece, PAWN, WHITE } from "../../core/board/pieces";
import { relativeSquare, SECOND_RANK, squareAt } from "../../core/board/squares";
import { countBits } from "../../core/platform";
import { reasonOf } from "../../errors/notices";
import { boardFromFen, fenOf, START_FEN } from "../fen";
import { parseMove } from "../parse-move";
import { Opening, parseLines, Step } from "./notation";

export interface BookMove {
  move: Move;
  /** A move is played in proportion to it. */
  weight: number;
}

interface Position {
  moves: BookMove[];
  opening?: Opening;
  /** Those with a move that leads here. */
  parents: Position[];
}

/**
 * Opening lines filed by position, so that they transpose. The clock may be running, so a line is replayed
 * only as far as it could lead to the position asked for: no pawn returns to its home square.
 */
export class OpeningTree {
  private readonly firstMoves: Step[];
  private readonly fewestMen: number;
  private readonly board = boardFromFen(START_FEN);
  private readonly positions = new Map<string, Position>();
  private readonly filed = new Map<Step, Move>();
  private readonly replayedFor = new Set<number>();

  constructor(text: string) {
    const { firstMoves, mostCaptures } = parseLines(text);
    this.firstMoves = firstMoves;
    this.fewestMen = 2 * SLOTS_PER_SIDE - mostCaptures;
  }

  /** Those of weight 0 too. @throws Error that says where, on meeting a fault in the text. */
  moves(board: Board): readonly BookMove[] {
    return this.find(board)?.moves ?? [];
  }

  /** A position without a name takes the nearest on the lines that lead to it, however a game came there. */
  opening(board: Board): Opening | undefined {
    const position = this.find(board);
    for (
      let ring = position ? [position] : [];
      ring.length > 0;
      ring = ring.flatMap(({ parents }) => parents)
    ) {
      const named = ring.map(({ opening }) => opening).reduce(laterOpening);
      if (named) return named;
    }
    return undefined;
  }

  private find(board: Board): Position | undefined {
    if (countBits(board.active) < this.fewestMen) return undefined;
    const homePawns = homePawnsOf(board);
    if (!this.replayedFor.has(homePawns)) this.replay(this.firstMoves, homePawns);
    this.replayedFor.add(homePawns);
    return this.positions.get(keyOf(board));
  }

  private replay(steps: Step[], homePawns: number): void {
    for (const step of steps) {
      const move = this.filed.get(step);
      if (move === undefined) this.fileAndMake(step);
      else this.board.makeMove(move);
      if ((homePawnsOf(this.board) & homePawns) === homePawns) this.replay(step.replies, homePawns);
      this.board.unmakeMove();
    }
  }

  private fileAndMake(step: Step): void {
    try {
      const move = parseMove(this.board, step.san);
      const parent = this.currentPosition();
      const { moves } = parent;
      if (moves.some((known) => known.move === move)) throw new Error("it is given twice");
      moves.push({ move, weight: step.weight });
      this.filed.set(step, move);
      this.board.makeMove(move);
      const reached = this.currentPosition();
      reached.parents.push(parent);
      if (!step.opening) return;
      if (reached.opening) throw new Error(`the position is already the ${reached.opening.name}`);
      reached.opening = step.opening;
    } catch (cause) {
      throw new Error(`${step.san} at ${fenOf(this.board)}: ${reasonOf(cause)}`, { cause });
    }
  }

  private currentPosition(): Position {
    const key = keyOf(this.board);
    if (!this.positions.has(key)) this.positions.set(key, { moves: [], parents: [] });
    return this.positions.get(key)!;
  }
}

/** Settles a tie, whichever line was replayed first. A later code is, as a rule, the more particular opening. */
function laterOpening(a: Opening | undefined, b: Opening | undefined): Opening | undefined {
  const rank = (opening?: Opening): string => (opening ? `${opening.eco ?? "C"}${opening.name}` : "");
  return rank(b) > rank(a) ? b : a;
}

/** A bit for each pawn that has not moved. */
function homePawnsOf(board: Board): number {
  let bits = 0;
  for (let color = WHITE; color <= BLACK; color++) {
    const first = relativeSquare(color, squareAt(0, SECOND_RANK));
    const pawn = makePiece(color, PAWN);
    for (let file = 0; file < 8; file++) bits = bits * 2 + (board.pieceOn(first + file) === pawn ? 1 : 0);
  }
  return bits;
}

export function keyOf({ state }: Board): string {
  return `${state.keyHigh} ${state.keyLow}`;
}
