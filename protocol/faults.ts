/** Errors as messages, since no command may end the program. */
import { InputError } from "../engine/errors/input-error";

/** Runs `action`, and gives the message of the `InputError` that it threw, if any. */
export function faultOf(action: () => void): string | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** A fault of our own is reported and outlived: exiting would lose the game for certain. */
export function internalError(error: unknown): string {
  return `internal error: ${String(error)}`;
}
