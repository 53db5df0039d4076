/** Finding the name that a user meant. */
import { distance } from "fastest-levenshtein";
import { MAX_QUOTED } from "./printable";

/** How many letters may be wrong in what is still a slip of the fingers. */
const MAX_SLIPS = 2;

/** Without case, blanks, underscores and hyphens. */
export function simplify(name: string): string {
  return name.replace(/[\s_-]/g, "").toLowerCase();
}

/** A name that holds `text` or is held in it, as `Hash` is in `HashSize`, beats any that only looks alike. */
export function nearestName<Name extends string>(text: string, names: readonly Name[]): Name {
  const wanted = simplify(text).slice(0, MAX_QUOTED);
  const related = names.filter((name) => wanted.includes(simplify(name)) || simplify(name).includes(wanted));
  const distanceTo = (name: Name): number => distance(wanted, simplify(name));
  const nearest = (among: readonly Name[]): Name =>
    among.toSorted((a, b) => distanceTo(a) - distanceTo(b))[0];
  const alike = nearest(names);
  return distanceTo(alike) <= MAX_SLIPS || related.length === 0 ? alike : nearest(related);
}
