import { expect } from "chai";
import { START_FEN } from "../../../engine/chess/fen";
import { MAX_GAME_PLIES } from "../../../protocol/moves";
import { Gui, xboardGui } from "../support/scripted";

const KNIGHT_DANCE = "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8".split(" ");

describe("a game under xboard", () => {
  let gui: Gui;
  beforeEach(async () => (gui = await xboardGui()));

  const fenSearched = async (...lines: string[]) => {
    expect(await gui.say(...lines, "go")).to.deep.equal([]);
    return gui.search.game.fen();
  };

  describe("moves", () => {
    it("after new, the opponent's move starts the search, with or without usermove", async () => {
      await gui.say("usermove e2e4");
      expect(await gui.finish("e5")).to.deep.equal(["move e7e5"]);
      await gui.say("g1f3");
      expect(await gui.finish("Nc6")).to.deep.equal(["move b8c6"]);
    });

    it("a saved game is taken in silence, and searched with its whole history", async () => {
      await fenSearched("force", "e2e4", "usermove e7e5", "Nf3");
      expect(gui.searches.map(({ game }) => game.sanMoves())).to.deep.equal([["e4", "e5", "Nf3"]]);
    });

    it("a move past the longest game is refused with the limit", async () => {
      await gui.say("force");
      gui.conversation.read("@@@@\n".repeat(MAX_GAME_PLIES));
      expect(await gui.say("e2e4")).to.deep.equal(["Illegal move (a game has at most 250000 plies): e2e4"]);
    });

    it("playother waits for the opponent", async () => {
      await gui.say("force", "e2e4", "playother");
      expect(gui.searches).to.have.length(0);
      await gui.say("e7e5");
      expect(gui.searches).to.have.length(1);
    });

    it("undo takes back one ply and remove two, and neither touches the hash table", async () => {
      expect(await fenSearched("force", "e2e4", "e7e5", "g1f3", "remove", "undo", "remove")).to.equal(
        START_FEN,
      );
      expect(gui.calls).to.deep.equal(["newGame"]);
    });

    it("the engine keeps its colour after remove", async () => {
      await gui.say("e2e4", "?", "remove", "d2d4");
      expect(await gui.finish("d5")).to.deep.equal(["move d7d5"]);
    });

    it("an illegal move is refused with its cause, and changes nothing", async () => {
      expect(await gui.say("e2e5", "usermove zz")).to.deep.equal([
        "Illegal move (the pawn on e2 cannot go to e5): e2e5",
        "Illegal move (it is not a move in algebraic or coordinate notation): zz",
      ]);
      expect(await fenSearched()).to.equal(START_FEN);
    });

    it("a move is refused while the engine is on move", async () => {
      expect(await gui.say("e2e4", "e7e5")).to.deep.equal(["Illegal move (it is the engine's turn): e7e5"]);
    });

    for (const rights of ["GBgb", "KQkq"]) {
      it(`Chess960 castling by the rights ${rights} is O-O in both directions`, async () => {
        const fen = `1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w ${rights} - 0 1`;
        await fenSearched("variant fischerandom", "force", "b2b3", `setboard ${fen}`, "usermove O-O");
        expect(await gui.finish("O-O-O")).to.deep.equal(["move O-O-O"]);
      });
    }

    it("new returns to normal chess", async () => {
      await fenSearched("variant fischerandom", "new", "setboard 4k3/8/8/8/8/8/8/4K2R w K - 0 1");
      expect(await gui.finish("O-O")).to.deep.equal(["move e1g1"]);
    });
  });

  describe("setting up", () => {
    it("an illegal position bars moves until the next set-up", async () => {
      expect(await gui.say("setboard 8/8/8/8/8/8/8/K7 w - - 0 1", "a1a2", "go")).to.deep.equal([
        "tellusererror Illegal position: Black has no king",
        "Illegal move (illegal position): a1a2",
        "Error (illegal position): go",
      ]);
      expect(await fenSearched(`setboard ${START_FEN}`)).to.equal(START_FEN);
    });

    it("edit gives castling rights to men at home, and black before it gives Black the move", async () => {
      const edit = "edit # Pe4 Ra1 Ke1 Rh1 Qd4 xd4 c Ra8 Ke8 Rg8 Pd4 .".split(" ");
      const fen = await fenSearched("force", "black", "force", ...edit, "white", "time 100", "black");
      expect(fen).to.equal("r3k1r1/8/8/8/3pP3/8/8/R3K2R b KQq - 0 1");
    });

    it("edit leaves the side to move alone, and the pieces unless told to clear them", async () => {
      const fen = await fenSearched("force", "a2a3", "edit", "xa3", ".");
      expect(fen).to.equal("rnbqkbnr/pppppppp/8/8/8/8/1PPPPPPP/RNBQKBNR b KQkq - 0 1");
    });

    it("edit refuses a bad piece and an impossible position", async () => {
      expect(await gui.say("edit", "Zz9", "#", ".")).to.deep.equal([
        "Error (expected a piece and a square): Zz9",
        "tellusererror Illegal position: White has no king",
      ]);
    });

    it("flipping the side and flipping it back loses neither history nor en passant", async () => {
      const fen = await fenSearched("force", "e2e4", "a7a6", "e4e5", "d7d5", "black", "time 5", "white");
      expect(fen).to.contain(" w KQkq d6 ");
      expect(gui.search.game.moves).to.have.length(4);
    });

    it("black alone gives Black the move", async () => {
      expect(await fenSearched("force", "black")).to.contain(" b ");
    });
  });

  describe("commands during a search", () => {
    beforeEach(() => gui.say("e2e4"));

    it("a pong comes after the move, and ? is heard meanwhile", async () => {
      expect(await gui.say("ping 1", "ping 2")).to.deep.equal([]);
      expect((await gui.say("?", "ping 3")).join()).to.match(/^move \w+,pong 1,pong 2,pong 3$/);
    });

    for (const command of ["force", "result 1-0", "result * {xboard exit}", "new"]) {
      it(`${command} ends it with no move`, async () => {
        expect(await gui.say("post", "ping 1", command, "ping 2")).to.deep.equal(["pong 1", "pong 2"]);
        expect(gui.search.isOver).to.equal(true);
      });
    }

    it("quit ends it with no move", async () => {
      await gui.conversation.finish();
      expect(await gui.say()).to.deep.equal([]);
      expect(gui.search.isOver).to.equal(true);
    });

    it("draw, the clocks, the switches and options leave it running", async () => {
      const commands = "draw,post,nopost,hard,easy,time 5,otim 5,hint,.,go,option MultiPV=2,memory 8";
      expect(await gui.say(...commands.split(","))).to.deep.equal([]);
      expect(await gui.finish("e5")).to.deep.equal(["move e7e5"]);
    });

    it("a move that was printed stays on the board for undo", async () => {
      await gui.finish("e5");
      await fenSearched("force", "undo");
      expect(gui.search.game.sanMoves()).to.deep.equal(["e4"]);
    });

    it("many go and ? in one write get one move each, and a stray ? gets none", async () => {
      const said = await gui.say("?", "?", "go", "?", "go", "?", "?", "go");
      expect(said.map((line) => line.split(" ")[0])).to.deep.equal(["move", "move", "move"]);
      expect(gui.search.game.moves).to.have.length(4);
      expect(gui.search.isOver).to.equal(false);
    });
  });

  describe("thinking output", () => {
    it("is whole numbers and SAN, with mates counted from 100000, and outlasts new", async () => {
      await gui.say("post", "new", "go");
      gui.search.report("d4", { score: { mate: -3 } });
      expect(await gui.finish("e4 e5", { score: { mate: 2 } })).to.deep.equal([
        "5 -100003 123 12345 d4",
        "5 100002 123 12345 e4 e5",
        "move e2e4",
      ]);
    });
  });

  describe("the end", () => {
    const MATE_IN_ONE = "setboard 6k1/8/6K1/8/8/8/8/1R6 w - - 99 110";

    it("the engine's mate is announced after the move, even on the hundredth ply", async () => {
      await gui.say(MATE_IN_ONE, "go");
      expect(await gui.finish("Rb8")).to.deep.equal(["move b1b8", "1-0 {White mates}"]);
    });

    it("the opponent's mate and stalemate are announced", async () => {
      const said = await gui.say(MATE_IN_ONE, "b1b8", "setboard 7k/8/8/8/8/8/2Q5/K7 w - -", "c2g6");
      expect(said).to.deep.equal(["1-0 {White mates}", "1/2-1/2 {Stalemate}"]);
    });

    it("a draw that the coming move creates is claimed by an offer ahead of it", async () => {
      await gui.say("force", ...KNIGHT_DANCE.slice(0, -1), "go");
      expect(await gui.finish("Ng8")).to.deep.equal(["offer draw", "move f6g8"]);
    });

    it("the opponent's third repetition is claimed, and the second is not", async () => {
      expect(await gui.say("force", ...KNIGHT_DANCE.slice(0, 3), "playother", "f6g8")).to.deep.equal([]);
      const said = await gui.say("force", ...KNIGHT_DANCE.slice(4, -1), "playother", "f6g8");
      expect(said).to.deep.equal(["1/2-1/2 {Draw by repetition}"]);
    });

    it("told to go where it could claim, the engine moves", async () => {
      await gui.say("force", ...KNIGHT_DANCE, "go");
      expect(await gui.finish("e4")).to.deep.equal(["move e2e4"]);
    });

    it("a lone knight is a draw, but a knight each is not", async () => {
      const said = await gui.say("setboard 7k/8/8/3p4/8/4N3/8/K7 w - -", "e3d5");
      expect(said).to.deep.equal(["1/2-1/2 {Insufficient material}"]);
      expect(await gui.say("setboard n6k/8/8/3p4/8/4N3/8/K7 w - -", "e3d5")).to.deep.equal([]);
    });
  });

  describe("resigning and draws by agreement", () => {
    /** The engine plays both sides from move 41, a new pawn move each time. Gives all but the moves. */
    async function remarksAt(scores: number[], ...before: string[]) {
      await gui.say("force", `setboard ${START_FEN.replace(/1$/, "41")}`);
      const remarks = [];
      for (const [index, cp] of scores.entries()) {
        await gui.say("force", ...before, "go");
        const said = await gui.finish("abcdefgh"[index >> 1] + "36"[index & 1], { score: { cp } });
        remarks.push(
          ...said.filter((line) => !line.startsWith("move")).map((line) => `${index + 1}: ${line}`),
        );
      }
      return remarks;
    }

    it("are off unless configured", async () => {
      expect(await remarksAt([...Array(10).fill(0), ...Array(4).fill(-2000)], "draw")).to.deep.equal([]);
    });

    it("resign takes the place of the third hopeless move in a row", async () => {
      await gui.say("option Resign=1", "option ResignScore=500");
      expect(await remarksAt([-500, -499, -500, -600, -700])).to.deep.equal(["5: resign"]);
      await gui.say("force", "go");
      expect(gui.search.game.moves).to.have.length(4);
    });

    it("a draw is offered after ten level moves, and not again at once", async () => {
      await gui.say("option OfferDraws=1");
      expect(await remarksAt([50, ...Array(12).fill(0)])).to.deep.equal(["11: offer draw"]);
    });

    it("a draw is accepted only when the engine stands no better", async () => {
      await gui.say("option AcceptDraws=1");
      expect(await remarksAt([50, -50], "draw")).to.deep.equal(["2: offer draw"]);
      expect(await gui.say("draw")).to.deep.equal(["offer draw"]);
    });
  });

  describe("pondering", () => {
    beforeEach(async () => {
      await gui.say("hard", "post", "level 0 1 0", "e2e4");
      expect((await gui.finish("e5 Nf3")).slice(1)).to.deep.equal(["move e7e5", "Hint: g1f3"]);
    });

    it("searches beyond the expected reply with no clock, and answers a ping at once", async () => {
      expect(gui.search.game.sanMoves()).to.deep.equal(["e4", "e5", "Nf3"]);
      expect(gui.search.bounds).to.deep.equal({});
      expect(await gui.say("ping 1", "?", "hint")).to.deep.equal(["pong 1", "Hint: g1f3"]);
    });

    it("goes on with the same search, on the clock, after the expected reply", async () => {
      await gui.say("time 300", "g1f3");
      expect(gui.searches).to.have.length(2);
      expect(gui.search.bounds).to.deep.equal({ clock: { remaining: 3000, increment: 0 } });
      expect((await gui.finish("Nc6")).at(-1)).to.equal("move b8c6");
    });

    it("holds a finished search's move until the reply comes", async () => {
      expect(await gui.finish("Nc6")).to.deep.equal([]);
      expect(await gui.say("g1f3")).to.deep.equal(["5 25 123 12345 Nc6", "move b8c6"]);
    });

    it("starts again after another reply", async () => {
      expect(await gui.say("d2d4")).to.deep.equal([]);
      expect(gui.searches[1].isOver).to.equal(true);
      expect(gui.search.game.sanMoves()).to.deep.equal(["e4", "e5", "d4"]);
    });

    for (const command of ["easy", "force", "remove", "result 1-0", "new"]) {
      it(`ends in silence at ${command}`, async () => {
        expect(await gui.say(command, "ping 1")).to.deep.equal(["pong 1"]);
        expect(gui.search.isOver).to.equal(true);
      });
    }
  });

  it("playother starts pondering, on a reply that it first guesses", async () => {
    await gui.say("hard", "force", "e2e4", "playother");
    expect(await gui.finish("c5")).to.deep.equal([]);
    expect([gui.search.game.sanMoves(), gui.search.bounds]).to.deep.equal([["e4", "c5"], {}]);
    await gui.say("c7c5");
    expect(gui.searches).to.have.length(2);
    expect(await gui.finish("Nf3")).to.deep.equal(["move g1f3"]);
  });

  it("at a level, a hint is searched for at full strength, and pondering goes on with it", async () => {
    await gui.say("option Level=3", "hard", "e2e4");
    await gui.finish("e5 a3");
    await gui.say("hint");
    expect(gui.search.request.settings).to.include({ Level: 20 });
    expect(await gui.finish("Nf3")).to.deep.equal(["Hint: g1f3"]);
    expect(gui.search.game.sanMoves()).to.deep.equal(["e4", "e5", "Nf3"]);
  });

  it("an accent in an option's value is read as Latin-1, or as UTF-8 even when a write splits it", async () => {
    for (const encoding of ["latin1", "utf8"] as const) {
      for (const byte of Buffer.from(`option LogDir=C:\\Users\\Søren Müller\\${encoding}\n`, encoding))
        gui.conversation.read(Buffer.of(byte));
      await gui.say();
      expect(gui.settings.LogDir).to.equal(`C:\\Users\\Søren Müller\\${encoding}`);
    }
  });

  it("a stray NUL after an accent does not make the line UTF-16", async () => {
    gui.conversation.read(Buffer.from("option LogDir=José\0\n"));
    await gui.say();
    expect(gui.settings.LogDir).to.equal("José");
  });

  it("a hint is searched for if there is none, and is not played", async () => {
    await gui.say("hint");
    expect(await gui.finish("d4")).to.deep.equal(["Hint: d2d4"]);
    expect(await fenSearched()).to.equal(START_FEN);
  });
});
