/** Reading and writing one setting as text, the same for `snail.ini`, `--set` and a GUI. */
import { InputError } from "../errors/input-error";
import { nearestName, simplify } from "../errors/nearest";
import { quote } from "../errors/printable";
import { listed } from "../formats/figures";
import { SETTING_KEYS, SettingKey, Settings, SETTINGS } from "./table";

export type SettingValue = Settings[SettingKey];

/** The choices made in one place: a file, the command line or a GUI. */
export type Layer = Partial<Settings>;

/** The value that withdraws a choice, for any setting but a path. */
export const NO_CHOICE = "preset";

const TOGGLE_WORDS: ReadonlyMap<string, boolean> = new Map([
  ...["on", "yes", "true", "1"].map((word) => [word, true] as const),
  ...["off", "no", "false", "0"].map((word) => [word, false] as const),
]);

/** Case, blanks, underscores and hyphens are ignored, so `Move Overhead` is `MoveOverhead`; so is a leading `UCI_`. */
export function findKey(name: string): SettingKey | undefined {
  const wanted = simplify(name.replace(/^uci_/i, ""));
  return SETTING_KEYS.find((key) => simplify(key) === wanted);
}

/** @throws InputError naming the nearest key. */
export function parseKey(name: string): SettingKey {
  const key = findKey(name);
  if (key !== undefined) return key;
  throw new InputError(`${quote(name)} is no setting; the nearest is ${nearestName(name, SETTING_KEYS)}`);
}

/**
 * Gives `undefined` for `NO_CHOICE`.
 *
 * @throws InputError naming the values that the setting takes.
 */
export function parseValue(key: SettingKey, text: string): SettingValue | undefined {
  const row = SETTINGS[key];
  if (row.kind === "path") return text.trim();
  const word = text.trim().toLowerCase();
  if (word === NO_CHOICE) return undefined;
  if (row.kind === "toggle" && TOGGLE_WORDS.has(word)) return TOGGLE_WORDS.get(word);
  if (row.kind === "choice") {
    const choice = row.choices.find((name) => name.toLowerCase() === word);
    if (choice !== undefined) return choice;
  }
  if (row.kind === "number") {
    const value = parseWhole(key === "Hash" ? word.replace(/mi?b?$/, "").trim() : word);
    if (value >= row.min && value <= row.max) return value;
  }
  throw new InputError(`${key} takes ${describeValues(key)}, not ${quote(text.trim())}`);
}

/**
 * Makes or withdraws one choice in a layer, and gives its key.
 *
 * @throws InputError for a bad name or value, leaving the layer as it was.
 */
export function choose(layer: Layer, name: string, text: string): SettingKey {
  const key = parseKey(name);
  const value = parseValue(key, text);
  if (value === undefined) delete layer[key];
  else Object.assign(layer, { [key]: value });
  return key;
}

export function formatValue(value: SettingValue): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  return String(value);
}

export function assignment(key: SettingKey, value: SettingValue): string {
  return `${key}=${formatValue(value)}`;
}

export function describeValues(key: SettingKey): string {
  const row = SETTINGS[key];
  switch (row.kind) {
    case "toggle":
      return "on or off";
    case "number":
      return `a whole number from ${row.min} to ${row.max}`;
    case "choice":
      return listed(row.choices, "or");
    case "path":
      return "a path";
  }
}

/** `1.000` is refused: it is one to some readers and a thousand to others. */
function parseWhole(text: string): number {
  return /^[-+]?\d+([.,]00?)?$/.test(text) ? parseInt(text, 10) : NaN;
}

/** Undefined for a word that is neither on nor off. */
export function parseToggle(text: string): boolean | undefined {
  return TOGGLE_WORDS.get(text.toLowerCase());
}
