/** The manual's examples and figures that come out the same on every machine. */
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../../shared";
import { WORK, Workshop } from "./workshop";

const OPERA_GAME = `[Event "Paris"]
[Date "1858.??.??"]
[White "Morphy"]
[Black "Brunswick and Isouard"]
[Result "1-0"]

1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5
10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0
`;

/** A move with its glyph and comment, and then Snail's line. */
const MARKED_MOVE = /(\d+\.+ \S+ \$\d \{[^}]*\}) (\(.*?\))/;

const fenced = (text: string): string => ["```", text, "```"].join("\n");

export async function rewriteManual(shop: Workshop): Promise<void> {
  const [game, reviewed] = ["game.pgn", "reviewed.pgn"].map((name) => join(WORK, name));
  writeFileSync(game, OPERA_GAME);
  rmSync(reviewed, { force: true });
  await shop.writePassage("review", fenced(await shop.snail("review", game, "--pgn", reviewed)));
  const marked = MARKED_MOVE.exec(readFileSync(reviewed, "utf8").replace(/\s+/g, " "));
  if (!marked) throw new Error(`No move is marked in ${reviewed}, so the manual needs another game.`);
  await shop.writePassage("reviewed-pgn", fenced(marked.slice(1).join("\n")));

  const endings = (await shop.script("measure/endings")).split("\n").at(-1);
  await shop.writePassage("endings", `${endings} \`npx ts-node scripts/measure/endings.ts\` lists them.`);

  const megabytes = gzipSync(readFileSync(join(DIST, "web", "snail.js"))).length / 1e6;
  await shop.writePassage("download", `The library, with its net, is ${megabytes.toFixed(1)} MB gzipped.`);
}
