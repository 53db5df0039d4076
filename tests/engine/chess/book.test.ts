import { expect } from "chai";
import fc from "fast-check";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { Book } from "../../../engine/chess/book";
import { polyglotKey } from "../../../engine/chess/book/polyglot-key";
import { boardFromFen } from "../../../engine/chess/fen";
import { legalMoves } from "../../../engine/chess/legal-moves";
import { parseMove } from "../../../engine/chess/parse-move";
import { makeSan } from "../../../engine/chess/san";
import { Board } from "../../../engine/core/board/board";
import { NO_MOVE } from "../../../engine/core/board/move";
import { nodeFiles } from "../../../engine/host/node/files";
import { fuzzRuns } from "../../support/fuzz";
import { gameAfter, makeBook } from "../../support/games";
import { useScratchFolder } from "../../support/scratch-folder";

const start = gameAfter("").board;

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
  const namesIn = (book: Book, board: Board) => book.moves(board).map(({ move }) => makeSan(board, move));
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
    const found = ["", "e4", "d4", "a3"].map((moves) => namesIn(book, gameAfter(moves).board));
    expect(found).to.deep.equal([["e4", "d4"], ["c5"], ["Nf6"], []]);
    expect(notices).to.deep.equal([]);
  });

  it("plays each move in proportion to its weight", () => {
    let draws = 0;
    const book = open(TWO_MOVES, () => draws++ / 8);
    const picks = Array.from({ length: 8 }, () => makeSan(start, book.pick(start)));
    expect(picks.join(" ")).to.equal("e4 e4 e4 e4 e4 e4 d4 d4");
  });

  it("picks only among the allowed moves", () => {
    const book = open(TWO_MOVES, () => 0);
    expect(book.pick(start, [parseMove(start, "d4")])).to.equal(parseMove(start, "d4"));
    expect(book.pick(start, [parseMove(start, "a3")])).to.equal(NO_MOVE);
  });

  it("reads castling, in Chess960 too, a rook's e1h1 and an underpromotion", () => {
    const cases = [
      ["4k3/8/8/8/8/8/8/4K2R w K -", "e1h1", "O-O"],
      ["4k3/8/8/8/8/8/8/5KR1 w G -", "f1g1", "O-O"],
      ["3k4/8/8/8/8/8/8/K3R3 w - -", "e1h1", "Rh1"],
      ["8/P7/8/8/8/8/8/k3K3 w - -", "a7a8n", "a8=N"],
    ];
    for (const [fen, move, san] of cases) {
      const board = boardFromFen(fen);
      expect(namesIn(open(makeBook([[board, move, 1]])), board)).to.deep.equal([san]);
    }
  });

  it("is empty and silent unless both OwnBook and BookFile are set", () => {
    const book = open(TWO_MOVES);
    book.configure({ OwnBook: false, BookFile: join(scratch.path, "book.bin") });
    expect(book.pick(start)).to.equal(NO_MOVE);
    book.configure({ OwnBook: true, BookFile: "" });
    expect(book.pick(start)).to.equal(NO_MOVE);
    expect(notices).to.deep.equal([]);
  });

  it("an empty, cut or foreign file gets a notice of the cause, and no move", () => {
    const text = Buffer.from("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *\n".repeat(8));
    for (const bytes of [Buffer.alloc(0), TWO_MOVES.subarray(0, 40), text])
      expect(open(bytes).pick(start)).to.equal(NO_MOVE);
    expect(notices.join("\n")).to.match(/no positions\n.*cut short.*\n.*not in order$/);
  });

  it("a book that vanishes in mid-game gets one notice", () => {
    const book = open(TWO_MOVES);
    const BookFile = join(scratch.path, "book.bin");
    rmSync(BookFile);
    expect(book.pick(start)).to.equal(NO_MOVE);
    book.configure({ OwnBook: true, BookFile });
    expect(book.pick(start)).to.equal(NO_MOVE);
    expect(notices).to.deep.equal([`Playing without the book ${BookFile}: it does not exist`]);
  });

  it("no damage to a book yields an illegal move or an exception", () => {
    const damage = fc.array(fc.tuple(fc.nat(TWO_MOVES.length - 1), fc.nat(255)), { maxLength: 30 });
    const property = fc.property(damage, (changes) => {
      const bytes = Buffer.from(TWO_MOVES);
      for (const [at, value] of changes) bytes[at] = value;
      expect([NO_MOVE, ...legalMoves(start)]).to.include(open(bytes, () => 0.5).pick(start));
    });
    fc.assert(property, fuzzRuns(200));
  });
});
