import { expect } from "chai";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Review, Snail } from "../../../engine/library/types";
import { useScratchFolder } from "../../support/scratch-folder";

const DIST = join(__dirname, "../../..", "dist");
// eslint-disable-next-line @typescript-eslint/no-require-imports -- It exists only after the build.
const { addReview, createEngine, readGames, readTrees, writePgn } = require(
  join(DIST, "index.js"),
) as typeof import("../../../engine/index");

const SCHOLARS_MATE = "1. e4 {Best by test} e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";
const LOG = [
  "Snail 1.0.0",
  "Position  rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
  ...["1. f3", "1... e5", "2. g4", "2... Qh4#"],
  "Result    0-1 {Black mates}",
].join("\r\n");
const QUICK = { nodes: 3000 };
const ENDLESS = { moveTime: 3_600_000 };

async function all(reviews: AsyncIterable<Review>) {
  const list: Review[] = [];
  for await (const review of reviews) list.push(review);
  return list;
}

describe("the library's judgement of games", () => {
  const scratch = useScratchFolder();
  let engine: Snail;
  before(() => (engine = createEngine({ settings: { Hash: 1, Level: 1 } })));
  after(() => engine.close());

  it("a line's chances add up to 1, and are for the side to move", async () => {
    const { wdl } = (await engine.bestMove({ fen: "3qk3/8/8/8/8/8/P7/4K3 w - - 0 1", level: 20, depth: 4 }))
      .line;
    expect(wdl.win + wdl.draw + wdl.loss).to.be.closeTo(1, 1e-9);
    expect(wdl.loss).to.be.above(0.9);
  });

  it("a tree is left alone by its review until that is added, and then only where it is unchanged", async () => {
    const [tree] = readTrees(SCHOLARS_MATE);
    const before = writePgn(tree);
    const [review] = await all(engine.review(tree, QUICK));
    expect(writePgn(tree)).to.equal(before);
    addReview(tree, review);
    expect(writePgn(tree)).to.equal(review.pgn).and.contain("Nf6 $4");
    const [other] = readTrees("1. e4 c5 2. Bc4");
    addReview(other, review);
    expect(writePgn(other)).to.match(/1. e4 \{\[%eval \S+\]\} 1... c5 2. Bc4 \*/);
  });

  it("a review is that of snail review, whatever the level", async () => {
    const command = [join(DIST, "snail.js"), "review", scratch.write("game.pgn", SCHOLARS_MATE)];
    const printed = execFileSync(process.execPath, [...command, "--nodes", "3000", "--json"], {
      stdio: "pipe",
    });
    const done = [];
    const [review] = await all(
      engine.review(SCHOLARS_MATE, { ...QUICK, onProgress: (at) => done.push(at.done) }),
    );
    expect(review.moves).to.deep.equal(JSON.parse(String(printed)).games[0].moves);
    expect(review.moves[5]).to.include({ san: "Nf6", mark: "blunder" });
    expect(review.pgn).to.contain("Best by test");
    expect(done.at(-1)).to.equal(8);
  });

  it("a log is read and reviewed, from bytes", async () => {
    expect([...readGames(LOG)][0].moves).to.deep.equal(["f3", "e5", "g4", "Qh4#"]);
    const [{ moves }] = await all(engine.review(Buffer.from(LOG), { ...QUICK, concurrency: 2 }));
    expect(moves[2]).to.include({ san: "g4", mark: "blunder" });
  });

  it("a bad move fails a review, unless the caller hears of it and takes the moves before it", async () => {
    const text = "1. e4 e5 2. Ke3 *";
    expect(await all(engine.review(text, QUICK)).catch(String)).to.match(
      /^InputError: game 1, line 1: .*Ke3/,
    );
    const [{ moves }] = await all(engine.review(text, { ...QUICK, onSkip() {} }));
    expect(moves).to.have.length(2);
    expect(await all(engine.review(text, { nodes: 0 })).catch(String)).to.match(/nodes must be/);
  });

  it("a search need not wait for a review, which fails when it is cancelled or its engine is closed", async () => {
    const own = createEngine({ settings: { Hash: 1 } });
    const controller = new AbortController();
    const cancelled = all(own.review(SCHOLARS_MATE, { ...ENDLESS, signal: controller.signal })).catch(String);
    const closed = all(own.review(SCHOLARS_MATE, ENDLESS)).catch(String);
    await own.bestMove({ depth: 1 });
    controller.abort("enough");
    expect(await cancelled).to.equal("enough");
    await own.close();
    expect(await closed).to.equal("Error: the engine is closed");
  });
});
