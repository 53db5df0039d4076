import { expect } from "chai";
import fc from "fast-check";
import { LineSplitter } from "../../../engine/formats/line-splitter";

describe("splitting lines", () => {
  it("gives the same lines, cut to the limit, wherever the pieces end", () => {
    const pieces = fc.array(fc.string({ unit: fc.constantFrom("a", "b", "c", "\n") }));
    const holds = (texts: string[]) => {
      const splitter = new LineSplitter(4);
      const lines = texts.join("").split("\n");
      if (lines.at(-1) === "") lines.pop();
      expect([...texts.flatMap((text) => splitter.split(text)), ...splitter.end()]).to.deep.equal(
        lines.map((line) => line.slice(0, 4)),
      );
    };
    fc.assert(fc.property(pieces, holds), { seed: 1 });
  });

  it("gives an overlong line once, before it ends, and keeps none of it", () => {
    const splitter = new LineSplitter(3);
    const filler = "x".repeat(1_000_000);
    expect(splitter.split(filler)).to.deep.equal(["xxx"]);
    // More than the longest string that Node can hold.
    for (let count = 0; count < 600; count++) expect(splitter.split(filler)).to.deep.equal([]);
    expect(splitter.split("\nend\n")).to.deep.equal(["end"]);
  });
});
