/** Fits the winning chances to Snail's games against itself. See `docs/winning-chances.md`. */
import { readFileSync } from "node:fs";
import { fitCurves } from "../winning-chances/fit";
import { bandsOf, bandTable, predictHeldOut } from "../winning-chances/report";
import { scoredGames } from "../winning-chances/samples";
import { Workshop } from "./workshop";

/** With half as many, chance alone brings the worst band close to `WIDEST_GAP`. */
const PAIRS = 1000;
/** With one limit for both sides, the two games of a pair would be the same game. */
const LIMITS = ["--nodes1=4000", "--nodes2=4100"];
/** In points of percent, in any band. */
const WIDEST_GAP = 5;
/** Fewer would be fitted to their own luck. */
const FEWEST_GAMES = 100;

export async function fitChances(shop: Workshop): Promise<void> {
  const { pgn } = await shop.match("chances", PAIRS, ["snail", "snail", ...LIMITS]);
  const games = scoredGames(readFileSync(pgn, "utf8"), (reason) =>
    console.error(`${pgn}: skipped ${reason}`),
  );
  const advice = "The curves stay as they were. A larger --effort adds games.";
  if (games.length < FEWEST_GAMES) throw new Error(`A fit needs ${FEWEST_GAMES} games. ${advice}`);
  const bands = bandsOf(predictHeldOut(games));
  console.log([`${games.length} games, each held out of its fit`, ...bandTable(bands)].join("\n"));
  const missed = bands.filter(({ gap }) => gap > WIDEST_GAP).map(({ name }) => name);
  if (missed.length > 0)
    throw new Error(`More than ${WIDEST_GAP} points off: ${missed.join(", ")}. ${advice}`);
  await shop.write(
    "engine/chess/wdl-fitted.ts",
    `// Written by "npm run refit".
    import { Curve } from "./wdl-curve";

    export const FITTED_CURVES: readonly Curve[] = ${JSON.stringify(fitCurves(games.flatMap(({ samples }) => samples)))};`,
  );
  const [all, worst] = [bands[0].gap, Math.max(...bands.map(({ gap }) => gap))].map((gap) => gap.toFixed(1));
  await shop.writePassage(
    "chances",
    `On held-out games, the [winning chances](winning-chances.md) are within ${all} points of the real shares, and ${worst} in the worst band.`,
  );
}
