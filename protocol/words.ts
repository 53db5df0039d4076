/** Reading the arguments of a command. */
import { InputError } from "../engine/errors/input-error";
import { quote } from "../engine/errors/printable";

export function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** @throws InputError unless `text` is a finite number. */
export function parseNumber(text = ""): number {
  const value = text === "" ? NaN : Number(text);
  if (Number.isFinite(value)) return value;
  throw new InputError(`expected a number, not ${quote(text)}`);
}
