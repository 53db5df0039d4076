/** How much of a file is looked at to tell UTF-16 that has no byte-order mark. */
const SAMPLE_BYTES = 1024;

/**
 * The text of a file however it was saved: UTF-8 or UTF-16, with or without a byte-order mark, or else
 * Latin-1. Every line ending becomes `\n`.
 */
export function decodeText(bytes: Uint8Array): string {
  return decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength))
    .replaceAll("\uFEFF", "")
    .replace(/\r+\n|\r/g, "\n");
}

function decode(bytes: Buffer): string {
  const order = utf16Order(bytes);
  if (order !== undefined) {
    const units = Buffer.from(bytes.subarray(0, bytes.length & ~1));
    return (order === "big" ? units.swap16() : units).toString("utf16le");
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // An editor that knows no UTF-8 can add Latin-1 to a file and leave its mark in place.
    return bytes.toString("latin1").replace(/^\xEF\xBB\xBF/, "");
  }
}

/** Without a mark, UTF-16 shows by the zero half of each ASCII character. */
export function utf16Order(bytes: Buffer): "little" | "big" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "little";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "big";
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  let lean = 0;
  for (let at = 0; at + 1 < sample.length; at += 2)
    lean += Number(sample[at + 1] === 0) - Number(sample[at] === 0);
  if (Math.abs(lean) <= sample.length / 8) return undefined;
  return lean > 0 ? "little" : "big";
}
