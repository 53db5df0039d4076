import { expect } from "chai";
import { join } from "node:path";
import { InputError } from "../../../engine/errors/input-error";
import { declarationsOf, termsOf } from "../../../engine/formats/evaluator-recipe";
import { formatWeights, readWeightsFile } from "../../../engine/formats/weights-file";
import { nodeFiles } from "../../../engine/host/node/files";
import { useScratchFolder } from "../../support/scratch-folder";

const HEAD = "Version = 1\nEvaluator = tapered\n";

describe("a weights file", () => {
  const scratch = useScratchFolder();

  function read(content, evaluator = "tapered") {
    return readWeightsFile(nodeFiles, scratch.write("my.weights", content), evaluator);
  }

  for (const name of ["snail", "nagaskaki", "tapered", "mobility"]) {
    it(`gives back every weight of ${name} that was written to it`, () => {
      const weights = Array.from(
        { length: termsOf(name).weightCount },
        (_, index) => ((index * 37) % 601) - 300,
      );
      expect(read(formatWeights(name, weights, ["a note\nVersion = 2"]), name)).to.deep.equal(weights);
    });
  }

  it("leaves the terms that it does not list as they are built in", () => {
    const terms = termsOf("tapered");
    const expected = Array.from({ length: terms.weightCount }, (_, index) => terms.defaultWeight(index));
    const { firstWeight } = declarationsOf(terms).find(({ name }) => name === "IsolatedPawn");
    expected.splice(firstWeight, 4, -1, 2, -3, 4);
    expect(read(`${HEAD}isolatedpawn=-1 / +2 # closed file\n\n\t−3/4 ; open file`)).to.deep.equal(expected);
  });

  it("reads alike with CRLF, a byte-order mark, UTF-16 or Latin-1", () => {
    const text = `# café\n${HEAD}Tempo = 1/2\n`;
    const saved = [
      text.replaceAll("\n", "\r\n"),
      `\uFEFF${text}`,
      Buffer.from(`\uFEFF${text}`, "utf16le"),
      Buffer.from(text, "latin1"),
    ];
    for (const content of saved) expect(read(content)).to.deep.equal(read(text));
  });

  it("takes values in quotes, as snail.ini does", () => {
    expect(read(`Version = "1"\nEvaluator = 'tapered'\nTempo = "1/2" # quoted`)).to.deep.equal(
      read(`${HEAD}Tempo = 1/2`),
    );
  });

  const REFUSALS = [
    ["", "line 1: a weights file starts with Version = 1"],
    ["# mine\nVersion = 2", "line 2: this is version '2'"],
    ["Version = 1\nTempo = 1/2", "line 2: Version must be followed by Evaluator = tapered"],
    ["Version = 1\nEvaluator = snail", "line 2: these weights are for 'snail', but the evaluator is tapered"],
    ["12 13", "line 1: expected Name = values"],
    [`${HEAD}Tempo 1/2`, "line 3: expected Name = values"],
    [`${HEAD}Tempi = 1/2`, "line 3: tapered has no term 'Tempi'"],
    [`${HEAD}Tempo = 1/2\nTempo = 1/2`, "line 4: Tempo was already given on line 3"],
    [`${HEAD}Tempo = 1`, "line 3: Tempo takes whole numbers as opening/endgame, not '1'"],
    [`${HEAD}BareKingToEdge = 1.5`, "line 3: BareKingToEdge takes whole numbers, not '1.5'"],
    [`${HEAD}IsolatedPawn = 1/2\n 3/x`, "line 4: IsolatedPawn takes whole numbers"],
    [`${HEAD}IsolatedPawn = 1/2`, "line 3: IsolatedPawn takes 2 values, not 1"],
    [`${HEAD}Tempo = 1/40000`, "line 3: '1/40000' is outside -3000 to 3000"],
  ];
  for (const [content, message] of REFUSALS) {
    it(`is refused with "${message}"`, () => {
      expect(() => read(content)).to.throw(InputError, `my.weights ${message}`);
    });
  }

  it("is refused when it is missing, or the evaluator has no terms", () => {
    expect(() => readWeightsFile(nodeFiles, join(scratch.path, "none"), "tapered")).to.throw(
      InputError,
      "does not exist",
    );
    expect(() => read("Version = 1\nEvaluator = neural", "neural")).to.throw(InputError, "no hand-written");
  });
});
