import { expect } from "chai";
import { buildSync } from "esbuild";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { makeFolder } from "../../../tools/shared/output-file";
import { useScratchFolder } from "../../support/scratch-folder";
import { scripted } from "../match/scripted";

const ROOT = join(__dirname, "../../..");
const SNAIL = join(ROOT, "dist/snail.js");

/** A limit on the size of a file stands in for the full disk, and Windows has none. */
(process.platform === "win32" ? describe.skip : describe)("a disk that fills", () => {
  const scratch = useScratchFolder();
  const read = (name: string) => readFileSync(join(scratch.path, name), "utf8");
  const files = () => readdirSync(scratch.path, { recursive: true }).sort();

  function node(kilobytes: number | "unlimited", ...args: string[]) {
    const words = ["-c", `ulimit -f ${kilobytes}; exec "$@"`, "bash", process.execPath, ...args];
    return spawnSync("bash", words, { cwd: scratch.path, encoding: "utf8" });
  }

  function expectFailure(kilobytes: number, file: string, flags: string, ...more: string[]) {
    const { status, stdout, stderr } = node(kilobytes, SNAIL, ...flags.split(" "), ...more);
    expect(stderr)
      .to.match(new RegExp(`^snail: cannot write ${file}: .*\n$`, "m"))
      .and.not.include("    at ");
    expect(status).to.equal(1);
    return stdout;
  }

  const engines = [scripted(), scripted()];
  const match = "match --protocol uci --max-moves 1 --games 6 --json";
  const label = "label snail --out . --concurrency 1 --hash 1 --multipv 4 --positions 300";

  it("leaves a match with whole games and their score, and it resumes", () => {
    const { games } = JSON.parse(expectFailure(1, "a.pgn", `${match} --pgn a.pgn`, ...engines));
    expect(games).to.be.within(1, 5);
    expect(read("a.pgn").split(/\[Event |1\/2-1\/2\n\n/)).to.have.length(2 * games + 1);
    const resumed = node("unlimited", SNAIL, ...`${match} --pgn a.pgn --resume`.split(" "), ...engines);
    expect(JSON.parse(resumed.stdout)).to.include({ games: 6, complete: true });
    expect(
      read("a.pgn")
        .match(/(?<=Round ")\d/g)
        .join(""),
    ).to.equal("123456");
  });

  it("stops a match at its trace, before the first game or during one, and blames no engine", () => {
    for (const kilobytes of [0, 2]) {
      const report = JSON.parse(expectFailure(kilobytes, "trace", `${match} --trace trace`, ...engines));
      expect(report).to.include({ complete: false, wins: 0, losses: 0 });
      expect(read("trace")).to.match(/(^|\n)$/);
    }
  });

  it("leaves what label, tune and train had written, and no fragment", () => {
    expectFailure(1, "000000.shard", label);
    expect(files()).to.deep.equal([]);
    node("unlimited", SNAIL, ...label.split(" "));

    scratch.write("weights", "earlier");
    expectFailure(
      0,
      "weights",
      "tune . --set Evaluator=snail --epochs 0 --hold-out 50 --out weights --force",
    );
    expect(read("weights")).to.equal("earlier");

    expectFailure(100, "net.checkpoint", "train . --width 32 --epochs 1 --threads 1 --pool 65536 --out net");
    expect(files()).to.deep.equal(["000000.shard", "net", "weights"]);
  });

  it("leaves a review with whole games, or else the earlier file", () => {
    scratch.write("in.pgn", "1. e4 e5 *\n\n".repeat(9));
    scratch.write("out.pgn", "earlier");
    expectFailure(0, "out.pgn", "review in.pgn --nodes 10 --pgn out.pgn --force");
    expect([files(), read("out.pgn")]).to.deep.equal([["in.pgn", "out.pgn"], "earlier"]);
    expectFailure(1, "out.pgn", "review in.pgn --nodes 10 --pgn out.pgn --force");
    expect(read("out.pgn")).to.match(/^(\[Event [^*]+"\*"[^*]+\*\n\n){2,8}$/);
  });

  it("lets a game be saved again under the same name, and keeps its earlier save", () => {
    const program = `
      const saver = new (require(${JSON.stringify(join(ROOT, "tools/play/pgn-saver"))}).PgnSaver)();
      for (const length of [2000, 10, 2000]) {
        try { saver.save("x".repeat(length), "game"); } catch (error) { console.log(error.message); }
      }`;
    const bundle = buildSync({
      stdin: { contents: program, resolveDir: ROOT },
      bundle: true,
      platform: "node",
      write: false,
    });
    expect(
      node(1, "-e", bundle.outputFiles[0].text).stdout.match(/^Cannot save to .*game\.pgn: /gm),
    ).to.have.length(2);
    expect([files(), read("game.pgn")]).to.deep.equal([["game.pgn"], "x".repeat(10)]);
  });
});

describe("an output folder", () => {
  const scratch = useScratchFolder();

  it("is made with those above it, but not where a file stands", () => {
    makeFolder(join(scratch.path, "a", "b"));
    scratch.write("a/b/taken", "mine");
    const taken = join(scratch.path, "a", "b", "taken");
    expect(() => makeFolder(taken)).to.throw(/cannot write .*taken: (a file stands|it exists)/);
    expect(readFileSync(taken, "utf8")).to.equal("mine");
  });
});
