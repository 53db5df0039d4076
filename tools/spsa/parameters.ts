/** The numbers to tune, in OpenBench's form: `name, int or float, start, min, max, C_end, R_end`. */
import { describeFileFault } from "../../engine/errors/file-fault";
import { InputError } from "../../engine/errors/input-error";
import { quote } from "../../engine/errors/printable";
import { decodeText } from "../../engine/formats/text";
import { nodeFiles } from "../../engine/host/node/files";
import { Tunable } from "../../engine/settings/tunables";

export interface Parameter extends Tunable {
  isWhole: boolean;
  /** By how much the two sides stray from the value in the last pair of games. */
  step: number;
  /** What one more win than loss then moves the value by, as a part of that. */
  rate: number;
}

const STEPS_IN_A_RANGE = 20;
/** With a smaller one, both sides would mostly be rounded to the same number. */
const LEAST_WHOLE_STEP = 0.5;
const USUAL_RATE = 0.002;

/** Snail 1.0.0's numbers for rules that are gone. Its runs still name them. */
const RETIRED = ["DeeperMargin", "ShallowerMargin", "TripleExtensionMargin"];

export function isRetired(name: string): boolean {
  return RETIRED.includes(name);
}

export function describeRetired(name: string): string {
  return `${name} is passed over, since Snail no longer has its rule.`;
}

export function parameterOf(tunable: Tunable): Parameter {
  const step = Math.max((tunable.most - tunable.least) / STEPS_IN_A_RANGE, LEAST_WHOLE_STEP);
  return { ...tunable, isWhole: true, step, rate: USUAL_RATE };
}

export function formatParameter({ name, isWhole, value, least, most, step, rate }: Parameter): string {
  return [name, isWhole ? "int" : "float", value, least, most, step, rate].join(", ");
}

/** The cells of each line that is not blank or a comment. */
export function rowsOf(path: string): { place: string; cells: string[] }[] {
  let text: string;
  try {
    text = decodeText(nodeFiles.readSmall(path));
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${describeFileFault(error)}`);
  }
  const rows = text.split("\n").flatMap((line, index) => {
    const cells = line
      .replace(/#.*/, "")
      .split(/[,;\t]/)
      .map((cell) => cell.replace(/^\s*"(.*)"\s*$/, "$1").trim());
    while (cells.at(-1) === "") cells.pop();
    return cells.length === 0 ? [] : { place: `${path} line ${index + 1}`, cells };
  });
  if (rows.length === 0) throw new InputError(`${path} names no number`);
  return rows;
}

export function readParameters(path: string): Parameter[] {
  const names = new Set<string>();
  return rowsOf(path).map(({ place, cells }) => {
    const [name, type, ...texts] = cells;
    const numbers = texts.map((text) => (text === "" ? NaN : Number(text)));
    if (!/^(int|float)$/i.test(type) || numbers.length !== 5 || !numbers.every(Number.isFinite))
      throw new InputError(`${place}: expected "name, int or float, start, min, max, C_end, R_end"`);
    const [value, least, most, step, rate] = numbers;
    if (!(least < most && least <= value && value <= most))
      throw new InputError(`${place}: the start must lie between a min and a larger max`);
    if (step <= 0 || rate <= 0) throw new InputError(`${place}: C_end and R_end must be above zero`);
    if (names.has(name.toLowerCase())) throw new InputError(`${place}: ${quote(name)} is named twice`);
    names.add(name.toLowerCase());
    return { name, isWhole: /^int$/i.test(type), value, least, most, step, rate };
  });
}
