import { expect } from "chai";
import { Chess } from "chess.js";
import { makeCoordinates } from "../../../../engine/chess/coordinates";
import { boardFromFen, fenOf, START_FEN } from "../../../../engine/chess/fen";
import { legalMoves, pseudoLegalMoves } from "../../../../engine/chess/legal-moves";
import { parseSquare, squareName } from "../../../../engine/chess/names";
import { parseMove } from "../../../../engine/chess/parse-move";
import { makeSan } from "../../../../engine/chess/san";
import { attackersOf } from "../../../../engine/core/board/attacks";
import { Board } from "../../../../engine/core/board/board";
import { isDeadMaterial, isRepetition } from "../../../../engine/core/board/draws";
import { isLegal, isPseudoLegal } from "../../../../engine/core/board/legality";
import { generateQuietEvasions } from "../../../../engine/core/board/move-generation";
import { MoveList } from "../../../../engine/core/board/move-list";
import { BLACK, QUEEN, WHITE, makePiece } from "../../../../engine/core/board/pieces";
import { BOARD_SIZE, nextSquare } from "../../../../engine/core/board/squares";
import { playRandomGames, randomPositions } from "../../../support/random-games";

function play(fen: string, moves: string) {
  const board = boardFromFen(fen);
  for (const move of moves.split(" ")) board.makeMove(parseMove(board, move));
  return board;
}

function keysOf({ state }: Board) {
  return [
    state.keyLow,
    state.keyHigh,
    state.pawnKeyLow,
    state.pawnKeyHigh,
    state.whitePiecesKey,
    state.blackPiecesKey,
  ];
}

function squaresOf(board: Board, slots: number) {
  const all = Array.from({ length: 32 }, (_, slot) => slot);
  return all
    .filter((slot) => (slots >> slot) & 1)
    .map((slot) => squareName(board.squareOf(slot)))
    .sort();
}

describe("the board, in seeded random games", () => {
  it("reaches the same positions as chess.js, with the same moves, names and checks", () => {
    const board = new Board();
    const oracle = new Chess();
    playRandomGames(board, 4, 7, () => {
      if (board.gamePly === 1) oracle.reset();
      oracle.move(makeCoordinates(board.state.move));
      expect(fenOf(board)).to.equal(oracle.fen());
      expect(board.inCheck()).to.equal(oracle.inCheck());
      expect(
        legalMoves(board)
          .map((move) => makeSan(board, move))
          .sort(),
      ).to.deep.equal(oracle.moves().sort());
    });
  });

  it("lists among its quiet evasions every quiet move that is legal in check, and only pseudo-legal ones", () => {
    const board = new Board();
    const list = new MoveList();
    let doubleSteps = 0;
    playRandomGames(board, 60, 5, () => {
      if (!board.inCheck()) return;
      list.clear();
      generateQuietEvasions(board, list);
      const evasions = [...list.moves.subarray(0, list.count)];
      const quiets = (moves) => moves.filter((move) => board.isQuiet(move));
      expect(quiets(pseudoLegalMoves(board))).to.include.members(evasions);
      expect(evasions.filter((move) => isLegal(board, move))).to.have.members(quiets(legalMoves(board)));
      doubleSteps += evasions.filter(
        (move) => /^\w(2\w4|7\w5)$/.test(makeCoordinates(move)) && makeSan(board, move).length === 2,
      ).length;
    });
    expect(doubleSteps).to.be.above(0);
  });

  it("finds the same attackers of every square as chess.js", () => {
    for (const fen of randomPositions(2, 3, 11)) {
      const board = boardFromFen(fen);
      const oracle = new Chess(fen);
      for (let square = 0; square < BOARD_SIZE; square = nextSquare(square)) {
        for (const color of [WHITE, BLACK]) {
          const expected = oracle.attackers(squareName(square), "wb"[color]).sort();
          expect(squaresOf(board, attackersOf(board, square, color)), fen).to.deep.equal(expected);
        }
      }
    }
  });

  it("keeps keys, checkers and pins equal to those of the same position set up afresh", () => {
    const board = new Board();
    const fresh = new Board();
    playRandomGames(board, 15, 5, () => {
      boardFromFen(fenOf(board), false, fresh);
      expect(keysOf(board)).to.deep.equal(keysOf(fresh));
      expect(squaresOf(board, board.state.checkers)).to.deep.equal(squaresOf(fresh, fresh.state.checkers));
      expect(squaresOf(board, board.state.pinned)).to.deep.equal(squaresOf(fresh, fresh.state.pinned));
      const us = board.sideToMove;
      expect(board.state.checkers).to.equal(attackersOf(board, board.kingSquare(us), us ^ 1));
    });
  });

  it("pins only a man of the side to move that alone shields its king, also after a pass", () => {
    const board = boardFromFen("4r2k/6p1/8/b3N3/7q/2B3P1/5P2/r1n1K3 w - - 0 1");
    expect(squaresOf(board, board.state.pinned)).to.deep.equal(["c3", "e5"]);
    const waiting = boardFromFen("7k/6p1/8/8/8/2B5/8/4K3 w - - 0 1");
    waiting.makeNullMove();
    expect(squaresOf(waiting, waiting.state.pinned)).to.deep.equal(["g7"]);
  });

  it("gives different positions different keys", () => {
    const board = new Board();
    const seen = new Map();
    playRandomGames(board, 30, 9, () => {
      const position = fenOf(board).split(" ", 4).join(" ");
      const key = `${board.state.keyLow} ${board.state.keyHigh}`;
      expect(seen.get(key) ?? position).to.equal(position);
      seen.set(key, position);
    });
  });

  it("is exactly as it was after any move is made and unmade", () => {
    const board = new Board();
    const picture = () => [fenOf(board), keysOf(board), board.active, pseudoLegalMoves(board)].join();
    playRandomGames(board, 2, 11, () => {
      const before = picture();
      for (const move of legalMoves(board)) {
        board.makeMove(move);
        board.unmakeMove();
        expect(picture()).to.equal(before);
      }
    });
  });

  it("accepts, of all 65,536 bit patterns, exactly the moves that it generates", () => {
    const special = [
      "r3k2r/1P6/8/3pP3/8/8/6p1/R3K2R w KQkq d6",
      "r3k2r/1P6/8/8/3pP3/8/6p1/R3K2R b KQkq e3",
      "1r2k1r1/8/8/8/8/8/8/1R3KR1 w GBgb -",
    ];
    for (const fen of [...special, ...randomPositions(1, 13, 23)]) {
      const board = boardFromFen(fen);
      const accepted = [];
      for (let move = 0; move < 0x10000; move++) if (isPseudoLegal(board, move)) accepted.push(move);
      expect(accepted, fen).to.deep.equal(pseudoLegalMoves(board).sort((a, b) => a - b));
    }
  });
});

