/** The games in IndexedDB, which has room for thousands where `localStorage` has room for a hundred. */
import { STORAGE_VERSION } from "../shared/storage";
import { Game } from "./game";

const GAMES = "games";
let database: IDBDatabase | undefined;

export async function readAll(): Promise<Game[]> {
  database ??= await open();
  return answerTo(database.transaction(GAMES).objectStore(GAMES).getAll() as IDBRequest<Game[]>);
}

/** All or nothing. It waits for no answer before it commits, so that closing the page at once loses nothing. */
export async function write(games: readonly Game[], oldKeys: readonly string[]): Promise<void> {
  database ??= await open();
  try {
    const transaction = database.transaction(GAMES, "readwrite");
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("the writing was stopped"));
    });
    for (const game of games) transaction.objectStore(GAMES).put(game);
    for (const key of oldKeys) transaction.objectStore(GAMES).delete(key);
    transaction.commit();
    await done;
  } catch (error) {
    // A connection that the browser has closed stays closed.
    database = undefined;
    throw error;
  }
}

async function open(): Promise<IDBDatabase> {
  const request = indexedDB.open("snail", STORAGE_VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(GAMES, { keyPath: "key" });
  const opened = await answerTo(request);
  opened.onversionchange = () => opened.close();
  return opened;
}

function answerTo<Answer>(request: IDBRequest<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error!);
  });
}
