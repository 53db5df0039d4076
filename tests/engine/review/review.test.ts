import { expect } from "chai";
import { Chess } from "chess.js";
import { drawGraphs } from "../../../tools/review/graph";
import { review, scripted } from "../../support/scripted-review";

const movetext = (pgn) => pgn.slice(pgn.indexOf("\n\n")).replace(/\s+/g, " ").trim();
const withoutEvals = (pgn) => movetext(pgn).replace(/ \{\[%eval \S+\]\}| ?\[%eval \S+\]/g, "");
const FOOLS_MATE = "1. f3 e5 2. g4 Qh4# 0-1";
const foolsSearch = scripted([20, "e4 e5 Nf3"], [-50, "e5"], [-60, "Nc3"], [{ mate: -1 }, "Qh4"]);

describe("a review", () => {
  it("marks a move by what it costs the side that makes it", async () => {
    const { moves } = await review(
      "1. e4 e5 2. d4 d5 3. c4 c5",
      scripted([0], [-30], [50], [-85], [200], [280], [280]),
    );
    expect(moves.map(({ mark }) => mark)).to.deep.equal([
      undefined,
      "inaccuracy",
      "mistake",
      "blunder",
      undefined,
      undefined,
    ]);
  });

  const markBy = async (before, after) =>
    (await review("1. e4", scripted([before, "d4"], [after]))).moves[0].mark;

  it("marks a mate that is allowed or lost, and more mildly the more decided the game is", async () => {
    const allowed = [-600, -800, -1500].map((before) => markBy(before, { mate: -2 }));
    const lost = [600, 800, 1500].map((after) => markBy({ mate: 2 }, after));
    for (const marks of [allowed, lost])
      expect(await Promise.all(marks)).to.deep.equal(["blunder", "mistake", "inaccuracy"]);
    expect(await markBy({ mate: 2 }, { mate: -3 })).to.equal("blunder");
  });

  it("marks neither a slower mate, nor a long one that comes and goes in a decided game", async () => {
    expect(await markBy({ mate: 2 }, { mate: 4 })).to.equal(undefined);
    expect(await markBy({ mate: 12 }, 1500)).to.equal(undefined);
    expect(await markBy({ mate: 12 }, 0)).to.equal("blunder");
  });

  it("gives Lichess's accuracy", async () => {
    // White's expected scores are 50, 50, 50, 25 and 25, so its moves have 100 and 32.6, and weigh 0.5 and 12.
    const { white, black } = await review("1. e4 e5 2. d4 d5", scripted([0], [0], [0], [-298], [-298]));
    const [weighted, harmonic] = [(0.5 * 100 + 12 * 32.57) / 12.5, 2 / (1 / 100 + 1 / 32.57)];
    expect(white.accuracy).to.be.closeTo((weighted + harmonic) / 2, 0.1);
    expect(black.accuracy).to.equal(100);
  });

  it("names the opening, if it is a known one", async () => {
    expect((await review("1. e4 c5 2. Nf3")).opening).to.match(/^Sicilian Defence/);
    expect((await review(`[FEN "4k3/8/8/8/8/8/8/R3K3 w"]\n\n1. Ra2`)).opening).to.equal(undefined);
  });

  it("marks neither the best move, nor a slip that leaves the game as decided as it was", async () => {
    const { moves, white } = await review("1. e4 e5 2. d4", scripted([0, "e4"], [-1500], [-1200], [-1500]));
    expect(moves.map(({ mark }) => mark)).to.deep.equal([undefined, undefined, undefined]);
    expect(white.accuracy).to.be.above(99);
  });

  it("searches harder around a mark, which may lift it, or move it to a neighbour", async () => {
    const marksBy = async (harder) => {
      const search = (position) => (position.effort > 1 ? harder : scripted([0], [0], [0], [-400]))(position);
      return (await review("1. e4 e5 2. d4", search)).moves.map(({ mark }) => mark);
    };
    expect(await marksBy(scripted([0], [0], [0], [-400]))).to.deep.equal([undefined, undefined, "blunder"]);
    expect(await marksBy(scripted())).to.deep.equal([undefined, undefined, undefined]);
    expect(await marksBy(scripted([0], [0], [400], [400]))).to.deep.equal([undefined, "blunder", undefined]);
  });

  it("marks a blunder that the search would have made too, if another move avoids it", async () => {
    const trapped = scripted([0, "e4"], [-400]);
    const verdict = async (others) => {
      const search = (position) => (position.searchMoves ? scripted([others, "d4"]) : trapped)(position);
      const [{ mark, better }] = (await review("1. e4", search)).moves;
      return [mark, better?.line[0].san];
    };
    expect(await verdict(-10)).to.deep.equal(["blunder", "d4"]);
    expect(await verdict(-350)).to.deep.equal([undefined, undefined]);
  });

  it("gives each move's position, White's score and the better line, and each side's accuracy", async () => {
    const { moves, start, white, black } = await review(FOOLS_MATE, foolsSearch);
    expect(start.score).to.deep.equal({ cp: 20 });
    expect(moves[2]).to.deep.include({ ply: 3, san: "g4", move: "g2g4", score: { mate: -1 }, expected: 2.5 });
    expect(moves[2].fen).to.match(/^rnbqkbnr\/pppp1ppp\/8\/4p3\/6P1\/5P2\/PPPPP2P\/RNBQKBNR b/);
    expect(moves[0].better.line.map(({ san }) => san)).to.deep.equal(["e4", "e5", "Nf3"]);
    expect(moves[3]).to.deep.include({ score: { mate: 0 }, expected: 2.5, loss: 0 });
    expect(white.marks).to.deep.equal({ inaccuracy: 1, mistake: 0, blunder: 1 });
    expect(moves[2].refutation.map(({ san }) => san)).to.deep.equal(["Qh4#"]);
    expect(black.accuracy).to.equal(100);
  });

  it("counts a stalemate as a draw thrown away", async () => {
    const { moves } = await review('[FEN "7k/8/8/6Q1/8/8/8/K7 w - - 0 1"] 1. Qg6', scripted([900]));
    expect(moves[0]).to.include({ expected: 50, mark: "blunder" });
    expect(moves[0].reason.text).to.equal("1. Qg6 stalemates the king on h8.");
  });

  it("is written with scores, glyphs and better lines, which another program reads", async () => {
    const { pgn } = await review(FOOLS_MATE, foolsSearch);
    expect(movetext(pgn)).to.equal(
      "1. f3 $6 {[%eval -0.50] Snail: inaccuracy. e4 was better.} (1. e4 e5 2. Nf3 {Snail's line: +0.20}) " +
        "(1. f3 e5 {Snail's refutation: -0.50}) 1... e5 {[%eval -0.60]} 2. g4 $4 {[%eval #-1] Snail: blunder. " +
        "2. g4 lets ...Qh4# mate the king on e1. Nc3 was better.} (2. Nc3 {Snail's line: -0.60}) " +
        "(2. g4 Qh4# {Snail's refutation: #-1}) 2... Qh4# 0-1",
    );
    const reader = new Chess();
    reader.loadPgn(pgn);
    expect(reader.history()).to.deep.equal(["f3", "e5", "g4", "Qh4#"]);
  });

  const ANNOTATED =
    '[White "A \\"B\\""]\n[Odd "é"]\n\n{Intro} 1. f3!? {two\nlines [%clk 0:05:00] [%eval 9.9]} (1. d4 $1 {solid} (1. c4)) ' +
    "e5 =/+ ; to } the end\n2. g4 $19 Qh4# 0-1";

  it("keeps the game's own tags, comments, glyphs and variations", async () => {
    const { pgn } = await review(ANNOTATED, foolsSearch);
    expect(pgn)
      .to.contain('[White "A \\"B\\""]')
      .and.contain('[Odd "é"]')
      .and.contain("two\nlines")
      .and.not.contain("9.9");
    expect(withoutEvals(pgn))
      .to.contain("{Intro} 1. f3 $5 {two lines [%clk 0:05:00] Snail adds: inaccuracy. e4 was better.}")
      .and.contain("(1. d4 $1 {solid}) (1. c4) (1. e4")
      .and.contain("1... e5 $15 {to ) the end} 2. g4 $4 $19 {");
  });

  it("of a review replaces its marks, and only those", async () => {
    const { pgn } = await review(ANNOTATED, foolsSearch);
    expect((await review(pgn, foolsSearch)).pgn).to.equal(pgn);
    const rewrapped = pgn.replace(/(?<=Snail\S*|was|lets|%eval) /g, "\n");
    const kinder = scripted([0, "f3"], [0], [0, "g4"]);
    expect((await review(rewrapped, kinder)).pgn).to.equal((await review(ANNOTATED, kinder)).pgn);
  });

  it("keeps variations together, with no comment between them", async () => {
    const { pgn } = await review("1. f3 (1. d4) {Now comes the point.} e5 *", foolsSearch);
    expect(movetext(pgn)).to.match(/^1. f3 \$6 \{Now comes the point. [^}]*\} \(1. d4\) \(1. e4 /);
  });

  it("leaves a line of its own alone once someone has added to it", async () => {
    const { pgn } = await review(FOOLS_MATE, foolsSearch);
    const again = await review(pgn.replace("e5 2. Nf3", "e5 (1... c5) 2. Nf3"), scripted([0, "f3"]));
    expect(movetext(again.pgn)).to.contain("(1. e4 e5 (1... c5) 2. Nf3 {Snail's line: +0.20})");
  });

  it("takes a comment with a great many blanks", async () => {
    const comment = `a${" ".repeat(400_000)}b${"[%eval ".repeat(60_000)}`.trim();
    expect((await review(`1. e4 {${comment}} *`)).pgn).to.contain(comment);
  });

  it("ends at a null move, and keeps the moves after it", async () => {
    const { moves, pgn, complete } = await review("1. e4 <> {pass} 2. d4 1-0");
    expect([moves.length, complete]).to.deep.equal([1, true]);
    expect(withoutEvals(pgn)).to.equal("1. e4 1... -- {pass} 2. d4 1-0");
  });

  it("ends at an illegal move, says why, and keeps the rest as a comment", async () => {
    const { moves, pgn, faults } = await review("1. e4 e5\n2. Ke3 {why} Nf6 1-0");
    expect([moves.length, faults]).to.deep.equal([2, ['2: move 2. "Ke3": no white king can go to e3']]);
    expect(withoutEvals(pgn)).to.match(/e5 \{.*cannot be played: 2. Ke3 \(why\) 2... Nf6\} 1-0$/);
  });

  it("copies a game of another variant, and skips stray text", async () => {
    const { reviews, faults } = await review('[Variant "Crazyhouse"]\n1. e4 N@f3 *\nDear all, *');
    expect([reviews.map(({ pgn }) => movetext(pgn)), faults.length]).to.deep.equal([["1. e4 N@f3 *"], 2]);
  });

  it("is the same however the text is cut into pieces", async () => {
    const text = `${ANNOTATED}\n\n`.repeat(40);
    async function* pieces() {
      for (let at = 0; at < text.length; at += 7) yield text.slice(at, at + 7);
    }
    expect((await review(pieces())).reviews).to.deep.equal((await review(text)).reviews);
  });

  it("that is stopped keeps the moves that it has judged, and the whole game", async () => {
    const controller = new AbortController();
    const onProgress = ({ done }) => done === 3 && controller.abort();
    const options = { signal: controller.signal, onProgress };
    const { reviews, moves, complete, pgn } = await review(
      `${FOOLS_MATE} ${FOOLS_MATE}`,
      foolsSearch,
      options,
    );
    expect([reviews.length, moves.length, complete]).to.deep.equal([1, 2, false]);
    expect(movetext(pgn)).to.match(/-0.60\]\} 2. g4 Qh4# 0-1$/);
  });

  it("runs as many searches at once as it may", async () => {
    let [running, most] = [0, 0];
    const search = async (position) => {
      most = Math.max(most, ++running);
      await Promise.resolve();
      running--;
      return foolsSearch(position);
    };
    const { moves } = await review(FOOLS_MATE, search, { concurrency: 3 });
    expect([most, moves]).to.deep.equal([3, (await review(FOOLS_MATE, foolsSearch)).moves]);
  });

  it("is drawn with a dot for each mark, and with names as text", async () => {
    const svg = drawGraphs((await review(`[White "<b>&\x1b"] ${FOOLS_MATE}`, foolsSearch)).reviews);
    expect(svg).to.contain("&#60;b&#62;&#38;? - Black, 0-1").and.not.contain("NaN");
    expect(svg.match(/<title>\d.*?</g)).to.deep.equal([
      "<title>1. f3?! e4 was better<",
      "<title>2. g4?? Nc3 was better<",
    ]);
  });
});

