import { expect } from "chai";
import fs, { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LogFile } from "../../protocol/log/log-file";
import { gameAfter } from "../support/games";
import { useScratchFolder } from "../support/scratch-folder";
import { Gui, uciGui, withoutInfo, xboardGui } from "./support/scripted";

describe("the log", () => {
  const scratch = useScratchFolder();
  const folder = () => join(scratch.path, "deep", "logs");
  const logging = () => ({ Log: true, LogDir: folder() });
  const logs = () =>
    readdirSync(folder())
      .sort()
      .map((name) => readFileSync(join(folder(), name), "utf8"));
  /** The first column of each log, below its titles. */
  const games = () =>
    logs().map((log) =>
      log
        .split(/^Move .*\n/m)[1]
        .trim()
        .split("\n")
        .map((line) => (/^\d/.test(line) ? line.slice(0, 15).trim() : line.replace(/ +/, " ")))
        .join(" "),
    );
  const play = async (gui: Gui, position: string, move: string) => {
    await gui.say(`position ${position}`, "go depth 5");
    return withoutInfo(await gui.finish(move));
  };

  it("starts with the version, the settings and the hash really allocated", async () => {
    const gui = await xboardGui({ ...logging(), Hash: 2 });
    await gui.say("memory 68", "name Some One", "go", "?");
    const [log] = logs();
    expect(log).to.match(/^Snail \d+\.\d+/);
    for (const text of ["Some One", "Preset=modern", "NullMove=on", "209,714 records in 2,097,140 bytes"])
      expect(log).to.contain(text);
    expect(log).to.match(/^Note +Hash 2 from snail.ini outranks the 68/m);
  });

  it("has each move as soon as it is made, with its figures under their titles", async () => {
    const gui = await xboardGui(logging());
    await gui.say("level 0 1 0", "e2e4");
    await gui.finish("e5 Nf3 Nc6");
    const [titles, theirs, ours] = logs()[0].trimEnd().split("\n").slice(-3);
    expect(theirs).to.equal("1. e4");
    expect(ours).to.match(/^1\.\.\. e5 +\+0\.25 +5\/9 +12,345 +10,037 +[\d.]+ +[\d.]+ +0\.7% {2}e5 Nf3 Nc6$/);
    const columnEnds = (line: string) =>
      [...line.slice(15).matchAll(/\S+/g)].map((m) => m.index + m[0].length);
    expect(columnEnds(ours).slice(0, 7)).to.deep.equal(columnEnds(titles).slice(0, 7));
  });

  it("is one file for each game, with takebacks, changes and the result", async () => {
    const gui = await xboardGui(logging());
    await gui.say("e2e4");
    await gui.finish("e5");
    await gui.say("remove", "option MultiPV=2", "d2d4");
    await gui.finish("d5");
    await gui.say("force", "c2c4", "result 1-0 {Black resigns}", "new", "go");
    await gui.finish("c4");
    expect(games()).to.deep.equal([
      "1. e4 1... e5 Note 2 plies taken back 1. d4 Changed MultiPV=2 1... d5 2. c4 Result 1-0 {Black resigns}",
      "1. c4",
    ]);
  });

  it("is not made when it is off, for a game without moves, for analysis or for a ponder miss", async () => {
    await (await xboardGui({ ...logging(), Log: false })).say("go", "?");
    await (await xboardGui(logging())).say("result *", "new", "force", "e2e4", "analyze", "exit", "new");
    await (await uciGui(logging())).say("ucinewgame", "go infinite", "stop", "go ponder wtime 5", "stop");
    expect(existsSync(folder())).to.equal(false);
  });

  it("tells a new UCI game from the old one without ucinewgame", async () => {
    const gui = await uciGui(logging());
    await play(gui, "startpos", "e4");
    await play(gui, "startpos moves e2e4 e7e5", "Nf3");
    await play(gui, "startpos moves d2d4", "d5");
    await play(gui, "fen 6k1/8/6K1/8/8/8/8/1R6 w - - 0 9", "Rb8");
    await gui.conversation.finish();
    expect(games()).to.deep.equal([
      "1. e4 1... e5 2. Nf3",
      "1. d4 1... d5",
      "9. Rb8# Result 1-0 {White mates}",
    ]);
  });

  it("follows a game that comes as a new FEN for every move", async () => {
    const gui = await uciGui(logging());
    await play(gui, "startpos", "e4");
    await play(gui, `fen ${gameAfter("e4 c5").fen()}`, "Nf3");
    await play(gui, `fen ${gameAfter("e4 c5").fen()} moves g1f3 d7d6`, "d4");
    expect(games()).to.deep.equal(["1. e4 1... c5 2. Nf3 2... d6 3. d4"]);
  });

  it("keeps an opponent's name as text on one line, and out of the file's name", async () => {
    const gui = await uciGui(logging());
    await gui.say('setoption name UCI_Opponent value ../"Zoë"\\ \u001b[2J\u0000\u2028x');
    await play(gui, "startpos", "e4");
    expect(logs()[0]).to.contain('\nOpponent  ../"Zoë"\\ ?[2J?x\n');
    expect(readdirSync(folder())[0]).to.match(/^snail-[\d-]+\.log$/);
  });

  it("never overwrites another that started in the same millisecond", () => {
    const started = new Date();
    for (const text of ["first", "second"]) {
      const file = new LogFile(folder(), started, expect.fail);
      file.write([text]);
      file.close();
    }
    expect(logs()).to.deep.equal(["first\n", "second\n"]);
  });

  it("in a folder that cannot be made gets one message, and play goes on", async () => {
    const gui = await uciGui({ Log: true, LogDir: join(scratch.write("file", ""), "logs") });
    expect((await play(gui, "startpos", "e4")).join()).to.match(/^bestmove e2e4,info string No log in /);
    await gui.say("ucinewgame");
    expect(await play(gui, "startpos", "d4")).to.deep.equal(["bestmove d2d4"]);
  });

  it("on a disk that fills up gets one message, and play goes on", async () => {
    const gui = await uciGui(logging());
    await play(gui, "startpos", "e4");
    const { writeFileSync } = fs;
    fs.writeFileSync = () => {
      throw Object.assign(new Error("no space left"), { code: "ENOSPC" });
    };
    try {
      expect((await play(gui, "startpos moves e2e4 e7e5", "d4")).join()).to.match(
        /^bestmove d2d4,info string No log/,
      );
      expect(await play(gui, "startpos moves e2e4 e7e5 d2d4", "d6")).to.deep.equal(["bestmove d7d6"]);
    } finally {
      fs.writeFileSync = writeFileSync;
    }
  });
});
