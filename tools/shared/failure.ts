import { isInputOrSystemError } from "../../engine/errors/input-error";

/** Tells the user of something that the command works around. */
export function notify(message: string): void {
  console.error(`snail: ${message}`);
}

/** Ends the program badly. Only a fault of our own gets a stack trace. */
export function reportFailure(error: unknown): void {
  console.error(isInputOrSystemError(error) ? `snail: ${error.message}` : error);
  process.exitCode = 1;
}

let hasFilesToFinish = false;

/** A reader that has seen enough, such as `head`, closes the pipe. That quietly ends a program that only prints. */
export function watchStreams(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE" && !process.exitCode) reportFailure(error);
    if (!hasFilesToFinish) process.exit();
  });
  // Progress and warnings are not worth dying for.
  process.stderr.on("error", () => {});
}

/** From now on the program goes on when its output can no longer be printed. */
export function outliveReader(): void {
  hasFilesToFinish = true;
}
