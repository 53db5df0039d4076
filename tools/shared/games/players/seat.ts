import { EngineFailure, EngineProcess, ProcessOptions } from "../../engines/engine-process";
import { EngineSpec, Player, Protocol } from "./player";
import { UciPlayer } from "./uci-player";
import { XboardPlayer } from "./xboard-player";

/** An engine that says nothing we know for this long is taken to speak xboard's protocol 1. */
const DETECTION_TIMEOUT_MS = 10_000;

/** One engine's place at one board. It keeps the process between games, and replaces one that has failed. */
export class Seat {
  private process?: EngineProcess;
  private player?: Player;
  private isClosed = false;

  constructor(
    readonly spec: EngineSpec,
    private readonly patienceMs: number,
    private readonly listeners: Pick<ProcessOptions, "trace" | "onRemark"> = {},
  ) {}

  /** The engine, greeted and with its options set. */
  async occupant(): Promise<Player> {
    if (this.player?.process.isAlive) return this.player;
    const { spec } = this;
    // The spec is shared by all boards, so an engine is asked only once.
    spec.protocol ??= await this.detectProtocol();
    const engine = this.launch();
    const player =
      spec.protocol === "uci" ? new UciPlayer(engine, spec, this.patienceMs) : new XboardPlayer(engine, spec);
    await player.greet();
    const offered = spec.isSnail ? [] : spec.settings.filter(([name]) => player.offers(name));
    for (const [name, value] of [...offered, ...spec.options]) player.setOption(name, value);
    engine.send(...spec.initLines);
    return (this.player = player);
  }

  /** Ends the process. The next game gets a new one. */
  async vacate(manner: "quit" | "kill"): Promise<void> {
    await this.process?.[manner]();
  }

  /** Ends the process for good. */
  close(manner: "quit" | "kill"): Promise<void> {
    this.isClosed = true;
    return this.vacate(manner);
  }

  private launch(): EngineProcess {
    const { command, name, label, directory } = this.spec;
    if (this.isClosed) throw new EngineFailure("crash", `${label} was stopped`);
    return (this.process = new EngineProcess(command, {
      name: name ?? label,
      cwd: directory,
      ...this.listeners,
    }));
  }

  /** Greets a throwaway process in both protocols, since the wrong greeting confuses some engines and ends others. */
  private async detectProtocol(): Promise<Protocol> {
    const probe = this.launch();
    probe.send("uci", "xboard", "protover 2");
    try {
      return await probe.readUntil((line) => {
        if (/^(uciok|id\s+name)\b/.test(line)) return "uci";
        return /^feature\s|^(illegal|error|unknown).*\buci$/i.test(line) ? "xboard" : undefined;
      }, DETECTION_TIMEOUT_MS);
    } catch (error) {
      if (error instanceof EngineFailure) return "xboard";
      throw error;
    } finally {
      await probe.kill();
    }
  }
}
