/** Measures what a review teaches, on Lichess's puzzles and on people's games. Run it after `npm run build`. */
import { Argument, Command } from "commander";
import { DEFAULT_NODES } from "../../engine/review";
import { wholeNumber } from "../../tools/shared/command";
import { runScript } from "../shared";
import { measureAccuracy, measureReasons } from "./review/games";
import { measurePuzzles } from "./review/puzzles";
import { Effort } from "./review/reviewer";

const MEASURES = { themes: measurePuzzles, reasons: measureReasons, accuracy: measureAccuracy };

const command = new Command("ts-node scripts/measure/review.ts")
  .addArgument(new Argument("<measure>").choices(Object.keys(MEASURES)))
  .argument("<file>", "Lichess puzzles as CSV for themes, and else rated games as PGN")
  .option(
    "--count <n>",
    "how many puzzles or games; for accuracy, in each band of rating",
    wholeNumber(1),
    100,
  )
  .option("--nodes <n>", "for each position", wholeNumber(1), DEFAULT_NODES)
  .option("--cache <file>", "keep the searches here, and reuse them; delete it when the engine changes")
  .parse();

runScript(async () => {
  const [measure, file] = command.args as [keyof typeof MEASURES, string];
  const { count, ...effort } = command.opts<Effort & { count: number }>();
  console.log((await MEASURES[measure](file, count, effort)).join("\n"));
});
