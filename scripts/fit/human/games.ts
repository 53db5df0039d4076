/** People's games, and cores in this thread to score and search their positions. */
import { Game } from "../../../engine/chess/game";
import { PgnGame } from "../../../engine/chess/pgn/replay";
import { loadSetup } from "../../../engine/chess/setup";
import { NET_ADDRESS } from "../../../engine/core/addresses";
import { Host } from "../../../engine/host/host";
import { openAddon } from "../../../engine/host/node/native";
import { programHost } from "../../../engine/host/node/program";
import { chooseBackend, makeBackend, openCore } from "../../../engine/runtime/backend";
import { Engine } from "../../../engine/runtime/engine";
import { readRecipe } from "../../../engine/runtime/evaluators";
import { Findings, findingsOf } from "../../../engine/runtime/human/findings";
import { Reply } from "../../../engine/runtime/messages";
import { SearchWorker } from "../../../engine/runtime/search-worker";
import { resolveSettings } from "../../../engine/settings/presets";
import { readPgn } from "../../../tools/shared/formats/pgn";

/** Before this many plies, people play from memory. */
export const FIRST_JUDGED_PLY = 10;

export interface RatedGame extends Pick<PgnGame, "setup" | "moves"> {
  /** By colour. */
  ratings: number[];
}

export async function readRatedGames(path: string): Promise<RatedGame[]> {
  const games: RatedGame[] = [];
  for await (const { setup, moves, tags } of readPgn(path, { onSkip: console.error })) {
    const ratings = ["WhiteElo", "BlackElo"].map((tag) => Number(tags.get(tag)));
    if (ratings.every((rating) => rating > 0)) games.push({ setup, moves, ratings });
  }
  if (games.length === 0) throw new Error(`${path} has no game with both WhiteElo and BlackElo.`);
  return games;
}

/** Its searches are so short that handing each to another thread would take longer than it does. */
export function openEngine(): Engine {
  const startWorker: Host["startWorker"] = ({ onReply, onDeath }) => {
    const worker = new SearchWorker(onReply as (reply: Reply) => void, { openAddon });
    return {
      post: (task) => queueMicrotask(() => worker.carryOut(task as never).catch(onDeath)),
      setBusy() {},
      async end() {},
    };
  };
  return new Engine({ ...programHost, startWorker }, resolveSettings({ Hash: 2 }), console.error);
}

export type Scorer = (game: Pick<Game, "start" | "moves">) => Findings;

export async function openScorer(): Promise<Scorer> {
  const backend = await makeBackend(programHost, chooseBackend(programHost, "auto", console.error), 1, 0);
  const { kind, net } = readRecipe(programHost, resolveSettings({}));
  new Uint8Array(backend.memory!.buffer, NET_ADDRESS).set(net!);
  const core = openCore({ ...backend, openAddon }, 0);
  core.create(0, 1, kind, backend.hashAddress, backend.hashBuckets);
  return ({ start, moves }) => {
    loadSetup(core, start);
    for (const move of moves) core.play(move);
    return findingsOf(core);
  };
}
