import { PRESETS, resolveSettings } from "./presets";
import { SettingKey, Settings, SETTINGS } from "./table";
import { choose, Layer, SettingValue } from "./values";

/** What xboard sends before every game, asked for or not, and the command that it sends it by. */
const OFFERED_BY = { Hash: "memory", Threads: "cores" } as const;
type OfferedKey = keyof typeof OFFERED_BY;

/**
 * The settings in force. Each layer outranks the one before: default, preset, xboard's offers, the ini
 * file, the command line, the GUI's options. A preset's `Hash` of 0 outranks an offer too.
 */
export class SettingsStack {
  private readonly offers: Partial<Record<OfferedKey, number>> = {};
  private readonly gui: Layer = {};

  /** `iniPath` is the file that `ini` was read from. */
  constructor(
    private readonly ini: Layer = {},
    private readonly commandLine: Layer = {},
    readonly iniPath?: string,
  ) {}

  /** A new object each time. */
  get settings(): Settings {
    const taken = Object.entries(this.offers).filter(([key]) => !this.overruler(key as OfferedKey));
    return resolveSettings({ ...Object.fromEntries(taken), ...this.choices() });
  }

  /** What the user chose for this setting; `undefined` while it is left to the preset. */
  chosen(key: SettingKey): SettingValue | undefined {
    return this.choices()[key];
  }

  /**
   * An option from the GUI. The value `preset` withdraws the GUI's earlier choice.
   *
   * @throws InputError for a bad name or value, changing nothing.
   */
  setFromGui(name: string, text: string): SettingKey {
    return choose(this.gui, name, text);
  }

  /** xboard's `memory` or `cores`. The value is brought into the setting's range. */
  offer(key: OfferedKey, value: number): void {
    const row = SETTINGS[key];
    if (row.kind === "number" && Number.isFinite(value))
      this.offers[key] = Math.min(Math.max(Math.floor(value), row.min), row.max);
  }

  /** A sentence for the log about each offer that a different value outranks. */
  overruledOffers(): string[] {
    const settings = this.settings;
    return (Object.keys(this.offers) as OfferedKey[])
      .filter((key) => settings[key] !== this.offers[key])
      .map(
        (key) =>
          `${key} ${settings[key]} from ${this.overruler(key)} outranks ` +
          `the ${this.offers[key]} that the GUI's ${OFFERED_BY[key]} command allows`,
      );
  }

  private choices(): Layer {
    return { ...this.ini, ...this.commandLine, ...this.gui };
  }

  private overruler(key: OfferedKey): string | undefined {
    if (key in this.gui) return "the GUI's options";
    if (key in this.commandLine) return "the command line";
    if (key in this.ini) return this.iniPath ?? "the ini file";
    const preset = resolveSettings(this.choices()).Preset;
    return PRESETS[preset][key] === 0 ? `the ${preset} preset` : undefined;
  }
}
