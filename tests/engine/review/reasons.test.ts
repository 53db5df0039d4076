import { expect } from "chai";
import { review, scripted } from "../../support/scripted-review";

/** White plays the first move of `played`, in place of `better`. The scores are White's. */
async function judge(fen, played, better, after: unknown = -400, before: unknown = 0) {
  const [move, ...refutation] = played.split(" ");
  const search = scripted([before, better], [after, refutation.join(" ")]);
  return (await review(`[FEN "${fen} w - - 0 1"]\n\n${move} *`, search)).moves[0];
}

describe("the reason for a mark", () => {
  // prettier-ignore
  const ALLOWED = [
    ["hangingPiece", "3r2k1/8/8/8/8/5N2/8/6K1", "Nd4 Rxd4 Kf2", "Kf2", "...Rxd4 take the undefended knight on d4"],
    ["fork", "6k1/8/8/8/3n4/8/8/R2K4", "Ke1 Nc2+ Kd2 Nxa1 Kc3", "Kd2", "...Nc2+ fork the king on e1 and the rook on a1"],
    ["skewer", "1r4k1/8/8/8/8/8/4K3/7R", "Ke1 Rb1+ Ke2 Rxh1 Ke3", "Ke3", "...Rb1+ skewer the king on e1 and the rook on h1"],
    ["pin", "4r1k1/5p2/8/8/4N3/3P4/8/3K3R", "Ke1 f5 Kd2 fxe4 dxe4 Rxe4 Kd3", "Kd2", "...f5 use the pin of the knight on e4 to the king on e1"],
    ["discoveredAttack", "3r2k1/8/3b4/8/8/8/7P/4Q1K1", "Qd1 Bxh2+ Kxh2 Rxd1 Kg2", "Kg2", "...Bxh2+ uncover an attack on the queen on d1 from the rook on d8"],
    ["capturingDefender", "3r2k1/8/2b5/8/3B4/5N2/6P1/6K1", "Kh2 Bxf3 gxf3 Rxd4 Kg3", "Be3", "...Bxf3 remove the knight on f3, the guard of the bishop on d4"],
    ["promotion", "6k1/8/8/8/8/p7/8/3R2K1", "Rd2 Kf7 Rd3 a2 Kf2 a1=Q Kf3", "Ra1", "...Kf7, ...a2 and ...a1=Q make a queen on a1"],
  ];
  for (const [theme, fen, played, better, words] of ALLOWED)
    it(`names a ${theme}, with its men and squares`, async () => {
      const { allows, reason } = await judge(fen, played, better);
      expect(allows).to.deep.equal([theme]);
      expect(reason).to.include({ kind: theme, text: `1. ${played.split(" ")[0]} lets ${words}.` });
    });

  it("follows a trap to the man's capture", async () => {
    const fen = "r1bqkbnr/2p2ppp/p2p4/1p6/3pP3/1B6/PPP2PPP/RNBQK2R";
    const { reason, refutation } = await judge(fen, "Qxd4 c5 Qd1 c4 Bxc4 bxc4 Nc3", "c3");
    expect(reason.text).to.equal("1. Qxd4 lets ...c5 and ...c4 trap the bishop on b3.");
    expect(reason.targets).to.deep.equal(["b3"]);
    expect(reason.arrows.map(({ from, to, role }) => `${role} ${from}${to}`).join()).to.equal(
      "move c7c5,reply d4d1,move c5c4,attack c4b3",
    );
    expect(refutation.map(({ san }) => san)).to.include("bxc4");
  });

  it("draws only the moves that matter in a long line", async () => {
    const fen = "rnb1k1nr/ppp2ppp/5q2/2b1p3/4P3/8/PPP2PPP/RN1QKBNR";
    const { reason } = await judge(fen, "Nf3 Qb6 Bc4 Bxf2+ Kf1 Ne7 Nc3 Qxb2 Rb1", "Qd2", -200);
    expect(reason.text).to.contain("win the pawn on f2 and the pawn on b2");
    expect(reason.arrows.map(({ from, to, role }) => `${role} ${from}${to}`).join()).to.equal(
      "move f6b6,move c5f2,move b6b2",
    );
  });

  it("counts the men of one kind that are given", async () => {
    const { reason } = await judge("6k1/8/3p4/4p3/8/5N2/8/4R1K1", "Nxe5 dxe5 Rxe5 Kf7 Kf2", "Kf2");
    expect(reason.text).to.contain("for two pawns");
  });

  it("tells a back-rank mate from another", async () => {
    const allowsBy = async (fen, played) => (await judge(fen, played, "Kf1", { mate: -1 })).allows;
    expect(await allowsBy("4r1k1/8/8/8/8/8/5PPP/R5K1", "Ra7 Re1#")).to.deep.equal(["backRankMate", "mate"]);
    expect(await allowsBy("4r3/8/8/8/8/6k1/8/R5K1", "Ra7 Re1#")).to.deep.equal(["mate"]);
  });

  it("says what was missed too, and keeps that out of the threat", async () => {
    const { misses, reason } = await judge(
      "r3k3/8/8/3N4/8/8/8/6K1",
      "Nf4 Ra4 Kf2 Rxf4+ Ke3",
      "Nc7+ Kd7 Nxa8 Kc6",
    );
    expect(misses).to.deep.equal(["fork"]);
    expect(reason.text).to.contain("misses Nc7+, which would fork the king on e8 and the rook on a8");
    expect(reason.threat).to.equal("1. Nf4 lets ...Ra4 win the knight on f4 after Kf2 Rxf4+.");
  });

  it("is never a fork that wins nothing, or a capture that only ends a trade", async () => {
    const idle = await judge("6k1/8/8/8/3n4/8/8/R2K4", "Ke1 Nc2+ Kd2 Nb4 Kc3", "Kd2");
    const trade = await judge("3r2k1/4b3/8/8/8/8/8/3R2K1", "Rxd8+ Bxd8 Kf2", "Rb1");
    for (const { mark, allows, reason } of [idle, trade])
      expect([mark, allows, reason]).to.deep.equal(["blunder", [], undefined]);
  });

  it("is a positional term only where that explains much of the loss", async () => {
    const fen = "r2q1rk1/ppp2ppp/2nb1n2/8/8/2NB1N2/PPP2PPP/R2Q1RK1";
    const reasonAt = async (after) =>
      (await judge(fen, "g4 Qd7 h4 a6 h5 a5 a3", "a3 Qd7 b3 a6 Rb1 a5 Ra1", after)).reason?.text;
    expect(await reasonAt(-100)).to.equal("1. g4 leaves White's king less safe than a3 does.");
    expect(await reasonAt(-1000)).to.equal(undefined);
  });
});
