/** What every training game starts from, whoever its teacher is. */
import { parseNetFile } from "../../engine/formats/net-file";
import { host } from "../../engine/host/node";
import { Random } from "../shared/random";
import { Plan } from "./plan";

const LARGEST_LOPSIDED_LEAD = 1200;

/** It is small, so it is quick, and it stays the same, so a seed keeps giving the same games. */
const GUIDE_NET = "guide.nnue";

let guide: Uint8Array | undefined;

/** The image of the net that chooses the cheap moves. */
export function guideNet(): Uint8Array {
  return (guide ??= parseNetFile(host, host.readAsset(GUIDE_NET), GUIDE_NET));
}

export interface Opening {
  random: Random;
  /** The side that is ahead by more than this gives back the rest, if it can. */
  lead: number;
  randomPlies: number;
}

export function drawOpening({ seed, lead, lopsided, randomPlies }: Plan, game: number): Opening {
  const random = new Random(seed, game);
  const isLopsided = random.below(100) < lopsided;
  return {
    random,
    lead: isLopsided ? random.below(LARGEST_LOPSIDED_LEAD) : -lead * Math.log(1 - random.fraction()),
    randomPlies: randomPlies - random.below((randomPlies >> 1) + 1),
  };
}
