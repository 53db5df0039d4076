import { Evaluation } from "../../engine";
import { button, card, Child, element, fill, row, table } from "../shared/dom";
import { pawns, plural } from "../shared/notation";

const FEW = 7;
const SCALING = "What an ending that is hard to win takes off the sum.";

interface Balance {
  name: string;
  meaning: string;
  /** In centipawns, for White. */
  balance: number;
}

/** Each evaluator's score, and the terms of the one that is chosen, the weightiest first. The rows add up to it. */
export class Terms {
  private evaluations: readonly Evaluation[] = [];
  private chosen?: string;
  private usual?: string;
  private showsAll = false;
  private readonly choices = element("div", {
    class: "evaluators",
    role: "group",
    "aria-label": "Evaluator",
  });
  private readonly rows = element("div", { class: "terms" });
  private readonly toggle = button("All terms", () => {
    this.showsAll = !this.showsAll;
    fill(this.toggle, this.showsAll ? "Main terms" : "All terms");
    this.draw();
  });
  readonly element = card(
    row(element("h2", { class: "grow" }, "What the evaluators see"), this.toggle),
    this.choices,
    this.rows,
  );

  /** `usual` is the evaluator that the settings choose. */
  show(evaluations: readonly Evaluation[], usual: string): void {
    if (usual !== this.usual) this.chosen = this.usual = usual;
    this.evaluations = evaluations;
    const choices = evaluations.map(({ evaluator, score }) =>
      button(element("span", {}, `${evaluator} `, element("b", {}, pawns(score))), () => {
        this.chosen = evaluator;
        this.draw();
      }),
    );
    fill(this.choices, ...choices);
    this.draw();
  }

  private draw(): void {
    const index = this.evaluations.findIndex(({ evaluator }) => evaluator === this.chosen);
    if (index < 0) return;
    [...this.choices.children].forEach((choice, at) =>
      choice.setAttribute("aria-pressed", String(at === index)),
    );
    const { score, terms, scaling } = this.evaluations[index];
    const balances = terms.map(({ name, meaning, white, black }) => ({
      name,
      meaning,
      balance: white - black,
    }));
    if (scaling !== 0) balances.push({ name: "Scaling", meaning: SCALING, balance: scaling });
    balances.sort((a, b) => Math.abs(b.balance) - Math.abs(a.balance));
    this.toggle.hidden = balances.length <= FEW;
    const rest = this.showsAll ? [] : balances.splice(FEW);
    const balance = rest.reduce((sum, each) => sum + each.balance, 0);
    if (rest.length > 0) balances.push({ name: plural(rest.length, "smaller term"), meaning: "", balance });
    const widest = Math.max(100, ...balances.map((each) => Math.abs(each.balance)));
    const rows = balances.map((each) => cellsOf(each, widest));
    fill(
      this.rows,
      table(["With no search, in pawns for White", "", ""], rows, [["Score", "", pawns(score)]]),
    );
  }
}

function cellsOf({ name, meaning, balance }: Balance, widest: number): Child[] {
  const bar = element("i", {
    class: balance < 0 ? "black" : "white",
    style: `width: ${(50 * Math.abs(balance)) / widest}%`,
  });
  return [
    element("span", {}, element("b", {}, name), " ", element("span", { class: "quiet" }, meaning)),
    element("div", { class: "balance" }, balance !== 0 && bar),
    pawns(balance),
  ];
}
