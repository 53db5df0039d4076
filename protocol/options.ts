/** The settings table as a GUI's options. */
import { isPresetGoverned } from "../engine/settings/presets";
import { SettingsStack } from "../engine/settings/stack";
import { SettingKey, SETTINGS } from "../engine/settings/table";
import { findKey, formatValue, NO_CHOICE } from "../engine/settings/values";
import { faultOf } from "./faults";

export type GuiOption =
  | { kind: "check"; value: boolean }
  | { kind: "spin"; value: number; min: number; max: number }
  | { kind: "combo"; value: string; choices: readonly string[] }
  | { kind: "string" | "file" | "path"; value: string };

/**
 * A GUI may echo every default back, which would pin the setting and undo a later change of preset. So
 * one that `isOpen` is offered with the extra value `preset`, and a number then has to be a string.
 */
export function describeOption(
  stack: SettingsStack,
  key: SettingKey,
  isOpen = isPresetGoverned(key),
): GuiOption {
  const row = SETTINGS[key];
  const value = stack.settings[key];
  if (row.kind === "path") return { kind: key.endsWith("Dir") ? "path" : "file", value: String(value) };
  if (isOpen) {
    const chosen = formatValue(stack.chosen(key) ?? NO_CHOICE);
    if (row.kind === "number") return { kind: "string", value: chosen };
    const choices = row.kind === "choice" ? row.choices : [true, false].map(formatValue);
    return { kind: "combo", value: chosen, choices: [NO_CHOICE, ...choices] };
  }
  if (row.kind === "toggle") return { kind: "check", value: Boolean(value) };
  if (row.kind === "number") return { kind: "spin", value: Number(value), min: row.min, max: row.max };
  return { kind: "combo", value: String(value), choices: row.choices };
}

/** Sets an option, bringing a number into its range. Gives what the user should be told, if anything. */
export function applyOption(stack: SettingsStack, name: string, text: string): string | undefined {
  const key = findKey(name);
  const clamped = key && /^[-+]?\d+$/.test(text) ? clampSetting(key, Number(text)) : undefined;
  return faultOf(() => stack.setFromGui(name, clamped ? String(clamped.value) : text)) ?? clamped?.complaint;
}

/** The nearest value that the setting takes, if `asked` is out of its range. */
export function clampSetting(
  key: SettingKey,
  asked: number,
): { value: number; complaint: string } | undefined {
  const row = SETTINGS[key];
  if (row.kind !== "number" || (asked >= row.min && asked <= row.max)) return undefined;
  const value = asked < row.min ? row.min : row.max;
  return { value, complaint: `${key} goes from ${row.min} to ${row.max}, so ${asked} is taken as ${value}` };
}

/** The one option that is no setting. */
export function isClearHash(name: string): boolean {
  return /^clear ?hash$/i.test(name);
}
