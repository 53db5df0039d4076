import { pathTo } from "../../engine";
import { Cursor } from "../shared/cursor";
import { element, fill } from "../shared/dom";
import { Side, sideName, tagOf } from "../shared/notation";

/** A player's name and rating, and the time that was left at the board's position. */
export function showPlayer(strip: HTMLElement, { tree, id }: Cursor, side: Side): void {
  const name = tagOf(tree, sideName(side)) || sideName(side);
  const { clock } =
    pathTo(tree, id)
      .map((each) => tree.nodes[each])
      .findLast(({ ply }) => (ply % 2 === 1) === (side === "white")) ?? {};
  fill(
    strip,
    element("span", { class: `player ${side}`, title: name }, name),
    element("span", { class: "quiet" }, tagOf(tree, `${sideName(side)}Elo`)),
    clock !== undefined && element("time", {}, clockText(clock)),
  );
}

function clockText(milliseconds: number): string {
  return new Date(milliseconds)
    .toISOString()
    .slice(11, 19)
    .replace(/^(00:)?0?/, "");
}
