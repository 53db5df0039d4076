/** The calls of `tunable` in the source of the search and the clock: finding them, and rewriting them. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { TUNABLES_ADDRESS } from "../../engine/core/addresses";
import { Tunable } from "../../engine/settings/tunables";
import { ROOT } from "../shared";

const FOLDER = join(ROOT, "engine", "core", "search");
const CLOCK = join(ROOT, "engine", "runtime", "budget.ts");
const CALL = /\btunable\("(\w+)", (-?\d+), (-?\d+), (-?\d+)\)/g;

export const IS_TUNING_BUILD = process.env.SNAIL_TUNING === "1";

export function tunableSources(): string[] {
  const names = readdirSync(FOLDER).sort();
  return [...names.map((name) => join(FOLDER, name)), CLOCK];
}

export function listTunables(): Tunable[] {
  return tunableSources().flatMap((path) =>
    [...readFileSync(path, "utf8").matchAll(CALL)].map(([, name, ...numbers]) => {
      const [value, least, most] = numbers.map(Number);
      return { name, value, least, most };
    }),
  );
}

/** What the WebAssembly compiler is given in place of `source`. */
export function resolveTunables(source: string): string {
  return source.replace(CALL, (_, name: string, value: string) => {
    const slot = listTunables().findIndex((each) => each.name === name);
    if (slot < 0) throw new Error(`The tunable number ${name} must be declared in engine/core/search`);
    return IS_TUNING_BUILD ? `tunable(${TUNABLES_ADDRESS + Int32Array.BYTES_PER_ELEMENT * slot})` : value;
  });
}

export function withValues(source: string, values: ReadonlyMap<string, number>): string {
  return source.replace(
    CALL,
    (_, name: string, value: string, least: string, most: string) =>
      `tunable("${name}", ${values.get(name) ?? value}, ${least}, ${most})`,
  );
}
