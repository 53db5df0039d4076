/** `npx ts-node scripts/measure/endings.ts`: how the default settings judge endings whose result is known. */
import { join } from "node:path";
import { formatScore, negated } from "../../engine/chess/score";
import { WHITE } from "../../engine/core/board/pieces";
import { programHost } from "../../engine/host/node/program";
import { Engine } from "../../engine/runtime/engine";
import { resolveSettings } from "../../engine/settings/presets";
import { readEpd } from "../../tools/shared/formats/epd";
import { runScript } from "../shared";

const NODES = 200_000;
/** In centipawns for White, who is the stronger side in each. */
const MOST_FOR_A_DRAW = 50;
const LEAST_FOR_A_WIN = 150;

runScript(async () => {
  const engine = new Engine(programHost, resolveSettings({ Hash: 8 }), console.error);
  const tally = { draw: [0, 0], win: [0, 0] };
  for await (const { setup, operations } of readEpd(join(__dirname, "known-endings.epd"), {
    onSkip: console.error,
  })) {
    const [result, name] = ["c0", "id"].map((opcode) => operations.get(opcode)!.join(" "));
    engine.newGame();
    const { line } = await engine.search({ setup, limits: { nodes: NODES } }).result;
    const score = setup.sideToMove === WHITE ? line.score : negated(line.score);
    const lead = score.cp ?? score.mate * Infinity;
    const isRight = result === "win" ? lead >= LEAST_FOR_A_WIN : Math.abs(lead) <= MOST_FOR_A_DRAW;
    tally[result as "draw" | "win"][Number(isRight)]++;
    console.log(
      `${result.padEnd(5)}${formatScore(score).padStart(7)}  ${isRight ? "     " : "wrong"}  ${name}`,
    );
  }
  await engine.close();
  const [draws, wins] = Object.values(tally).map(([wrong, right]) => `${right} of ${right + wrong}`);
  console.log(
    `Without tablebases, ${draws} known draws score within ${MOST_FOR_A_DRAW} centipawns, and ${wins} known wins score ${LEAST_FOR_A_WIN} or more.`,
  );
});
