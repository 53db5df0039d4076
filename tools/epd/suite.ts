/** A test suite: what each line of an EPD file asks of the engine. */
import { legalMoves } from "../../engine/chess/legal-moves";
import { parseMove } from "../../engine/chess/parse-move";
import { loadSetup, Setup } from "../../engine/chess/setup";
import { Board } from "../../engine/core/board/board";
import { Move } from "../../engine/core/board/move";
import { blaming, InputError } from "../../engine/errors/input-error";
import { printable } from "../../engine/errors/printable";
import { EpdRecord, readEpd } from "../shared/formats/epd";
import { ReadOptions } from "../shared/formats/lines";
import { Random } from "../shared/random";

/** Spaces inside a move or a mate's length: `Q x d5`, `e8 = Q`, `e2 - e4`, `# 5`. */
const INNER_SPACE = /(?<=\w) ?([-x:]) ?(?=[a-hO0]\d?\b)|(?<=[18]) ?(=) ?(?=[NBRQ]\b)|(?<=^| )(#) (?=-?\d)/g;
const MOVE_NUMBER = /^\d+\.+/;
/** What may stand apart after a move, and says nothing of which move it is. */
const SIGN = /^([-+#!?=/.±∓]*|e\.?p\.?[+#!?]*)$/;

export interface Problem {
  id: string;
  line: number;
  setup: Setup;
  best: Move[];
  avoid: Move[];
  /** The known mate in moves, below zero if the side to move is the one mated. */
  mate?: number;
  /** Partial credit, as in the Strategic Test Suite. Empty if the line gives none. */
  points: Map<Move, number>;
}

export interface Selection extends ReadOptions {
  /** Only problems whose id contains this, in either case. */
  id?: string;
  /** Only this many, drawn evenly from the file. */
  sample?: number;
  seed: number;
}

/** In the file's order. */
export async function readSuite(path: string, selection: Selection): Promise<Problem[]> {
  const { id = "", sample = Infinity, onSkip } = selection;
  const random = new Random(selection.seed);
  const board = new Board();
  const chosen: Problem[] = [];
  let seen = 0;
  for await (const record of readEpd(path, selection)) {
    try {
      const problem = problemOf(record, board);
      if (!problem.id.toLowerCase().includes(id.toLowerCase())) continue;
      // Reservoir sampling, so that a sample of a huge file needs no more memory than the sample.
      const place = ++seen <= sample ? chosen.length : random.below(seen);
      if (place < sample) chosen[place] = problem;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onSkip(`${path}:${record.line}: ${printable(error.message)}`);
    }
  }
  return chosen.sort((a, b) => a.line - b.line);
}

function problemOf({ line, setup, operations }: EpdRecord, board: Board): Problem {
  loadSetup(board, setup);
  if (legalMoves(board).length === 0) throw new InputError("the side to move has no legal move");
  const operands = (opcode: string): string[] => wordsOf(operations.get(opcode));
  const moveWords = (opcode: string): string[] => withoutSigns(operands(opcode));
  const isMate = (word: string): boolean => word.startsWith("#");
  const mate = moveWords("dm")[0] ?? moveWords("bm").find(isMate);
  if (mate !== undefined && !/^#?[-+]?[1-9]\d{0,2}$/.test(mate)) {
    throw new InputError(`${JSON.stringify(mate)} is not a number of moves to mate`);
  }
  const problem: Problem = {
    id: operands("id").join(" ") || `line ${line}`,
    line,
    setup,
    best: moveWords("bm").flatMap((word) => (isMate(word) ? [] : moveOf(board, word))),
    avoid: moveWords("am").map((word) => moveOf(board, word)),
    mate: mate === undefined ? undefined : Number(mate.replace("#", "")),
    points: new Map(pointsOf(operands).map(([word, points]) => [moveOf(board, word), Number(points)])),
  };
  if (problem.best.length + problem.avoid.length + problem.points.size > 0 || problem.mate) return problem;
  throw new InputError("there is nothing to solve: no bm, am, dm or points");
}

/** STS gives points in `c8` for the moves in `c9` or `c7`; its older files have only `c0 "f5=10, Bf2=3"`. */
function pointsOf(operands: (opcode: string) => string[]): [move: string, points: string][] {
  const points = operands("c8");
  const moves = withoutSigns(operands("c9").length > 0 ? operands("c9") : operands("c7"));
  if (points.length > 0 && moves.length > 0 && points.every((word) => /^\d+$/.test(word))) {
    if (moves.length === points.length) return moves.map((move, index) => [move, points[index]]);
    throw new InputError(`c8 has ${points.length} scores for ${moves.length} moves`);
  }
  const pairs = wordsOf([
    operands("c0")
      .join(" ")
      .replace(/( [+#!?]+)? ?= ?/g, "="),
  ]).map((word) => /^(\S*[a-h][1-8]\S*|[O0]-[O0]\S*)=(\d+),?$/.exec(word));
  return pairs.every((pair) => pair !== null) ? pairs.map(([, move, score]) => [move, score]) : [];
}

function wordsOf(operands: readonly string[] = []): string[] {
  return operands.flatMap((operand) => operand.match(/\S+/g) ?? []);
}

function withoutSigns(words: readonly string[]): string[] {
  return wordsOf([words.join(" ").replace(INNER_SPACE, "$1$2$3")])
    .map((word) => word.replace(MOVE_NUMBER, ""))
    .filter((word) => !SIGN.test(word));
}

function moveOf(board: Board, text: string): Move {
  return blaming(`move ${JSON.stringify(text)}:`, () => parseMove(board, text));
}
