/** The settings table as a GUI's options. */
import { faultOf } from "../engine/errors/input-error";
import { simplify } from "../engine/errors/nearest";
import { changedKeys, isPresetGoverned } from "../engine/settings/presets";
import { SettingsStack } from "../engine/settings/stack";
import { keysBySection, MOST_USED, SETTING_KEYS, SettingKey, SETTINGS } from "../engine/settings/table";
import { assignment, findKey, formatValue, NO_CHOICE } from "../engine/settings/values";
import { logFolder } from "./log/folder";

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
  const value = key === "LogDir" ? logFolder(stack) : stack.settings[key];
  if (row.kind === "path") return { kind: /(Dir|Path)$/.test(key) ? "path" : "file", value: String(value) };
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
  // The folder was offered by its full path, and an echo of that is no choice.
  if (key === "LogDir" && text === logFolder(stack)) return undefined;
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

/** The settings in the order that a GUI should list them. Buttons and the like belong between the two parts. */
export const OPTION_ORDER = {
  first: MOST_USED,
  last: SETTING_KEYS.filter((key) => !MOST_USED.includes(key)),
};

/** Presses the button of this name, if there is one. `show` gets lines for the user. */
export function pressButton(
  name: string,
  controller: { stack: SettingsStack; clearHash(): void },
  show: (lines: string[]) => void,
  isBrief = false,
): boolean {
  if (simplify(name) === "clearhash") controller.clearHash();
  else if (simplify(name) === "showsettings") show(valuesInForce(controller.stack, isBrief));
  else return false;
  return true;
}

/**
 * Most options just read "preset" in a GUI, which hides what they are. For a small window, `isBrief` gives only
 * those, and of their switches only the fewer kind, on or off.
 */
function valuesInForce(stack: SettingsStack, isBrief: boolean): string[] {
  const { settings } = stack;
  const assignments = (keys: SettingKey[]): string =>
    keys.map((key) => assignment(key, settings[key])).join(" ");
  const hidden = SETTING_KEYS.filter(isPresetGoverned);
  const [on, off] = [true, false].map((value) => hidden.filter((key) => settings[key] === value));
  const [few, state, rest] = on.length < off.length ? [on, "on", "off"] : [off, "off", "on"];
  const values = isBrief
    ? [
        assignments(["Preset", "Threads", ...hidden.filter((key) => SETTINGS[key].kind !== "toggle")]),
        `Of the preset's switches, these are ${state} and all others ${rest}: ${few.join(", ") || "none"}`,
      ]
    : keysBySection().map(([section, keys]) => `${section}: ${assignments(keys)}`);
  return [
    `Differs from the ${settings.Preset} preset: ${assignments(changedKeys(settings)) || "nothing"}`,
    `Ini file: ${stack.ini.path ?? "none"}`,
    `Logs: ${settings.Log ? logFolder(stack) : "off"}`,
    ...values,
    ...stack.warnings(),
  ];
}
