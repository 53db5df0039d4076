/** Stands in for `formats/encoding.ts` in the browser's library, so that no first move waits for its tables. */
import { InputError } from "../../errors/input-error";

export function decodeBytes(bytes: Uint8Array): string {
  const text = utf8In(bytes);
  if (text !== undefined) return text;
  throw new InputError("the bytes are not UTF-8, so in a browser they need decodeText from snail-chess/text");
}

/** NULs are a sign of UTF-16. The last character may have been cut short. */
export function utf8In(bytes: Uint8Array): string | undefined {
  if (bytes.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return undefined;
  }
}
