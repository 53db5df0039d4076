/** The engine as a process: standard input and output, signals, and exiting. */
import { programHost } from "../engine/host/node/program";
import { Engine } from "../engine/runtime/engine";
import { SettingsStack } from "../engine/settings/stack";
import { Conversation } from "./conversation";

/** Milliseconds that commands already read may still take, after `quit` and after the GUI has vanished. */
const GRACE_AFTER_QUIT = 3000;
const GRACE_AFTER_HANG_UP = 150;

export function serve(stack: SettingsStack): void {
  let isEnding = false;
  const exit = (): never => process.exit(0);
  const end = (grace: number): void => {
    if (isEnding) return;
    isEnding = true;
    setTimeout(exit, grace);
    void conversation.finish().then(() => process.stdout.write("", exit));
  };
  const conversation = new Conversation({
    stack,
    makeEngine: (settings, onNotice) => new Engine(programHost, settings, onNotice),
    send: (line) => process.stdout.write(`${line}\n`),
    onQuit: () => end(GRACE_AFTER_QUIT),
  });

  // xboard sends SIGINT in normal play, so it means "quit" only from a person at a terminal.
  process.on("SIGINT", () => process.stdin.isTTY && exit());
  // SIGTERM follows `result` and `quit` so closely that they may not have been read yet.
  process.on("SIGTERM", () => {
    setTimeout(exit, GRACE_AFTER_HANG_UP);
    setImmediate(end, GRACE_AFTER_HANG_UP);
  });
  process.on("exit", () => conversation.closeLog());
  process.stdout.on("error", exit);
  process.stdin
    .on("data", (chunk: Buffer) => conversation.read(chunk))
    .on("end", () => end(GRACE_AFTER_HANG_UP))
    .on("error", exit);
}
