/** Makes each rung of the built-in net as strong as the same rung with `nets/guide.nnue`, which never changes. */
import { join } from "node:path";
import { Handicap, handicapAt } from "../../../engine/runtime/levels";
import { FITTED_RUNGS } from "../../../engine/runtime/levels-fitted";
import { describeElo, describeTally } from "../../../tools/match/report";
import { ROOT } from "../../shared";
import { Workshop } from "./workshop";

const PAIRS = 60;
const MOST_ROUNDS = 5;
/** In Elo, in one round. Under half of the gap between two rungs, so that they keep their order. */
const MOST_SHIFT = 150;
const GUIDE = `NetFile=${join(ROOT, "nets", "guide.nnue")}`;

/** In Elo, or zero if the games cannot tell the two apart. */
async function leadOf(shop: Workshop, { elo, nodes, misjudgement }: Handicap): Promise<number> {
  const report = await shop.match(`level-${elo}-${nodes}-${misjudgement}`, PAIRS, [
    ...["snail", "snail", "--option2", GUIDE, "--set=LimitStrength=on", `--set=Elo=${elo}`],
    // A match needs a limit, but a level's own comes first.
    "--depth=60",
  ]);
  const lead = report.elo!;
  console.log(
    `Elo ${elo}, ${nodes} nodes, off by ${misjudgement} cp: ${describeTally(report)}, ${describeElo(lead)}`,
  );
  return lead.low > 0 || lead.high < 0 || !Number.isFinite(lead.elo) ? lead.elo : 0;
}

export async function fitLevels(shop: Workshop): Promise<void> {
  const rungs = [...FITTED_RUNGS];
  let unsettled = [...rungs.keys()];
  for (let round = 0; round < MOST_ROUNDS && unsettled.length > 0; round++) {
    const [before, moved] = [[...rungs], [] as number[]];
    for (const index of unsettled) {
      const { elo, misjudgement } = before[index];
      const shift = Math.max(-MOST_SHIFT, Math.min(await leadOf(shop, before[index]), MOST_SHIFT));
      if (shift === 0) continue;
      rungs[index] = { ...handicapAt(before, elo - shift), elo, ...(misjudgement === 0 && { misjudgement }) };
      moved.push(index);
    }
    unsettled = moved;
    await shop.write(
      "engine/runtime/levels-fitted.ts",
      `// Written by "npm run refit".
      export const FITTED_RUNGS = ${JSON.stringify(rungs)};`,
    );
  }
  if (unsettled.length > 0) throw new Error(`Some rungs still moved in round ${MOST_ROUNDS}.`);
}
