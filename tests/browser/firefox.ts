/** Firefox, through Marionette, which carries WebDriver's commands over a socket as `length:JSON`. */
import { ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DrivenPage, eventually, freePort, PATIENCE_MS } from "./driven";

async function* messagesOn(socket: Socket) {
  let waiting = Buffer.alloc(0);
  for await (const chunk of socket) {
    waiting = Buffer.concat([waiting, chunk]);
    for (;;) {
      const start = waiting.indexOf(":") + 1;
      const end = start + parseInt(waiting.toString("latin1", 0, start));
      if (!(waiting.length >= end)) break;
      yield JSON.parse(waiting.toString("utf8", start, end));
      waiting = waiting.subarray(end);
    }
  }
}

/** Call inside a `describe`. Its tests share one window, and its storage. */
export function useFirefox(): (url: string) => Promise<DrivenPage> {
  let profile: string;
  let firefox: ChildProcess;
  let socket: Socket;
  let messages: ReturnType<typeof messagesOn>;

  async function command(name: string, parameters: object) {
    const text = JSON.stringify([0, 0, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return result?.value;
  }

  before(async () => {
    const port = await freePort();
    profile = mkdtempSync(join(tmpdir(), "snail-firefox-"));
    writeFileSync(join(profile, "user.js"), `user_pref("marionette.port", ${port});\n`);
    const flags = ["--headless", "--marionette", "--no-remote", "--profile", profile];
    firefox = spawn("firefox-esr", flags, { stdio: "ignore", env: { ...process.env, HOME: profile } });
    await once(firefox, "spawn");
    await eventually(() => once((socket = connect(port, "127.0.0.1")), "connect"));
    messages = messagesOn(socket);
    await messages.next();
    await command("NewSession", { timeouts: { script: PATIENCE_MS } });
  });
  after(async () => {
    socket?.destroy();
    if (firefox.kill()) await once(firefox, "exit");
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  });

  return async (url) => {
    const page = new DrivenPage({
      goto: (url) => command("Navigate", { url }),
      execute: (script, args) => command("ExecuteScript", { script, args }),
      find: (query) => command("FindElement", query),
      click: (id) => command("ElementClick", { id }),
      type: (id, text) => command("ElementSendKeys", { id, text }),
      screenshot: () => command("TakeScreenshot", { full: false }),
    });
    await page.goto(url);
    return page;
  };
}
