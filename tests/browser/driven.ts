/** A page in a browser that Playwright cannot drive, through WebDriver's commands. */
import { once } from "node:events";
import { AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const PATIENCE_MS = 60_000;

/** WebDriver's characters for keys that type nothing. */
export const KEYS = { enter: "\uE007" };

/** Asks until the answer is truthy, and else fails with the last error. */
export async function eventually<T>(ask: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    let cause: unknown = "the answer stayed empty";
    const answer = await ask().catch((error) => void (cause = error));
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`waited in vain: ${cause}`);
    await sleep(50);
  }
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export interface Commands {
  goto(url: string): Promise<unknown>;
  execute(script: string, args: unknown[]): Promise<never>;
  find(query: { using: string; value: string }): Promise<Record<string, string>>;
  click(id: string): Promise<unknown>;
  type(id: string, text: string): Promise<unknown>;
  screenshot(): Promise<string>;
}

export class DrivenPage {
  constructor(private readonly command: Commands) {}

  goto(url: string) {
    return this.command.goto(url);
  }

  /** Runs a function, or its text, in the page, and awaits what it gives. */
  evaluate(code: string | ((...args) => unknown), ...args: unknown[]) {
    // ts-node rewrites `import()` to `require`, so a module is loaded through `load`.
    const script = `const load = (url) => import(url); return (${code})(...arguments);`;
    return this.command.execute(script, args);
  }

  waitFor(code: (...args) => unknown, ...args: unknown[]) {
    return eventually(() => this.evaluate(code, ...args));
  }

  /** The text of each element that matches, once there are `least` of them. */
  texts(selector: string, least = 1): Promise<string[]> {
    const read = (selector, least) => {
      const found = [...document.querySelectorAll(selector)];
      return found.length >= least && found.map((each) => each.innerText);
    };
    return this.waitFor(read, selector, least);
  }

  async click(selector: string) {
    await this.command.click(await this.find(selector));
  }

  async type(selector: string, text: string) {
    await this.command.type(await this.find(selector), text);
  }

  /** As a PNG. */
  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.command.screenshot(), "base64");
  }

  private async find(value: string) {
    return Object.values<string>(
      await eventually(() => this.command.find({ using: "css selector", value })),
    )[0];
  }
}
