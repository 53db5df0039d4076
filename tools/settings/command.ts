import { Command } from "commander";
import { printable } from "../../engine/errors/printable";
import { whyInert } from "../../engine/settings/inert";
import { changedKeys } from "../../engine/settings/presets";
import { SettingsStack } from "../../engine/settings/stack";
import { keysBySection, SETTING_KEYS, SettingKey, SETTINGS } from "../../engine/settings/table";
import { formatValue } from "../../engine/settings/values";
import { logFolder } from "../../protocol/log/folder";
import { loadToolStack } from "../shared/settings";

export function define(command: Command): void {
  command
    .description(
      "List every setting in force, where its value comes from, and why it has no effect if it has none.",
    )
    .option("--json", "print an array of { key, value, source, inert }")
    .action(({ json }: { json?: boolean }) => {
      const stack = loadToolStack(command);
      const settings = { ...stack.settings, LogDir: logFolder(stack) };
      const entries = SETTING_KEYS.map((key) => ({
        key,
        value: settings[key],
        source: stack.sourceOf(key),
        inert: whyInert(settings, key) ?? null,
      }));
      console.log(json ? JSON.stringify(entries, undefined, 2) : listing(stack));
    });
}

function listing(stack: SettingsStack): string {
  const settings = { ...stack.settings, LogDir: logFolder(stack) };
  const changed = [
    ...changedKeys(stack.settings),
    ...(settings.Preset === SETTINGS.Preset.default ? [] : ["Preset"]),
  ];
  const keyWidth = Math.max(...SETTING_KEYS.map((key) => key.length));
  const lineOf = (key: SettingKey): string => {
    const reason = whyInert(settings, key);
    const cells = [key.padEnd(keyWidth), formatValue(settings[key]).padEnd(9), stack.sourceOf(key)];
    const text = `${changed.includes(key) ? "*" : " "} ${cells.join("  ")}`;
    return printable(reason ? `${text.padEnd(keyWidth + 28)}  no effect: ${reason}` : text);
  };
  return [
    printable(`Ini file: ${stack.ini.path ?? "none"}`),
    "A * marks what differs from the preset, or a preset other than the default.",
    ...keysBySection().flatMap(([section, keys]) => ["", section, ...keys.map(lineOf)]),
  ].join("\n");
}
