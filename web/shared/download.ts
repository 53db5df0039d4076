import { GameTree, writePgn } from "../../engine";
import { element } from "./dom";
import { gameTitle, tagOf } from "./notation";

/** Long enough for any browser to have begun saving. */
const KEPT_MS = 60_000;
const LONGEST_NAME = 80;

export function download(name: string, text: string): void {
  // A browser may add `.txt` to the name of what calls itself text.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** One game is named for its players and date. */
export function downloadGames(trees: readonly GameTree[]): void {
  const title = trees.length === 1 ? `${gameTitle(trees[0])} ${tagOf(trees[0], "Date")}` : "snail games";
  const name = title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "game";
  download(`${[...name].slice(0, LONGEST_NAME).join("")}.pgn`, trees.map(writePgn).join(""));
}
