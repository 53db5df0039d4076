import { expect } from "chai";
import { buildSync } from "esbuild";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { boardFromFen, fenOf, parseFen } from "../../../engine/chess/fen";
import { makeSan } from "../../../engine/chess/san";
import { Board } from "../../../engine/core/board/board";
import { generateLegalMoves } from "../../../engine/core/board/move-generation";
import { MoveList } from "../../../engine/core/board/move-list";
import { buildEvaluator } from "../../../engine/formats/evaluator-recipe";
import { host } from "../../../engine/host/node";
import { readRecipe } from "../../../engine/runtime/evaluators";
import { resolveSettings } from "../../../engine/settings/presets";
import { cheapMove } from "../../../tools/label/cheap-move";
import { TrainingGame } from "../../../tools/label/game";
import { ShardStore } from "../../../tools/label/store";
import { Random } from "../../../tools/shared/random";
import { Records } from "../../../tools/shared/shards/record";
import { findShards, readRecords, writeShard } from "../../../tools/shared/shards/shard";
import { scratchFiles } from "../../support/scratch-files";

const SNAIL = join(__dirname, "../../../dist/snail.js");
const filesIn = (folder) => readdirSync(folder).map((name) => readFileSync(join(folder, name), "hex"));

describe("a training game", () => {
  const PLAN = {
    seed: 1,
    limit: "depth 1",
    multiPv: 4,
    randomPlies: 0,
    lead: 0,
    lopsided: 0,
    roots: false,
    stride: 1,
  };
  const line = (cp, pv) => ({ cp, pv: pv.split(" ") });
  function after(searches, plan = {}) {
    const game = new TrainingGame({ ...PLAN, ...plan });
    game.start(5);
    for (const lines of searches) game.advance(lines, "0000");
    const scores = Array.from({ length: game.records.count }, (_, index) => game.records.score(index));
    return { game, scores };
  }

  it("scores the end of a line for the side to move there", () => {
    expect(after([[line(30, "e2e4"), line(20, "d2d4 d7d5")]]).scores).to.deep.equal([-30, 20]);
  });

  it("stores no end that is in check, mated or already stored", () => {
    const lines = [line(9, "e2e4 e7e5"), line(8, "e2e3 f7f6 d1h5"), line(Infinity, "f2f3")];
    expect(after([lines]).scores).to.deep.equal([9]);
    expect(after([[line(9, "e2e4 e7e5")], [line(-5, "e7e5")]]).scores).to.deep.equal([9]);
  });

  it("stores the quiet positions searched when asked for roots", () => {
    const searches = [[line(30, "e2e4 e7e5")], [line(-20, "d7d5")], [line(40, "e4d5")]];
    expect(after(searches, { roots: true }).scores).to.deep.equal([30, -20]);
  });

  it("stores no position with a winning capture, unless it is told to keep them", () => {
    const lines = [line(300, "e2e4 g8f6 d1h5"), line(5, "e2e4 d7d5 b1c3")];
    expect(after([lines]).scores).to.deep.equal([-5]);
    expect(after([lines], { keepCaptures: true }).scores).to.deep.equal([-300, -5]);
  });

  it("plays on by itself between two questions, and takes a queen that is left to it", () => {
    const { game } = after([[line(0, "e2e4")]], { stride: 5 });
    expect(parseFen(game.fen)).to.include({ fullmoveNumber: 3, sideToMove: 1 });
    const board = boardFromFen("rnb1kbnr/pppp1ppp/8/4p1q1/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq -");
    const net = buildEvaluator(readRecipe(host, resolveSettings()), board) as never;
    const moves = new MoveList();
    generateLegalMoves(board, moves);
    expect(makeSan(board, cheapMove(net, moves, 1200, new Random(1)))).to.equal("Nxg5");
  });

  it("has the side ahead give back its lead, and the side behind play its best", () => {
    expect(after([[line(300, "e2e4"), line(10, "a2a3"), line(-200, "h2h4")]]).game.fen).to.contain("/P7/");
    expect(after([[line(-100, "a2a3"), line(-200, "e2e4")]]).game.fen).to.contain("/P7/");
  });

  it("does not repeat a position, and ends when a mate is seen", () => {
    const shuffle = ["g1f3", "g8f6", "f3g1"].map((move) => [line(0, move)]);
    expect(after([...shuffle, [line(0, "f6g8"), line(-90, "a7a6")]]).game.fen).to.contain("/p4n2/");
    expect(after([[line(Infinity, "e2e4"), line(0, "d2d4")]]).game.isOver).to.equal(true);
  });
});