describe("a review of a log", () => {
  const HEADER = `Snail 1.0.0
Started   2026-12-25T07:58:32.892Z
Opponent  HoiChess 0.22.0
Position  rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
Settings  Preset=modern Backend=wasm
          Hash=68

Move              Score   Depth          Nodes         NPS      Used      Left   Hash  Principal variation
`;
  const MOVES = `1. e4
1... e5            book       -              -           -     0.001    59.999      -  e5
2. Nf3
2... Nc6          -0.12    8/21      1,604,211   1,336,843     1.201    58.798   4.1%  Nc6 Nc3 Nf6
`;
  const sansOf = ({ moves }) => moves.map(({ san }) => san).join(" ");

  it("finds the moves, the players, the date and the result", async () => {
    const game = await review(`${HEADER}${MOVES}Result    0-1 {White resigns}\n`);
    expect(sansOf(game)).to.equal("e4 e5 Nf3 Nc6");
    expect(game.tags).to.deep.equal({
      Date: "2026.12.25",
      White: "HoiChess 0.22.0",
      Black: "Snail 1.0.0",
      Result: "0-1",
    });
    expect(game.pgn).to.contain("{White resigns");
  });

  it("follows takebacks", async () => {
    const log = `${HEADER}${MOVES}Note      2 plies taken back\n2. d4\n2... d5\nNote      1 ply taken back\n`;
    expect(sansOf(await review(log))).to.equal("e4 e5 d4");
  });

  it("passes over details, a summary and the game's PGN", async () => {
    const log = `${HEADER}${MOVES}    3. d4 is what depth 3 expects\nSummary\n2. Nf3 turned the game\n\n[Event "?"]\n\n3. h4 h5 *\n`;
    const { reviews, faults } = await review(log);
    expect([reviews.map(sansOf), faults]).to.deep.equal([["e4 e5 Nf3 Nc6"], []]);
  });

  it("reads logs that were joined, each from its own position", async () => {
    const ending = HEADER.replace(/rnbq.*/, "4k3/8/8/8/8/8/8/1K1R4 b D - 0 40");
    const { reviews } = await review(`${HEADER}${MOVES}${ending}40... Ke7\n41. O-O`);
    expect(reviews.map(sansOf)).to.deep.equal(["e4 e5 Nf3 Nc6", "Ke7 O-O"]);
    expect(reviews[1].tags).to.include({ Variant: "Chess960", SetUp: "1" });
  });
});
