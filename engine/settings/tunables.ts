/** A tuning build has a setting for each of the search's tunable numbers. Any other build has none. */
import { number, section, where } from "./rows";

export interface Tunable {
  name: string;
  value: number;
  least: number;
  most: number;
}

/** Defined by the build, in the order in which the module reads them. */
declare const BUILT_TUNABLES: Tunable[] | undefined;

export const TUNABLES = typeof BUILT_TUNABLES === "undefined" ? [] : BUILT_TUNABLES;

const only = [where("Backend", "auto", "native", "wasm")];

/** Typed as empty, since no source may count on these keys. */
export const TUNING: object = section(
  "Tuning",
  Object.fromEntries(
    TUNABLES.map(({ name, value, least, most }) => [
      name,
      number(least, most, value, "A number of the search or the clock.", { only }),
    ]),
  ),
);
