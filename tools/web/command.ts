import { Command } from "commander";
import { existsSync } from "node:fs";
import { AddressInfo } from "node:net";
import { join } from "node:path";
import { describeFileFault } from "../../engine/errors/file-fault";
import { InputError } from "../../engine/errors/input-error";
import { IS_SINGLE_EXECUTABLE, programFolders } from "../../engine/host/node/assets";
import { wholeNumber } from "../shared/command";
import { LOOPBACK, serveFolder } from "./server";

/** Always the same, since a browser keeps the page's game and settings under its address. */
const USUAL_PORT = 8064;

export function define(command: Command): void {
  command
    .description(
      "Serves a page to play, analyse and review on, to this computer only, until Ctrl-C. Snail runs inside " +
        "the page, which keeps its own settings: snail.ini and the flags that change it do not reach it.",
    )
    .option("--port <N>", "the port; 0 takes any free one", wholeNumber(0, 65_535), USUAL_PORT)
    .action(async ({ port }: { port: number }) => {
      const server = await serveFolder(pageFolder(), port).catch((error: NodeJS.ErrnoException) => {
        if (error.syscall !== "listen") throw error;
        const cause = error.code === "EADDRINUSE" ? "another program has it" : describeFileFault(error);
        throw new InputError(`port ${port} cannot be used: ${cause}; choose another with --port`);
      });
      console.log(
        `Open http://${LOOPBACK}:${(server.address() as AddressInfo).port}/ in a browser. Ctrl-C stops the server.`,
      );
    });
}

function pageFolder(): string {
  const folder = join(programFolders().at(-1)!, "web");
  if (existsSync(join(folder, "index.html"))) return folder;
  throw new InputError(
    IS_SINGLE_EXECUTABLE
      ? `the single executable does not hold the page: copy dist/web from the npm package to ${folder}`
      : `the page is missing from ${folder}: copy the whole of dist, or build it again`,
  );
}
