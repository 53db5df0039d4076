import { ChildProcess } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { isAbsolute } from "node:path";
import { InputError } from "../../../engine/errors/input-error";
import { printable } from "../../../engine/errors/printable";
import { LineSplitter } from "../../../engine/formats/line-splitter";
import { killFamily, spawnMortal } from "./reaper";

const QUIT_GRACE_MS = 1000;
const STDERR_KEPT = 2000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Bounds on what an engine can make us hold by printing while nobody reads, or without ever ending a line. */
const MOST_UNREAD_LINES = 100_000;
const LONGEST_LINE = 1 << 20;

const REMARK = /^(?:info string|tellusererror)\s+/;

/** The engine died or missed a deadline. Like bad input, it is shown without a stack if nobody catches it. */
export class EngineFailure extends InputError {
  constructor(
    readonly kind: "crash" | "hang",
    message: string,
  ) {
    super(printable(message));
  }
}

export interface ProcessOptions {
  /** How messages refer to the engine. */
  name?: string;
  cwd?: string;
  /** Sees every line sent (`>`) and received (`<`). */
  trace?: (direction: ">" | "<", line: string) => void;
  /** Hears what the engine says to its user, such as that it refused a file and plays on without it. */
  onRemark?: (remark: string) => void;
}

interface Reader {
  /** True once the reader has what it was waiting for. */
  offer(line: string): boolean;
  fail(error: unknown): void;
}

/** A child engine, spoken to in lines. It never outlives this program. */
export class EngineProcess {
  readonly name: string;
  /** When output last arrived, by `performance.now()`: a clock stops here, before any parsing. */
  heardAt = 0;
  private readonly child: ChildProcess;
  private readonly closed: Promise<void>;
  private unread: string[] = [];
  private readonly splitter = new LineSplitter(LONGEST_LINE);
  private stderr = "";
  private reader?: Reader;
  private death?: EngineFailure;

  /** `command` comes from `engineCommand`. A program that cannot start fails here, or else at the first read. */
  constructor(
    command: readonly string[],
    private readonly options: ProcessOptions = {},
  ) {
    this.name = printable(options.name ?? command.join(" "));
    try {
      this.child = spawnMortal(command[0], command.slice(1), { cwd: options.cwd });
    } catch (error) {
      throw new EngineFailure("crash", cannotStart(command[0], error as Error));
    }
    // A write to a dead engine is reported by the next read, which knows how it died.
    this.child.stdin?.on("error", () => {});
    this.child.stdout?.setEncoding("utf8").on("data", (text: string) => this.receive(text));
    this.child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-STDERR_KEPT);
    });
    this.closed = new Promise((resolve) => {
      this.child.on("error", (error) => {
        this.die(cannotStart(command[0], error));
        resolve();
      });
      this.child.on("close", (code, signal) => {
        const lastWords = this.stderr.trim().split(/\r?\n/).at(-1);
        const how = signal ? `was ended by ${signal}` : `exited with status ${code}`;
        this.die(`${this.name} ${how}${lastWords ? `: ${lastWords}` : ""}`);
        resolve();
      });
    });
  }

  get isAlive(): boolean {
    return this.death === undefined;
  }

  /** Sends the lines in one write. */
  send(...lines: string[]): void {
    if (this.death || lines.length === 0) return;
    for (const line of lines) this.options.trace?.(">", line);
    this.child.stdin?.write(`${lines.join("\n")}\n`);
  }

  /**
   * Hands each line to `parse` until it returns something other than undefined, which is the result. Later
   * lines wait for the next read. Throws `EngineFailure` if the engine dies or `timeoutMs` passes first.
   */
  readUntil<T>(parse: (line: string) => T | undefined, timeoutMs: number): Promise<T> {
    if (this.reader) throw new Error("An engine has one reader at a time.");
    return new Promise((resolve, reject) => {
      const finish = (): void => {
        clearTimeout(timer);
        this.reader = undefined;
      };
      const reader: Reader = {
        offer: (line) => {
          const result = parse(line);
          if (result === undefined) return false;
          finish();
          resolve(result);
          return true;
        },
        fail: (error) => {
          finish();
          reject(error);
        },
      };
      const giveUp = (): void => {
        if (this.reader !== reader) return;
        const seconds = Number((timeoutMs / 1000).toFixed(2));
        reader.fail(new EngineFailure("hang", `${this.name} did not answer within ${seconds} s`));
      };
      // Timers run before pipes are polled. If we were the slow one, the answer is already waiting there.
      const timer = setTimeout(() => setImmediate(giveUp), Math.min(timeoutMs, LONGEST_TIMER_MS));
      this.reader = reader;
      this.deliver();
    });
  }

  /** Asks the engine to leave, and kills it if it does not. */
  async quit(): Promise<void> {
    this.send("quit");
    this.child.stdin?.end();
    const timer = setTimeout(() => void this.kill(), QUIT_GRACE_MS);
    await this.closed;
    clearTimeout(timer);
  }

  /** Ends the engine now. A read in progress fails as a crash. */
  kill(): Promise<void> {
    this.unread = [];
    this.die(`${this.name} was stopped`);
    killFamily(this.child);
    this.child.stdout?.destroy();
    this.child.stderr?.destroy();
    return this.closed;
  }

  private receive(text: string): void {
    this.heardAt = performance.now();
    for (const line of this.splitter.split(text)) {
      const trimmed = line.trim();
      if (!trimmed) continue;
      this.options.trace?.("<", trimmed);
      if (REMARK.test(trimmed)) this.options.onRemark?.(trimmed.replace(REMARK, ""));
      this.unread.push(trimmed);
    }
    this.deliver();
    if (this.unread.length > MOST_UNREAD_LINES) this.unread = this.unread.slice(-MOST_UNREAD_LINES / 2);
  }

  private deliver(): void {
    const reader = this.reader;
    if (!reader) return;
    let taken = 0;
    try {
      while (taken < this.unread.length && !reader.offer(this.unread[taken++]));
    } catch (error) {
      reader.fail(error);
    }
    this.unread.splice(0, taken);
    if (this.death) this.reader?.fail(this.death);
  }

  private die(message: string): void {
    this.death ??= new EngineFailure("crash", message);
    this.deliver();
  }
}

function cannotStart(program: string, { code = "", message }: NodeJS.ErrnoException): string {
  const exists = isAbsolute(program) && existsSync(program);
  const foreign = "it is not a program for this system";
  const reasons: Record<string, string> = {
    ENOENT: exists ? "the interpreter or loader that it needs is missing" : "no such program",
    ENOTDIR: "no such program",
    EACCES: "it is not executable",
    ENOEXEC: foreign,
    EFTYPE: foreign,
    UNKNOWN: foreign,
  };
  const reason = exists && statSync(program).isDirectory() ? "it is a folder" : (reasons[code] ?? message);
  return `cannot start ${program}: ${reason}`;
}
