/** What the checks of the tablebases share. */
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { loadSetup, Setup, validateSetup } from "../../../engine/chess/setup";
import { fenOf, makeFen } from "../../../engine/chess/fen";
import { legalMoves } from "../../../engine/chess/legal-moves";
import { menOfName } from "../../../engine/chess/syzygy/material";
import { Board } from "../../../engine/core/board/board";
import { CASTLING_RIGHTS } from "../../../engine/core/board/castling";
import { EMPTY, PAWN, typeOf } from "../../../engine/core/board/pieces";
import { BOARD_SIZE, NO_SQUARE, squareAt } from "../../../engine/core/board/squares";
import { faultOf } from "../../../engine/errors/input-error";
import { Random } from "../../../tools/shared/random";

const board = new Board();

/**
 * A legal position of this ending, in either colouring. Chance seldom gives en passant, so where both sides have
 * pawns a third of the positions offer it, and another third are one move short of that.
 */
export function randomFen(name: string, random: Random): string {
  const isAny = !/P.*v.*P/.test(name) || random.below(3) === 0;
  for (;;) {
    const setup = randomSetup(name, random);
    if (faultOf(() => validateSetup(setup))) continue;
    if (isAny) return makeFen(setup);
    loadSetup(board, setup);
    for (const move of legalMoves(board)) {
      board.makeMove(move);
      if (board.state.enPassant !== NO_SQUARE) return random.pick([makeFen(setup), fenOf(board)]);
      board.unmakeMove();
    }
  }
}

function randomSetup(name: string, random: Random): Setup {
  const pieces = new Array<number>(BOARD_SIZE).fill(EMPTY);
  const swap = random.below(2);
  for (const piece of menOfName(name)) {
    let square: number;
    do square = squareAt(random.below(8), typeOf(piece) === PAWN ? 1 + random.below(6) : random.below(8));
    while (pieces[square] !== EMPTY);
    pieces[square] = piece ^ swap;
  }
  const castlingRooks = new Array<number>(CASTLING_RIGHTS).fill(NO_SQUARE);
  return {
    pieces,
    sideToMove: random.below(2),
    castlingRooks,
    enPassant: NO_SQUARE,
    halfmoveClock: 0,
    fullmoveNumber: 1,
    chess960: false,
  };
}

/** python-chess's answer to each question. It is slow, so two processes take half each. */
export async function askOracle(python: string, folders: string[], questions: string[]): Promise<string[]> {
  const half = questions.length >> 1;
  const answers = [questions.slice(0, half), questions.slice(half)].map(async (share) => {
    const run = promisify(execFile)(python, [join(__dirname, "oracle.py"), ...folders], {
      maxBuffer: Infinity,
    });
    // If it dies, its own message says more than the broken pipe's.
    run.child.stdin!.on("error", () => {}).end(share.join("\n"));
    return (await run).stdout.match(/[^\r\n]+/g) ?? [];
  });
  return (await Promise.all(answers)).flat();
}

/** Prints how many of the cases are right and the first that are not, and fails the run unless all are. */
export function report(what: string, cases: number, faults: readonly string[]): void {
  for (const fault of faults.slice(0, 10)) console.log(fault);
  console.log(`${cases - faults.length} of ${cases} ${what}`);
  if (cases === 0 || faults.length > 0) process.exitCode = 1;
}

export function differences(
  cases: readonly string[],
  ours: readonly string[],
  expected: readonly string[],
): string[] {
  return cases.flatMap((text, n) =>
    ours[n] === expected[n] ? [] : `${text}: ${ours[n]}, not ${expected[n]}`,
  );
}
