import { expect } from "chai";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { replaceFile } from "../../../tools/shared/output-file";
import { declareOutputs, OutputFile } from "../../../tools/shared/outputs";
import { SNAIL } from "../../protocol/support/program";
import { useScratchFolder } from "../../support/scratch-folder";
import { scripted } from "../match/scripted";

const SHARD = join(__dirname, "../../released/000000.shard");
const onUnix = process.platform === "win32" ? it.skip : it;

describe("a user's file", () => {
  const scratch = useScratchFolder();
  const at = (name: string) => join(scratch.path, name);
  const read = (name: string) => fs.readFileSync(at(name), "latin1");
  const snail = (words: string) =>
    spawnSync(process.execPath, [SNAIL, ...words.split(" ")], {
      cwd: scratch.path,
      encoding: "utf8",
      timeout: 60_000,
    });
  const tune = "tune a.shard --set Evaluator=snail --epochs 0 --hold-out 50";
  const train = "train a.shard --width 32 --epochs 1 --threads 1 --pool 65536";
  const spsa = "spsa --games 2 --nodes 1 --max-moves 1 --out . --parameters";

  beforeEach(() => {
    fs.copyFileSync(SHARD, at("a.shard"));
    scratch.write("games.pgn", "1. e4 e5 1-0\n\n".repeat(9));
    scratch.write("numbers", "MaxDepth, int, 5, 1, 9, 4, 0.05");
  });

  for (const [words, name] of [
    ["review --pgn mine games.pgn", "mine"],
    ["review games.pgn --svg mine", "mine"],
    ["calibrate games.pgn --svg mine", "mine"],
    ["calibrate games.pgn --set Evaluator=snail --out mine", "mine"],
    [tune, "snail.weights"],
    [`${train} --out mine`, "mine"],
    [`${train} --out mine`, "mine.checkpoint"],
    [`${spsa} numbers`, "values.txt"],
  ]) {
    it(`${name} is refused before the work of ${words}`, () => {
      scratch.write(name, "precious");
      const { status, stdout, stderr } = snail(words);
      expect(stderr).to.match(/^snail: \S+ exists already.*--force\n$/);
      expect([status, stdout, read(name)]).to.deep.equal([1, "", "precious"]);
      expect(fs.readdirSync(scratch.path)).to.have.length(4);
    });
  }

  for (const [words, name] of [
    [`${tune} --force --out ./a.shard`, "a.shard"],
    [`${train} --force --out a.shard`, "a.shard"],
    [`${spsa} values.txt --force`, "values.txt"],
    ["match snail snail --openings games.pgn --pgn games.pgn", "games.pgn"],
    ["match snail snail --trace games.pgn --pgn games.pgn", "games.pgn"],
  ]) {
    it(`cannot serve twice in ${words}`, () => {
      fs.copyFileSync(at("numbers"), at("values.txt"));
      const before = read(name);
      expect(snail(words).stderr).to.contain("must be different files");
      expect(read(name)).to.equal(before);
    });
  }

  it("gives way to --force, even as the weights that the tuning starts from", () => {
    scratch.write("mine", "old");
    expect(snail(`${tune} --out mine --force`).status).to.equal(0);
    expect(snail(`${tune} --set WeightsFile=mine --out mine --force`).stdout).to.contain("Wrote mine");
    expect(read("mine")).to.contain("Tuned snail");
  });

  it("is not replaced by a resumed training, unless it is that run's net", () => {
    snail(`${train} --out net`);
    expect(snail("train --resume --threads 1 --out net").stdout).to.contain("Wrote net");
    scratch.write("net", "another net");
    expect(snail("train --resume --out net").stderr).to.contain("exists already");
    expect(read("net")).to.equal("another net");
  });

  it("stays if it appears during the work, and so does the work", () => {
    const output = new OutputFile(at("a.weights"));
    scratch.write("a.weights", "theirs");
    const { error } = console;
    let notice = "";
    console.error = (text) => (notice += text);
    try {
      for (const text of ["draft", "ours"]) output.write(text);
    } finally {
      console.error = error;
    }
    expect([read("a.weights"), read("a-2.weights")]).to.deep.equal(["theirs", "ours"]);
    expect(notice).to.contain("a-2.weights");
  });

  onUnix("is known by any of its names, even before it exists", () => {
    fs.linkSync(at("games.pgn"), at("hard"));
    fs.symlinkSync("future", at("dangling"));
    fs.symlinkSync(".", at("here"));
    expect(() => declareOutputs([at("hard")], [at("games.pgn")])).to.throw("also an input");
    expect(() => declareOutputs([at("dangling"), at("here/future")])).to.throw("also another output");
    expect(() => new OutputFile(at("dangling"))).to.throw("exists already");
  });

  onUnix("keeps its links and permissions when it is replaced", () => {
    fs.chmodSync(scratch.write("real", "old"), 0o662);
    fs.symlinkSync("real", at("soft"));
    replaceFile(at("soft"), "new");
    expect([read("real"), fs.statSync(at("real")).mode & 0o777]).to.deep.equal(["new", 0o662]);
    fs.linkSync(at("real"), at("hard"));
    replaceFile(at("hard"), "newer");
    expect(read("soft")).to.equal("newer");
    fs.symlinkSync("future", at("dangling"));
    replaceFile(at("dangling"), "made");
    expect(read("future")).to.equal("made");
  });

  it("is not replaced even by force if it is write-protected", function () {
    if (process.getuid?.() === 0) this.skip();
    fs.chmodSync(scratch.write("locked", "old"), 0o444);
    expect(() => new OutputFile(at("locked"), true)).to.throw("access to it is refused");
    expect(() => replaceFile(at("locked"), "new")).to.throw("access to it is refused");
  });

  describe("with nobody reading what is printed", () => {
    async function unread(...words: string[]) {
      const child = spawn(process.execPath, [SNAIL, ...words], { cwd: scratch.path });
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
      return (await once(child, "exit"))[0];
    }

    it("is finished by a review", async () => {
      expect(await unread(..."review games.pgn --nodes 10 --json --pgn out --svg svg".split(" "))).to.equal(
        0,
      );
      expect(read("out").match(/\[Event/g)).to.have.length(9);
      expect(read("svg")).to.contain("</svg>");
    });

    onUnix("is finished by a match that traces into the pipe", () => {
      const words = `match --protocol uci --max-moves 1 --games 4 --pgn out --trace /dev/stdout`.split(" ");
      const shell = ["-c", '"$@" | true', "sh", process.execPath, SNAIL, ...words, scripted(), scripted()];
      spawnSync("sh", shell, { cwd: scratch.path });
      expect(read("out").match(/\[Event/g)).to.have.length(4);
    });

    it("is not waited for by a command that only prints", async () => {
      expect(await unread("genfens 1000000000 seed 1 book None")).to.equal(0);
    });
  });
});
