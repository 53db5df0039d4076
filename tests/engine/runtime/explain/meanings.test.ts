import { expect } from "chai";
import { EvaluatorKind } from "../../../../engine/core/eval/kinds";
import { declarationsOf, termsOf } from "../../../../engine/formats/evaluator-recipe";
import { MEANINGS } from "../../../../engine/runtime/explain/meanings";

const KINDS = {
  snail: EvaluatorKind.Snail,
  nagaskaki: EvaluatorKind.Nagaskaki,
  tapered: EvaluatorKind.Tapered,
  mobility: EvaluatorKind.Mobility,
};

describe("the terms' meanings", () => {
  for (const [name, kind] of Object.entries(KINDS))
    it(`every term of ${name} has one`, () => {
      const names = declarationsOf(termsOf(name as keyof typeof KINDS)).map((term) => term.name);
      expect(MEANINGS[kind]).to.include.all.keys(names);
    });
});
