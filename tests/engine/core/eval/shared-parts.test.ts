import { expect } from "chai";
import { boardFromFen, START_FEN } from "../../../../engine/chess/fen";
import { parseSquare } from "../../../../engine/chess/names";
import { parseMove } from "../../../../engine/chess/parse-move";
import { attackersOf } from "../../../../engine/core/board/attacks";
import { Board } from "../../../../engine/core/board/board";
import { BLACK, PAWN, WHITE } from "../../../../engine/core/board/pieces";
import { BOARD_SIZE, nextSquare } from "../../../../engine/core/board/squares";
import { AttackMaps } from "../../../../engine/core/eval/attack-maps";
import { MAX_EVALUATION } from "../../../../engine/core/eval/evaluator";
import { PawnStructure } from "../../../../engine/core/eval/pawn-structure";
import { endgameOf, makePair, openingOf } from "../../../../engine/core/eval/score-pair";
import { FULL_PHASE, FULL_SCALE, TermEvaluator } from "../../../../engine/core/eval/term-evaluator";
import { mirroredCell, TermTable } from "../../../../engine/core/eval/term-table";
import { randomPositions } from "../../../support/random-games";

describe("a score pair", () => {
  it("keeps its halves apart through sums and products, whatever their signs", () => {
    const sum = makePair(-7, 300) * 3 + makePair(5, -1000);
    expect([openingOf(sum), endgameOf(sum)]).to.deep.equal([-16, -100]);
  });
});

describe("a square table", () => {
  it("starts at a8 for White and at a1 for Black, and mirrors the files", () => {
    expect([WHITE, BLACK].map((color) => mirroredCell(color, parseSquare("b1")))).to.deep.equal([29, 1]);
    expect(["b1", "g1"].map((name) => mirroredCell(WHITE, parseSquare(name)))).to.deep.equal([29, 29]);
  });
});

describe("an evaluator of terms", () => {
  const terms = new TermTable();
  const single = terms.fixed(terms.scalar("Single", 100));
  const row = terms.pairRow("Row", [1, 2, 80, -40]);

  class Sample extends TermEvaluator {
    singles = 2;
    material = () => 0;
    protected scoreTerms() {
      this.add(WHITE, single, this.singles);
      this.addFraction(BLACK, row + 1, 3, 4);
      this.phase = FULL_PHASE / 3;
      this.scale = FULL_SCALE / 2;
    }
  }
  const sample = (fen = START_FEN) => new Sample(boardFromFen(fen), terms);

  it("lists its weights in the order of declaration, and knows which are fixed", () => {
    const indexes = [0, 1, 2, 3, 4];
    expect(indexes.map((index) => sample().weight(index))).to.deep.equal([100, 1, 2, 80, -40]);
    expect(indexes.filter((index) => terms.ownerOf(index).isFixed)).to.deep.equal([0]);
  });

  it("blends by the phase, scales, and answers for the side to move", () => {
    const [white, black] = [sample(), sample(START_FEN.replace(" w ", " b "))];
    for (const evaluator of [white, black]) evaluator.setWeight(4, 40);
    expect([white.evaluate(), black.evaluate()]).to.deep.equal([80, -80]);
    expect(white.trace().coefficient(4)).to.be.closeTo((-3 / 4) * (2 / 3) * 0.5, 1e-9);
  });

  it("keeps a changed weight to itself", () => {
    sample().setWeight(0, 5);
    expect(sample().weight(0)).to.equal(100);
  });

  it("never gives a score that could be taken for a mate", () => {
    class Huge extends Sample {
      protected scoreTerms() {
        this.add(WHITE, single, 300);
      }
    }
    expect(new Huge(boardFromFen(START_FEN), terms).evaluate()).to.equal(MAX_EVALUATION - 1);
  });
});

describe("the pawn structure", () => {
  it("is found again after a piece moves, and not after a pawn moves or the cache is emptied", () => {
    const board = boardFromFen(START_FEN);
    const pawns = new PawnStructure();
    const loadAfter = (move: string) => {
      board.makeMove(parseMove(board, move));
      return pawns.load(board);
    };
    expect(["Nf3", "Nf6", "e4", "Nc6"].map(loadAfter)).to.deep.equal([false, true, false, true]);
    pawns.empty();
    expect(pawns.load(board)).to.equal(false);
  });
});

describe("the attack maps", () => {
  it("agree with the board's own attack detection, as the pawn structure does for pawns", () => {
    const board = new Board();
    const [maps, pawns] = [new AttackMaps(board), new PawnStructure()];
    for (const fen of randomPositions(4)) {
      boardFromFen(fen, false, board);
      maps.build();
      pawns.load(board);
      const [found, expected] = [[], []];
      for (let square = 0; square < BOARD_SIZE; square = nextSquare(square)) {
        const all = attackersOf(board, square, WHITE) | attackersOf(board, square, BLACK);
        found.push(
          maps.attackers(square, WHITE) | maps.attackers(square, BLACK),
          pawns.attacks(WHITE, square),
          pawns.attacks(BLACK, square),
        );
        expected.push(
          all,
          (all & board.slotsOf(WHITE, PAWN)) !== 0,
          (all & board.slotsOf(BLACK, PAWN)) !== 0,
        );
      }
      expect(found, fen).to.deep.equal(expected);
    }
  });

  it("count a piece's moves, and apart those that no enemy pawn guards", () => {
    const board = boardFromFen("4k3/8/4p3/8/8/2N5/P7/4K3 w - - 0 1");
    const maps = new AttackMaps(board);
    maps.build();
    const knight = board.slotOn(parseSquare("c3"));
    expect([maps.moves(knight), maps.safeMoves(knight)]).to.deep.equal([7, 6]);
  });
});
