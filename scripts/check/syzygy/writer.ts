/** Writes Syzygy files. It shares no code with the reader, and makes each byte only when it is read. */

export interface Part {
  readonly size: number;
  byteAt(position: number): number;
}

/** A sub-table's values, as the pieces that go to different places in the file. */
interface Body {
  flags: number;
  record: number[];
  sparseIndex: Part;
  lengths: Part;
  blocks: Part;
}

export type Values = (positions: number) => Body;

export interface SubTableSpec {
  /** As in a FEN, in the sub-table's order: "PKk". */
  men: string;
  values: Values;
  places?: number[];
  flags?: number;
  /** For a win, a loss, a cursed win and a blessed loss. */
  maps?: number[][];
}

export const FLAGS = {
  storesBlack: 1,
  mapped: 2,
  winsInPlies: 4,
  lossesInPlies: 8,
  wideMap: 16,
  constant: 128,
};

const LEAF = 4095;
const NOTHING = part([]);

export function part(bytes: ArrayLike<number>): Part {
  return { size: bytes.length, byteAt: (position) => bytes[position] };
}

export function bytesOf({ size, byteAt }: Part): Uint8Array {
  return Uint8Array.from({ length: size }, (_, position) => byteAt(position));
}

function littleEndian(value: number, width: number): number[] {
  return Array.from({ length: width }, (_, byte) => Math.floor(value / 256 ** byte) % 256);
}

function entries(count: number, width: number, entry: (number: number) => number): Part {
  return {
    size: count * width,
    byteAt: (at) => Math.floor(entry(Math.floor(at / width)) / 256 ** (at % width)) % 256,
  };
}

function symbolBytes(symbols: number[][]): number[] {
  const bytes = symbols.flatMap(([left, right]) => littleEndian(left + 4096 * right, 3));
  return [...littleEndian(symbols.length, 2), ...bytes, ...(symbols.length % 2 ? [0] : [])];
}

export function constant(value: number): Values {
  return () => ({
    flags: FLAGS.constant,
    record: [value],
    sparseIndex: NOTHING,
    lengths: NOTHING,
    blocks: NOTHING,
  });
}

/** A byte for each value, so that any place in a file of hundreds of gigabytes can be worked out alone. */
export function plain(valueAt: (index: number) => number): Values {
  return (positions) => {
    const [blockBits, spanBits, spare, inBlock] = [10, 12, 5, 1000];
    const [span, blocks] = [2 ** spanBits, Math.ceil(positions / inBlock)];
    const symbols = Array.from({ length: 256 }, (_, value) => [value, LEAF]);
    return {
      flags: 0,
      record: [blockBits, spanBits, spare, ...littleEndian(blocks, 4), 8, 8, 0, 0, ...symbolBytes(symbols)],
      sparseIndex: entries(Math.ceil(positions / span), 6, (entry) => {
        const middle = entry * span + span / 2;
        return Math.floor(middle / inBlock) + (middle % inBlock) * 2 ** 32;
      }),
      lengths: entries(blocks + spare, 2, () => inBlock - 1),
      blocks: entries(blocks * 2 ** blockBits, 1, (at) =>
        valueAt(Math.floor(at / 1024) * inBlock + (at % 1024)),
      ),
    };
  };
}

/**
 * Real compression: runs of up to 256 like values are symbols made of pairs. Each of the first `shortCodes` symbols
 * has a code length to itself, from 1 up, and the rest share the longest.
 */
export function packed(
  valueAt: (index: number) => number,
  shortCodes = 3,
  blockBits = 5,
  spanBits = 8,
): Values {
  return (positions) => {
    const runs = runsOf(positions, valueAt);
    const kinds = [...new Set(runs.map(({ value }) => value))];
    const restBits = Math.max(1, Math.ceil(Math.log2(Math.max(1, kinds.length * 9 - shortCodes))));
    const [rest, longest] = [2 ** restBits, shortCodes + restBits];
    // Longer runs have lower numbers, so a symbol names later ones.
    const symbolOf = (value: number, power: number): number =>
      rest + shortCodes - 1 - kinds.indexOf(value) - power * kinds.length;
    const symbols = Array.from({ length: rest + shortCodes }, () => [0, LEAF]);
    for (const value of kinds) {
      symbols[symbolOf(value, 0)] = [value, LEAF];
      for (let power = 1; power <= 8; power++)
        symbols[symbolOf(value, power)] = Array(2).fill(symbolOf(value, power - 1));
    }
    const codeOf = (symbol: number): string =>
      symbol < rest
        ? symbol.toString(2).padStart(longest, "0")
        : "1".padStart(shortCodes - (symbol - rest), "0");
    const blocks = [{ start: 0, count: 0, bits: "" }];
    for (const { value, power } of runs) {
      const code = codeOf(symbolOf(value, power));
      const { start, count, bits } = blocks.at(-1)!;
      if (bits.length + code.length > 8 << blockBits || count > 60_000)
        blocks.push({ start: start + count, count: 0, bits: "" });
      blocks.at(-1)!.bits += code;
      blocks.at(-1)!.count += 2 ** power;
    }
    const firstSymbols = Array.from({ length: longest }, (_, less) =>
      littleEndian(less + 1 === longest ? 0 : rest + Math.max(0, shortCodes - less - 1), 2),
    );
    const span = 2 ** spanBits;
    const stream = blocks.flatMap(({ bits }) => bits.padEnd(8 << blockBits, "1").match(/.{8}/g)!);
    return {
      flags: 0,
      record: [
        blockBits,
        spanBits,
        0,
        ...littleEndian(blocks.length, 4),
        longest,
        1,
        ...firstSymbols.flat(),
        ...symbolBytes(symbols),
      ],
      sparseIndex: entries(Math.ceil(positions / span), 6, (entry) => {
        const middle = entry * span + span / 2;
        const block = blocks.findLastIndex(({ start }) => start <= middle);
        return block + (middle - blocks[block].start) * 2 ** 32;
      }),
      lengths: entries(blocks.length, 2, (block) => blocks[block].count - 1),
      blocks: part(stream.map((byte) => parseInt(byte, 2))),
    };
  };
}

