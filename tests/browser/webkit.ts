/** WebKitGTK, through its WebDriver. It needs a display, which `.ci/checks/webkit.sh` gives it. */
import { ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;

/** WebDriver's characters for keys that type nothing. */
export const KEYS = { enter: "\uE007" };

/** Asks until the answer is truthy, and else fails with the last error. */
async function eventually<T>(ask: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    let cause: unknown = "the answer stayed empty";
    const answer = await ask().catch((error) => void (cause = error));
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`waited in vain: ${cause}`);
    await sleep(50);
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Posts `body` if there is one. */
async function request(url: string, body?: object, method = body ? "POST" : "GET") {
  const response = await fetch(url, {
    method,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export class WebKitPage {
  constructor(private readonly session: string) {}

  /** Any command of WebDriver's, by its path after the session. */
  command(path: string, body?: object) {
    return request(`${this.session}/${path}`, body);
  }

  goto(url: string) {
    return this.command("url", { url });
  }

  /** Runs a function, or its text, in the page, and awaits what it gives. */
  evaluate(code: string | ((...args) => unknown), ...args: unknown[]) {
    // ts-node rewrites `import()` to `require`, so a module is loaded through `load`.
    const script = `const load = (url) => import(url); return (${code})(...arguments);`;
    return this.command("execute/sync", { script, args });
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
    await this.command(`element/${await this.find(selector)}/click`, {});
  }

  async type(selector: string, text: string) {
    await this.command(`element/${await this.find(selector)}/value`, { text });
  }

  /** As a PNG. */
  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.command("screenshot"), "base64");
  }

  close() {
    return request(this.session, undefined, "DELETE");
  }

  private async find(value: string) {
    return Object.values(
      await eventually(() => this.command("element", { using: "css selector", value })),
    )[0];
  }
}

/** Call inside a `describe`. Each test may open one page, which starts with empty storage. */
export function useWebKit(): (url: string) => Promise<WebKitPage> {
  let driver: ChildProcess;
  let address: string;
  let page: WebKitPage | undefined;
  before(async () => {
    const port = await freePort();
    address = `http://127.0.0.1:${port}`;
    driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
    await once(driver, "spawn");
    await eventually(() => request(`${address}/status`));
  });
  afterEach(async () => {
    await page?.close();
    page = undefined;
  });
  after(() => driver.kill());

  return async (url) => {
    const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE_MS } } };
    const { sessionId } = await request(`${address}/session`, { capabilities });
    page = new WebKitPage(`${address}/session/${sessionId}`);
    await page.command("window/rect", { width: 1280, height: 900 });
    await page.goto(url);
    return page;
  };
}
