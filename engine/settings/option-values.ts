/** Settings as the numbers that a back end takes. */
import { SETTING_KEYS, SettingKey, Settings, SETTINGS } from "./table";

/** A switch is 0 or 1, and a choice is its index. A refinement, which is on by default, is off with its parent. */
function optionValue(settings: Settings, key: SettingKey): number {
  const row = SETTINGS[key];
  if (row.parent && row.default === true && !optionValue(settings, row.parent as SettingKey)) return 0;
  return row.kind === "choice" ? row.choices.indexOf(String(settings[key])) : Number(settings[key]);
}

/** Indexed by `Option` for the search, or by `EvalOption` for the evaluator. */
export function optionValues(settings: Settings, destination: "search" | "evaluator"): number[] {
  const values: number[] = [];
  for (const key of SETTING_KEYS) {
    const option = SETTINGS[key][destination];
    if (option !== undefined) values[option] = optionValue(settings, key);
  }
  return values;
}
