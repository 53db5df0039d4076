import { isInputOrSystemError } from "../../engine/errors/input-error";

/** Ends the program badly. Only a fault of our own gets a stack trace. */
export function reportFailure(error: unknown): void {
  console.error(isInputOrSystemError(error) ? `snail: ${error.message}` : error);
  process.exitCode = 1;
}
