import { expect } from "chai";
import { createEngine, describeGame } from "../../../engine";
import { host } from "../../../engine/host/node";
import { HumanModel } from "../../../engine/runtime/human/model";

describe("the moves of people", () => {
  let engine;
  before(() => (engine = createEngine({ settings: { Hash: 1, Preset: "classic" } })));
  after(() => engine.close());

  const chanceOf = async (san, position) =>
    (await engine.humanMoves(position)).find((each) => each.san === san).chance;

  it("are all the legal moves, likeliest first, with chances that add up to one", async () => {
    const moves = ["e4", "d5", "exd5", "Qxd5", "Nc3", "Qe5+", "Qe2", "Qxe2+"];
    const found = await engine.humanMoves({ moves, elo: 1500 });
    expect(found.map(({ move, san }) => ({ move, san }))).to.have.deep.members(
      describeGame({ moves }).legalMoves,
    );
    expect(found).to.deep.equal(found.toSorted((a, b) => b.chance - a.chance));
    expect(found.reduce((sum, { chance }) => sum + chance, 0)).to.be.closeTo(1, 1e-9);
    expect(found.at(-1).san).to.equal("Kxe2");
  });

  it("are none after a mate", async () => {
    expect(await engine.humanMoves({ moves: ["f3", "e5", "g4", "Qh4"], elo: 1500 })).to.deep.equal([]);
  });

  it("show that a stronger player overlooks the scholar's mate less often", async () => {
    const moves = ["e4", "e5", "Bc4", "Nc6", "Qh5"];
    const chances = await Promise.all([300, 1000, 2200].map((elo) => chanceOf("g6", { moves, elo })));
    expect(chances).to.deep.equal(chances.toSorted((a, b) => a - b));
    expect(await chanceOf("Nf6", { moves, elo: 1000 })).to.be.above(
      await chanceOf("Nf6", { moves, elo: 2200 }),
    );
  });

  it("are found on a board full of queens", async () => {
    const fen = "k7/pp1qqqq1/1qq2qq1/8/8/1QQ2QQ1/PP1QQQQ1/K7 w - - 0 1";
    const found = await engine.humanMoves({ fen, elo: 1500 });
    expect(found).to.have.length(describeGame({ fen }).legalMoves.length);
    expect(found[0].chance).to.be.within(0.01, 1);
  });

  it("need a rating in range", async () => {
    const refusal = (options) => engine.humanMoves(options).catch((error) => error.message);
    expect(await refusal({})).to.include("humanMoves needs elo");
    expect(await refusal({ elo: 299 })).to.include("from 300 to 3000");
    expect(await refusal({ elo: 1500, depth: 3 })).to.include("has no option 'depth'");
  });

  it("come from a small file, which is refused if it is damaged or was fitted to other features", () => {
    const file = host.readAsset("human.model");
    expect(file.length).to.be.below(200_000);
    expect(() => HumanModel.parse(host, file.subarray(0, -1), "m")).to.throw("m is damaged");
    const other = new HumanModel(new Float32Array(9), [1, 1]).toFile(host);
    expect(() => HumanModel.parse(host, other, "m")).to.throw("other features");
  });
});
