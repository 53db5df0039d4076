/** How far a long-running tool is. */
import { SingleBar } from "cli-progress";

const PLAIN_LINE_INTERVAL_MS = 10_000;

export interface ProgressOptions {
  /** What is counted, in the plural: "games", "positions". */
  unit: string;
  total: number;
  /** Work finished by an earlier run. It counts as done, but not towards the speed. */
  done?: number;
  stream?: NodeJS.WritableStream & { isTTY?: boolean };
  now?: () => number;
}

/** A bar with the time left on a terminal, and an occasional plain line otherwise. Both go to stderr. */
export class Progress {
  private readonly stream: NonNullable<ProgressOptions["stream"]>;
  private readonly now: () => number;
  private readonly startedAt: number;
  private readonly bar?: SingleBar;
  private printedAt: number;
  private done: number;
  private note = "";

  constructor(private readonly options: ProgressOptions) {
    this.stream = options.stream ?? process.stderr;
    this.now = options.now ?? Date.now;
    this.startedAt = this.printedAt = this.now();
    this.done = options.done ?? 0;
    if (!this.stream.isTTY) return;
    this.bar = new SingleBar({
      stream: this.stream,
      format: "[{bar}] {status}",
      barsize: 20,
      clearOnComplete: true,
      // Cuts a long line short. The default switches the terminal's wrapping off, and a crash leaves it off.
      linewrap: true,
    });
    this.startBar();
  }

  /** `note` is shown after the count: a running score, a loss. */
  update(done: number, note = this.note): void {
    this.done = done;
    this.note = note;
    if (this.bar) {
      this.bar.update(done, { status: this.status() });
    } else if (this.now() - this.printedAt >= PLAIN_LINE_INTERVAL_MS) {
      this.printedAt = this.now();
      this.stream.write(`${this.status()}\n`);
    }
  }

  /** Prints a line that stays, above the bar. */
  log(line: string): void {
    this.bar?.stop();
    this.stream.write(`${line}\n`);
    this.startBar();
  }

  /** Must be called, also after an error: the bar's timer keeps the program alive. */
  stop(): void {
    this.bar?.stop();
  }

  private startBar(): void {
    this.bar?.start(this.options.total, this.done, { status: this.status() });
  }

  private status(): string {
    const { unit, total, done: doneEarlier = 0 } = this.options;
    const parts = [`${this.done}/${total} ${unit}`];
    if (this.done > doneEarlier && this.done < total) {
      const secondsEach = (this.now() - this.startedAt) / 1000 / (this.done - doneEarlier);
      parts.push(`${formatDuration(secondsEach * (total - this.done))} left`);
    }
    if (this.note) parts.push(this.note);
    return parts.join(", ");
  }
}

/** "42s", "3m05s" or "2h07m". */
export function formatDuration(seconds: number): string {
  const whole = Math.round(seconds);
  const twoDigits = (value: number): string => String(value % 60).padStart(2, "0");
  if (whole < 60) return `${whole}s`;
  if (whole < 3600) return `${Math.floor(whole / 60)}m${twoDigits(whole)}s`;
  return `${Math.floor(whole / 3600)}h${twoDigits(Math.floor(whole / 60))}m`;
}