describe("the piece list", () => {
  it("switches a captured piece off, and keeps its record", () => {
    const board = play(START_FEN, "e4 d5");
    const slot = board.slotOn(parseSquare("d5"));
    board.makeMove(parseMove(board, "exd5"));
    expect(board.active).to.equal(~(1 << slot));
    expect(squareName(board.squareOf(slot))).to.equal("d5");
  });

  it("promotes a pawn in its own record", () => {
    const board = boardFromFen("4k3/P7/8/8/8/8/8/4K3 w");
    const slot = board.slotOn(parseSquare("a7"));
    board.makeMove(parseMove(board, "a8=Q"));
    expect(board.pieceIn(slot)).to.equal(makePiece(WHITE, QUEEN));
  });
});

describe("the rules", () => {
  it("let a Chess960 king and rook swap squares", () => {
    expect(fenOf(play("4k3/8/8/8/8/8/8/5KR1 w G -", "O-O"))).to.match(/^4k3\/8\/8\/8\/8\/8\/8\/5RK1 b -/);
  });

  it("forbid Chess960 castling when the rook was shielding the king", () => {
    expect(() => play("4k3/8/8/8/8/8/8/rRK5 w B -", "O-O-O")).to.throw("into check");
  });

  it("record no en-passant square when the capture would be illegal", () => {
    expect(fenOf(play("8/4p3/8/1K1P3r/8/8/8/6k1 b", "e5"))).to.include(" w - - ");
  });

  it("call a position repeated at its third occurrence, or its second within a search", () => {
    const twice = play(START_FEN, "Nf3 Nf6 Ng1 Ng8");
    expect([isRepetition(twice, 0), isRepetition(twice, 5)]).to.deep.equal([false, true]);
    expect(isRepetition(play(START_FEN, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"), 0)).to.equal(true);
  });

  for (const [men, isDead] of [
    ["8", true],
    ["N7", true],
    ["B1b5", true],
    ["Bb6", false],
    ["NN6", false],
    ["Nn6", false],
    ["P7", false],
  ]) {
    it(`call two kings with ${men} ${isDead ? "dead" : "alive"}`, () => {
      expect(isDeadMaterial(boardFromFen(`7k/8/8/8/${men}/8/8/7K w`))).to.equal(isDead);
    });
  }
});
