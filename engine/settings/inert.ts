import { listed } from "../formats/figures";
import { Dependence } from "./rows";
import { SettingKey, Settings, SETTINGS } from "./table";
import { formatValue } from "./values";

/** Why the setting can have no effect among these, if it cannot. */
export function whyInert(settings: Settings, key: SettingKey): string | undefined {
  return SETTINGS[key].only?.map((dependence) => whyUnmet(settings, dependence)).find(Boolean);
}

function whyUnmet(settings: Settings, dependence: Dependence): string | undefined {
  const keys = dependence.keys as SettingKey[];
  const [key] = keys;
  switch (dependence.kind) {
    case "needs": {
      const faults = keys.map((needed) =>
        settings[needed] ? whyInert(settings, needed) : isOff(settings, needed),
      );
      return faults.every(Boolean) ? listed(faults as string[], "and") : undefined;
    }
    case "yields":
      return settings[key] ? `${key} is on, and does its job` : undefined;
    case "is":
      if (dependence.values.includes(String(settings[key]))) return undefined;
      return `${key} is ${settings[key]}, not ${listed(dependence.values, "or")}`;
  }
}

function isOff(settings: Settings, key: SettingKey): string {
  return `${key} is ${formatValue(settings[key]) || "not set"}`;
}
