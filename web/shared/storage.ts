/** Choices and places that outlast a reload. A browser may refuse storage, and the page must work all the same. */
import { dismissNotice, notify } from "./notice";

/** Of all that the page stores. Version 1 had no number, and `games/version-1.ts` reads it. */
export const STORAGE_VERSION = 2;

const PREFIX = "snail.";
const REFUSED = "The browser refuses to store your choices and your place, so a reload will lose them.";
let hasWarned = false;

/** Says whether the browser took it. `undefined` removes it. The session's storage belongs to one tab of the browser. */
export function store(name: string, value: unknown, area: "local" | "session" = "local"): boolean {
  try {
    const storage = window[`${area}Storage`];
    if (value === undefined) storage.removeItem(PREFIX + name);
    else storage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    if (!hasWarned) notify(REFUSED, undefined, "storage");
    hasWarned = true;
    return false;
  }
  if (area === "local" && value !== undefined) {
    hasWarned = false;
    dismissNotice("storage");
  }
  return true;
}

/** `check` throws if what was stored is of no use. */
export function restore<Value>(
  name: string,
  check: (value: Value) => unknown,
  area: "local" | "session" = "local",
): Value | undefined {
  try {
    const value = JSON.parse(window[`${area}Storage`].getItem(PREFIX + name) ?? "") as Value;
    check(value);
    return value;
  } catch {
    return undefined;
  }
}
