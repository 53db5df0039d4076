/** A fault in what the user gave us. Its message names the cause, and is shown without a stack. */
export class InputError extends Error {
  override name = "InputError";
}
