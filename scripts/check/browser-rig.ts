/** What the browser's checks and its benchmark share: Chromium, and a stand-in for any host of static files. */
import { AddressInfo } from "node:net";
import { Browser, chromium } from "playwright-core";
import { findProgram } from "../../tools/shared/engines/command-line";
import { LOOPBACK, serveFolder } from "../../tools/web/server";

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
  const executablePath = process.env.CHROMIUM ?? NAMES.map(findProgram).find(Boolean);
  if (!executablePath) throw new Error("Chromium is not on the path: install it, or name it in CHROMIUM.");
  return chromium.launch({ executablePath, args: QUIET });
}

/** Unlike `snail web`, it isolates only if asked to. */
export async function hostFolder(folder: string, isIsolated = false): Promise<Site> {
  const server = await serveFolder(folder, 0, isIsolated);
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close: () => server.close(),
  };
}
