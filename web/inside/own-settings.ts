import { listSettings, Setting, SettingValues } from "../../engine";
import { restore, store } from "../shared/storage";

export type Preset = Required<SettingValues>["Preset"];

/** What the user has chosen. All else follows the preset. */
export class OwnSettings {
  private chosen = restore<SettingValues>("settings", listSettings) ?? {};
  list = listSettings(this.chosen);

  /** Those that differ from the preset. */
  get changed(): Setting[] {
    return this.list.filter(({ value, presetValue }) => value !== presetValue);
  }

  get preset(): Preset {
    return this.list.find(({ key }) => key === "Preset")!.value as Preset;
  }

  /** Without the paths, since a page has no files. */
  get inPage(): SettingValues {
    const usable = this.changed.filter(({ kind }) => kind !== "path");
    return { Preset: this.preset, ...Object.fromEntries(usable.map(({ key, value }) => [key, value])) };
  }

  /** @throws InputError for a bad value, changing nothing. */
  choose({ key, presetValue }: Setting, value: Setting["value"]): void {
    const isWithdrawn = key !== "Preset" && String(value) === String(presetValue);
    this.adopt({ ...this.chosen, [key]: isWithdrawn ? undefined : value });
  }

  reset(): void {
    this.adopt({ Preset: this.preset });
  }

  ini(): string {
    const lines = this.changed.flatMap((setting) => {
      const value = setting.kind === "path" ? `"${setting.value}"` : valueText(setting.value);
      return ["", `# ${setting.help}`, `${setting.key} = ${value}`];
    });
    return [
      "# Snail's settings. All others follow the preset.",
      `Preset = ${this.preset}`,
      ...lines,
      "",
    ].join("\n");
  }

  private adopt(chosen: SettingValues): void {
    this.list = listSettings(chosen);
    store("settings", (this.chosen = chosen));
  }
}

export function valueText(value: Setting["value"]): string {
  return typeof value === "boolean" ? (value ? "on" : "off") : String(value);
}
