/** Int16 numbers, most of which are small: one byte each, or else a mark and two more, low first. */
const MARK = -128;

export function packShorts(values: Int16Array): Uint8Array {
  const bytes = new Uint8Array(3 * values.length);
  let length = 0;
  for (const value of values) {
    const isSmall = Math.abs(value) < -MARK;
    bytes[length++] = isSmall ? value : MARK;
    if (isSmall) continue;
    bytes[length++] = value;
    bytes[length++] = value >> 8;
  }
  return bytes.subarray(0, length);
}

/** Fills `values`, and tells whether `packed` held exactly that many. */
export function unpackShorts(packed: Uint8Array, values: Int16Array): boolean {
  const bytes = new Int8Array(packed.buffer, packed.byteOffset, packed.length);
  let [at, filled] = [0, 0];
  // A run at a time, since the engine does this once, before any loop of its own has been optimised.
  for (let mark; (mark = bytes.indexOf(MARK, at)) >= 0; at = mark + 3) {
    if (filled + mark - at >= values.length) return false;
    values.set(bytes.subarray(at, mark), filled);
    filled += mark - at;
    values[filled++] = packed[mark + 1] | (packed[mark + 2] << 8);
  }
  if (at > bytes.length || bytes.length - at !== values.length - filled) return false;
  values.set(bytes.subarray(at), filled);
  return true;
}
