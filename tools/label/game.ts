import { findCoordinates } from "../../engine/chess/coordinates";
import { boardFromFen, fenOf, START_FEN } from "../../engine/chess/fen";
import { legalMoves } from "../../engine/chess/legal-moves";
import { Board, REMEMBERED_PLIES } from "../../engine/core/board/board";
import { isRepetition } from "../../engine/core/board/draws";
import { Move, NO_MOVE } from "../../engine/core/board/move";
import { MoveList } from "../../engine/core/board/move-list";
import { EvaluatorKind } from "../../engine/core/eval/kinds";
import { NeuralEvaluator } from "../../engine/core/eval/neural/neural-evaluator";
import { InputError } from "../../engine/errors/input-error";
import { buildEvaluator } from "../../engine/formats/evaluator-recipe";
import { Random } from "../shared/random";
import { Records } from "../shared/shards/record";
import { cheapMove, isSpent, JITTER, LONGEST_GAME_PLIES, winningCapture } from "./cheap-move";
import { drawOpening, guideNet } from "./opening";
import { Plan } from "./plan";

/** Besides captures and the teacher's advice, about this many moves are drawn for a cheap move to be chosen from. */
const SAMPLED_MOVES = 7;

/** Engines that print mates or table wins as centipawns put them above this. */
const LEAST_DECIDED_SCORE = 10_000;

/** A longer line could not be taken back with the game's recent history intact. */
const LONGEST_LINE = REMEMBERED_PLIES / 2;

const sampled = new MoveList();

export interface ScoredLine {
  /** For the side to move at the line's start. A mate, for either side, is infinite. */
  cp: number;
  pv: string[];
}

/** One game of the teacher against itself, and the records that it yields. The board is reused for the next. */
export class TrainingGame {
  private readonly board = new Board();
  private readonly net: NeuralEvaluator;
  private readonly stored: Records;
  private readonly storedKeys = new Set<number>();
  private random = new Random(0);
  private number = 0;
  private lead = 0;
  /** For each side, the first moves of the teacher's last lines, since a good move mostly stays good for a while. */
  private advice: Move[][] = [];
  isOver = true;

  constructor(private readonly plan: Plan) {
    this.net = buildEvaluator({ kind: EvaluatorKind.Neural, net: guideNet() }, this.board) as NeuralEvaluator;
    this.stored = Records.allocate(LONGEST_GAME_PLIES * plan.multiPv);
  }

  get records(): Records {
    return this.stored.slice(0, this.storedKeys.size);
  }

  get fen(): string {
    return fenOf(this.board);
  }

  start(number: number): void {
    const { random, lead, randomPlies } = drawOpening(this.plan, number);
    this.random = random;
    this.lead = lead;
    this.number = number;
    this.storedKeys.clear();
    this.advice = [[], []];
    boardFromFen(START_FEN, false, this.board);
    this.isOver = false;
    for (let ply = 0; ply < randomPlies && !this.isOver; ply++)
      this.play(random.pick(legalMoves(this.board)));
  }

  /** Stores what the teacher's lines for this position teach, and plays on to the next one to ask about. */
  advance(lines: readonly ScoredLine[], bestMove: string): void {
    if (lines.length === 0) return this.play(this.legalMove(bestMove));
    const scored = lines.filter((line) => Math.abs(line.cp) < LEAST_DECIDED_SCORE);
    const isUndecided = scored[0] === lines[0];
    if (isUndecided && this.plan.roots) this.storeRoot(lines[0]);
    if (!this.plan.roots) for (const line of scored) this.storeEnd(line);
    const { board, advice } = this;
    advice[board.sideToMove] = scored.map(({ pv }) => this.legalMove(pv[0]));
    this.play(isUndecided ? this.steer(scored) : NO_MOVE);
    for (let ply = 1; ply < this.plan.stride && !this.isOver; ply++) this.play(this.cheapMove());
  }

  private cheapMove(): Move {
    const { board, random } = this;
    const moves = legalMoves(board);
    const advice = this.advice[board.sideToMove];
    sampled.clear();
    for (const move of moves)
      sampled.addIf(
        !board.isQuiet(move) || advice.includes(move) || random.below(moves.length) < SAMPLED_MOVES,
        move,
      );
    return cheapMove(this.net, sampled, Math.round(this.lead), random) || random.pick(moves);
  }

  /** A score that rests on a capture says little about the position as it stands. */
  private storeRoot({ pv, cp }: ScoredLine): void {
    if (this.board.isQuiet(this.legalMove(pv[0]))) this.store(cp);
  }

  private storeEnd({ pv, cp }: ScoredLine): void {
    if (pv.length > LONGEST_LINE) return;
    for (const text of pv) this.board.makeMove(this.legalMove(text));
    this.store(pv.length % 2 === 0 ? cp : -cp);
    for (let ply = 0; ply < pv.length; ply++) this.board.unmakeMove();
  }

  private store(score: number): void {
    const { board, storedKeys } = this;
    if (board.inCheck() || storedKeys.has(board.state.keyLow)) return;
    // A teacher may cut its line short before such a capture, and give the score of after it.
    if (!this.plan.keepCaptures && winningCapture(board) !== NO_MOVE) return;
    this.stored.write(storedKeys.size, board, score, this.number);
    storedKeys.add(board.state.keyLow);
  }

  /** The move whose score is nearest the game's lead, which for the side behind is its best. None repeats. */
  private steer(lines: readonly ScoredLine[]): Move {
    let chosen = NO_MOVE;
    let nearest = Infinity;
    for (const { pv, cp } of lines) {
      const miss = Math.abs(cp - this.lead) + this.random.below(JITTER);
      if (miss >= nearest) continue;
      const move = this.legalMove(pv[0]);
      if (this.repeats(move)) continue;
      chosen = move;
      nearest = miss;
    }
    return chosen;
  }

  private repeats(move: Move): boolean {
    this.board.makeMove(move);
    const repeats = isRepetition(this.board, REMEMBERED_PLIES);
    this.board.unmakeMove();
    return repeats;
  }

  /** `NO_MOVE` ends the game. */
  private play(move: Move): void {
    const { board } = this;
    if (move !== NO_MOVE) board.makeMove(move);
    this.isOver = move === NO_MOVE || isSpent(board) || legalMoves(board).length === 0;
  }

  private legalMove(text: string): Move {
    const move = findCoordinates(this.board, text);
    if (move === NO_MOVE) throw new InputError(`the teacher gave the illegal move "${text}" in ${this.fen}`);
    return move;
  }
}
