/** `npm run refit`: puts in a net, and rewrites all that depends on it. See `CONTRIBUTING.md`. */
import { Command } from "commander";
import { availableParallelism } from "node:os";
import { positiveNumber, wholeNumber } from "../../tools/shared/command";
import { interruptible } from "../../tools/shared/interrupt";
import { asTyped, chooseAmong, runScript } from "../shared";
import { countBench } from "./refit/bench";
import { fitChances } from "./refit/chances";
import { rewriteManual } from "./refit/manual";
import { fitPeople } from "./refit/people";
import { Flags, Workshop } from "./refit/workshop";

const BOOK_NODES = 30_000;

/** Each works from the source as the ones before have left it. */
const STEPS: Record<string, (shop: Workshop) => Promise<void>> = {
  bench: countBench,
  chances: fitChances,
  levels: fitPeople,
  manual: rewriteManual,
  book: async (shop) => console.log(await shop.script("check/book", `--nodes=${shop.scaled(BOOK_NODES)}`)),
};

const command = new Command("npm run refit --")
  .description("Rewrites all that depends on the net. Run it again to resume: no game is played twice.")
  .argument("[net]", "becomes the built-in net first", asTyped)
  .option("--only <steps>", `some of ${Object.keys(STEPS).join(", ")}, with commas between`)
  .option("--games <file>", "a PGN file of people's rated games, which the levels are fitted to", asTyped)
  .option(
    "--effort <factor>",
    "multiplies the games, the levels' positions, and the nodes of the book's check",
    positiveNumber,
    1,
  )
  .option("--concurrency <count>", "games played at the same time", wholeNumber(1), availableParallelism())
  .parse();

async function refit(signal: AbortSignal): Promise<void> {
  const { only, ...flags } = command.opts<Flags & { only?: string }>();
  const steps = chooseAmong(Object.keys(STEPS), only?.split(",") ?? [], "step");
  const shop = new Workshop(flags, signal);
  const [net] = command.processedArgs as [string?];
  if (net !== undefined) shop.install(net);
  const left = new Set(steps);
  for (const step of steps) {
    if (signal.aborted) break;
    console.log(`== ${step}`);
    await STEPS[step](shop).then(
      () => left.delete(step),
      (error: Error) => signal.aborted || console.error(error.message),
    );
  }
  if (!signal.aborted) await shop.build();
  console.log(shop.changed.size > 0 ? ["Changed:", ...shop.changed].join("\n  ") : "No file changed.");
  if (left.size === 0) return;
  const games = left.has("levels") ? ` --games ${flags.games ?? "FILE"}` : "";
  console.log(
    `Not finished: npm run refit -- --only ${[...left].join(",")} --effort ${flags.effort}${games}`,
  );
  process.exitCode ||= 1;
}

runScript(() => interruptible(refit));
