import { expect } from "chai";
import { conditionsOf } from "../../../tools/shared/games/conditions";
import { Openings } from "../../../tools/shared/games/openings";
import { writePosition } from "../../../tools/shared/games/referee/notation";
import { matchBench } from "./scripted";

describe("a match's openings", () => {
  const bench = matchBench();

  /** The positions that the first pairs start from, and the warnings on the way. */
  async function starts(pairs: number, choice: object) {
    const warnings = [];
    const defaults = { plies: 16, randomPlies: 0, inOrder: true, seed: 1, chess960: false };
    const openings = await Openings.load({ ...defaults, ...choice }, (message) => warnings.push(message));
    const games = Array.from({ length: pairs }, (_, pair) => openings.startGame(pair));
    const fens = games.map((game) => writePosition(game.position, false));
    return { games, fens, warnings: warnings.join("\n"), variety: openings.variety };
  }

  it("are by default 50 different legal lines, in an order that the seed decides", async () => {
    const { fens, warnings } = await starts(50, { inOrder: false });
    expect([new Set(fens).size, warnings]).to.deep.equal([50, ""]);
    expect((await starts(3, { inOrder: false })).fens).to.deep.equal(fens.slice(0, 3));
    expect((await starts(3, { inOrder: false, seed: 2 })).fens).to.not.deep.equal(fens.slice(0, 3));
  });

  it("are the 960 start positions in Chess960", async () => {
    const { fens, variety } = await starts(1, { chess960: true });
    expect(variety).to.equal(960);
    expect(fens[0]).to.include(" w KQkq - ");
  });

  it("differ on coming round again if random plies are added", async () => {
    const { fens, games } = await starts(5, { file: bench.file("one.pgn", "1. e4 *"), randomPlies: 2 });
    expect(new Set(fens).size).to.equal(5);
    expect(games[0].moves).to.have.length(3);
  });

  it("come from PGN under any name, cut to --plies, with repeats dropped", async () => {
    const text =
      '[Event "a"]\n\n1. e4 e5 2. Nf3 *\n\n[Event "b"]\n\n1. e4 e5 2. f4 *\n\n[Event "c"]\n\n1. d4 *\n';
    const { games } = await starts(3, { file: bench.file("book.txt", text), plies: 2 });
    expect(games.map(({ moves }) => moves.map(({ san }) => san).join(" "))).to.deep.equal([
      "e4 e5",
      "d4",
      "e4 e5",
    ]);
  });

  it("skip, with its line, a position that is bad, finished or for Chess960", async () => {
    const good = "4k3/8/8/8/8/8/4P3/4K3 b - - 3 40";
    const lines = ["nonsense", "k7/8/1Q6/8/8/8/8/K7 b - -", "4k3/8/8/8/8/8/8/1R3K2 w B -", good];
    const { fens, warnings } = await starts(2, { file: bench.file("a.epd", lines.join("\r\n")) });
    expect(fens).to.deep.equal([good, good]);
    expect(warnings)
      .to.include("a.epd:1: ")
      .and.match(/a\.epd:2: .*Stalemate/)
      .and.match(/a\.epd:3: .*--chess960/);
  });

  describe("from a large book", () => {
    const choice = { plies: 16, randomPlies: 0, inOrder: false, seed: 1, chess960: false };
    const fenAt = (move: number) => `4k3/8/8/8/8/8/4P3/4K3 w - - 0 ${move}`;
    const lines = Array.from({ length: 10_001 }, (_, index) => fenAt(index + 1));

    it("are parsed only when their turn comes, in EPD and in PGN", async () => {
      const games = lines.map((fen) => `[FEN "${fen}"]\n\n*\n`);
      for (const file of [
        bench.file("a.epd", [lines[0], "nonsense", ...lines, "more nonsense"].join("\n")),
        bench.file("a.pgn", [games[0], '[Event "x"]\n\n1. e5 *\n', ...games, "1. Ke4 *"].join("\n")),
      ]) {
        const { fens, warnings } = await starts(2, { file });
        expect(fens).to.deep.equal([fenAt(1), fenAt(2)]);
        expect(warnings).to.match(/^[^\n]*a\.(epd:2|pgn:7): [^\n]*$/);
      }
    });

    it("come in the order that the same seed gave in the first releases", async () => {
      const { fens } = await starts(3, {
        ...choice,
        file: bench.file("a.epd", [...lines, ...lines].join("\n")),
      });
      expect(fens).to.deep.equal([8983, 6727, 3766].map(fenAt));
    });

    it("go on with a run that was begun with the whole book parsed", async () => {
      const file = bench.file("a.epd", ["nonsense", ...lines].join("\n"));
      const plan = { engines: [], rules: {}, openings: { ...choice, file } } as never;
      const book = await Openings.load({ ...choice, file }, () => {});
      const { id, openings } = conditionsOf(plan, book, ["edd87c24b19e"]);
      expect([id, writePosition(openings.startGame(0).position, false)]).to.deep.equal([
        "edd87c24b19e",
        fenAt(8983),
      ]);
    });

    it("are told from those of another seed, or of a book that differs in one line", async () => {
      const describe = async (seed: number, last: string) =>
        (
          await Openings.load(
            { ...choice, seed, file: bench.file("a.epd", [...lines, last].join("\n")) },
            () => {},
          )
        ).describe();
      const seen = [
        await describe(1, "a"),
        await describe(1, "a"),
        await describe(2, "a"),
        await describe(1, "b"),
      ];
      expect(seen.map((text) => seen.indexOf(text))).to.deep.equal([0, 0, 2, 3]);
    });
  });

  it("are refused if the file has none", async () => {
    const message = await starts(1, { file: bench.file("empty.epd", "") }).catch((error) => error.message);
    expect(message).to.include("holds no opening");
  });
});
