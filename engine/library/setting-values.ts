import { SettingKey, Settings } from "../settings/table";

/** The package's own declaration spells this out, with each setting's help: see `scripts/build/settings-types.ts`. */
export type SettingValues = {
  [Key in SettingKey]?: Settings[Key] extends boolean ? boolean | "on" | "off" : Settings[Key];
};
