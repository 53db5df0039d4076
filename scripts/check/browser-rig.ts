/** What the browser's checks and its benchmark share: Chromium, and a stand-in for any host of static files. */
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { AddressInfo } from "node:net";
import { delimiter, extname, join } from "node:path";
import { Browser, chromium } from "playwright-core";
import { ISOLATION, LOOPBACK, TYPES } from "../../tools/web/server";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export interface Site {
  /** Ends with a slash. */
  url: string;
  close(): unknown;
}

/** The one that CHROMIUM names, or else the first on the path. */
export function startChromium(): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath =
    process.env.CHROMIUM ??
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on the path: install it, or name it in CHROMIUM.");
  return chromium.launch({ executablePath, args: QUIET });
}

/** Unlike `snail web`, it serves the folders within, and isolates only if asked to. */
export async function hostFolder(folder: string, isIsolated = false): Promise<Site> {
  const server = createServer(({ url = "" }, response) => {
    const path = join(folder, new URL(url, "http://host").pathname.replace(/\/$/, "/index.html"));
    const headers = { "Content-Type": TYPES[extname(path)] ?? "text/plain", ...(isIsolated && ISOLATION) };
    readFile(path).then(
      (body) => response.writeHead(200, headers).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, LOOPBACK), "listening");
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close: () => server.close(),
  };
}
