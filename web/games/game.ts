import { createTree, GameTree, lineAfter, NodeId, Review, SettingValues } from "../../engine";
import { Side } from "../shared/notation";
import { restore, store } from "../shared/storage";

/** One game of the list, as it is stored. */
export interface Game {
  id: string;
  /** New with every change, so that no change can overwrite one that another tab of the browser has made. */
  key: string;
  /** When it joined the list, in milliseconds. */
  added: number;
  tree: GameTree;
  /** Of a game against Snail. */
  sitting?: Sitting;
  /** The file that it came from. */
  file?: string;
  /** Its PGN as it was opened, until the user changes it. Opening that again finds this game. */
  original?: string;
  /** A finished review, and the main line that it was of. */
  reviewed?: { line: string; review: Omit<Review, "pgn"> };
}

export interface Sitting {
  /** The user's. */
  side: Side;
  level: number;
  settings: SettingValues;
}

/** Where the user was in a game. It is stored apart, so that stepping through a game never writes it. */
export interface Place {
  id: NodeId;
  /** Who is at the bottom. */
  side: Side;
}

/** `randomUUID` is missing from a page that is served without TLS. */
export function newKey(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** It joins the list when it is first saved. */
export function newGame(tree: GameTree = createTree(), rest: Partial<Game> = {}): Game {
  return { id: newKey(), key: newKey(), added: Date.now(), tree, ...rest };
}

export function mainLineOf(tree: GameTree): string {
  return lineAfter(tree)
    .map((id) => tree.nodes[id].san)
    .join(" ");
}

/** None once the main line has changed. */
export function reviewOf({ tree, reviewed }: Game): Omit<Review, "pgn"> | undefined {
  return reviewed?.line === mainLineOf(tree) ? reviewed.review : undefined;
}

export function placeIn({ id }: Game): Place | undefined {
  return restore<Place>(`place.${id}`, ({ side }) => side.length);
}

export function keepPlace({ id }: Game, place: Place | undefined): void {
  store(`place.${id}`, place);
}
