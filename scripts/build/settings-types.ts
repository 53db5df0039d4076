/** The package's declaration of the settings, from which editors offer the keys, their help and their values. */
import { SETTING_KEYS, SETTINGS } from "../../engine/settings/table";
import { describeValues } from "../../engine/settings/values";

const TYPES = { toggle: 'boolean | "on" | "off"', number: "number", path: "string" };

export function makeSettingsTypes(): string {
  const members = SETTING_KEYS.map((key) => {
    const row = SETTINGS[key];
    const type = row.kind === "choice" ? `"${row.choices.join('" | "')}"` : TYPES[row.kind];
    return `  /** ${row.help} Takes ${describeValues(key)}. */\n  ${key}?: ${type};\n`;
  });
  return `export interface SettingValues {\n${members.join("")}}\n`;
}
