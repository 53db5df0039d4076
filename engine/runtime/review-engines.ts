/** Several engines, so that a review searches as many positions at once. */
import { Notify, onceEach } from "../errors/notices";
import { Host } from "../host/host";
import { Search } from "../review/best-lines";
import { HumanMoves } from "../review/difficulty";
import { Settings } from "../settings/table";
import { Engine } from "./engine";
import { People } from "./human";
import { UNWEAKENED } from "./levels";
import { Limits } from "./search-types";

/** A table is cleared for every position, so one larger than its search can fill would only cost time. */
const NODES_PER_MEGABYTE = 16_000;
const MOST_NODES_PER_MILLISECOND = 3000;

export class ReviewEngines {
  readonly humanMoves: HumanMoves;
  private readonly engines: Engine[];
  private readonly idle: Engine[];

  constructor(
    host: Host,
    settings: Settings,
    private readonly limits: Limits,
    readonly count: number,
    notify: Notify,
  ) {
    // A damaged model should stop a review before its searches, not after them.
    const people = People.of(host);
    this.humanMoves = (game, elo) => people.moves(game, elo);
    const nodes = limits.nodes ?? (limits.moveTime ?? Infinity) * MOST_NODES_PER_MILLISECOND;
    const Hash = Math.min(settings.Hash, Math.ceil(nodes / NODES_PER_MEGABYTE));
    // One thread and a fresh start for each position make the result the same on any number of cores.
    const own = {
      ...settings,
      ...UNWEAKENED,
      Hash,
      KeepHash: false,
      Threads: 1,
      MultiPV: 1,
      MoveOverhead: 0,
    };
    const notifyOnce = onceEach(notify);
    this.engines = Array.from({ length: count }, () => new Engine(host, own, notifyOnce));
    this.idle = [...this.engines];
  }

  /** At most `count` may run at once. */
  readonly search: Search = async ({ effort = 1, ...position }, signal) => {
    const { nodes, moveTime } = this.limits;
    const limits = { nodes: nodes && Math.ceil(effort * nodes), moveTime: moveTime && effort * moveTime };
    const engine = this.idle.pop()!;
    engine.newGame();
    const running = engine.search({ ...position, limits });
    const stop = (): void => running.stop();
    signal?.addEventListener("abort", stop);
    try {
      return (await running.result).line;
    } finally {
      signal?.removeEventListener("abort", stop);
      this.idle.push(engine);
    }
  };

  async close(): Promise<void> {
    await Promise.all(this.engines.map((engine) => engine.close()));
  }
}
