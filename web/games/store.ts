/**
 * The list of games, shared by every tab of the browser. A change is stored under a new key, and deletes only the
 * version that it was made from. So when two tabs change one game at once, both versions stay, as two games.
 */
import { downloadGames } from "../shared/download";
import { dismissNotice, notify, sentence } from "../shared/notice";
import { readAll, write } from "./database";
import { Game, keepPlace, newKey } from "./game";

interface Change {
  saved: Game[];
  oldKeys: string[];
}

const byId = new Map<string, Game>();
const listeners: ((echoed: readonly string[]) => void)[] = [];
const otherTabs = new BroadcastChannel("snail.games");
/** What the browser has not yet taken. Each write tries all of it again. */
const unsaved = new Set<Game>();
const oldKeys = new Set<string>();
let isRefused = false;

/** The latest first. */
export function allGames(): Game[] {
  return [...byId.values()].sort((a, b) => b.added - a.added);
}

export function findGame(id: string | undefined): Game | undefined {
  return byId.get(id ?? "");
}

/** `echoed` are the ids of the games that another tab of the browser has changed or deleted. */
export function onGamesChange(listener: (echoed: readonly string[]) => void): void {
  listeners.push(listener);
}

export async function loadGames(): Promise<void> {
  otherTabs.onmessage = ({ data }: MessageEvent<Change>) => adopt(data);
  // The browser would close the page without a word.
  addEventListener("beforeunload", (event) => isRefused && unsaved.size > 0 && event.preventDefault());
  try {
    adopt({ saved: await readAll(), oldKeys: [] });
  } catch (error) {
    notify(
      `The browser refuses to store games, so they last only until a reload. ${sentence(error)}`,
      undefined,
      "games",
    );
  }
}

/** Adds games to the list, or stores their changes. Says whether the browser took them. */
export function saveGames(...games: Game[]): Promise<boolean> {
  for (const game of games) {
    oldKeys.add(game.key);
    game.key = newKey();
    byId.set(game.id, game);
    unsaved.add(game);
  }
  return flush();
}

export function removeGames(...games: Game[]): void {
  for (const game of games) {
    oldKeys.add(game.key);
    byId.delete(game.id);
    unsaved.delete(game);
    keepPlace(game, undefined);
  }
  void flush();
}

async function flush(): Promise<boolean> {
  const change: Change = { saved: [...unsaved], oldKeys: [...oldKeys] };
  const keys = change.saved.map(({ key }) => key);
  const written = write(change.saved, change.oldKeys);
  otherTabs.postMessage(change);
  for (const listener of listeners) listener([]);
  try {
    await written;
  } catch (error) {
    const save = (): void => downloadGames([...unsaved].map(({ tree }) => tree));
    const message = `The browser refuses to store your games, so a reload will lose the latest. ${sentence(error)}`;
    if (!isRefused) notify(message, { label: "Save them as PGN", act: save }, "games");
    isRefused = true;
    return false;
  }
  change.saved.forEach((game, index) => game.key === keys[index] && unsaved.delete(game));
  for (const key of change.oldKeys) oldKeys.delete(key);
  isRefused = false;
  dismissNotice("games");
  return true;
}

function adopt({ saved, oldKeys: replaced }: Change): void {
  const gone = [...byId.values()].filter(({ key }) => replaced.includes(key));
  for (const game of gone) {
    byId.delete(game.id);
    unsaved.delete(game);
  }
  for (const game of saved) {
    const rival = byId.get(game.id);
    // Its key is the one name that only it has. It is stored under that id when it next changes.
    if (rival && rival.key !== game.key) game.id = game.key;
    byId.set(game.id, game);
  }
  for (const listener of listeners) listener([...gone, ...saved].map(({ id }) => id));
}
