import { expect } from "chai";
import { makeDiagram } from "../../../engine/chess/diagram";
import { BLACK } from "../../../engine/core/board/pieces";
import { gameAfter } from "../../support/games";

describe("the text board", () => {
  it("has White's first rank at the bottom, or is turned round for Black", () => {
    const { board } = gameAfter("Nf3");
    const white = makeDiagram(board).split("\n");
    expect(white.slice(-2)).to.deep.equal(["1  R  N  B  Q  K  B  .  R", "   a  b  c  d  e  f  g  h"]);
    const black = makeDiagram(board, BLACK).split("\n");
    expect([black[0], black[8]]).to.deep.equal(["1  R  .  B  K  Q  B  N  R", "   h  g  f  e  d  c  b  a"]);
  });
});
