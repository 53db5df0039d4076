import { createTree, describeGame, GameTree, NodeId, pathTo, positionAt, ROOT } from "../../engine";
import { Stage } from "../board/stage";
import { readText } from "../games/reading";
import { Cursor, endOf } from "../shared/cursor";
import { button, card, element, fill, row } from "../shared/dom";
import { download } from "../shared/download";
import { engineWith, settle, think } from "../shared/engine";
import { lineText, Side } from "../shared/notation";
import { notify, sentence } from "../shared/notice";
import { restore, store } from "../shared/storage";
import { Tab } from "../shared/tab";
import { Experiment } from "./experiment";
import { OwnSettings } from "./own-settings";
import { SettingsForm } from "./settings-form";
import { Terms } from "./terms";
import { answerOf } from "./why";

const INVITATION =
  "Play the line that you expected on the board, and Snail says why its search does not choose it.";

interface Stored {
  tree: GameTree;
  id: NodeId;
  /** The position that is searched. The moves from there to the board's are the line that the user expected. */
  root: NodeId;
  side: Side;
  /** The last position that was taken over from another tab. */
  taken?: string;
}

export class InsideTab implements Tab {
  readonly panel: HTMLElement;
  readonly below: HTMLElement;
  private readonly kept = restore<Stored>("inside", ({ tree, id, root }) =>
    [id, root].map((each) => positionAt(tree, each)),
  ) ?? {
    tree: createTree(),
    id: ROOT,
    root: ROOT,
    side: "white",
  };
  private readonly cursor = new Cursor(this.kept.tree, () => this.show());
  private readonly form: SettingsForm;
  private readonly experiment: Experiment;
  private readonly terms = new Terms();
  private readonly question = element("h2", { class: "grow" });
  private readonly answer = element("div", { class: "stack why", "aria-live": "polite" });
  private readonly rootButton = button("Search from here", () =>
    this.setUp(this.cursor.tree, this.cursor.id),
  );
  private readonly fen = element("input", { spellcheck: "false", autocapitalize: "off" });
  private readonly problem = element("p", { class: "problem", role: "alert" });
  private readonly resetButton: HTMLButtonElement;

  constructor(
    private readonly stage: Stage,
    private readonly own: OwnSettings,
  ) {
    this.cursor.side = this.kept.side;
    this.form = new SettingsForm(own, () => this.show());
    this.experiment = new Experiment(own, () => this.show());
    this.resetButton = button("Back to the preset", () => {
      const undo = own.reset();
      this.show();
      notify("Your changes are withdrawn.", { label: "Undo", act: () => (undo(), this.show()) });
    });
    this.fen.addEventListener("focus", () => this.fen.select());
    this.fen.addEventListener("change", () => this.paste(this.fen.value));
    const heading = element("h2", { class: "grow" }, "Try a switch");
    const saveButton = button("Download snail.ini", () => download("snail.ini", own.ini()), {
      class: "primary",
    });
    const { depthField, verdict } = this.experiment;
    this.below = card(row(heading, depthField), verdict, this.experiment.element);
    this.panel = element(
      "div",
      {},
      card(
        row(this.question, this.rootButton),
        this.answer,
        element("label", { class: "fen" }, "FEN", this.fen),
        this.problem,
      ),
      this.terms.element,
      row(saveButton, this.resetButton),
      this.form.element,
    );
  }

  /** Takes over the position that another tab left on the board, if that is a new one. */
  enter(): void {
    const { kept, cursor } = this;
    const { position, state, side } = this.stage.cursor ?? cursor;
    const isNew = state !== cursor.state && state.fen !== kept.taken && state.fen !== describeGame().fen;
    if (!isNew) return cursor.show(kept.tree, kept.id);
    kept.taken = state.fen;
    cursor.side = side;
    this.setUp(createTree(position));
  }

  paste(text: string): void {
    try {
      const { trees, remarks } = readText(text);
      this.setUp(createTree(positionAt(trees[0], endOf(trees[0]))));
      if (remarks.length > 0) notify(remarks.join(" "));
    } catch (error) {
      fill(this.problem, sentence(error));
      this.problem.scrollIntoView({ block: "nearest" });
    }
  }

  private setUp(tree: GameTree, root = endOf(tree)): void {
    this.kept.root = root;
    this.cursor.show(tree, root);
  }

  private show(): void {
    const { cursor, kept, own } = this;
    const { tree, id, side } = cursor;
    const path = [ROOT, ...pathTo(tree, id)];
    if (!path.includes(kept.root)) kept.root = id;
    store("inside", Object.assign(kept, { tree, id, side }));
    const line = path.slice(path.indexOf(kept.root) + 1).map((each) => tree.nodes[each].san);
    const position = positionAt(tree, kept.root);
    const state = describeGame(position);

    this.stage.show(cursor, (san) => cursor.play([san], false));
    this.form.show();
    this.fen.value = cursor.state.fen;
    fill(this.problem);
    fill(this.question, line.length > 0 ? `Why not ${lineText(state.fen, line)}?` : "Why not your move?");
    this.rootButton.hidden = line.length === 0;
    this.resetButton.disabled = own.changed.length === 0;
    const say = (text: string): void => fill(this.answer, element("p", { class: "quiet" }, text));
    think(
      async (signal) => {
        say(line.length > 0 ? "Following your line through the search…" : INVITATION);
        this.terms.show(await engineWith(own.forTrial).evaluateAll(cursor.position), own.evaluator);
        const { best, profile, end } = await this.experiment.run(position, state.turn, signal);
        this.form.showCounts(profile?.rules);
        if (line.length === 0) return best && this.stage.board.point([{ move: best.pv[0], kind: "best" }]);
        if (end === "timed out") return say("The search is too long to follow. Try a lower depth.");
        await settle(signal);
        const why = await engineWith(own.forTrial).why({
          ...position,
          line,
          depth: this.experiment.depth,
          signal,
        });
        fill(this.answer, ...answerOf(why, state));
      },
      () => {
        say("Snail could not search.");
        fill(this.experiment.verdict);
      },
    );
  }
}
