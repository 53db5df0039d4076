/** A teacher that is no program: Stockfish's net, worked out by `wasm/labeller.ts` as it plays its own games. */
import { parseFen, START_FEN } from "../../engine/chess/fen";
import { loadSetup, SetupTarget } from "../../engine/chess/setup";
import { MEGABYTE } from "../../engine/core/addresses";
import { Code, loadCode, makeMemory, openKernels } from "../shared/kernels";
import { RECORD_BYTES } from "../shared/shards/layout";
import { drawOpening, guideNet } from "./opening";
import { GAMES_PER_BATCH, Plan } from "./plan";
import { loadStockfishNet } from "./stockfish-file";
import { TEACHER_BYTES } from "./stockfish-layout";

/** After the module's static data. Then comes a heap for each thread. */
const GUIDE_ADDRESS = MEGABYTE;
const TEACHER_ADDRESS = 2 * MEGABYTE;
const FIRST_HEAP_ADDRESS = TEACHER_ADDRESS + Math.ceil(TEACHER_BYTES / MEGABYTE) * MEGABYTE;
const HEAP_BYTES = 1.5 * MEGABYTE;

const START = parseFen(START_FEN);

interface Kernels extends SetupTarget {
  /** Gives the address at which each game's records will lie. */
  create(guideAddress: number, teacherAddress: number): number;
  /** From the position set up. Gives the number of records. */
  playGame(game: number, seed: number, lead: number, randomPlies: number): number;
}

/** Plain data, which can be sent to a worker. All threads share the one copy of each net. */
export interface NetSpec {
  name: string;
  code: Code;
  memory: WebAssembly.Memory;
}

export function loadNetSpec(path: string, threads: number, addon?: string): NetSpec {
  const memory = makeMemory(FIRST_HEAP_ADDRESS + threads * HEAP_BYTES);
  const name = loadStockfishNet(path, new Uint8Array(memory.buffer, TEACHER_ADDRESS, TEACHER_BYTES));
  new Uint8Array(memory.buffer).set(guideNet(), GUIDE_ADDRESS);
  return { name, code: loadCode("labeller", addon), memory };
}

export class NetTeacher {
  readonly name: string;
  readonly remarks: string[] = [];
  private readonly kernels: Kernels;
  private readonly records: Uint8Array;

  constructor(
    { name, code, memory }: NetSpec,
    private readonly plan: Plan,
    thread: number,
  ) {
    const heapStart = FIRST_HEAP_ADDRESS + thread * HEAP_BYTES;
    this.name = name;
    this.kernels = openKernels(code, memory, heapStart, heapStart + HEAP_BYTES);
    this.records = new Uint8Array(memory.buffer, this.kernels.create(GUIDE_ADDRESS, TEACHER_ADDRESS));
  }

  /** The records of one batch, game after game. */
  async playBatch(batch: number): Promise<Uint8Array> {
    const games = Array.from({ length: GAMES_PER_BATCH }, (_, index) => {
      const game = batch * GAMES_PER_BATCH + index;
      const { random, lead, randomPlies } = drawOpening(this.plan, game);
      loadSetup(this.kernels, START);
      const count = this.kernels.playGame(game, random.state, Math.round(lead), randomPlies);
      return this.records.slice(0, count * RECORD_BYTES);
    });
    return Buffer.concat(games);
  }
}