function runsOf(positions: number, valueAt: (index: number) => number): { value: number; power: number }[] {
  const runs = [];
  for (let index = 0; index < positions;) {
    const value = valueAt(index);
    let length = 1;
    while (length < 256 && index + length < positions && valueAt(index + length) === value) length++;
    const power = Math.floor(Math.log2(length));
    runs.push({ value, power });
    index += 2 ** power;
  }
  return runs;
}

function choose(n: number, k: number): number {
  return k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k;
}

/** How many men each digit of the index stands for. */
export function groupsOf(men: string): number[] {
  const lone = [...men].filter((man) => men.split(man).length === 2).length;
  const lead = /p/i.test(men) ? men.lastIndexOf(men[0]) + 1 : Math.min(lone, 3);
  return [lead, ...(men.slice(lead).match(/(.)\1*/g) ?? []).map((run) => run.length)];
}

function positionsOf(men: string, pawnFile: number): number {
  const [lead, ...later] = groupsOf(men);
  const shares = [0, 1, 2, 3, 4, 5].map((rank) => choose(47 - 12 * pawnFile - 2 * rank, lead - 1));
  let positions = /p/i.test(men) ? shares.reduce((sum, share) => sum + share) : lead === 3 ? 31332 : 462;
  let placed = lead;
  for (const count of later) {
    positions *= choose((/p/i.test(men[placed]) ? 48 : 64) - placed, count);
    placed += count;
  }
  return positions;
}

/** What a table of these men is made of. */
export function shapeOf(
  kind: "wdl" | "dtz",
  men: string,
): { pawnFiles: number; sides: number; isSymmetric: boolean } {
  const [white, black] = [/[A-Z]/g, /[a-z]/g].map((side) => men.match(side)!.sort().join().toUpperCase());
  const isSymmetric = white === black;
  return { pawnFiles: /p/i.test(men) ? 4 : 1, sides: kind === "wdl" && !isSymmetric ? 2 : 1, isSymmetric };
}

/** If there are fewer `specs` than sub-tables, they are used in turn. */
export function writeTable(kind: "wdl" | "dtz", ...specs: SubTableSpec[]): Part {
  const { men } = specs[0];
  const { pawnFiles, sides, isSymmetric } = shapeOf(kind, men);
  const all = Array.from({ length: pawnFiles * sides }, (_, number) => specs[number % specs.length]);
  const bodies = all.map((spec, number) => spec.values(positionsOf(spec.men, Math.floor(number / sides))));

  const parts: (Part & { start: number })[] = [];
  let size = 0;
  const add = (next: Part): void => void parts.push({ ...next, start: (size += next.size) - next.size });
  const align = (multiple: number): void =>
    add(part(new Uint8Array((multiple - (size % multiple)) % multiple)));

  add(part(kind === "wdl" ? [0x71, 0xe8, 0x23, 0x5d] : [0xd7, 0x66, 0x0c, 0xa5]));
  add(part([16 * men.length + (pawnFiles > 1 ? 2 : 0) + (isSymmetric ? 0 : 1)]));
  for (let file = 0; file < pawnFiles; file++) {
    const [low, high] = [all[file * sides], all[file * sides + sides - 1]].map(descriptorOf);
    add(part(low.map((half, byte) => half + 16 * high[byte])));
  }
  align(2);
  bodies.forEach(({ flags, record }, number) => add(part([flags | (all[number].flags ?? 0), ...record])));
  for (const { flags = 0, maps = [] } of all) {
    const width = flags & FLAGS.wideMap ? 2 : 1;
    if (maps.length > 0) align(width);
    add(part(maps.flatMap((list) => [list.length, ...list]).flatMap((value) => littleEndian(value, width))));
  }
  align(2);
  for (const body of bodies) add(body.sparseIndex);
  for (const body of bodies) add(body.lengths);
  for (const body of bodies) {
    align(64);
    add(body.blocks);
  }
  align(64);
  add(part(new Uint8Array(16)));
  return {
    size,
    byteAt(position) {
      const found = parts.findLast(({ start }) => start <= position)!;
      return found.byteAt(position - found.start);
    },
  };
}

function descriptorOf({ men, places }: SubTableSpec): number[] {
  const usualPlaces = men.includes("P") && men.includes("p") ? [0, 1] : [0];
  return [...(places ?? usualPlaces), ...[...men].map((man) => ".PNBRQK..pnbrqk".indexOf(man))];
}
