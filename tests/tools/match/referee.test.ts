import { expect } from "chai";
import { Chess } from "chess.js";
import { RefereedGame } from "../../../tools/shared/games/referee/game";
import { readPosition, STANDARD_FEN, writePosition } from "../../../tools/shared/games/referee/notation";
import { Random } from "../../../tools/shared/random";

const KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

function perft(position, depth: number) {
  const moves = [...position.legalMoves()];
  return depth === 1
    ? moves.length
    : moves.reduce((sum, move) => sum + perft(position.after(move), depth - 1), 0);
}

function played(fen: string, moves: string, chess960 = false) {
  const game = new RefereedGame(fen, chess960);
  for (const text of moves.split(" ")) game.play(game.find(text));
  return game;
}

describe("the referee", () => {
  it("counts the published number of move sequences, in chess and Chess960", () => {
    for (const [fen, depth, nodes] of [
      [KIWIPETE, 3, 97862],
      ["8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 4, 43238],
      ["r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 3, 9467],
      ["b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE - 1 9", 3, 10471],
      ["r1k1r2q/p1ppp1pp/8/8/8/8/P1PPP1PP/R1K1R2Q w KQkq - 0 1", 3, 12333],
      ["8/8/8/4B2b/6nN/8/5P2/2R1K2k w Q - 0 1", 3, 9002],
    ] as const) {
      expect(perft(readPosition(fen, true), depth), fen).to.equal(nodes);
    }
  });

  it("agrees with chess.js on the SAN, position and end of random games", () => {
    const random = new Random(3);
    for (const fen of [KIWIPETE, "7k/PPPP4/8/8/8/8/4pppp/K7 b - - 0 1"]) {
      const [game, oracle] = [new RefereedGame(fen, false), new Chess(fen)];
      while (!game.verdict) {
        const san = random.pick(oracle.moves());
        const { lan } = oracle.move(san);
        expect(game.find(lan)).to.deep.equal(game.find(san));
        game.play(game.find(san));
        expect(game.moves.at(-1)).to.include({ san, coordinates: lan });
        expect(writePosition(game.position, false)).to.equal(oracle.fen());
        expect(game.verdict !== undefined).to.equal(oracle.isGameOver());
      }
    }
  });

  it("ends a game by each rule, and lets mate outrank the fifty-move rule", () => {
    const reason = (fen: string, moves: string) => played(fen, moves).verdict?.reason;
    expect(reason(STANDARD_FEN, "e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1")).to.include("repetition");
    expect(reason("k7/8/8/2Q5/8/8/8/K7 w - - 0 1", "Qb6")).to.equal("Stalemate");
    expect(reason("k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh2")).to.include("fifty-move");
    expect(reason("k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh8")).to.equal("White mates");
    expect(reason("kb6/8/8/8/8/8/1r6/K1B5 w - - 0 1", "Bxb2")).to.include("insufficient");
    expect(reason("kn6/8/8/8/8/8/1r6/K1B5 w - - 0 1", "Bxb2")).to.equal(undefined);
  });

  it("sees no repetition where castling or en passant was possible only the first time", () => {
    expect(played("r3k3/8/8/8/8/8/8/4K2R w K - 0 1", "Rh2 Ra7 Rh1 Ra8 Rh2 Ra7 Rh1 Ra8").verdict).to.equal(
      undefined,
    );
    expect(
      played("4k3/8/8/8/3p4/8/4P3/4K3 w - - 0 1", "e4 Kd8 Kd1 Ke8 Ke1 Kd8 Kd1 Ke8 Ke1").verdict,
    ).to.equal(undefined);
  });

  it("tells Chess960 castling from a king's step to the same square", () => {
    const fen = "4k3/8/8/8/8/8/8/RR3K1R w HB - 0 1";
    expect(played(fen, "O-O", true).moves[0]).to.include({ san: "O-O", coordinates: "f1h1" });
    expect(played(fen, "f1g1", true).moves[0].san).to.equal("Kg1");
    expect(writePosition(readPosition(fen, true), false)).to.include(" KB ");
    expect(() => readPosition(fen, false)).to.throw("--chess960");
  });

  it("finds no move in an ambiguous, unfinished or meaningless text", () => {
    const game = new RefereedGame("4k3/P7/8/8/8/8/4K3/R6R w - - 0 1", false);
    for (const text of ["Rd1", "a7a8", "a7a8k", "e2e3q", "O-O", "0000", "(none)", "", "e8e7"]) {
      expect(game.find(text), text).to.equal(undefined);
    }
  });
});
