import { expect } from "chai";
import { START_FEN } from "../../../engine/chess/fen";
import { NULL_MOVE } from "../../../engine/core/board/move";
import { gameAfter } from "../../support/games";

const SHUFFLE = "Nf3 Nf6 Ng1 Ng8 ";

describe("a game", () => {
  it("can be taken back further than the board remembers, and no further than its start", () => {
    const game = gameAfter(`e4 e5 ${SHUFFLE.repeat(150)}`);
    expect(game.undo(600)).to.equal(600);
    expect(game.fen()).to.equal(gameAfter("e4 e5").fen());
    expect(game.undo(5)).to.equal(2);
    expect(game.fen()).to.equal(START_FEN);
  });

  it("records a null move, whose undoing restores en passant, and refuses one in check", () => {
    const game = gameAfter("e4 a6 e5 d5");
    game.play(NULL_MOVE);
    expect(game.sanMoves()).to.deep.equal(["e4", "a6", "e5", "d5", "--"]);
    game.undo();
    expect(game.fen()).to.include(" w KQkq d6 ");
    expect(() => gameAfter("e4 f5 Qh5").play(NULL_MOVE)).to.throw(/in check/);
  });

  it("ends by mate, stalemate or dead material", () => {
    expect(gameAfter("f3 e5 g4 Qh4").outcome()).to.include({ result: "0-1", reason: "Black mates" });
    expect(gameAfter("Qc7", "k7/8/8/2Q5/8/8/8/K7 w").outcome()).to.include({ kind: "stalemate" });
    const bare = gameAfter("Kxb2", "kn6/8/8/8/8/8/1r6/K7 w");
    expect(bare.outcome()).to.include({ kind: "dead material", result: "1/2-1/2", isClaim: false });
  });

  it("the third occurrence of a position may be claimed, and not the second", () => {
    const game = gameAfter(SHUFFLE.repeat(2));
    expect(game.outcome()).to.include({ kind: "repetition", isClaim: true });
    game.undo(4);
    expect(game.outcome()).to.equal(undefined);
  });

  it("the hundredth quiet ply may be claimed, unless it mates", () => {
    const fen = "k7/8/1K6/8/8/8/8/7R w - - 99 80";
    expect(gameAfter("", fen).outcome()).to.equal(undefined);
    expect(gameAfter("Rh2", fen).outcome()).to.include({ kind: "fifty moves", isClaim: true });
    expect(gameAfter("Rh8", fen).outcome()).to.include({ result: "1-0" });
  });
});
