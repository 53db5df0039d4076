import { expect } from "chai";
import { boardFromFen } from "../../../../engine/chess/fen";
import { EvaluatorKind } from "../../../../engine/core/eval/kinds";
import { explainNet } from "../../../../engine/runtime/explain/net";
import { evaluatorOn, randomNet } from "../../../support/nets";

describe("explaining a net's score", () => {
  const image = randomNet();
  const board = boardFromFen("r3k3/p7/8/8/8/5N2/4P3/4K3 b q - 40 1");
  const netScore = (fen: string) => evaluatorOn(boardFromFen(fen), image).netScore();

  it("a man is worth what his side's score loses without him", () => {
    const whole = netScore("r3k3/p7/8/8/8/5N2/4P3/4K3 b - - 0 1");
    expect(explainNet(board, { kind: EvaluatorKind.Neural, net: image }).men).to.deep.include.members([
      { name: "f3 knight", white: netScore("r3k3/p7/8/8/8/8/4P3/4K3 b - - 0 1") - whole, black: 0 },
      { name: "a8 rook", white: 0, black: whole - netScore("4k3/p7/8/8/8/5N2/4P3/4K3 b - - 0 1") },
    ]);
  });

  it("a kind's row is what goes with both sides' men of that kind, once the other kinds are level", () => {
    const { terms } = explainNet(board, { kind: EvaluatorKind.Neural, net: image });
    const balances = Object.fromEntries(terms.map(({ name, white, black }) => [name, white - black]));
    const level = netScore("4k3/p7/8/8/8/8/4P3/4K3 b - - 0 1");
    expect(balances).to.include({
      Knights: level - netScore("4k3/p7/8/8/8/5N2/4P3/4K3 b - - 0 1"),
      Pawns: netScore("4k3/8/8/8/8/8/8/4K3 b - - 0 1") - level,
    });
    expect(balances).not.to.have.property("Queens");
  });

  it("the rows add up to the evaluator's score, for White", () => {
    const { terms, score } = explainNet(board, { kind: EvaluatorKind.Neural, net: image });
    expect(score).to.equal(-evaluatorOn(board, image).evaluate());
    expect(terms.reduce((total, { white, black }) => total + white - black, 0)).to.equal(score);
  });
});
