import { expect } from "chai";
import fc from "fast-check";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { Book } from "../../../engine/chess/book";
import { polyglotKey } from "../../../engine/chess/book/polyglot-key";
import { boardFromFen, parseFen, START_FEN } from "../../../engine/chess/fen";
import { Game } from "../../../engine/chess/game";
import { legalMoves } from "../../../engine/chess/legal-moves";
import { parseMove } from "../../../engine/chess/parse-move";
import { makeSan } from "../../../engine/chess/san";
import { NO_MOVE, NULL_MOVE } from "../../../engine/core/board/move";
import { nodeFiles } from "../../../engine/host/node/files";
import { fuzzRuns } from "../../support/fuzz";
import { gameAfter, makeBook } from "../../support/games";
import { useScratchFolder } from "../../support/scratch-folder";

const newGame = gameAfter("");
const start = newGame.board;

describe("Polyglot keys", () => {
  it("are those that the format's description lists", () => {
    const keys = {
      "": 0x463b96181691fc9cn,
      e4: 0x823c9b50fd114196n,
      "e4 d5": 0x0756b94461c50fb0n,
      "e4 d5 e5 f5": 0x22a48b5a8e47ff78n,
      "e4 d5 e5 f5 Ke2": 0x652a607ca3f242c1n,
      "e4 d5 e5 f5 Ke2 Kf7": 0x00fdd303c946bdd9n,
      "a4 b5 h4 b4 c4": 0x3c8123ea7b067637n,
      "a4 b5 h4 b4 c4 bxc3 Ra3": 0x5c3f9b829b279560n,
    };
    for (const [moves, key] of Object.entries(keys)) {
      const game = gameAfter(moves);
      expect(polyglotKey(game.board), moves).to.equal(key);
      expect(polyglotKey(boardFromFen(game.fen())), moves).to.equal(key);
    }
  });

  it("count an en-passant capture by a pinned pawn", () => {
    const pinned = "4r1k1/3p4/8/4P3/8/8/8/4K3 b - - 0 1";
    const byDoubleStep = polyglotKey(gameAfter("d5", pinned).board);
    const bySingleStep = polyglotKey(gameAfter("d5", pinned.replace("3p4/8", "8/3p4")).board);
    expect(byDoubleStep).not.to.equal(bySingleStep);
  });

  it("count an illegal en-passant capture in the start position as they do after the double step", () => {
    const doubleSteps = {
      "4k3/3p4/8/K3P2r/8/8/8/8 b - -": "d5 d6",
      "4r1k1/3p4/8/4P3/8/8/8/4K3 b - -": "d5 d6",
      "4k3/8/8/8/4p3/8/3P4/4R1K1 w - -": "d4 d3",
      "8/8/7k/8/4p3/8/3P4/2B3K1 w - -": "d4 d3",
    };
    for (const [fen, words] of Object.entries(doubleSteps)) {
      const [move, skipped] = words.split(" ");
      const played = gameAfter(move, fen);
      const { board, start } = gameAfter("", played.fen().replace("- -", `- ${skipped}`));
      expect(polyglotKey(board, start), fen).to.equal(polyglotKey(played.board));
      expect(polyglotKey(board, start), fen).not.to.equal(polyglotKey(boardFromFen(played.fen())));
    }
  });

  it("leave out the start's en-passant square if no pawn attacks it, or once a side has moved or passed", () => {
    const pinned = "4k3/8/8/K2pP2r/8/8/8/8 w - d6";
    const passed = gameAfter("", pinned);
    passed.play(NULL_MOVE);
    passed.play(NULL_MOVE);
    for (const game of [gameAfter("", pinned.replace("pP2", "p1P1")), gameAfter("Ka6 Kd8", pinned), passed])
      expect(polyglotKey(game.board, game.start), game.fen()).to.equal(polyglotKey(boardFromFen(game.fen())));
  });
});

