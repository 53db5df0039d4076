/**
 * A stand-in teacher. Its lines are one and two plies long, and each is scored by the men left at its end, so a
 * test can work out what every record must say. White gets 7 more, so that the sign always shows.
 */
import { existsSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { makeCoordinates } from "../../../engine/chess/coordinates";
import { boardFromFen } from "../../../engine/chess/fen";
import { legalMoves } from "../../../engine/chess/legal-moves";
import { Board } from "../../../engine/core/board/board";
import { countBits } from "../../../engine/core/platform";

/** From this ply it claims a mate, which ends the game and keeps tests short. */
const LAST_PLY = 10;
const GREETING = "id name Counter\noption name MultiPV type spin default 1 min 1 max 9\nuciok";

const [fault, marker] = process.argv.slice(2);
const board = new Board();

function line(plies) {
  const { sideToMove, gamePly } = board;
  const pv = [];
  for (
    let move;
    pv.length < plies && (move = legalMoves(board).at(plies === 1 ? -1 : 0));
    board.makeMove(move)
  ) {
    pv.push(makeCoordinates(move));
  }
  const forWhite = 7 + 100 * (countBits(board.slotsOfSide(0)) - countBits(board.slotsOfSide(1)));
  pv.forEach(() => board.unmakeMove());
  const score = gamePly >= LAST_PLY ? "mate 9" : `cp ${sideToMove === 0 ? forWhite : -forWhite}`;
  return `info multipv ${plies} score ${score} nodes 1 pv ${pv.join(" ")}`;
}

function search() {
  if (fault === "crash" || (fault === "crash-once" && !existsSync(marker))) {
    if (marker) writeFileSync(marker, "");
    process.exit(3);
  }
  if (fault === "cheat") return ["info score cp 1 pv a1a1", "bestmove a1a1"];
  return [line(1), line(2), "info multipv 1 score cp 555 lowerbound pv a1a1", "bestmove 0000"];
}

createInterface({ input: process.stdin }).on("line", (text) => {
  if (text === "uci") console.log(GREETING);
  else if (text === "isready") console.log("readyok");
  else if (text.startsWith("position fen ")) boardFromFen(text.slice("position fen ".length), false, board);
  else if (text.startsWith("go ")) console.log(search().join("\n"));
});
