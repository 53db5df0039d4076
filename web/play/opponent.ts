import { createTree, listSettings, Position, SettingValues } from "../../engine";
import { Game, newGame } from "../games/game";
import { OwnSettings, Preset } from "../inside/own-settings";
import { labelled, select } from "../shared/dom";
import { other, Side } from "../shared/notation";
import { restore, store } from "../shared/storage";

/** In place of a preset: the settings of the "Look inside" tab. */
const OWN = "own";
const FIRST_LEVEL = 5;
/** In megabytes. A move's search does not fill it, and a larger table takes longer to set up. */
const HASH = 16;

const [PRESET, LEVEL, ELO] = ["Preset", "Level", "Elo"].map((name) =>
  listSettings().find(({ key }) => key === name)!,
);

function ratingOf(level: number): number {
  return ELO.min! + ((ELO.max! - ELO.min!) * (level - 1)) / (LEVEL.max! - 2);
}

interface Stored {
  level: number;
  preset: Preset | typeof OWN;
}

/** Whom the user's next game is against. */
export class Opponent {
  private readonly chosen = restore<Stored>("opponent", ({ level, preset }) =>
    listSettings({ Level: level, Preset: preset === OWN ? undefined : preset }),
  ) ?? { level: FIRST_LEVEL, preset: PRESET.value as Preset };

  constructor(private readonly own: OwnSettings) {}

  /** The level is a list and no slider, which a finger would move as it scrolls the page. */
  fields(onChange: () => void): HTMLElement[] {
    const choose = (change: Partial<Stored>): void => {
      store("opponent", Object.assign(this.chosen, change));
      presetList.disabled = !this.isFullStrength;
      onChange();
    };
    const levels: Record<string, string> = {};
    for (let level = LEVEL.min!; level <= LEVEL.max!; level++)
      levels[level] = `${level}, ${level === LEVEL.max ? "full strength" : `about ${ratingOf(level)}`}`;
    const presets = {
      ...Object.fromEntries(PRESET.choices!.map((name) => [name, name])),
      [OWN]: "my settings",
    };
    const { level, preset } = this.chosen;
    const presetList = select(presets, preset, (value) => choose({ preset: value as Stored["preset"] }));
    presetList.disabled = !this.isFullStrength;
    return [
      labelled(
        "Level",
        select(levels, String(level), (value) => choose({ level: Number(value) })),
      ),
      labelled("Preset", presetList),
    ];
  }

  /** The game keeps the opponent as it is now. `side` is the user's. */
  newGame(
    side: Side,
    position: Position = {},
    tags: Record<string, string> = {},
    name = this.nameWith(this.isFullStrength),
  ): Game {
    const {
      settings,
      chosen: { level },
    } = this;
    const names = { [side]: "You", [other(side)]: name };
    const all = { Event: "Casual game", Date: today(), White: names.white, Black: names.black, ...tags };
    return newGame(createTree({ ...position, tags: all }), { sitting: { side, level, settings } });
  }

  get settings(): SettingValues {
    const { preset } = this.chosen;
    // A level opens as people of its rating do, and plays alike under every preset.
    if (!this.isFullStrength) return { Hash: HASH };
    return { OwnBook: true, Hash: HASH, ...(preset === OWN ? this.own.inPage : { Preset: preset }) };
  }

  nameWith(namesPreset: boolean): string {
    const { level, preset } = this.chosen;
    const remarks = [
      !this.isFullStrength && `level ${level}`,
      namesPreset && preset !== PRESET.value && (preset === OWN ? "own settings" : preset),
    ].filter(Boolean);
    return remarks.length === 0 ? "Snail" : `Snail (${remarks.join(", ")})`;
  }

  private get isFullStrength(): boolean {
    return this.chosen.level === LEVEL.max;
  }
}

function today(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join(".");
}
