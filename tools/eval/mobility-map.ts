/** One man's three-move map, as the `mobility` evaluator sees it, and Botvinnik's types of the enemy's men. */
import { makeDiagram } from "../../engine/chess/diagram";
import { colorName, pieceLetter, squareName, typeName } from "../../engine/chess/names";
import { Board } from "../../engine/core/board/board";
import { Color, colorOf, EMPTY, opponent, PAWN, QUEEN, typeOf, WHITE } from "../../engine/core/board/pieces";
import { BOARD_SIZE, nextSquare, Square } from "../../engine/core/board/squares";
import { setOf } from "../../engine/core/eval/geometry";
import { PathBound, MoveMap, Route } from "../../engine/core/eval/mobility/move-map";
import { MoveMaps } from "../../engine/core/eval/mobility/move-maps";
import { EvalOption } from "../../engine/core/eval/options";
import { Ints } from "../../engine/core/platform";
import { overlaps, SquareSet } from "../../engine/core/platform/square-set";
import { InputError } from "../../engine/errors/input-error";

type Path = "free" | "contested" | "limited";

export interface MobilityMap {
  man: string;
  square: string;
  /** By square name. */
  reached: Record<string, { moves: number; path: Path }>;
  /** The kinds of the enemy's men that are gone, and the squares of those in each other type. */
  types: { I: string[]; II: string[]; III: string[]; IV: string[] };
}

/** Indexed by `Route`. */
const ROUTES: readonly { moves: number; path: Path }[] = [
  { moves: 1, path: "free" },
  ...[2, 3].flatMap((moves) => (["free", "contested", "limited"] as const).map((path) => ({ moves, path }))),
];

const PATH_MARKS: Record<Path, string> = { free: " ", contested: "~", limited: "?" };

/** Pawns to queen. */
const MEN_AT_START = [8, 2, 2, 2, 1];

/**
 * `options` is indexed by `EvalOption`. The squares follow its bound, but the types are always realistic.
 *
 * @throws InputError if the square is empty.
 */
export function mobilityMap(board: Board, square: Square, options: Ints): MobilityMap {
  const piece = board.pieceOn(square);
  if (piece === EMPTY) throw new InputError(`there is no piece on ${squareName(square)} to draw a map for`);
  const { routes } = trace(board, square, options);
  const realistic = trace(board, square, options.with(EvalOption.MobilityBound, PathBound.Realistic));
  const them = opponent(colorOf(piece));
  const map: MobilityMap = {
    man: `${colorName(colorOf(piece))} ${typeName(typeOf(piece))}`,
    square: squareName(square),
    reached: {},
    types: { I: capturedMen(board, them), II: [], III: [], IV: [] },
  };
  for (let target = 0; target < BOARD_SIZE; target = nextSquare(target)) {
    const name = squareName(target);
    const isIn = (set: SquareSet): boolean => overlaps(set, setOf(target));
    const route = routes.findIndex(isIn);
    if (route >= 0) map.reached[name] = ROUTES[route];
    if (board.isEmpty(target) || colorOf(board.pieceOn(target)) !== them) continue;
    if (isIn(realistic.routes[Route.One])) map.types.II.push(name);
    else if (isIn(realistic.withinThree)) map.types.III.push(name);
    else if (realistic.routes.some(isIn)) map.types.IV.push(name);
  }
  return map;
}

/** The map on the board, its key and the types, with no newline at the end. */
export function drawMobilityMap(board: Board, square: Square, options: Ints): string {
  const { man, reached, types } = mobilityMap(board, square, options);
  const diagram = makeDiagram(board, WHITE, (piece, target) => {
    const reach = reached[squareName(target)];
    if (target === square) return `[${pieceLetter(piece)}]`;
    if (!reach) return ` ${pieceLetter(piece)} `;
    return `${piece === EMPTY ? " " : pieceLetter(piece)}${reach.moves}${PATH_MARKS[reach.path]}`;
  });
  const list = (names: string[]): string => names.join(" ") || "none";
  return [
    `The ${man} on ${squareName(square)} attacks these squares in 1, 2 or 3 moves:`,
    "",
    diagram,
    "",
    "~ contested: it must stop where both sides attack",
    "? limited: it must stop where it would be lost",
    "",
    `Type I, captured:                  ${list(types.I)}`,
    `Type II, capturable now:           ${list(types.II)}`,
    `Type III, within realistic reach:  ${list(types.III)}`,
    `Type IV, only by a limited path:   ${list(types.IV)}`,
  ].join("\n");
}

function trace(board: Board, square: Square, options: Ints): MoveMap {
  const maps = new MoveMaps(options);
  maps.build(board);
  return maps.imagine(colorOf(board.pieceOn(square)), typeOf(board.pieceOn(square)), setOf(square));
}

/** A surplus piece was once a pawn, which is therefore not missing. */
function capturedMen(board: Board, color: Color): string[] {
  const missing = MEN_AT_START.map((count, index) => count - board.count(color, PAWN + index));
  for (let index = 1; index <= QUEEN - PAWN; index++) missing[0] += Math.min(missing[index], 0);
  return missing.flatMap((count, index) => Array<string>(Math.max(count, 0)).fill(typeName(PAWN + index)));
}
