/** Version 1 of the storage kept one game for each tab in `localStorage`, as its main line. */
import { createTree, describeGame, GameRecord } from "../../engine";
import { Opponent } from "../play/opponent";
import { Side } from "../shared/notation";
import { restore, store } from "../shared/storage";
import { Game, newGame } from "./game";
import { Owner, rememberOpen } from "./open-game";
import { saveGames } from "./store";

/** Each old entry goes only once its game is safely in the list. */
export function adoptVersion1(opponent: Opponent): void {
  const played = restore<{ game: GameRecord; side: Side }>("play", ({ game }) => createTree(game));
  if (played) {
    const { tags, ...position } = played.game;
    const Result = describeGame(position).outcome?.result ?? "*";
    // The preset counted at every level when this game was played.
    adopt("play", opponent.newGame(played.side, position, { ...tags, Result }, opponent.nameWith(true)));
  }
  for (const owner of ["analyse", "review"] as const) {
    const record = restore<GameRecord>(owner, createTree);
    if (record) adopt(owner, newGame(createTree(record)));
  }
}

function adopt(owner: Owner, game: Game): void {
  const { nodes, tags } = game.tree;
  if (Object.keys(nodes).length === 1 && !tags.FEN) return void store(owner, undefined);
  rememberOpen(owner, game);
  void saveGames(game).then((isStored) => isStored && store(owner, undefined));
}
