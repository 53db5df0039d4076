import { expect } from "chai";
import { Game } from "../../../engine/chess/game";
import { legalMoves } from "../../../engine/chess/legal-moves";
import { parseMove } from "../../../engine/chess/parse-move";
import { difficultyOf } from "../../../engine/review/difficulty";
import { exercisesOf } from "../../../engine/review/practice";
import { review, scripted } from "../../support/scripted-review";

describe("how hard the better move was", () => {
  const reviewed = (tags, chance) =>
    review(`${tags}\n1. e4 f6 *`, scripted([0, "e4"], [0, "e5"], [600]), {
      humanMoves: (game) => legalMoves(game.board).map((move) => ({ move, chance })),
    });

  it("is said as people say it", () => {
    expect([0.99, 0.21, 0.03, 0.01].map((chance) => difficultyOf(["Nf3"], 1500, chance).text)).to.deep.equal([
      "About nine 1500 players in ten find Nf3.",
      "About one 1500 player in five finds Nf3.",
      "About one 1500 player in forty finds Nf3.",
      "Hardly any 1500 player finds Nf3.",
    ]);
  });

  it("goes by the mover's rating, or by 1500 where the game has none", async () => {
    for (const [tag, elo] of [
      ["1213", 1200],
      ["3300", 2400],
      ["?", 1500],
      ["0", 1500],
    ]) {
      const { moves } = await reviewed(`[WhiteElo "2000"]\n[BlackElo "${tag}"]`, 0.2);
      expect(moves.map(({ difficulty }) => difficulty?.elo)).to.deep.equal([undefined, elo]);
    }
  });

  it("counts the likely moves that would earn no mark either", async () => {
    const [chances, scores] = [
      { f6: 0.4, h5: 0.3, c5: 0.2, e6: 0.05, e5: 0.01 },
      { c5: -20, e6: -60, h5: -300 },
    ];
    const usual = scripted([0, "e4"], [0, "e5"], [600]);
    const search = async (position) => {
      if (!position.searchMoves) return usual(position);
      const { board } = new Game(position.setup, position.moves);
      const [san, cp] = Object.entries(scores).find(([san]) =>
        position.searchMoves.includes(parseMove(board, san)),
      );
      return { score: { cp }, pv: [parseMove(board, san)] };
    };
    const humanMoves = ({ board }) =>
      Object.entries(chances).map(([san, chance]) => ({ move: parseMove(board, san), chance }));
    const game = await review("1. e4 f6 *", search, { humanMoves });
    expect(game.moves[1].difficulty.text).to.equal("About one 1500 player in four finds e5, c5 or e6.");
    expect(exercisesOf(game)).to.have.length(1);
  });

  it("keeps a move that nobody finds out of the practice", async () => {
    expect(exercisesOf(await reviewed("", 0.2))).to.have.length(1);
    expect(exercisesOf(await reviewed("", 0.01))).to.have.length(0);
  });
});
