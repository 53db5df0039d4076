/** A fault in what the user gave us. Its message names the cause, and is shown without a stack. */
export class InputError extends Error {
  override name = "InputError";
}

/** Bad input, or a refusal by the system, such as a full disk. Anything else is a fault of our own. */
export function isInputOrSystemError(error: unknown): error is Error {
  return error instanceof InputError || (error instanceof Error && "syscall" in error);
}

/** Puts `culprit` before the message of any `InputError` from `read`. */
export function blaming<T>(culprit: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${culprit} ${error.message}`) : error;
  }
}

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
