import { expect } from "chai";
import { mock } from "node:test";
import { makeCoordinates } from "../../engine/chess/coordinates";
import { Gui, uciGui, withoutInfo } from "./support/scripted";

const CHESS960 = "1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w GBgb - 0 1";

describe("UCI", () => {
  let gui: Gui;
  beforeEach(async () => (gui = await uciGui()));

  describe("options", () => {
    it("are declared as clients look for them, with the ini file's values as defaults", async () => {
      const said = await new Gui({ Hash: 32, NullMove: false }).say("uci");
      expect(said[0]).to.match(/^id name Snail \d/);
      expect(said.at(-1)).to.equal("uciok");
      expect(said).to.include.members(
        [
          "Hash type spin default 32 min 0 max 2048",
          "Threads type spin default 1 min 1 max 64",
          "Move Overhead type spin default 10 min 0 max 10000",
          "MultiPV type spin default 1 min 1 max 256",
          "Ponder type check default false",
          "UCI_Chess960 type check default false",
          "BookFile type string default <empty>",
          "Clear Hash type button",
          "NullMove type combo default off var preset var on var off",
          "IID type combo default preset var preset var on var off",
        ].map((option) => `option name ${option}`),
      );
      expect(said.join()).to.not.match(/Resign/);
    });

    it("can all be echoed back without undoing a change of preset", async () => {
      const echoes = (await gui.say("uci")).flatMap((line) => {
        const [, name, value] = /^option name (.*) type \w+ default (\S+)/.exec(line) ?? [];
        return name && name !== "Preset" ? [`setoption name ${name} value ${value}`] : [];
      });
      expect(await gui.say("setoption name Preset value modern", ...echoes, "isready")).to.deep.equal([
        "readyok",
      ]);
      expect(gui.settings).to.include({ LateMoveReductions: true, NullReduction: 3, BookFile: "" });
    });

    it("that people use come first, and a button shows the values in force", async () => {
      const names = (await gui.say("uci")).flatMap((line) => /^option name (.*) type/.exec(line)?.[1] ?? []);
      expect(names.slice(0, 20)).to.include.members(["Preset", "Level", "Hash", "Threads", "Show Settings"]);
      const said = await gui.say("setoption name IID value off", "setoption name Show Settings");
      expect(said[0]).to.equal("info string Differs from the modern preset: Log=off IID=off");
      expect(said.join()).to.contain("NullReduction=3");
    });

    it("that can have no effect are reported once, when the GUI has sent them all", async () => {
      const elo = "setoption name UCI_Elo value 900";
      expect(await gui.say(elo, "isready", "isready")).to.deep.equal([
        "info string Elo=900 (GUI option) has no effect: LimitStrength is off",
        "readyok",
        "readyok",
      ]);
      const other = await uciGui();
      expect(await other.say(elo, "setoption name UCI_LimitStrength value true", "isready")).to.deep.equal([
        "readyok",
      ]);
    });

    it("ignore case in names, and keep blanks in names and values", async () => {
      await gui.say(
        "setoption name move overhead value 100",
        "setoption name LogDir value my  value logs",
        "setoption name CLEAR HASH",
      );
      expect(gui.settings).to.include({ MoveOverhead: 100, LogDir: "my  value logs" });
      expect(gui.calls).to.deep.equal(["clearHash"]);
    });

    it("take no more than 64 threads, and say so", async () => {
      expect(await gui.say("setoption name Threads value 999")).to.deep.equal([
        "info string Threads goes from 1 to 64, so 999 is taken as 64",
      ]);
    });

    it("are brought into range, or refused, with a word", async () => {
      const said = await gui.say(
        "setoption name Hash value 999999",
        "setoption name Threads value many",
        "setoption name NalimovPath value /EGT",
        "setoption",
      );
      expect(said[0]).to.equal("info string Hash goes from 0 to 2048, so 999999 is taken as 2048");
      expect(said.slice(1).map((line) => line.slice(0, 12))).to.deep.equal(Array(3).fill("info string "));
      expect(gui.settings).to.include({ Hash: 2048, Threads: 1 });
    });

    it("do not disturb a search, and hold for the next", async () => {
      await gui.say("go infinite", "setoption name MultiPV value 3");
      expect(gui.search.isOver).to.equal(false);
      await gui.say("stop", "go infinite");
      expect(gui.searches.map(({ settings }) => settings.MultiPV)).to.deep.equal([1, 3]);
    });

    for (const release of ["isready", "ucinewgame", "go wtime 60000", "go depth 1"]) {
      it(`that restart the threads wait on a short clock, until ${release}`, async () => {
        await gui.say("setoption name Hash value 4", "go wtime 900");
        await gui.say("setoption name Hash value 8", "setoption name MultiPV value 2", "stop");
        await gui.say("go ponder wtime 800", "stop", "go wtime 800", "stop");
        expect(gui.searches.map(({ settings }) => settings.Hash)).to.deep.equal([4, 4, 4]);
        expect(gui.search.settings.MultiPV).to.equal(2);
        await gui.say(release);
        expect(gui.settings.Hash).to.equal(8);
      });
    }

    it("that restart the threads wait once a ponder hit has shown the clock to be short", async () => {
      await gui.say("setoption name Hash value 4", "go wtime 11000", "stop");
      await gui.say("go ponder wtime 900", "ponderhit", "setoption name Hash value 8", "stop");
      await gui.say("go wtime 800");
      expect(gui.search.settings.Hash).to.equal(4);
    });
  });

  describe("go", () => {
    for (const [fields, limits] of [
      ["wtime 100", { clock: { remaining: 100, increment: 0 } }],
      ["btime 70", { clock: { remaining: 70, increment: 0 } }],
      ["wtime -5 btime 9 winc 2 binc 3 movestogo 0", { clock: { remaining: -5, increment: 2 } }],
      ["depth 2 movestogo 40 wtime 1", { depth: 2, clock: { remaining: 1, increment: 0, movesToGo: 40 } }],
      ["nodes 500 mate 3 movetime 0", { nodes: 500, mate: 3, moveTime: 0 }],
      ["depth 0", { depth: 1 }],
      ["infinite wtime 5", {}],
      ["", {}],
    ] as const) {
      it(`${fields} sets just those limits`, async () => {
        expect(await gui.say("position startpos", `go ${fields}`)).to.deep.equal([]);
        expect(gui.search.bounds).to.deep.equal(limits);
      });
    }

    it("uses Black's clock for Black", async () => {
      await gui.say("position startpos moves e2e4", "go wtime 1 btime 2 winc 3 binc 4");
      expect(gui.search.bounds).to.deep.equal({ clock: { remaining: 2, increment: 4 } });
    });

    it("takes searchmoves anywhere, and leaves out the illegal ones", async () => {
      const said = await gui.say("go searchmoves e2e4 e2e5 d2d4 depth 3");
      expect(said).to.deep.equal(["info string illegal move: 'e2e5': the pawn on e2 cannot go to e5"]);
      expect(gui.search.request.searchMoves!.map((move) => makeCoordinates(move))).to.eql(["e2e4", "d2d4"]);
      expect(gui.search.bounds).to.deep.equal({ depth: 3 });
    });

    it("moves by itself when none of its limits can be read", async () => {
      await gui.say("go wtime 1,000 btime 1,000");
      expect(gui.search.bounds).to.deep.equal({ moveTime: 100 });
      expect(withoutInfo(await gui.finish("e4"))).to.deep.equal(["bestmove e2e4"]);
    });

    it("is still answered when a field makes no sense", async () => {
      expect(await gui.say("go a b c d e f g depth x movetime nodes 9")).to.have.length(5);
      expect(gui.search.bounds).to.deep.equal({ nodes: 9 });
    });

    it("names the move being searched once the search is long, and only when it changes", async () => {
      mock.timers.enable({ apis: ["setInterval"] });
      await gui.say("go infinite");
      mock.timers.tick(1000);
      mock.timers.reset();
      expect((await gui.say()).join()).to.match(/^info depth 6 currmove \w{4} currmovenumber 4$/);
    });

    it("is answered with info, then the best move and the expected reply", async () => {
      await gui.say("go depth 5");
      gui.search.report("d4", { score: { mate: -2 }, bound: "upper", rank: 2 });
      expect(await gui.finish("e4 e5")).to.deep.equal([
        "info depth 5 seldepth 9 multipv 2 score mate -2 upperbound nodes 12345 nps 10037 hashfull 7 time 1230 pv d2d4",
        "info depth 5 seldepth 9 multipv 1 score cp 25 nodes 12345 nps 10037 hashfull 7 time 1230 pv e2e4 e7e5",
        "bestmove e2e4 ponder e7e5",
      ]);
    });
  });

  describe("races", () => {
    it("isready is answered in the middle of a search, and after the move of a stopped one", async () => {
      expect(await gui.say("go infinite", "isready")).to.deep.equal(["readyok"]);
      expect(withoutInfo(await gui.say("stop", "isready")).join()).to.match(/^bestmove \w+,readyok$/);
    });

    it("many go and stop in one write get one move each, in order", async () => {
      const moves = ["a2a3", "b2b3", "c2c3", "d2d3", "e2e3", "f2f3"];
      const kinds = ["infinite", "ponder wtime 9", "depth 9"];
      const lines = moves.flatMap((move, index) => [`go ${kinds[index % 3]} searchmoves ${move}`, "stop"]);
      expect(withoutInfo(await gui.say(...lines))).to.deep.equal(moves.map((move) => `bestmove ${move}`));
    });

    it("many go ponder and ponderhit in one write get one move each, in order", async () => {
      await gui.say("go ponder wtime 9", "ponderhit", "go ponder wtime 9", "ponderhit");
      gui.searches[0].finish("e4");
      expect(withoutInfo(await gui.finish("d4"))).to.deep.equal(["bestmove e2e4", "bestmove d2d4"]);
    });

    it("a ponder hit that leaves no limit does not block the next go", async () => {
      expect(withoutInfo(await gui.say("go ponder", "ponderhit", "go depth 1"))).to.have.length(1);
      expect(withoutInfo(await gui.finish("e4"))).to.deep.equal(["bestmove e2e4"]);
    });

    it("stop and ponderhit while idle do nothing to the next search", async () => {
      expect(await gui.say("stop", "ponderhit", "go ponder wtime 5")).to.deep.equal([]);
      expect(gui.search.isOver).to.equal(false);
      expect(gui.search.bounds).to.deep.equal({});
    });

    for (const [go, release] of [
      ["go infinite", "stop"],
      ["go", "stop"],
      ["go ponder wtime 5", "stop"],
      ["go ponder wtime 5", "ponderhit"],
      ["go infinite", "ucinewgame"],
      ["go infinite", "go depth 1"],
    ]) {
      it(`the move of a finished ${go} waits for ${release}`, async () => {
        await gui.say(go);
        expect(withoutInfo(await gui.finish("e4", { score: { mate: 1 } }))).to.deep.equal([]);
        expect(await gui.say("isready")).to.deep.equal(["readyok"]);
        expect(await gui.say(release)).to.deep.equal(["bestmove e2e4"]);
      });
    }

    it("ponderhit starts the clock of the search that is running", async () => {
      await gui.say("go ponder wtime 500 depth 9");
      expect(gui.search.bounds).to.deep.equal({ depth: 9 });
      expect(await gui.say("ponderhit")).to.deep.equal([]);
      expect(gui.searches).to.have.length(1);
      expect(gui.search.bounds).to.deep.equal({ depth: 9, clock: { remaining: 500, increment: 0 } });
    });
  });

  describe("position", () => {
    it("hands the search the whole game, for its repetitions", async () => {
      await gui.say("ucinewgame", "ucinewgame", "  position   startpos moves g1f3  g8f6 f3g1 0000 ", "go");
      expect(gui.search.game.sanMoves()).to.deep.equal(["Nf3", "Nf6", "Ng1", "--"]);
    });

    it("writes Chess960 castling as the king taking its rook", async () => {
      await gui.say("ucinewgame", "setoption name UCI_Chess960 value true");
      await gui.say(`position fen ${CHESS960.replace("GBgb", "KQkq")} moves f1g1`, "go depth 1");
      expect((await gui.finish("O-O-O")).at(-1)).to.equal("bestmove f8b8");
    });

    it("writes ordinary castling as the king's two steps", async () => {
      await gui.say("position fen 4k3/8/8/8/8/8/8/4K2R w K -", "go depth 1");
      expect((await gui.finish("O-O")).at(-1)).to.equal("bestmove e1g1");
    });

    for (const text of ["", "fen", "startpos e2e4", "moves e2e4"]) {
      it(`"${text}" is refused`, async () => {
        const said = await gui.say(`position ${text}`, "go depth 1", "stop");
        expect(said.join()).to.match(/^info string illegal position: .*,bestmove 0000$/);
      });
    }
  });

  it("skips unknown words before a command, and reports an unknown line", async () => {
    const said = await gui.say("joho isready", "constructor", "debug on");
    expect(said).to.deep.equal(["readyok", "info string unknown command: 'constructor'"]);
  });
});
