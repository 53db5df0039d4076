/** The model of how people move reads the net's scores, so it is fitted anew to each net. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { USUAL_EFFORT } from "../human/samples";
import { WORK, Workshop } from "./workshop";

export async function fitPeople(shop: Workshop): Promise<void> {
  const { games } = shop.flags;
  if (!games)
    throw new Error("The levels are fitted to people's games: name a PGN file of them with --games.");
  const fitted = join(WORK, "human.model");
  const effort = Object.entries(USUAL_EFFORT).map(([flag, amount]) => `--${flag}=${shop.scaled(amount)}`);
  console.log(await shop.script("fit/human", games, fitted, ...effort));
  shop.replace("nets/human.model", readFileSync(fitted));
}
