import { expect } from "chai";
import { boardFromFen, parseFen, START_FEN } from "../../../../engine/chess/fen";
import { Game } from "../../../../engine/chess/game";
import { legalMoves } from "../../../../engine/chess/legal-moves";
import { openingName, standardOpenings } from "../../../../engine/chess/openings";
import { FLANK } from "../../../../engine/chess/openings/flank";
import { KING_PAWN } from "../../../../engine/chess/openings/king-pawn";
import { QUEEN_PAWN } from "../../../../engine/chess/openings/queen-pawn";
import { OpeningTree } from "../../../../engine/chess/openings/tree";
import { makeSan } from "../../../../engine/chess/san";
import { NULL_MOVE } from "../../../../engine/core/board/move";
import { bookPositions } from "../../../../scripts/check/book-positions";
import { gameAfter } from "../../../support/games";

const isChosen = ({ weight }) => weight > 0;
const lineOf = ({ game }) => game.sanMoves().join(" ");

describe("opening lines", () => {
  const TEXT = `
    1.d4:3 Nf6 2.c4 e6 {E00 Indian Defence} 3.Nc3
      2.g4:0 Nxg4 {A pawn up}
    1.c4 e6 2.d4 Nf6 3.g3:2`;
  const movesAfter = (tree: OpeningTree, moves: string) => {
    const { board } = gameAfter(moves);
    return tree.moves(board).map(({ move, weight }) => `${makeSan(board, move)}:${weight}`);
  };

  it("branch at a move's number, and carry weights and names", () => {
    const tree = new OpeningTree(TEXT);
    expect(movesAfter(tree, "")).to.deep.equal(["d4:3", "c4:1"]);
    expect(movesAfter(tree, "d4 Nf6")).to.deep.equal(["c4:1", "g4:0"]);
    expect(tree.opening(gameAfter("d4 Nf6 g4 Nxg4").board)).to.deep.equal({
      name: "A pawn up",
      eco: undefined,
    });
  });

  it("share a position's moves and name, by whatever order it was reached", () => {
    const tree = new OpeningTree(TEXT);
    expect(movesAfter(tree, "c4 Nf6 d4 e6")).to.deep.equal(["Nc3:1", "g3:2"]);
    expect(tree.opening(gameAfter("d4 e6 c4 Nf6").board)).to.deep.equal({
      name: "Indian Defence",
      eco: "E00",
    });
  });

  it("are refused, with the place, for a gap, an illegal move, or a move or name given twice", () => {
    const faults = {
      "1.e4 3.d4": 'no line goes on with "3.d4"',
      "1.e4 {Open e5": 'no line goes on with "{Open e5"',
      "1.e4 e4": /^e4 at rnbqkbnr\/pppppppp\/8\/8\/4P3.*no black pawn/,
      "1.e4 e5 1.e4 c5": "it is given twice",
      "1.e4 e5 2.d4 {One} 1.d4 e5 2.e4 {Other}": "already the One",
    };
    for (const [text, fault] of Object.entries(faults))
      expect(() => bookPositions(new OpeningTree(text)), text).to.throw(fault as string);
  });
});

describe("the standard openings", () => {
  let positions: ReturnType<typeof bookPositions>;
  before(() => (positions = bookPositions(standardOpenings())));

  it("go on for six plies in every line that two players of the book can choose", () => {
    const reached = bookPositions(standardOpenings(), isChosen);
    const ends = reached.filter(({ game, moves }) => game.moves.length <= 6 && !moves.some(isChosen));
    expect(ends.map(lineOf)).to.deep.equal([]);
    expect(reached.filter(({ game }) => game.moves.length === 6).length).to.be.above(100);
  });

  it("answer every first move, and every move that they name but never choose", () => {
    expect(positions[0].moves.map(({ move }) => move)).to.have.members(legalMoves(positions[0].game.board));
    const unanswered = positions
      .flatMap(({ game, moves }) =>
        moves
          .filter((move) => !isChosen(move))
          .map(({ move }) => ({ game: new Game(game.start, [...game.moves, move]) })),
      )
      .filter(({ game }) => !standardOpenings().moves(game.board).some(isChosen));
    expect(unanswered.map(lineOf)).to.deep.equal([]);
  });

  it("give a position the same moves and name when it is the first one asked for", () => {
    for (const { game, moves } of positions.filter((_, index) => index % 97 === 0)) {
      const fresh = new OpeningTree(KING_PAWN + QUEEN_PAWN + FLANK);
      expect(fresh.moves(boardFromFen(game.fen())), game.fen()).to.have.deep.members([...moves]);
      expect(fresh.opening(game.board), game.fen()).to.deep.equal(standardOpenings().opening(game.board));
    }
  });
});

describe("a game's opening", () => {
  const NAJDORF = "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6";

  it("is the last named position, however far the game has left the book", () => {
    expect(openingName(gameAfter("e4 c5 h4 h5"))).to.equal("Sicilian Defence (B20)");
    expect(openingName(gameAfter(`${NAJDORF} Rg1 h5 Qf3 Bg4`))).to.equal("Sicilian Defence: Najdorf (B90)");
    expect(openingName(gameAfter("e4 d6"))).to.equal("Pirc Defence");
  });

  it("is found through a transposition that the book does not list", () => {
    expect(openingName(gameAfter("Nc3 a6 Nf3 c5 d4 cxd4 Nxd4 d6 e4 Nf6"))).to.equal(
      openingName(gameAfter(NAJDORF)),
    );
  });

  it("is that of the position, even where the book names only an earlier one", () => {
    expect(openingName(gameAfter("d4 e6 e4 d5 Bd3"))).to.equal("French Defence (C00)");
    expect(openingName(gameAfter("e4 e6 d4 d5 Bd3"))).to.equal("French Defence (C00)");
    for (const line of ["Nf3 Nf6 d4 g6 c4 Bg7 Nc3 d5 # bxc3", "d4 Nf6 c4 g6 Nc3 d5 # bxc3 Bg7 Nf3"]) {
      const game = gameAfter(line.replace("#", "cxd5 Nxd5 e4 Nxc3"));
      expect(openingName(game)).to.equal("Grünfeld Defence: Exchange (D85)");
    }
  });

  it("may be one that Snail never plays, and outlasts a null move", () => {
    const game = gameAfter("e4 e5 Nf3 f5");
    game.play(NULL_MOVE);
    expect(openingName(game)).to.equal("Latvian Gambit (C40)");
  });

  it("has no name before the first move, from a set-up position or in Chess960", () => {
    const chess960 = new Game(parseFen(START_FEN, true), gameAfter("e4").moves);
    for (const game of [new Game(), gameAfter("c5", gameAfter("e4").fen()), chess960])
      expect(openingName(game)).to.equal(undefined);
  });
});
