/** The calls of `tunable` in the search's source: finding them, and rewriting them. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { TUNABLES_ADDRESS } from "../engine/core/addresses";
import { Tunable } from "../engine/settings/tunables";

const FOLDER = join(__dirname, "..", "engine", "core", "search");
const CALL = /\btunable\("(\w+)", (-?\d+), (-?\d+), (-?\d+)\)/g;

export const IS_TUNING_BUILD = process.env.SNAIL_TUNING === "1";

export function searchSources(): string[] {
  return readdirSync(FOLDER)
    .sort()
    .map((name) => join(FOLDER, name));
}

export function listTunables(): Tunable[] {
  return searchSources().flatMap((path) =>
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
