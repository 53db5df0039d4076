import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const SNAIL = join(__dirname, "..", "..", "..", "dist", "snail.js");

/** The built program, talked to as a GUI does. */
export class Program {
  readonly child;
  readonly exited;
  stderr = "";
  private readonly lines;

  constructor(args: string[] = ["--set", "Log=off"], cwd?: string, nodeFlags: string[] = []) {
    this.child = spawn(process.execPath, [...nodeFlags, SNAIL, ...args], { cwd });
    this.exited = once(this.child, "exit");
    this.child.stderr.on("data", (text) => (this.stderr += text));
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  send(...lines: string[]) {
    this.child.stdin.write(lines.map((line) => `${line}\n`).join(""));
  }

  /** Sends the lines, and gives the output up to and including the first line that matches `last`. */
  async ask(lines: string[], last: RegExp): Promise<string[]> {
    this.send(...lines);
    const heard: string[] = [];
    for (;;) {
      const { value, done } = await this.lines.next();
      if (done) throw new Error(`the program ended before ${last}:\n${heard.join("\n")}\n${this.stderr}`);
      heard.push(value);
      if (last.test(value)) return heard;
    }
  }
}
