/** WebKitGTK, through its WebDriver. It needs a display, which `.ci/checks/other-browsers.sh` gives it. */
import { ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { DrivenPage, eventually, freePort, PATIENCE_MS } from "./driven";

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

/** Call inside a `describe`. Each test may open one page, which starts with empty storage. */
export function useWebKit(): (url: string) => Promise<DrivenPage> {
  let driver: ChildProcess;
  let address: string;
  let session: string | undefined;
  before(async () => {
    const port = await freePort();
    address = `http://127.0.0.1:${port}`;
    driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
    await once(driver, "spawn");
    await eventually(() => request(`${address}/status`));
  });
  afterEach(async () => {
    if (session) await request(session, undefined, "DELETE");
    session = undefined;
  });
  after(() => driver.kill());

  return async (url) => {
    const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE_MS } } };
    const { sessionId } = await request(`${address}/session`, { capabilities });
    session = `${address}/session/${sessionId}`;
    const command = (path: string, body?: object) => request(`${session}/${path}`, body);
    await command("window/rect", { width: 1280, height: 900 });
    const page = new DrivenPage({
      goto: (url) => command("url", { url }),
      execute: (script, args) => command("execute/sync", { script, args }),
      find: (query) => command("element", query),
      click: (id) => command(`element/${id}/click`, {}),
      type: (id, text) => command(`element/${id}/value`, { text }),
      screenshot: () => command("screenshot"),
    });
    await page.goto(url);
    return page;
  };
}
