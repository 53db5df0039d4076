/** Fits the winning chances to the games of a match. See `docs/winning-chances.md`. */
import { Command, Option } from "commander";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { Curve } from "../../engine/chess/wdl-curve";
import { FITTED_CURVES } from "../../engine/chess/wdl-fitted";
import { InputError } from "../../engine/errors/input-error";
import { printable } from "../../engine/errors/printable";
import { readText } from "../../tools/shared/formats/lines";
import { runScript } from "../shared";
import { fitCurves } from "./winning-chances/fit";
import { bandsOf, bandTable, predict, predictHeldOut } from "./winning-chances/report";
import { scoredGames } from "./winning-chances/samples";

/** In points of percent, in any band. */
const WIDEST_GAP = 5;
/** Fewer would be fitted to their own luck. */
const FEWEST_GAMES = 100;
const SOURCE = join(__dirname, "..", "..", "engine", "chess", "wdl-fitted.ts");

const command = new Command("npx ts-node scripts/fit/winning-chances.ts")
  .argument("<pgn>", "written by snail match, without adjudication")
  .option("--write", "put the fit to all the games into the source, if the held-out games pass")
  .addOption(new Option("--check", "fit nothing, and judge the numbers in the source").conflicts("write"))
  .parse();
const { write, check } = command.opts<{ write?: boolean; check?: boolean }>();

async function writeSource(curves: Curve[]): Promise<void> {
  const source = `// Written by scripts/fit/winning-chances.ts.
    import { Curve } from "../wdl-curve";

    export const FITTED_CURVES: readonly Curve[] = ${JSON.stringify(curves)};`;
  writeFileSync(SOURCE, await format(source, { ...(await resolveConfig(SOURCE)), filepath: SOURCE }));
  console.log(`Wrote ${SOURCE}`);
}

runScript(async () => {
  const [path] = command.args;
  let text = "";
  for await (const piece of readText(path)) text += piece;
  const games = scoredGames(text, (reason) => console.error(printable(`${path}: skipped ${reason}`))).filter(
    ({ samples }) => samples.length > 0,
  );
  if (games.length < FEWEST_GAMES)
    throw new InputError(`${path} has ${games.length} games with scores, and ${FEWEST_GAMES} are needed`);
  const bands = bandsOf(check ? predict(games, FITTED_CURVES) : predictHeldOut(games));
  console.log(
    `${games.length} games, ${check ? "by the numbers in the source" : "each held out of its fit"}`,
  );
  console.log(bandTable(bands).join("\n"));
  const missed = bands.filter(({ gap }) => gap > WIDEST_GAP).map(({ name }) => name);
  if (missed.length > 0) throw new Error(`More than ${WIDEST_GAP} points off: ${missed.join(", ")}`);
  if (write) await writeSource(fitCurves(games.flatMap(({ samples }) => samples)));
});
