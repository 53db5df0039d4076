/** Plays a run's pairs of games, on as many boards as the plan has. */
import { InputError } from "../../engine/errors/input-error";
import { Openings } from "../shared/games/openings";
import { MatchPlan } from "../shared/games/plan";
import { playGame } from "../shared/games/play-game";
import { Seat } from "../shared/games/players/seat";
import { remarkPrinter } from "../shared/engines/remarks";
import { Progress } from "../shared/progress";
import { isRetired } from "./parameters";
import { learn, SpsaState, trialFor } from "./spsa";

const SAVE_INTERVAL_MS = 15_000;
const WHITES_LEAD: Record<string, number> = { "1-0": 1, "1/2-1/2": 0, "0-1": -1 };

/** Changes `state` as the games end. It is saved now and then, and however the run ends. */
export async function playSpsa(
  plan: MatchPlan,
  openings: Openings,
  state: SpsaState,
  save: () => void,
  signal: AbortSignal,
): Promise<void> {
  const onRemark = remarkPrinter(plan.engines[0].label);
  const boards = Array.from({ length: Math.min(plan.concurrency, state.pairs - state.pairsDone) }, () =>
    plan.engines.map((spec) => new Seat(spec, plan.rules.patienceMs, { onRemark })),
  );
  const progress = new Progress({ unit: "games", total: 2 * state.pairs, done: 2 * state.pairsDone });
  let isStopped = false;
  const close = (manner: "quit" | "kill"): Promise<unknown> => {
    isStopped = true;
    return Promise.all(boards.flat().map((seat) => seat.close(manner)));
  };

  /** The first side's wins less its losses. */
  const playPair = async (seats: Seat[], pair: number, sides: number[][]): Promise<number> => {
    let lead = 0;
    for (const sign of [1, -1]) {
      // For each game, since a forfeit costs an engine its process.
      await Promise.all(seats.map((seat, side) => setValues(seat, state, sides[side])));
      const end = await playGame(openings.startGame(pair), sign > 0 ? seats : seats.toReversed(), plan.rules);
      if (end.forfeit && !isStopped) progress.log(`Pair ${pair + 1}: ${end.reason}`);
      lead += sign * WHITES_LEAD[end.result];
    }
    return lead;
  };

  let [nextPair, savedAt] = [state.pairsDone, Date.now()];
  const keepBusy = async (seats: Seat[]): Promise<void> => {
    while (nextPair < state.pairs && !isStopped) {
      const trial = trialFor(state, nextPair);
      const lead = await playPair(seats, nextPair++, trial.sides);
      // Stopping kills the engines, which must not count against them.
      if (isStopped) return;
      learn(state, trial, lead);
      progress.update(2 * state.pairsDone);
      if (Date.now() - savedAt < SAVE_INTERVAL_MS) continue;
      savedAt = Date.now();
      save();
    }
  };

  signal.addEventListener("abort", () => void close("kill"));
  try {
    if (!signal.aborted) await Promise.all(boards.map(keepBusy));
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    progress.stop();
    await close("quit");
    save();
  }
}

async function setValues(seat: Seat, { parameters }: SpsaState, values: number[]): Promise<void> {
  const player = await seat.occupant();
  parameters.forEach(({ name }, index) => {
    if (!player.offers(name)) {
      if (seat.spec.isSnail && isRetired(name)) return;
      const hint = seat.spec.isSnail ? ": the search's numbers need a build made with SNAIL_TUNING=1" : "";
      throw new InputError(`${seat.spec.label} has no option "${name}"${hint}`);
    }
    player.setOption(name, String(values[index]));
  });
}
