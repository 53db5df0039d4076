import { expect } from "chai";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createEngine } from "../../engine";
import { Game } from "../../engine/chess/game";
import { makeNetFile } from "../../engine/formats/net-file";
import { host } from "../../engine/host/node";
import { stackFrom } from "../../tools/shared/settings";
import { makeBook } from "../support/games";
import { randomNet } from "../support/nets";
import { useScratchFolder } from "../support/scratch-folder";
import { bytesOf } from "../../scripts/check/syzygy/writer";
import { constantWdl } from "../support/syzygy-tables";
import { Program } from "./support/program";
import { Gui } from "./support/scripted";
import { SteppedGui } from "./support/stepped";

const PAWN_UP = "4k3/ppp5/8/8/8/8/PPPP4/4K3 w - - 0 1";
const weights = (pawn) => `Version = 1\nEvaluator = mobility\nMaterial = ${pawn} 300 300 500 900\n`;
const scoreIn = (said) => Number(/.*score cp (-?\d+)/s.exec(said.join("\n"))![1]);
const notices = (said) => said.filter((line) => line.startsWith("info string"));

describe("a file that changes under the same path", () => {
  const scratch = useScratchFolder();

  const mishaps = {
    empty: () => scratch.write("snail.ini", ""),
    "only a byte order mark and a line's end": () => scratch.write("snail.ini", "\uFEFF\r\n"),
    zeros: () => scratch.write("snail.ini", new Uint8Array(30)),
    missing: () => rmSync(join(scratch.path, "snail.ini")),
    unreadable: () => scratch.write("snail.ini", "#".repeat(300_000)),
  };
  for (const [name, happen] of Object.entries(mishaps)) {
    it(`snail.ini keeps its last settings while it is ${name}, whether it was named or found`, () => {
      const before = process.cwd();
      process.chdir(scratch.path);
      try {
        for (const flags of [[], [{ ini: "snail.ini" }]]) {
          scratch.write("snail.ini", "Preset = classic\nLevel = 3");
          const stack = stackFrom(flags);
          happen();
          for (let game = 0; game < 2; game++)
            expect(stack.refreshIni()).to.contain("last settings are kept");
          expect(stack.settings).to.include({ Preset: "classic", Level: 3 });
          scratch.write("snail.ini", "; Level = 3");
          stack.refreshIni();
          expect(stack.settings).to.include({ Preset: "modern", Level: 20 });
        }
      } finally {
        process.chdir(before);
      }
    });
  }

  describe("snail.ini in xboard's dialog", () => {
    const start = async () => {
      const gui = new Gui(stackFrom([{ ini: scratch.write("a.ini", "Log = off") }]));
      await gui.say("xboard", "protover 2", "option Elo=900", "option LimitStrength=1", "new");
      return gui;
    };
    const NEW_LIST = ['feature option="MultiPV -spin 3 1 256"', 'feature option="Elo -spin 900 300 3000"'];

    it("is offered anew after a change, and only then", async () => {
      const gui = await start();
      scratch.write("a.ini", "Log = off\nMultiPV = 3");
      const said = await gui.say("new");
      expect([said[0], said.at(-1)]).to.deep.equal(["feature done=0", "feature done=1"]);
      expect(said).to.include.members(NEW_LIST);
      expect(await gui.say("go", "new")).to.deep.equal([]);
    });

    it("waits for go in a match, where xboard would double its list", async () => {
      const gui = await start();
      await gui.say("computer");
      scratch.write("a.ini", "Log = off\nMultiPV = 3");
      expect(await gui.say("new", "force", "computer")).to.deep.equal([]);
      expect(await gui.say("go")).to.include.members(NEW_LIST);
    });
  });

  const SEARCH = [`position fen ${PAWN_UP}`, "go depth 2"];
  for (const key of ["WeightsFile", "NetFile"]) {
    const content = (n) => (key === "NetFile" ? makeNetFile(host, randomNet(32, n)) : weights(100 * n));
    const Evaluator = key === "NetFile" ? "neural" : "mobility";

    it(`${key} is read again at a new game and when it is set again, and leaves nothing in the hash`, async () => {
      const path = scratch.write("file", content(1));
      const settings = { Evaluator, [key]: path, KeepHash: true };
      const gui = new SteppedGui(settings);
      const scores = [scoreIn(await gui.say(...SEARCH))];
      for (const command of ["ucinewgame", `setoption name ${key} value ${path}`]) {
        scratch.write("file", content(scores.length + 1));
        scores.push(scoreIn(await gui.say(command, ...SEARCH)));
        expect(scores.at(-1)).to.equal(scoreIn(await new SteppedGui(settings).say(...SEARCH)));
      }
      expect(new Set(scores).size).to.equal(3);
    });

    it(`${key} starts no thread while it is unchanged, and stays in use while it is half saved`, async () => {
      const gui = new SteppedGui({ Evaluator, [key]: scratch.write("file", content(1)) });
      const score = scoreIn(await gui.say(...SEARCH));
      await gui.say("ucinewgame", "isready");
      scratch.write("file", "");
      const said = await gui.say("ucinewgame", "ucinewgame", ...SEARCH);
      expect(notices(said)).to.have.length(1);
      expect([scoreIn(said), gui.threadsStarted]).to.deep.equal([score, 1]);
    });
  }

  it("weights are read again at the library's new game, for searches and for evaluate", async () => {
    const WeightsFile = scratch.write("file", weights(100));
    const engine = createEngine({ settings: { Evaluator: "mobility", WeightsFile, Hash: 1 } });
    const scores = async () => [
      (await engine.bestMove({ fen: PAWN_UP, depth: 2 }))!.line!.score.cp!,
      (await engine.evaluate({ fen: PAWN_UP })).score,
    ];
    try {
      const before = await scores();
      scratch.write("file", weights(250));
      engine.newGame();
      (await scores()).forEach((score, index) => expect(score).to.be.above(before[index] + 50));
    } finally {
      await engine.close();
    }
  });

  it("a book that was refused is told of once, and is used once it is mended", async () => {
    for (const command of ["new", `option BookFile=${join(scratch.path, "book.bin")}`]) {
      const gui = new SteppedGui({ OwnBook: true, BookFile: scratch.write("book.bin", "cut") });
      expect((await gui.say("xboard", "new", "ping 1", "new", "ping 2")).join()).to.match(
        /^tellusererror Playing without[^,]*,[^,]*,pong 1,pong 2$/,
      );
      scratch.write("book.bin", makeBook([[new Game().board, "h2h4", 1]]));
      expect(await gui.say(command, "go")).to.deep.equal(["move h2h4"]);
    }
  });

  it("a tablebase folder gives its new and its rewritten tables, and no score of the old ones", async () => {
    mkdirSync(join(scratch.path, "tables"));
    const setPath = `setoption name SyzygyPath value ${join(scratch.path, "tables")}`;
    const snail = new Program(["--set", "Log=off", "--set", "Preset=classic", "--hash", "1"]);
    // Rxa8 leads into the table.
    const scoreAfter = async (command) =>
      scoreIn(await snail.ask([command, "position fen n7/8/8/4k3/8/8/8/R3K3 w", "go depth 4"], /^bestmove/));
    try {
      expect(await scoreAfter(setPath)).to.be.within(300, 3000);
      scratch.write("tables/KRvK.rtbw", bytesOf(constantWdl("KRk", 2)));
      expect(await scoreAfter(setPath)).to.be.above(5000);
      scratch.write("tables/KRvK.rtbw", bytesOf(constantWdl("KRk", 0)));
      expect(await scoreAfter("ucinewgame")).to.be.below(400);
    } finally {
      snail.child.kill();
      await snail.exited;
    }
  });
});
