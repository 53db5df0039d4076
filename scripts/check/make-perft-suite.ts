/**
 * `npx ts-node scripts/check/make-perft-suite.ts`: rewrites `scripts/check/perft.epd`. Both the positions, which come from
 * random games, and their counts are chess.js's work, so nothing in the file depends on Snail's board.
 */
import { Chess } from "chess.js";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "../../tools/shared/random";

const POSITIONS_OF_EACH_KIND = 50;
const GAME_PLIES = 200;

/** A position is counted a ply deeper until it has this many paths. */
const ENOUGH_PATHS = 4000;
const MAX_DEPTH = 6;

/** Where move generators go wrong. */
const KINDS: Record<string, (game: Chess, moves: string[]) => boolean> = {
  castling: (_, moves) => moves.some((move) => move.startsWith("O-O")),
  "en passant": (game) => game.fen().split(" ")[3] !== "-",
  promotion: (_, moves) => moves.some((move) => move.includes("=")),
  check: (game) => game.inCheck(),
  "late castling rights": (game) => game.moveNumber() > 15 && game.fen().split(" ")[2] !== "-",
  ending: (game) => game.board().flat().filter(Boolean).length <= 10,
};

/** Kings and rooks stay at home more often than by chance, so that castling rights last. */
function pickMove(moves: string[], random: Random): string {
  const move = random.pick(moves);
  return /^[KRO]/.test(move) ? random.pick(moves) : move;
}

/** Adds to `found` at most one position of each kind from one game. */
function collect(found: Map<string, Set<string>>, random: Random): void {
  const game = new Chess();
  const wanted = [...found].filter(([, kept]) => kept.size < POSITIONS_OF_EACH_KIND);
  const candidates = new Map(wanted.map(([kind]): [string, string[]] => [kind, []]));
  for (let ply = 0; ply < GAME_PLIES; ply++) {
    const moves = game.moves();
    if (moves.length === 0) break;
    for (const [kind, fens] of candidates) if (KINDS[kind](game, moves)) fens.push(game.fen());
    game.move(pickMove(moves, random));
  }
  for (const [kind, fens] of candidates) if (fens.length > 0) found.get(kind)!.add(random.pick(fens));
}

function lineFor(fen: string): string {
  const game = new Chess(fen);
  let line = fen;
  for (let depth = 1, paths = 0; depth <= MAX_DEPTH && paths < ENOUGH_PATHS; depth++) {
    paths = game.perft(depth);
    line += ` ;D${depth} ${paths}`;
  }
  return `${line}\n`;
}

const found = new Map(Object.keys(KINDS).map((kind) => [kind, new Set<string>()]));
const random = new Random(1);
while ([...found.values()].some((fens) => fens.size < POSITIONS_OF_EACH_KIND)) collect(found, random);
const fens = new Set([...found.values()].flatMap((kept) => [...kept]));
writeFileSync(join(__dirname, "perft.epd"), [...fens].map(lineFor).join(""));
