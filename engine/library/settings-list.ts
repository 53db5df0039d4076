import { Setting } from "./types";
import { whyInert } from "../settings/inert";
import { resolveSettings } from "../settings/presets";
import { SETTING_KEYS, SETTINGS, wikiAddress } from "../settings/table";
import { readSettings } from "./engine-options";

/** @throws InputError for a bad setting. */
export function settingsList(given: unknown): Setting[] {
  const settings = resolveSettings(readSettings(given, "listSettings"));
  const preset = resolveSettings({ Preset: settings.Preset });
  return SETTING_KEYS.map((key) => {
    const row = SETTINGS[key];
    const inert = whyInert(settings, key);
    const wiki = wikiAddress(key);
    return {
      key,
      section: row.section,
      help: row.help,
      ...(row.parent && { parent: row.parent }),
      ...(wiki && { wiki }),
      kind: row.kind,
      ...(row.kind === "number" && { min: row.min, max: row.max }),
      ...(row.kind === "choice" && { choices: [...row.choices] }),
      value: settings[key],
      presetValue: preset[key],
      ...(inert && { inert }),
    };
  });
}
