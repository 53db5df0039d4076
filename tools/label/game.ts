import { findCoordinates } from "../../engine/chess/coordinates";
import { boardFromFen, fenOf, START_FEN } from "../../engine/chess/fen";
import { legalMoves } from "../../engine/chess/legal-moves";
import { Board, REMEMBERED_PLIES } from "../../engine/core/board/board";
import { isDeadMaterial, isRepetition } from "../../engine/core/board/draws";
import { Move, NO_MOVE } from "../../engine/core/board/move";
import { NeuralEvaluator } from "../../engine/core/eval/neural/neural-evaluator";
import { InputError } from "../../engine/errors/input-error";
import { buildEvaluator, EvaluatorRecipe } from "../../engine/formats/evaluator-recipe";
import { host } from "../../engine/host/node";
import { readRecipe } from "../../engine/runtime/evaluators";
import { resolveSettings } from "../../engine/settings/presets";
import { Random } from "../shared/random";
import { Records } from "../shared/shards/record";
import { bestCaptureGain, cheapMove, JITTER, LEAST_WINNING_CAPTURE } from "./cheap-move";
import { Plan } from "./plan";

const LONGEST_GAME_PLIES = 300;

/** Past this, a game is only shuffling, and teachers shrink their scores for a reason that a net cannot see. */
const MOST_PLIES_WITHOUT_PROGRESS = 30;

const LARGEST_LOPSIDED_LEAD = 1200;

/** Engines that print mates or table wins as centipawns put them above this. */
const LEAST_DECIDED_SCORE = 10_000;

/** A longer line could not be taken back with the game's recent history intact. */
const LONGEST_LINE = REMEMBERED_PLIES / 2;

let builtInNet: EvaluatorRecipe | undefined;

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
  /** The side that is ahead by more than this gives back the rest, if one of its lines lets it. */
  private lead = 0;
  /** For each side, the first moves of the teacher's last lines. */
  private advice: Move[][] = [];
  isOver = true;

  constructor(private readonly plan: Plan) {
    builtInNet ??= readRecipe(host, resolveSettings({ Evaluator: "neural" }));
    this.net = buildEvaluator(builtInNet, this.board) as NeuralEvaluator;
    this.stored = Records.allocate(LONGEST_GAME_PLIES * plan.multiPv);
  }

  get records(): Records {
    return this.stored.slice(0, this.storedKeys.size);
  }

  get fen(): string {
    return fenOf(this.board);
  }

  start(number: number): void {
    const { seed, lead, lopsided, randomPlies } = this.plan;
    const random = (this.random = new Random(seed, number));
    this.number = number;
    this.storedKeys.clear();
    this.advice = [[], []];
    const isLopsided = random.below(100) < lopsided;
    this.lead = isLopsided ? random.below(LARGEST_LOPSIDED_LEAD) : -lead * Math.log(1 - random.fraction());
    boardFromFen(START_FEN, false, this.board);
    this.isOver = false;
    const plies = randomPlies - random.below((randomPlies >> 1) + 1);
    for (let ply = 0; ply < plies && !this.isOver; ply++) this.play(random.pick(legalMoves(this.board)));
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
    for (let ply = 1; ply < this.plan.stride && !this.isOver; ply++) {
      this.play(cheapMove(this.net, advice[board.sideToMove], this.lead, this.random));
    }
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
    if (!this.plan.keepCaptures && bestCaptureGain(board) >= LEAST_WINNING_CAPTURE) return;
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
    this.isOver =
      move === NO_MOVE ||
      board.gamePly >= LONGEST_GAME_PLIES ||
      board.state.halfmoveClock > MOST_PLIES_WITHOUT_PROGRESS ||
      isDeadMaterial(board) ||
      legalMoves(board).length === 0;
  }

  private legalMove(text: string): Move {
    const move = findCoordinates(this.board, text);
    if (move === NO_MOVE) throw new InputError(`the teacher gave the illegal move "${text}" in ${this.fen}`);
    return move;
  }
}
