/** `npx ts-node scripts/check/why.ts EPD DEPTH`, after a build: asks `why` about each position of a suite that Snail misses. */
import { join } from "node:path";
import { makeFen } from "../../engine/chess/fen";
import { readEpd } from "../../tools/shared/formats/epd";
import { DIST, runScript } from "../shared";

runScript(async () => {
  const [path, depth] = [process.argv[2], Number(process.argv[3])];
  const { createEngine, describeGame } = (await import(
    join(DIST, "index.js")
  )) as typeof import("../../engine");
  const engine = createEngine();
  const causes = new Map<string | undefined, number>();
  for await (const { setup, operations } of readEpd(path, { onSkip: console.error })) {
    const fen = makeFen(setup);
    const answers = (operations.get("bm") ?? []).map(
      (move) => describeGame({ fen, moves: [move] }).history[0].move,
    );
    engine.newGame();
    const best = await engine.bestMove({ fen, depth });
    if (!best || answers.length === 0 || answers.includes(best.move)) continue;
    const { nodes, cause, verdict } = await engine.why({ fen, line: answers.slice(0, 1), depth });
    if (nodes !== best.line?.nodes)
      throw new Error(`${fen}: ${nodes} nodes if watched, and ${best.line?.nodes} if not`);
    causes.set(cause, (causes.get(cause) ?? 0) + 1);
    console.log(`${operations.get("id") ?? fen}: ${verdict}`);
  }
  await engine.close();
  console.log(Object.fromEntries([...causes].sort(([, a], [, b]) => b - a)));
});
