import { Setting } from "../../engine";
import { element, fill, select } from "../shared/dom";
import { sentence } from "../shared/notice";
import { OwnSettings, valueText } from "./own-settings";

/** Open at first, since its switches change the nodes the most. */
const FIRST_SECTION = "Pruning";

type Control = HTMLInputElement | HTMLSelectElement;

/** One setting. Its control is made once, so that it keeps the focus through a change. */
class SettingRow {
  readonly element: HTMLElement;
  private readonly control: Control;
  private readonly note = element("p", { class: "note" });
  private readonly problem = element("p", { class: "problem", role: "alert" });

  constructor(
    private setting: Setting,
    private readonly choose: (setting: Setting, value: Setting["value"]) => void,
  ) {
    const { key, help } = setting;
    this.control = controlFor(setting);
    this.control.id = `setting-${key}`;
    this.control.setAttribute("aria-describedby", `help-${key}`);
    this.control.addEventListener("change", () => this.onChange());
    this.element = element(
      "div",
      { class: "setting" },
      element("label", { for: this.control.id }, key),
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

  private onChange(): void {
    const { control, setting } = this;
    try {
      this.choose(setting, setting.kind === "toggle" ? (control as HTMLInputElement).checked : control.value);
    } catch (error) {
      fill(this.problem, sentence(error));
    }
  }
}

/** Every setting, in the table's own sections. */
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
    const sections = [...new Set(own.list.map(({ section }) => section))].map((name) => {
      const tally = element("span", { class: "note" });
      this.tallies.set(name, tally);
      const rows = this.rows.filter((_, index) => own.list[index].section === name);
      const summary = element("summary", {}, name, tally);
      return element(
        "details",
        { open: name === FIRST_SECTION },
        summary,
        element("div", {}, ...rows.map((row) => row.element)),
      );
    });
    this.element = element("section", { class: "card settings", "aria-label": "Settings" }, ...sections);
  }

  show(): void {
    this.own.list.forEach((setting, index) => this.rows[index].show(setting));
    for (const [name, tally] of this.tallies) {
      const changed = this.own.changed.filter(({ section }) => section === name).length;
      fill(tally, changed > 0 && `${changed} changed`);
    }
  }
}

function controlFor({ kind, min, max, choices = [] }: Setting): Control {
  if (kind === "choice") return select(Object.fromEntries(choices.map((name) => [name, name])), "", () => {});
  if (kind === "toggle") return element("input", { type: "checkbox", role: "switch" });
  return kind === "number"
    ? element("input", { type: "number", min, max })
    : element("input", { spellcheck: "false" });
}
