import { expect } from "chai";
import { existsSync } from "node:fs";
import { parseFen } from "../../../../../engine/chess/fen";
import { makeNetFile } from "../../../../../engine/formats/net-file";
import { host } from "../../../../../engine/host/node";
import { addonPath } from "../../../../../engine/host/node/native";
import { programHost } from "../../../../../engine/host/node/program";
import { Engine } from "../../../../../engine/runtime/engine";
import { resolveSettings } from "../../../../../engine/settings/presets";
import { randomNet } from "../../../../support/nets";
import { useScratchFolder } from "../../../../support/scratch-folder";

/** Between them: castling, en passant, promotion, kings that cross the middle, and a lone pawn. */
const POSITIONS = [
  "r3k2r/pP1n1pp1/2pb4/3pP3/8/2N2B2/P4PpP/R3K2R w KQkq d6 0 1",
  "8/8/3k4/3p4/8/3K4/4P3/8 w - - 0 1",
];

describe("a search with the neural evaluator", () => {
  const scratch = useScratchFolder();

  async function search(Backend, NetFile: string) {
    const messages: string[] = [];
    const settings = resolveSettings({ Preset: "classic", Evaluator: "neural", Hash: 1, Backend, NetFile });
    const engine = new Engine(programHost, settings, (message) => messages.push(message));
    const lines = [];
    for (const fen of POSITIONS) {
      const { line } = await engine.search({ setup: parseFen(fen), limits: { depth: 4 } }).result;
      lines.push({ nodes: line.nodes, score: line.score, pv: line.pv });
    }
    await engine.close();
    return { lines, messages };
  }

  for (const [width, layer] of [
    [96, 0],
    [128, 8],
    [256, 16],
  ]) {
    it(`finds the same nodes and scores with the SIMD kernels as with the scalar ones, at width ${width} with a layer of ${layer}`, async () => {
      const net = scratch.write("my.nnue", makeNetFile(host, randomNet(width, 1, 1, layer)));
      const [simd, scalar] = await Promise.all([search("wasm", net), search("js", net)]);
      expect(simd).to.deep.equal(scalar);
      expect(simd.messages).to.deep.equal([]);
      expect(simd.lines[0].nodes).to.be.above(1000);
      if (existsSync(addonPath("core"))) expect(await search("native", net)).to.deep.equal(simd);
    });
  }

  it("says why it refuses a damaged net, and still plays", async () => {
    const { lines, messages } = await search(
      "wasm",
      scratch.write("my.nnue", makeNetFile(host, randomNet()).fill(7, 900, 910)),
    );
    expect(messages[0]).to.match(/my\.nnue is damaged: its checksum does not match; using the built-in net$/);
    expect(lines[0].pv).not.to.have.length(0);
  });
});
