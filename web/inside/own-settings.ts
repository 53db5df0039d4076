import { listSettings, Setting, SettingValues } from "../../engine";
import { restore, store } from "../shared/storage";

export type Preset = Required<SettingValues>["Preset"];

/** What the user has chosen. All else follows the preset. */
export class OwnSettings {
  private chosen = restore<SettingValues>("settings", listSettings) ?? {};
  private isStored = true;
  list = listSettings(this.chosen);

  /** Those that differ from the preset. */
  get changed(): Setting[] {
    return this.list.filter(({ value, presetValue }) => value !== presetValue);
  }

  get preset(): Preset {
    return this.list.find(({ key }) => key === "Preset")!.value as Preset;
  }

  get evaluator(): string {
    return String(this.list.find(({ key }) => key === "Evaluator")!.value);
  }

  /** Without the paths, since a page has no files. */
  get inPage(): SettingValues {
    const usable = this.changed.filter(({ kind }) => kind !== "path");
    return { Preset: this.preset, ...Object.fromEntries(usable.map(({ key, value }) => [key, value])) };
  }

  /** Each trial starts from an empty hash table, or its nodes would depend on the trials before it. */
  get forTrial(): SettingValues {
    return { ...this.inPage, KeepHash: false };
  }

  /** @throws InputError for a bad value, changing nothing. */
  choose({ key, presetValue }: Setting, value: Setting["value"]): void {
    const isWithdrawn = key !== "Preset" && String(value) === String(presetValue);
    // Another tab of the browser may have stored a choice meanwhile.
    const chosen = this.isStored
      ? (restore<SettingValues>("settings", listSettings) ?? this.chosen)
      : this.chosen;
    this.adopt({ ...chosen, [key]: isWithdrawn ? undefined : value });
  }

  /** Gives a way back. */
  reset(): () => void {
    const { chosen } = this;
    this.adopt({ Preset: this.preset });
    return () => this.adopt(chosen);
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
    this.isStored = store("settings", (this.chosen = chosen));
  }
}

export function valueText(value: Setting["value"]): string {
  return typeof value === "boolean" ? (value ? "on" : "off") : String(value);
}
