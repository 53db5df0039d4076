import { expect } from "chai";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { boardFromFen, parseFen, START_FEN } from "../../../../engine/chess/fen";
import { loadSetup } from "../../../../engine/chess/setup";
import { Perft } from "../../../../engine/core/board/perft";
import { programHost } from "../../../../engine/host/node/program";
import { makeBackend, openCore } from "../../../../engine/runtime/backend";
import { checkSuite } from "../../../../scripts/check/perft";
import { withIndexChecks } from "../../../support/index-checks";
import { ROOT } from "../../../../scripts/shared";

/** Published counts, from the Chess Programming Wiki and the common perft suites. */
const CASES: [string, string, number[]][] = [
  ["the start", START_FEN, [20, 400, 8902, 197281, 4865609]],
  [
    "Kiwipete",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
    [48, 2039, 97862, 4085603],
  ],
  ["pins along a rank", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", [14, 191, 2812, 43238, 674624]],
  ["promotions", "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", [6, 264, 9467, 422333]],
  [
    "a captured rook's right",
    "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -",
    [44, 1486, 62379, 2103487],
  ],
  ["Chess960", "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf -", [21, 528, 12189, 326672]],
  [
    "Chess960 with inner rooks",
    "r1k1r2q/p1ppp1pp/8/8/8/8/P1PPP1PP/R1K1R2Q w EAea -",
    [23, 522, 12333, 285754],
  ],
];

describe("perft", () => {
  it("matches chess.js in 300 positions of castling, en passant, promotion, check and endings", async () => {
    const core = openCore(await makeBackend(programHost, "wasm", 1, 0), 0);
    const { checked, faults } = checkSuite(core, readFileSync(join(ROOT, "scripts/check/perft.epd"), "utf8"));
    expect(faults).to.deep.equal([]);
    expect(checked).to.be.above(900);
  });

  for (const [name, fen, counts] of CASES) {
    it(`matches the published counts for ${name} in WebAssembly`, async () => {
      const core = openCore(await makeBackend(programHost, "wasm", 1, 0), 0);
      loadSetup(core, parseFen(fen));
      expect(counts.map((_, depth) => core.perft(depth + 1))).to.deep.equal(counts);
    });

    it(`matches for ${name} in JavaScript, with no index out of range`, () => {
      expect(new Perft(boardFromFen(fen)).count(3)).to.equal(counts[2]);
      expect(withIndexChecks(() => new Perft(boardFromFen(fen))).count(2)).to.equal(counts[1]);
    });
  }
});
