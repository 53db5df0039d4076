import { boardFromFen } from "../../engine/chess/fen";
import { legalMoves } from "../../engine/chess/legal-moves";
import { parsePiece } from "../../engine/chess/names";
import { listTables, Tablebases } from "../../engine/chess/syzygy";
import { Indexer } from "../../engine/chess/syzygy/indexer";
import { isAttacked } from "../../engine/core/board/attacks";
import { Board } from "../../engine/core/board/board";
import { BLACK, EMPTY, WHITE } from "../../engine/core/board/pieces";
import { distance, NO_SQUARE, squareAt } from "../../engine/core/board/squares";
import { bytesOf, constant, FLAGS, packed, part, Part, writeTable } from "../../scripts/check/syzygy/writer";

/** Tablebases over one folder of files in memory, with what they said and did. */
export function openTables(contents: Record<string, Part>, limits?) {
  const seen = { messages: [] as string[], opened: [] as string[], openNow: 0, mostOpen: 0, bytesRead: 0 };
  const files = {
    listSeparator: ":",
    resolve: (path) => path,
    list: () => Object.keys(contents),
    open(path) {
      const { size } = contents[path];
      seen.opened.push(path);
      seen.mostOpen = Math.max(seen.mostOpen, ++seen.openNow);
      return {
        size,
        read(into, position) {
          const count = Math.max(0, Math.min(into.length, contents[path].size - position));
          for (let byte = 0; byte < count; byte++) into[byte] = contents[path].byteAt(position + byte);
          seen.bytesRead += count;
          return count;
        },
        close: () => void seen.openNow--,
      };
    },
  };
  const notify = (message) => void seen.messages.push(message);
  const tables = new Tablebases(files, listTables(files, "tables", notify), notify, limits);
  const board = new Board();
  const wdl = (fen) => tables.probeWdl(boardFromFen(fen, false, board));
  const dtz = (fen) => tables.probeDtz(boardFromFen(fen, false, board));
  return { tables, seen, wdl, dtz };
}

/** A WDL table that holds one result for White to move, and one for Black. */
export function constantWdl(men: string, white: number, black = -white): Part {
  return writeTable("wdl", { men, values: constant(white + 2) }, { men, values: constant(black + 2) });
}

export function indexerOf(men: string, places = [0], pawnFile = 0): Indexer {
  return new Indexer(
    { men: [...men].map(parsePiece), leadPlace: places[0], otherPawnsPlace: places[1] },
    pawnFile,
  );
}

const TRIPLES = 31332;
let solved: Record<string, Part> | undefined;

/** True tables for king and rook against king. The DTZ file holds White to move, in whole moves, as the real one does. */
export function rookEnding(): Record<string, Part> {
  if (solved) return solved;
  const plies = solveRookEnding();
  const wdlOf = (side) => packed((index) => (plies[side * TRIPLES + index] < 0 ? 2 : side === WHITE ? 4 : 0));
  const wdl = writeTable("wdl", { men: "KRk", values: wdlOf(WHITE) }, { men: "KRk", values: wdlOf(BLACK) });
  const moves = packed((index) => Math.max(0, plies[index]) >> 1);
  const maps = [Array.from({ length: 16 }, (_, value) => value), [], [], []];
  const dtz = writeTable("dtz", { men: "KRk", values: moves, flags: FLAGS.mapped, maps });
  return (solved = { "KRvK.rtbw": part(bytesOf(wdl)), "KRvK.rtbz": part(bytesOf(dtz)) });
}

/** The plies to mate by side and index, or -1. */
function solveRookEnding(): Int8Array {
  const plies = new Int8Array(2 * TRIPLES).fill(-1);
  const successors = new Map<number, number[]>();
  const indexer = indexerOf("KRk");
  const nodeOf = (board) =>
    board.state.captured === EMPTY ? board.sideToMove * TRIPLES + indexer.indexOf(board, 0) : -1;
  forEachRookPosition((board) => {
    const next = legalMoves(board).map((move) => {
      board.makeMove(move);
      const node = nodeOf(board);
      board.unmakeMove();
      return node;
    });
    if (next.length > 0) successors.set(nodeOf(board), next);
    else if (board.inCheck()) plies[nodeOf(board)] = 0;
  });
  for (let ply = 1, isGrowing = true; isGrowing; ply++) {
    isGrowing = false;
    const isSolved = (node) => plies[node] >= 0;
    for (const [node, next] of successors) {
      if (
        node < TRIPLES !== (ply % 2 === 1) ||
        !(node < TRIPLES ? next.some(isSolved) : next.every(isSolved))
      )
        continue;
      plies[node] = ply;
      successors.delete(node);
      isGrowing = true;
    }
  }
  return plies;
}

function forEachRookPosition(visit: (board: Board) => void): void {
  const board = boardFromFen("k7/8/8/8/8/8/8/K7");
  for (const square of [squareAt(0, 0), squareAt(0, 7)]) board.place(square, EMPTY);
  const all = Array.from({ length: 64 }, (_, square) => squareAt(square & 7, square >> 3));
  for (const king of all.filter((square) => (square & 7) < 4 && square >> 4 <= (square & 7))) {
    for (const other of all.filter((square) => distance(square, king) > 1)) {
      for (const rook of all.filter((square) => square !== king && square !== other)) {
        [king, rook, other].forEach((square, man) => board.place(square, parsePiece("KRk"[man])));
        for (const side of [WHITE, BLACK]) {
          board.finishSetUp(side, NO_SQUARE, 0);
          if (side === BLACK || !isAttacked(board, other, WHITE)) visit(board);
        }
        for (const square of [king, rook, other]) board.place(square, EMPTY);
      }
    }
  }
}