describe("a folder of shards", () => {
  const scratch = scratchFiles();
  const ORIGIN = { teacher: "T", settings: { seed: 1 } };
  const board = boardFromFen("7k/8/8/8/8/8/8/KQ6 w - -");
  function fill(folder, total, origin = ORIGIN, shardSize = 3) {
    const store = new ShardStore(folder, origin, shardSize);
    for (let batch = store.firstBatch; store.count < total; batch++) {
      const records = Records.allocate(7);
      for (let index = 0; index < 7; index++) records.write(index, board, index, batch * 32 + index);
      store.add(records.bytes, total);
    }
    store.save();
    return folder;
  }

  it("ends the same wherever its run was stopped", () => {
    const whole = filesIn(fill(scratch(), 16));
    expect(whole).to.have.length(6);
    for (const stop of [1, 3, 7, 8, 13, 16])
      expect(filesIn(fill(fill(scratch(), stop), 16))).to.deep.equal(whole);
  });

  it("scatters the games of a full shard, and loses or repeats no record when it goes on from one", () => {
    const gamesIn = (folder) =>
      findShards([folder]).flatMap((shard) => {
        const records = readRecords(shard);
        return Array.from({ length: records.count }, (_, index) => records.game(index));
      });
    const inOrder = gamesIn(fill(scratch(), 45, ORIGIN, 100));
    const games = gamesIn(fill(fill(scratch(), 30, ORIGIN, 30), 45, ORIGIN, 30));
    expect(games.slice(0, 5).map((game) => inOrder.indexOf(game))).to.deep.equal([0, 6, 12, 18, 24]);
    expect(games.toSorted((a, b) => a - b)).to.deep.equal(inOrder);
  });

  it("is not continued with other settings, or with a shard missing", () => {
    const folder = fill(scratch(), 7);
    expect(() => fill(folder, 9, { ...ORIGIN, settings: { seed: 2 } })).to.throw("made with seed 1, not 2");
    rmSync(join(folder, "000001.shard"));
    expect(() => fill(folder, 9)).to.throw("000001.shard is missing");
  });
});

describe("snail label", () => {
  const scratch = scratchFiles();
  const argsFor = (teacher, out, flags) => [
    ...[SNAIL, "label", teacher, "--out", out, "--json"],
    ...`--multipv 2 --random-plies 12 --concurrency 1 --positions 200 ${flags}`.trim().split(" "),
  ];
  const label = (teacher, out, flags = "") =>
    spawnSync(process.execPath, argsFor(teacher, out, flags), { encoding: "utf8" });
  let counter;
  beforeEach(() => {
    const outfile = `${scratch()}.js`;
    buildSync({
      entryPoints: [join(__dirname, "counting-teacher.ts")],
      bundle: true,
      platform: "node",
      outfile,
    });
    counter = `"${outfile}"`;
  });

  it("takes Snail as a teacher, passes on its warnings, and leaves no logs", () => {
    const [out, logs] = [scratch(), scratch()];
    const { stderr } = label(`snail --set "LogDir=${logs}"`, out, "--hash 1 --set NetFile=missing.nnue");
    expect(stderr).to.match(/^Snail .* says: .*missing\.nnue/m);
    expect(findShards([out])[0].count).to.equal(200);
    expect(existsSync(logs)).to.equal(false);
    expect(label("snail", scratch(), "--ini missing.ini").stderr).to.contain("cannot read missing.ini");
  });

  it("stores what the teacher said of each position, and who the teacher was", () => {
    const out = scratch();
    expect(label(counter, out).stderr).to.equal("");
    const [shard] = findShards([out]);
    expect(shard).to.deep.include({ teacher: "Counter", count: 200 });
    expect(shard.settings).to.include({ seed: 1, limit: "depth 1", multiPv: 2 });
    const [records, board] = [readRecords(shard), new Board()];
    for (let index = 0; index < records.count; index++) {
      records.load(index, board);
      const [placement] = fenOf(board).split(" ");
      const forWhite = 7 + 100 * (placement.match(/[A-Z]/g).length - placement.match(/[a-z]/g).length);
      expect(records.score(index)).to.equal(board.sideToMove === 0 ? forWhite : -forWhite);
    }
  });

  it("goes on with a folder whose shards name no stride as if it had asked at every ply", () => {
    const [out, reference] = [scratch(), scratch()];
    label(counter, reference, "--stride 1 --keep-captures");
    const [shard] = findShards([reference]);
    const settings = { ...shard.settings, stride: undefined, keepCaptures: undefined };
    mkdirSync(out);
    writeShard(join(out, "000000.shard"), { ...shard, settings }, readRecords(shard).slice(0, 50));
    expect(label(counter, out, "--stride 5").stderr).to.contain("made with stride 1, not 5");
    label(counter, out);
    expect(filesIn(out)).to.deep.equal(filesIn(reference));
  });

  it("goes on with a folder by the plan in its header", () => {
    const [out, reference] = [scratch(), scratch()];
    label(counter, reference, "--seed 7 --lead 30");
    label(counter, out, "--seed 7 --lead 30 --positions 50");
    label(counter, out);
    expect(filesIn(out)).to.deep.equal(filesIn(reference));
  });

  it("makes the same bytes with two teachers, of which one crashes once", () => {
    const [out, reference] = [scratch(), scratch()];
    label(counter, reference);
    const { stdout } = label(`${counter} crash-once "${scratch()}"`, out, "--concurrency 2");
    expect(JSON.parse(stdout)).to.include({ positions: 200, complete: true });
    expect(filesIn(out)).to.deep.equal(filesIn(reference));
  });

  it("names the cause when the teacher keeps crashing, cheats or lacks an option", () => {
    expect(label(`${counter} crash`, scratch()))
      .to.include({ status: 1 })
      .and.property("stderr")
      .contains("exited with status 3");
    expect(label(`${counter} cheat`, scratch()).stderr).to.contain('illegal move "a1a1"');
    expect(label(counter, scratch(), "--set Style=wild").stderr).to.contain('no option "Style"');
  });

  it("saves what it has on Ctrl-C", async function () {
    if (process.platform === "win32") this.skip();
    const out = scratch();
    const args = argsFor(`${counter} crash-once "${scratch()}"`, out, "--positions 1000000");
    const child = spawn(process.execPath, args);
    // The crash is reported as the first batch arrives.
    await once(child.stderr, "data");
    child.kill("SIGINT");
    expect((await once(child, "close"))[0]).to.equal(130);
    expect(findShards([out])[0].count).to.be.within(1, 999_999);
  });
});
