import { expect } from "chai";
import fc from "fast-check";
import { mock } from "node:test";
import { parseFen, START_FEN } from "../../engine/chess/fen";
import { Game } from "../../engine/chess/game";
import { legalMoves } from "../../engine/chess/legal-moves";
import { readMove } from "../../protocol/moves";
import { fuzzRuns } from "../support/fuzz";
import { Gui, uciGui, xboardGui } from "./support/scripted";
import { SteppedGui } from "./support/stepped";

const RUNS = fuzzRuns(200);

const FENS = [
  START_FEN,
  "6k1/8/6K1/8/8/8/8/1R6 w - - 99 110",
  "3R2k1/5ppp/8/8/8/8/5PPP/6K1 b - - 1 30",
  "1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w GBgb - 0 1",
  "8/8/8/8/8/8/8/8 w - -",
];
const MOVES = "e2e4 e7e5 g1f3 g8f6 f3g1 f6g8 a2a3 a7a6 b1b8 O-O 0000 e7e8q".split(" ");
const VALUES = ["0", "1", "-1", "2", "0.5", "1e99", "NaN", "all", "", ...MOVES];

/** Not commands: the point at which the search ends by itself, and at which a write ends. */
const FINISH = "<finish>";
const PAUSE = "<pause>";

function scripts(plain: string[], withValue: string[]) {
  const valued = fc
    .tuple(fc.constantFrom(...withValue), fc.constantFrom(...VALUES))
    .map((parts) => parts.join(" "));
  const noise = fc.string({ unit: "binary", maxLength: 12 });
  const common = fc.constantFrom(FINISH, PAUSE, "go");
  const step = fc.oneof(common, fc.constantFrom(...plain), fc.constantFrom(...plain), valued, noise);
  return fc.array(step, { maxLength: 60, size: "max" });
}

/** Searches that are left end by themselves, as one with a limit would. */
async function run(gui: Gui, script: string[]): Promise<string[]> {
  const said: string[] = [];
  for (const step of script) {
    if (step === FINISH) gui.searches.find(({ isOver }) => !isOver)?.finish();
    else if (step === PAUSE) said.push(...(await gui.say()));
    else gui.conversation.read(`${step}\n`);
  }
  said.push(...(await gui.say()));
  while (gui.searches.some(({ isOver }) => !isOver)) {
    gui.searches.forEach((search) => search.finish());
    said.push(...(await gui.say()));
  }
  expect(said.filter((line) => line.includes("internal error"))).to.deep.equal([]);
  for (const { limits } of gui.searches) expect(JSON.stringify(limits)).to.not.contain("null");
  return said;
}

describe("random commands", () => {
  it("in UCI get one legal move for each go, in order, and an answer to each isready", async () => {
    const plain = [
      ..."isready,stop,ponderhit,ucinewgame,uci,go infinite,go ponder,go ponder wtime 5".split(","),
      ...FENS.map((fen) => `position fen ${fen}`),
    ];
    const withValue = "go depth,go wtime,go searchmoves,position startpos moves,setoption name Hash value";
    const property = fc.asyncProperty(scripts(plain, withValue.split(",")), async (script) => {
      const gui = await uciGui();
      const said = await run(gui, [...script, "stop"]);
      const count = (lines: string[], word: RegExp) => lines.filter((line) => word.test(line)).length;
      expect(count(said, /^readyok$/)).to.equal(count(script, /^isready$/));
      const moves = said.filter((line) => line.startsWith("bestmove")).map((line) => line.split(" ")[1]);
      expect(moves).to.have.length(count(script, /^go\b/));
      for (const [index, search] of gui.searches.entries()) {
        const { move } = await search.result;
        expect(moves[index] === "0000" ? 0 : readMove(search.game, moves[index])).to.equal(move);
      }
    });
    await fc.assert(property, RUNS);
  });

  it("get a legal move for each go from the real search too", async () => {
    // With time standing still, a seed repeats its run.
    mock.method(performance, "now", () => 0);
    const gui = new SteppedGui();
    const plain = [
      ..."stop,ponderhit,ucinewgame,go ponder wtime 5,go wtime 30,go mate 1,go nodes 300".split(","),
      ...["MultiPV value 3", "MultiPV value 1", "Clear Hash"].map((option) => `setoption name ${option}`),
      ...FENS.map((fen) => `position fen ${fen}`),
    ];
    const withValue = "go depth,go movetime,go searchmoves,position startpos moves".split(",");
    const property = fc.asyncProperty(scripts(plain, withValue), async (script) => {
      gui.requests.length = 0;
      for (const step of script) {
        if (step === PAUSE || step === FINISH) await gui.step();
        else gui.conversation.read(`${step}\n`);
      }
      const said = await gui.say("stop");
      const moves = said.filter((line) => line.startsWith("bestmove")).map((line) => line.split(" ")[1]);
      expect(moves).to.have.length(script.filter((step) => /^go\b/.test(step)).length);
      gui.requests.forEach(({ setup, moves: played, searchMoves }, index) => {
        const game = new Game(setup, played);
        const legal = searchMoves ?? legalMoves(game.board);
        if (legal.length === 0) expect(moves[index]).to.equal("0000");
        else expect(legal).to.include(readMove(game, moves[index]));
      });
      expect(said.filter((line) => /internal error|thread failed/.test(line))).to.deep.equal([]);
    });
    await gui.say("uci", "isready");
    await fc.assert(property, fuzzRuns(30)).finally(() => mock.restoreAll());
  });

  it("in xboard get an answer to each ping, in order, and leave an engine that plays", async () => {
    const plain = [
      ..."ping ping new force playother ? undo remove hard easy post analyze exit . hint bk draw".split(" "),
      ..."white,black,edit,#,Ke1,c,result *,variant fischerandom,option MultiPV=2".split(","),
      ...FENS.map((fen) => `setboard ${fen}`),
      ...MOVES,
    ];
    const withValue = "usermove,exclude,include,time,st,sd,nps,memory,level 2 1".split(",");
    const property = fc.asyncProperty(scripts(plain, withValue), async (script) => {
      const gui = await xboardGui();
      const numbered = script.map((step, index) => (step === "ping" ? `ping ${index}` : step));
      const said = await run(gui, [...numbered, "force"]);
      expect(said.filter((line) => line.startsWith("pong"))).to.deep.equal(
        numbered.filter((step) => step.startsWith("ping ")).map((ping) => ping.replace("i", "o")),
      );
      await gui.say("new", "nopost", "easy", "e2e4");
      expect(await gui.finish("c5")).to.deep.equal(["move c7c5"]);
      for (const { game } of gui.searches) {
        const replay = new Game(game.start);
        for (const san of game.sanMoves()) replay.play(readMove(replay, san.replace("--", "0000")));
        parseFen(replay.fen());
      }
    });
    await fc.assert(property, RUNS);
  });
});