describe("the opening book", () => {
  const scratch = useScratchFolder();
  let notices: string[];
  beforeEach(() => (notices = []));

  function open(bytes: Uint8Array, random?: () => number): Book {
    const book = new Book(nodeFiles, (message) => notices.push(message), random);
    book.configure({ OwnBook: true, BookFile: scratch.write("book.bin", bytes) });
    return book;
  }
  const namesIn = (book: Book, game: Game) => book.moves(game).map(({ move }) => makeSan(game.board, move));
  const TWO_MOVES = makeBook([
    [start, "d2d4", 1],
    [start, "e2e4", 3],
    [start, "g1f3", 0],
    [start, "e2e5", 9],
    [gameAfter("e4").board, "c7c5", 1],
    [gameAfter("d4").board, "g8f6", 1],
  ]);

  it("gives each position its own moves, heaviest first, without illegal or weightless ones", () => {
    const book = open(TWO_MOVES);
    const found = ["", "e4", "d4", "a3"].map((moves) => namesIn(book, gameAfter(moves)));
    expect(found).to.deep.equal([["e4", "d4"], ["c5"], ["Nf6"], []]);
    expect(notices).to.deep.equal([]);
  });

  it("plays each move in proportion to its weight", () => {
    let draws = 0;
    const book = open(TWO_MOVES, () => draws++ / 8);
    const picks = Array.from({ length: 8 }, () => makeSan(start, book.pick(newGame)));
    expect(picks.join(" ")).to.equal("e4 e4 e4 e4 e4 e4 d4 d4");
  });

  it("picks only among the allowed moves", () => {
    const book = open(TWO_MOVES, () => 0);
    expect(book.pick(newGame, [parseMove(start, "d4")])).to.equal(parseMove(start, "d4"));
    expect(book.pick(newGame, [parseMove(start, "a3")])).to.equal(NO_MOVE);
  });

  it("passes over a move that repeats a position, the start included, however long ago it stood", () => {
    for (const moves of [
      "Nf3 Nf6 Ng1",
      "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1",
      "Nc3 Nf6 Ne4 Nh5 Nc5 Nf4 Na4 Nd5 Nc3 Nf6 Nb1",
    ]) {
      const game = gameAfter(moves);
      const book = open(
        makeBook([
          [game.board, "f6g8", 9],
          [game.board, "d7d5", 1],
        ]),
        () => 0,
      );
      expect(namesIn(book, game), moves).to.deep.equal(["d5"]);
      expect(book.pick(game, [parseMove(game.board, "Ng8")])).to.equal(NO_MOVE);
      expect(namesIn(book, gameAfter("", game.fen()))).to.deep.equal(["Ng8", "d5"]);
    }
  });

  it("reads castling, in Chess960 too, a rook's e1h1 and an underpromotion", () => {
    const cases = [
      ["4k3/8/8/8/8/8/8/4K2R w K -", "e1h1", "O-O"],
      ["4k3/8/8/8/8/8/8/5KR1 w G -", "f1g1", "O-O"],
      ["3k4/8/8/8/8/8/8/K3R3 w - -", "e1h1", "Rh1"],
      ["8/P7/8/8/8/8/8/k3K3 w - -", "a7a8n", "a8=N"],
    ];
    for (const [fen, move, san] of cases) {
      const game = gameAfter("", fen);
      expect(namesIn(open(makeBook([[game.board, move, 1]])), game)).to.deep.equal([san]);
    }
  });

  it("is empty without OwnBook, and the built-in one without a BookFile", () => {
    const book = open(TWO_MOVES);
    const afterE4 = gameAfter("e4");
    const BookFile = join(scratch.path, "book.bin");
    const offered = [
      { OwnBook: false, BookFile },
      { OwnBook: true, BookFile: "" },
      { OwnBook: false, BookFile: "" },
      { OwnBook: true, BookFile },
    ].map((settings) => {
      book.configure(settings);
      return namesIn(book, afterE4).slice(0, 4).join(" ");
    });
    expect(offered).to.deep.equal(["", "c5 e5 e6 c6", "", "c5"]);
    expect(notices).to.deep.equal([]);
  });

  it("when built in, never chooses a move that it only names, and gives none in Chess960", () => {
    const book = new Book(nodeFiles, (message) => notices.push(message));
    book.configure({ OwnBook: true, BookFile: "" });
    expect(namesIn(book, gameAfter("e4 e5"))).to.deep.equal(["Nf3", "Nc3", "Bc4"]);
    expect(book.pick(new Game(parseFen(START_FEN, true)))).to.equal(NO_MOVE);
  });

  it("an empty, cut or foreign file gets a notice of the cause, and no move", () => {
    const text = Buffer.from("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *\n".repeat(8));
    for (const bytes of [Buffer.alloc(0), TWO_MOVES.subarray(0, 40), text])
      expect(open(bytes).pick(newGame)).to.equal(NO_MOVE);
    expect(notices.join("\n")).to.match(/no positions\n.*cut short.*\n.*not in order$/);
  });

  it("a book that vanishes in mid-game gets one notice", () => {
    const book = open(TWO_MOVES);
    const BookFile = join(scratch.path, "book.bin");
    rmSync(BookFile);
    expect(book.pick(newGame)).to.equal(NO_MOVE);
    book.configure({ OwnBook: true, BookFile });
    expect(book.pick(newGame)).to.equal(NO_MOVE);
    expect(notices).to.deep.equal([`Playing without the book ${BookFile}: it does not exist`]);
  });

  it("no damage to a book yields an illegal move or an exception", () => {
    const damage = fc.array(fc.tuple(fc.nat(TWO_MOVES.length - 1), fc.nat(255)), { maxLength: 30 });
    const property = fc.property(damage, (changes) => {
      const bytes = Buffer.from(TWO_MOVES);
      for (const [at, value] of changes) bytes[at] = value;
      expect([NO_MOVE, ...legalMoves(start)]).to.include(open(bytes, () => 0.5).pick(newGame));
    });
    fc.assert(property, fuzzRuns(200));
  });
});
