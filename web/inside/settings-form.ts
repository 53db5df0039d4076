import { Profile, Setting } from "../../engine";
import { Child, element, fill, select } from "../shared/dom";
import { count, plural } from "../shared/notation";
import { sentence } from "../shared/notice";
import { OwnSettings, valueText } from "./own-settings";

/** These leave their sections for one at the top. */
const COMMON = {
  name: "Most often changed",
  keys: ["Preset", "Evaluator", "Level", "OwnBook", "Hash", "Threads"],
};
/** Open at first. The switches of pruning change the nodes the most. */
const OPEN_SECTIONS = [COMMON.name, "Pruning"];

type Control = HTMLInputElement | HTMLSelectElement;

/** One setting. Its control is made once, so that it keeps the focus through a change. */
class SettingRow {
  readonly element: HTMLElement;
  private readonly control: Control;
  private readonly tally = element("span", { class: "quiet" });
  private readonly note = element("p", { class: "note" });
  private readonly problem = element("p", { class: "problem", role: "alert" });

  constructor(
    private setting: Setting,
    private readonly choose: (setting: Setting, value: Setting["value"]) => void,
  ) {
    const { key, help, wiki } = setting;
    const link =
      wiki &&
      element(
        "a",
        { href: wiki, target: "_blank", rel: "noreferrer", "aria-label": `${key} in the wiki` },
        "wiki",
      );
    this.control = controlFor(setting);
    this.control.id = `setting-${key}`;
    this.control.setAttribute("aria-label", key);
    this.control.setAttribute("aria-describedby", `help-${key}`);
    this.control.addEventListener("change", () => this.onChange());
    this.element = element(
      "div",
      { class: "setting" },
      element("label", { for: this.control.id }, ...breakable(key)),
      this.tally,
      link,
      this.control,
      element("div", { id: `help-${key}` }, element("p", { class: "quiet" }, help), this.note, this.problem),
    );
  }

  show(setting: Setting): void {
    const { kind, value, presetValue, inert } = (this.setting = setting);
    if (kind === "toggle") (this.control as HTMLInputElement).checked = value === true;
    else this.control.value = String(value);
    const notes = [
      value !== presetValue && kind !== "path" && `In the preset: ${valueText(presetValue)}.`,
      kind === "path" ? "Only for snail.ini: a page has no files." : inert && sentence(`no effect: ${inert}`),
    ];
    this.element.classList.toggle("changed", value !== presetValue);
    fill(this.note, notes.filter(Boolean).join(" "));
    fill(this.problem);
  }

  showCount(acted?: number): void {
    fill(this.tally, !!acted && `${count(acted)}×`);
    this.tally.title = acted ? `It acted ${plural(acted, "time")} in this search` : "";
  }

  private onChange(): void {
    const { control, setting } = this;
    try {
      this.choose(setting, setting.kind === "toggle" ? (control as HTMLInputElement).checked : control.value);
    } catch (error) {
      fill(this.problem, sentence(error));
    }
  }
}

/** Every setting, in the table's own sections, with each refinement under its rule. */
export class SettingsForm {
  readonly element: HTMLElement;
  private readonly rows: SettingRow[];
  private readonly tallies = new Map<string, HTMLElement>();

  constructor(
    private readonly own: OwnSettings,
    onChange: () => void,
  ) {
    const choose = (setting: Setting, value: Setting["value"]): void => {
      own.choose(setting, value);
      onChange();
    };
    this.rows = own.list.map((setting) => new SettingRow(setting, choose));
    const family = (setting: Setting): HTMLElement => {
      const refinements = own.list.filter(({ parent }) => parent === setting.key).map(family);
      return element(
        "div",
        { class: "family" },
        this.rows[own.list.indexOf(setting)].element,
        ...refinements,
      );
    };
    const sections = [...new Set([COMMON.name, ...own.list.map(sectionOf)])].map((name) => {
      const tally = element("span", { class: "note" });
      this.tallies.set(name, tally);
      const rules = own.list.filter((setting) => sectionOf(setting) === name && !setting.parent);
      rules.sort((a, b) => COMMON.keys.indexOf(a.key) - COMMON.keys.indexOf(b.key));
      const summary = element("summary", {}, name, tally);
      return element(
        "details",
        { open: OPEN_SECTIONS.includes(name) },
        summary,
        element("div", {}, ...rules.map(family)),
      );
    });
    this.element = element("section", { class: "card settings", "aria-label": "Settings" }, ...sections);
  }

  /** How often each rule acted in the last search. */
  showCounts(rules: Profile["rules"] = {}): void {
    this.own.list.forEach(({ key }, index) => this.rows[index].showCount(rules[key]));
  }

  show(): void {
    this.own.list.forEach((setting, index) => this.rows[index].show(setting));
    for (const [name, tally] of this.tallies) {
      const changed = this.own.changed.filter((setting) => sectionOf(setting) === name).length;
      fill(tally, changed > 0 && `${changed} changed`);
    }
  }
}

function sectionOf({ key, section }: Setting): string {
  return COMMON.keys.includes(key) ? COMMON.name : section;
}

/** A number is typed as text, since a browser's own field for numbers changes under a scroll. */
function controlFor({ kind, min, max, choices = [] }: Setting): Control {
  if (kind === "choice") return select(Object.fromEntries(choices.map((name) => [name, name])), "", () => {});
  if (kind === "toggle") return element("input", { type: "checkbox", role: "switch" });
  return kind === "number"
    ? element("input", { inputmode: "numeric", title: `From ${min} to ${max}` })
    : element("input", { spellcheck: "false" });
}

/** A name such as `NullMove` may go over two lines, and stays as `snail.ini` has it. */
function breakable(name: string): Child[] {
  return name.split(/(?<=[a-z])(?=[A-Z])/).flatMap((word) => [word, element("wbr")]);
}
