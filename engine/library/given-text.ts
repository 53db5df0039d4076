import { InputError } from "../errors/input-error";
import { plainText } from "../formats/plain-text";
import { decodeText } from "../formats/text";
import { describeGiven } from "./arguments";
import { BYTES, isBytes } from "./given-files";

/** Games as a caller gives them. */
export function readText(source: unknown): string {
  if (typeof source === "string") return plainText(source);
  if (isBytes(source)) return decodeText(new Uint8Array(source as ArrayBuffer));
  throw new InputError(`games must be given as a string, ${BYTES}, not ${describeGiven(source)}`);
}
