import { expect } from "chai";
import { Chess } from "chess.js";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { useScratchFolder } from "../support/scratch-folder";
import { Program, SNAIL } from "./support/program";

describe("the built program", () => {
  let program: Program | undefined;
  // Hooks run in the order given, and the program must have written its last log before its folder is removed.
  afterEach(async () => {
    program?.child.kill();
    await program?.exited;
  });
  const scratch = useScratchFolder();
  // The logs go beside it.
  beforeEach(() => scratch.write("snail.ini", "Log = on"));
  const start = (...args: string[]) => (program = new Program(args, scratch.path));

  it("plays a whole game under xboard, outlives SIGINT, and has it all logged when SIGTERM comes", async () => {
    // xboard passes an empty argument after a quoted path.
    const snail = start("");
    await snail.ask(["xboard", "protover 2", "memory 8", "cores 1", "new", "sd 2", "ping 1"], /^pong 1/);
    if (process.platform !== "win32") snail.child.kill("SIGINT");
    const referee = new Chess();
    while (!referee.isGameOver()) {
      const said = await snail.ask(["go", "ping 2"], /^pong 2/);
      referee.move(said.find((line) => line.startsWith("move "))!.slice(5));
      expect(said.some((line) => /^(1-0|0-1|1\/2|offer draw)/.test(line))).to.equal(referee.isGameOver());
    }
    snail.child.kill("SIGTERM");
    await snail.exited;
    const names = readdirSync(join(scratch.path, "logs"));
    expect(names).to.have.length(1);
    const log = readFileSync(join(scratch.path, "logs", names[0]), "utf8");
    expect([...log.matchAll(/^\d+\.+ (\S+)/gm)].map((match) => match[1])).to.deep.equal(referee.history());
    expect(log).to.match(/^Hash +8\.0 MB/m);
    expect(snail.stderr).to.equal("");
  });

  it("gives one legal move for each of many hurried UCI searches in one write", async () => {
    const snail = start("--set", "Log=off");
    const searches = [
      ["go infinite", "stop"],
      ["go ponder wtime 3 btime 3", "ponderhit"],
      ["go wtime 0 btime 0 winc 60000 binc 60000"],
      ["go wtime -50 btime -50 movestogo 1"],
      ["go ponder", "stop"],
    ];
    const fens = ["4k3/8/8/8/8/8/4P3/K7 w - - 0 1", "7k/4p3/8/8/8/8/8/4K3 b - - 0 1"];
    const count = 30;
    snail.send("uci");
    for (let index = 0; index < count; index++)
      snail.send(`position fen ${fens[index % 2]}`, ...searches[index % searches.length]);
    for (let index = 0; index < count; index++) {
      const said = await snail.ask([], /^bestmove/);
      const move = said.at(-1)!.split(" ")[1];
      new Chess(fens[index % 2]).move(move);
      expect(said.at(-2)).to.match(new RegExp(`^info .* score .* pv ${move}`));
    }
    expect(await snail.ask(["isready"], /^readyok/)).to.deep.equal(["readyok"]);
  });

  it("gives one legal move for each of many hurried xboard searches", async () => {
    const snail = start("--set", "Log=off");
    const searches = [
      ["st 600", "go", "?"],
      ["level 0 1 60", "time 0", "go"],
      ["level 1 1 0", "time -5", "go"],
    ];
    await snail.ask(["xboard", "protover 2", "new", "hard", "ping 0"], /^pong 0/);
    const referee = new Chess();
    for (let index = 0; index < 15 && !referee.isGameOver(); index++) {
      const said = await snail.ask([...searches[index % searches.length], "ping 1"], /^pong 1/);
      const moves = said.filter((line) => line.startsWith("move "));
      expect(moves).to.have.length(1);
      referee.move(moves[0].slice(5));
    }
  });

  it("exits quietly from xboard's analysis at the end of its input", async () => {
    const snail = start();
    await snail.ask(["xboard", "new", "force", "analyze"], /^3 /);
    snail.child.stdin.end();
    expect(await snail.exited).to.deep.equal([0, null]);
    expect(snail.stderr).to.equal("");
  });

  it("analyses under xboard, and answers a dot that nothing follows", async () => {
    const snail = start();
    await snail.ask(["xboard", "new", "force", "analyze"], /^3 -?\d+ \d+ \d+ [a-h]/);
    expect((await snail.ask(["."], /^stat01/)).at(-1)).to.match(/^stat01: \d+ \d+ \d+ \d+ 20\b/);
  });

  it("reads snail.ini from the working directory, reports its bad line, and plays on", async () => {
    scratch.write("snail.ini", "MultiPV = 2\r\nHsah = 4\r\n");
    const said = await start().ask(["uci", "go depth 2"], /^bestmove/);
    expect(said.join("\n")).to.match(/^info string .*line 2.*Hash$/m);
    expect(said.at(-2)).to.contain("multipv 2");
  });

  const endings: Record<string, (snail: Program) => void> = {
    "at quit, though its input stays open": (snail) => snail.send("quit"),
    "at the end of its input": (snail) => snail.child.stdin.end(),
    "when its output is closed": (snail) => {
      snail.child.stdout.destroy();
      snail.send("isready");
    },
  };
  for (const [when, end] of Object.entries(endings)) {
    it(`exits quietly from a search ${when}`, async () => {
      const snail = start();
      await snail.ask(["uci", "go infinite"], /^info depth/);
      end(snail);
      expect(await snail.exited).to.deep.equal([0, null]);
      expect(snail.stderr).to.equal("");
    });
  }

  it("ends a tool quietly when its output is closed", async () => {
    const snail = start(
      "epd",
      scratch.write("suite.epd", "4k3/8/8/8/8/8/8/4K2R w K - bm O-O;\n".repeat(3)),
      "--depth",
      "1",
    );
    snail.child.stdout.destroy();
    expect(await snail.exited).to.deep.equal([0, null]);
    expect(snail.stderr).not.to.contain("EPIPE");
  });

  it("refuses a command that it does not have, and does not wait for a GUI", () => {
    const { status, stderr } = spawnSync(process.execPath, [SNAIL, "bnech"], { encoding: "utf8" });
    expect(status).to.equal(1);
    expect(stderr).to.contain("unknown command 'bnech'");
  });
});
