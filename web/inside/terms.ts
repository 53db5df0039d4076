import { Evaluation } from "../../engine";
import { button, card, element, fill, row } from "../shared/dom";
import { pawns } from "../shared/notation";

const FEW = 4;
const CAPTION = "Pawns for White, with no search. The net has no terms, so it shows what each man is worth.";

/** The evaluators side by side, each with its own terms, the weightiest first. */
export class Terms {
  private evaluations: readonly Evaluation[] = [];
  private showsAll = false;
  private readonly columns = element("div", { class: "terms" });
  private readonly toggle = button("All terms", () => {
    this.showsAll = !this.showsAll;
    fill(this.toggle, this.showsAll ? "Main terms" : "All terms");
    this.show(this.evaluations);
  });
  readonly element = card(
    row(element("h2", { class: "grow" }, "What the evaluators see"), this.toggle),
    this.columns,
    element("p", { class: "quiet" }, CAPTION),
  );

  show(evaluations: readonly Evaluation[]): void {
    this.evaluations = evaluations;
    fill(this.columns, ...evaluations.map((evaluation) => this.column(evaluation)));
  }

  private column({ evaluator, score, terms, scaling }: Evaluation): HTMLElement {
    const balances = terms.map(({ name, white, black }) => ({ name, balance: white - black }));
    if (scaling !== 0) balances.push({ name: "Scaling", balance: scaling });
    balances.sort((a, b) => Math.abs(b.balance) - Math.abs(a.balance));
    const shown = [{ name: evaluator, balance: score }, ...balances.slice(0, this.showsAll ? Infinity : FEW)];
    const entries = shown.map(({ name, balance }) =>
      element("div", {}, element("dt", {}, ...breakable(name)), element("dd", {}, pawns(balance))),
    );
    return element("dl", {}, ...entries);
  }
}

/** A name such as `PassedPawn` may go over two lines, and stays as a weights file has it. */
function breakable(name: string): (string | Node)[] {
  return name.split(/(?=[A-Z])/).flatMap((word) => [word, element("wbr")]);
}
