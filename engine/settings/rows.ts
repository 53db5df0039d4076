/** The kinds of row in the settings table. */
import { EvalOption } from "../core/eval/options";
import { Option } from "../core/search/options";

/** Where the value goes inside the back end, if it does. A choice goes as its index. */
interface Destination {
  search?: Option;
  evaluator?: EvalOption;
}

interface Common extends Destination {
  help: string;
}

type Toggle = Common & { kind: "toggle"; default: boolean };
type Whole = Common & { kind: "number"; default: number; min: number; max: number };
type Choice<T extends string> = Common & { kind: "choice"; default: T; choices: readonly T[] };
type Path = Common & { kind: "path"; default: string };

export type Row = (Toggle | Whole | Choice<string> | Path) & { section: string };

export function toggle(initial: boolean, help: string, destination?: Destination): Toggle {
  return { kind: "toggle", default: initial, help, ...destination };
}

export function number(
  min: number,
  max: number,
  initial: number,
  help: string,
  destination?: Destination,
): Whole {
  return { kind: "number", default: initial, min, max, help, ...destination };
}

export function choice<const T extends string>(
  choices: readonly T[],
  initial: NoInfer<T>,
  help: string,
  destination?: Destination,
): Choice<T> {
  return { kind: "choice", default: initial, choices, help, ...destination };
}

export function path(initial: string, help: string): Path {
  return { kind: "path", default: initial, help };
}

type InSection<Rows> = { [Key in keyof Rows]: Rows[Key] & { section: string } };

/** Sections only group the settings for a reader. */
export function section<Rows extends Record<string, Common>>(name: string, rows: Rows): InSection<Rows> {
  const entries = Object.entries(rows).map(([key, row]) => [key, { ...row, section: name }]);
  return Object.fromEntries(entries) as InSection<Rows>;
}
