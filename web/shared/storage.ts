/** What outlasts a reload. A browser may refuse storage, and the page must work all the same. */

const PREFIX = "snail.";

export function store(name: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // It then lasts only until the reload.
  }
}

/** `check` throws if what was stored is of no use, as it may be after an update. */
export function restore<Value>(name: string, check: (value: Value) => unknown): Value | undefined {
  try {
    const value = JSON.parse(localStorage.getItem(PREFIX + name) ?? "") as Value;
    check(value);
    return value;
  } catch {
    return undefined;
  }
}
