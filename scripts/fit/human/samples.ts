/** The positions to learn from. Scoring them takes most of a fit's time, so they come in parts, which are kept. */
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Game } from "../../../engine/chess/game";
import { Move } from "../../../engine/core/board/move";
import { Findings } from "../../../engine/runtime/human/findings";
import { replaceFile } from "../../../tools/shared/output-file";
import { BUILD, digest } from "../../shared";
import { RatedGame, Scorer } from "./games";

export const PARTS = 31;
/** Players outside these ratings are few, or hard to foresee, so all their moves are in the first parts. */
const COMMON = { from: 1500, to: 2100 };
const PARTS_OF_THE_RARE = 13;

/** The parts to learn from, and the held-out positions to fit the sharpness to. */
export const USUAL_EFFORT = { parts: 13, judged: 12_000 };

const CACHE = join(BUILD, "human");

export interface Sample {
  /** Stands at the position only until the next sample is taken. */
  game: Game;
  gameNumber: number;
  elo: number;
  played: Move;
  findings: Findings;
}

export function* samplesOf(games: RatedGame[], part: number, score: Scorer): Generator<Sample> {
  // Any change to the net or the scorer shows in the scores of one position.
  const probe = score({ start: games[0].setup, moves: games[0].moves.slice(0, -1) });
  const path = join(
    CACHE,
    `${digest([], COMMON, games.length, games[0], games.at(-1), [...probe])}-${part}.bin`,
  );
  const kept = existsSync(path) ? new Int16Array(new Uint8Array(readFileSync(path)).buffer) : undefined;
  const scored: Int16Array[] = [];
  let at = 0;
  for (const [gameNumber, { setup, moves, ratings }] of games.entries()) {
    const game = new Game(setup);
    for (const [ply, played] of moves.entries()) {
      const elo = ratings[game.board.sideToMove];
      const parts = elo >= COMMON.from && elo < COMMON.to ? PARTS : PARTS_OF_THE_RARE;
      if ((gameNumber + 5 * ply) % parts === part) {
        const findings = kept ? kept.subarray(at + 1, (at += 1 + kept[at])) : score(game);
        if (!kept) scored.push(Int16Array.of(findings.length), findings);
        yield { game, gameNumber, elo, played, findings };
      }
      game.play(played);
    }
  }
  if (kept) return;
  mkdirSync(CACHE, { recursive: true });
  replaceFile(path, Buffer.concat(scored.map(({ buffer }) => new Uint8Array(buffer))));
}
