import { whyInert } from "./inert";
import { Ini, NO_INI } from "./ini";
import { changedKeys, PRESETS, resolveSettings } from "./presets";
import { SETTING_KEYS, SettingKey, Settings, SETTINGS } from "./table";
import { assignment, choose, formatValue, Layer, SettingValue } from "./values";

/** What xboard sends before every game, asked for or not, and the command that it sends it by. */
const OFFERED_BY = { Hash: "memory", Threads: "cores", SyzygyPath: "egtpath" } as const;
export type OfferedKey = keyof typeof OFFERED_BY;

/**
 * The settings in force. Each layer outranks the one before: default, preset, xboard's offers, the ini
 * file, the command line, the GUI's options. A preset's `Hash` of 0 outranks an offer too.
 */
export class SettingsStack {
  private readonly offers: Pick<Layer, OfferedKey> = {};
  private readonly gui: Layer = {};
  /** What to call the layer above the ini file. */
  givenBy = "command line";

  /** `readIniAgain` gives nothing if the file cannot be read a second time. */
  constructor(
    public ini: Ini = NO_INI,
    private readonly commandLine: Layer = {},
    private readonly readIniAgain?: () => Ini | undefined,
  ) {}

  /** A new object each time. */
  get settings(): Settings {
    const taken = Object.entries(this.offers).filter(([key]) => this.takesOffer(key as OfferedKey));
    return resolveSettings({ ...Object.fromEntries(taken), ...this.choices() });
  }

  /** What the user chose for this setting; `undefined` while it is left to the preset. */
  chosen(key: SettingKey): SettingValue | undefined {
    return this.gui[key] ?? this.commandLine[key] ?? this.ini.layer[key];
  }

  /** Where the value in force comes from. */
  sourceOf(key: SettingKey): string {
    if (key in this.gui) return "GUI option";
    if (key in this.commandLine) return this.givenBy;
    if (key in this.ini.layer) return `${this.ini.path} line ${this.ini.lines[key]}`;
    if (key in this.offers && this.takesOffer(key as OfferedKey))
      return `GUI's ${OFFERED_BY[key as OfferedKey]} command`;
    const { Preset } = resolveSettings(this.choices());
    return key in PRESETS[Preset] ? `preset ${Preset}` : "default";
  }

  /**
   * An option from the GUI. The value `preset` withdraws the GUI's earlier choice.
   *
   * @throws InputError for a bad name or value, changing nothing.
   */
  setFromGui(name: string, text: string): SettingKey {
    return choose(this.gui, name, text);
  }

  /** xboard's `memory`, `cores` or `egtpath`. A number is brought into the setting's range. */
  offer<Key extends OfferedKey>(key: Key, value: Settings[Key]): void {
    const row = SETTINGS[key];
    if (row.kind !== "number") this.offers[key] = value;
    else if (Number.isFinite(value))
      Object.assign(this.offers, { [key]: Math.min(Math.max(Math.floor(Number(value)), row.min), row.max) });
  }

  /** Takes in what has changed in the ini file, and says in a sentence what that did. */
  refreshIni(): string | undefined {
    const ini = this.readIniAgain?.();
    if (!ini || JSON.stringify(ini) === JSON.stringify(this.ini)) return undefined;
    // An editor that is saving the file may leave it empty, missing or locked for a moment.
    if (ini.path === undefined || ini.isEmpty)
      return this.ini.path && `${ini.problems[0] ?? `${ini.path} is empty`}, so the last settings are kept`;
    const before = this.settings;
    this.ini = ini;
    const after = this.settings;
    // What a new preset brings with it goes without saying.
    const implied = resolveSettings({ Preset: after.Preset });
    const changes = SETTING_KEYS.filter((key) => before[key] !== after[key])
      .filter((key) => key === "Preset" || before.Preset === after.Preset || after[key] !== implied[key])
      .map((key) => `${assignment(key, after[key])} (was ${formatValue(before[key]) || "not set"})`);
    return `${ini.path} has changed: ${changes.join(", ") || "no value in force is different"}`;
  }

  /** What the user should hear: the ini file's bad and overruled lines, and each choice that has no effect. */
  warnings(): string[] {
    const { settings } = this;
    const changed = changedKeys(settings);
    const idle = SETTING_KEYS.flatMap((key) => {
      const reason = this.isDeliberate(key, settings, changed) && whyInert(settings, key);
      return reason
        ? [`${assignment(key, settings[key])} (${this.sourceOf(key)}) has no effect: ${reason}`]
        : [];
    });
    return [...this.ini.problems, ...this.ini.overruled, ...idle];
  }

  /** A sentence for the log about each offer that a different value outranks. */
  overruledOffers(): string[] {
    const settings = this.settings;
    return (Object.keys(this.offers) as OfferedKey[])
      .filter((key) => settings[key] !== this.offers[key])
      .map(
        (key) =>
          `${key} ${settings[key]} (${this.sourceOf(key)}) outranks ` +
          `the ${this.offers[key]} that the GUI's ${OFFERED_BY[key]} command allows`,
      );
  }

  private choices(): Layer {
    // A spread is far slower on Node 20 once a GUI has set dozens of options, as a tuning run does for each game.
    return Object.assign({}, this.ini.layer, this.commandLine, this.gui);
  }

  private takesOffer(key: OfferedKey): boolean {
    const choices = this.choices();
    return !(key in choices) && PRESETS[resolveSettings(choices).Preset][key] !== 0;
  }

  /** A GUI may echo every default, and a switch or path that is as the preset has it asks for nothing. */
  private isDeliberate(key: SettingKey, settings: Settings, changed: SettingKey[]): boolean {
    // The engine itself says what it does about a `WeightsFile` beside the net.
    if (this.chosen(key) === undefined || key === "WeightsFile") return false;
    if (changed.includes(key)) return true;
    return !(key in this.gui) && settings[key] !== false && settings[key] !== "";
  }
}
