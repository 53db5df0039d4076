import { createTree } from "../../engine";
import { Stage } from "../board/stage";
import { Cursor, endOf } from "../shared/cursor";
import { button, card, element, row } from "../shared/dom";
import { download } from "../shared/download";
import { engineWith, think } from "../shared/engine";
import { Tab } from "../shared/tab";
import { Experiment, trialSettings } from "./experiment";
import { OwnSettings } from "./own-settings";
import { SettingsForm } from "./settings-form";
import { Terms } from "./terms";

export class InsideTab implements Tab {
  readonly panel: HTMLElement;
  readonly below: HTMLElement;
  private readonly cursor = new Cursor(createTree(), () => this.show());
  private readonly form: SettingsForm;
  private readonly experiment: Experiment;
  private readonly terms = new Terms();
  private readonly resetButton: HTMLButtonElement;

  constructor(
    private readonly stage: Stage,
    private readonly own: OwnSettings,
  ) {
    this.form = new SettingsForm(own, () => this.show());
    this.experiment = new Experiment(own, () => this.show());
    this.resetButton = button("Back to the preset", () => {
      own.reset();
      this.show();
    });
    const heading = element("h2", { class: "grow" }, "Try a switch");
    const saveButton = button("Download snail.ini", () => download("snail.ini", own.ini()), {
      class: "primary",
    });
    this.below = card(row(heading, this.experiment.depthField), this.experiment.element);
    this.panel = element("div", {}, this.terms.element, row(saveButton, this.resetButton), this.form.element);
  }

  /** Takes over the position that the board shows. */
  enter(): void {
    const { position, side } = this.stage.cursor ?? this.cursor;
    const tree = createTree(position);
    this.cursor.side = side;
    this.cursor.show(tree, endOf(tree));
  }

  private show(): void {
    const { cursor } = this;
    this.stage.show(cursor, (san) => cursor.play([san]));
    this.form.show();
    this.resetButton.disabled = this.own.changed.length === 0;
    think(async (signal) => {
      const { position, state } = cursor;
      this.terms.show(await engineWith(trialSettings(this.own.inPage)).evaluateAll(position));
      const best = await this.experiment.run(position, state.turn, signal);
      if (best) this.stage.board.point([{ move: best.pv[0], kind: "best" }]);
    });
  }
}
