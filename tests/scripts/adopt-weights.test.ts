import { expect } from "chai";
import { TermTable } from "../../engine/core/eval/term-table";
import { replaceWeights } from "../../scripts/fit/adopt-weights";

describe("adopting weights", () => {
  const terms = new TermTable();
  terms.pair("Tempo", 1, 2);
  terms.row("Ranks", [1, -2, 3, 4]);
  const source = (tempo, first, second) =>
    `const Tempo = T.fixed(T.pair("Tempo", ${tempo}));\nconst Ranks = T.row("Ranks", [\n${first} // 2 low\n${second}\n]);`;

  it("changes only the numbers, and keeps a table in columns", () => {
    expect(replaceWeights(source("1, 2", "   1, -2,", "   3,  4,"), terms, [-10, 0, 5, 6, -100, 8])).to.equal(
      source("-10, 0", "     5,    6,", "  -100,    8,"),
    );
  });

  it("need not find a term that stays as it is", () => {
    expect(replaceWeights("", terms, [1, 2, 1, -2, 3, 4])).to.equal("");
  });

  it("refuses a term whose weights are not spelled out", () => {
    expect(() => replaceWeights(source("1, TWO", "1, 2,", "3, 4"), terms, [1, 3, 1, -2, 3, 4])).to.throw(
      "2 weights of Tempo",
    );
  });
});
