/** The kinds of row in the settings table. */
import { EvalOption } from "../core/eval/options";
import { Option } from "../core/search/options";

/** What a setting asks of others, if it is to have any effect. */
export type Dependence = { keys: string[] } & (
  { kind: "needs" | "yields" } | { kind: "is"; values: string[] }
);

/** One of these must be on, or above zero, or set, and have an effect itself. */
export function needs(...keys: string[]): Dependence {
  return { kind: "needs", keys };
}

/** That switch must be off, as it takes over this one's job. */
export function yieldsTo(key: string): Dependence {
  return { kind: "yields", keys: [key] };
}

export function where(key: string, ...values: string[]): Dependence {
  return { kind: "is", keys: [key], values };
}

interface Links {
  /** Where the value goes inside the back end, if it does. A choice goes as its index. */
  search?: Option;
  evaluator?: EvalOption;
  /** The setting has an effect only while all of these hold. */
  only?: Dependence[];
  /** The rule that it refines, and is listed under. */
  parent?: string;
  /** The title of its page in the Chess Programming Wiki. */
  wiki?: string;
}

interface Common extends Links {
  help: string;
}

type Toggle = Common & { kind: "toggle"; default: boolean };
type Whole = Common & { kind: "number"; default: number; min: number; max: number };
type Choice<T extends string> = Common & { kind: "choice"; default: T; choices: readonly T[] };
type Path = Common & { kind: "path"; default: string; isList?: boolean };

export type Row = (Toggle | Whole | Choice<string> | Path) & { section: string };

export function toggle(initial: boolean, help: string, links?: Links): Toggle {
  return { kind: "toggle", default: initial, help, ...links };
}

export function number(min: number, max: number, initial: number, help: string, links?: Links): Whole {
  return { kind: "number", default: initial, min, max, help, ...links };
}

export function choice<const T extends string>(
  choices: readonly T[],
  initial: NoInfer<T>,
  help: string,
  links?: Links,
): Choice<T> {
  return { kind: "choice", default: initial, choices, help, ...links };
}

export function path(initial: string, help: string, links?: Links & Pick<Path, "isList">): Path {
  return { kind: "path", default: initial, help, ...links };
}

export function under<Kind extends Common>(parent: string, row: Kind): Kind {
  return { ...row, parent, only: [needs(parent), ...(row.only ?? [])] };
}

export function wiki<Kind extends Common>(title: string, row: Kind): Kind {
  return { ...row, wiki: title };
}

type InSection<Rows> = { [Key in keyof Rows]: Rows[Key] & { section: string } };

/** Sections only group the settings for a reader. */
export function section<Rows extends Record<string, Common>>(name: string, rows: Rows): InSection<Rows> {
  const entries = Object.entries(rows).map(([key, row]) => [key, { ...row, section: name }]);
  return Object.fromEntries(entries) as InSection<Rows>;
}
