import { listSettings, SettingValues } from "../../engine";
import { OwnSettings, Preset } from "../inside/own-settings";
import { element, fill, labelled, select } from "../shared/dom";
import { restore, store } from "../shared/storage";

/** In place of a preset: the settings of the "Look inside" tab. */
const OWN = "own";
const FIRST_LEVEL = 5;
/** In megabytes. A move's search does not fill it, and a larger table takes longer to set up. */
const HASH = 16;

const [PRESET, LEVEL] = ["Preset", "Level"].map((name) => listSettings().find(({ key }) => key === name)!);

interface Stored {
  level: number;
  preset: Preset | typeof OWN;
}

/** Whom the user plays against. A change holds from Snail's next move. */
export class Opponent {
  readonly fields: HTMLElement[];
  private readonly chosen = restore<Stored>("opponent", ({ level, preset }) =>
    listSettings({ Level: level, Preset: preset === OWN ? undefined : preset }),
  ) ?? { level: FIRST_LEVEL, preset: PRESET.value as Preset };

  constructor(private readonly own: OwnSettings) {
    const { chosen } = this;
    const caption = element("span", {}, this.levelCaption());
    const slider = element("input", { type: "range", min: LEVEL.min, max: LEVEL.max, value: chosen.level });
    slider.addEventListener("input", () => {
      this.choose({ level: slider.valueAsNumber });
      fill(caption, this.levelCaption());
    });
    const presets = {
      ...Object.fromEntries(PRESET.choices!.map((name) => [name, name])),
      [OWN]: "my settings",
    };
    this.fields = [
      labelled(caption, slider),
      labelled(
        "Preset",
        select(presets, chosen.preset, (preset) => this.choose({ preset: preset as Stored["preset"] })),
      ),
    ];
  }

  get level(): number {
    return this.chosen.level;
  }

  get settings(): SettingValues {
    const { preset } = this.chosen;
    return { OwnBook: true, Hash: HASH, ...(preset === OWN ? this.own.inPage : { Preset: preset }) };
  }

  get name(): string {
    const { level, preset } = this.chosen;
    const remarks = [
      level !== LEVEL.max && `level ${level}`,
      preset !== PRESET.value && (preset === OWN ? "own settings" : preset),
    ].filter(Boolean);
    return remarks.length === 0 ? "Snail" : `Snail (${remarks.join(", ")})`;
  }

  private choose(change: Partial<Stored>): void {
    store("opponent", Object.assign(this.chosen, change));
  }

  private levelCaption(): string {
    const { level } = this.chosen;
    const remark = level === LEVEL.max ? ", full strength" : level === LEVEL.min ? ", a beginner" : "";
    return `Level ${level} of ${LEVEL.max}${remark}`;
  }
}
