import { expect } from "chai";
import { makeCoordinates } from "../../../engine/chess/coordinates";
import { parseFen } from "../../../engine/chess/fen";
import { Game } from "../../../engine/chess/game";
import { parseMove } from "../../../engine/chess/parse-move";
import { listTables, Tablebases } from "../../../engine/chess/syzygy";
import { host } from "../../../engine/host/node";
import { withEngine } from "../../support/engines";
import { useScratchFolder } from "../../support/scratch-folder";
import { constantWdl, rookEnding } from "../../support/syzygy-tables";
import { bytesOf } from "../../../scripts/check/syzygy/writer";

/** The rook is attacked, and has ten safe squares. */
const LOOSE_ROOK = "8/8/8/3k4/4R3/8/8/K7 w - -";
const KNIGHT_TO_TAKE = "7k/8/8/n7/8/8/8/R3K3 w - -";

describe("an engine with tablebases", () => {
  const scratch = useScratchFolder();
  const tables = (files = rookEnding()) => {
    for (const [name, table] of Object.entries(files)) scratch.write(name, bytesOf(table));
    return { SyzygyPath: scratch.path };
  };
  const search = async (engine, fen, request = {}) => {
    const lines = [];
    const onLine = (line) => (lines[line.rank - 1] = line);
    const { line } = await engine.search({ setup: parseFen(fen), limits: { depth: 5 }, onLine, ...request })
      .result;
    return { ...line, lines, move: makeCoordinates(line.pv[0]) };
  };

  for (const chosen of [{ Backend: "js" }, { Threads: 2 }] as const) {
    it(`sees a win by capture for either colour, with ${JSON.stringify(chosen)}`, () =>
      withEngine({ ...tables(), ...chosen }, async (engine) => {
        for (const fen of [KNIGHT_TO_TAKE, "r3k3/8/8/8/N7/8/8/7K b - -"]) {
          const { score, tableHits } = await search(engine, fen);
          expect(score).to.deep.equal({ cp: 19999 });
          expect(tableHits).to.be.above(0);
        }
      }));
  }

  it("gives drawing moves only the lines that winning ones leave over", () =>
    withEngine({ ...tables(), MultiPV: 11 }, async (engine) => {
      const { lines } = await search(engine, LOOSE_ROOK);
      expect(lines.map(({ score }) => score.cp)).to.deep.equal([...Array(10).fill(20000), 0]);
    }));

  it("calls a draw by the tables certain, and a stalemate too", () =>
    withEngine({ ...tables(), MultiPV: 11 }, async (engine) => {
      const { lines } = await search(engine, LOOSE_ROOK);
      expect(lines.map((line) => line.isCertainDraw)).to.deep.equal([...Array(10).fill(false), true]);
      const setup = parseFen("k7/2Q5/1K6/8/8/8/8/8 b - -");
      expect((await engine.search({ setup, limits: { depth: 1 } }).result).line.isCertainDraw).to.equal(true);
    }));

  it("ends a line before a move that gives away the tables' result", () => {
    const listing = listTables(host.files, tables().SyzygyPath, expect.fail);
    const game = new Game(parseFen(LOOSE_ROOK));
    for (const san of ["Re1", "Kd4", "Re4+", "Kxe4"]) game.play(parseMove(game.board, san));
    const [line, open] = [[...game.moves], new Tablebases(host.files, listing, expect.fail)];
    game.undo(line.length);
    expect(open.reviewLine(game.board, line, 3, true).soundMoves).to.deep.equal(line.slice(0, 2));
    open.close();
  });

  it("uses none at a weak level, or once the path is taken away", () =>
    withEngine(tables(), async (engine) => {
      expect((await search(engine, KNIGHT_TO_TAKE, { settings: { Level: 19 } })).tableHits).to.equal(0);
      engine.configure({ ...engine["settings"], SyzygyPath: "" });
      const { score, tableHits } = await search(engine, KNIGHT_TO_TAKE);
      expect([score.cp < 10000, tableHits]).to.deep.equal([true, undefined]);
    }));

  it("tells of a cut table once, however many threads meet it, and plays on", () => {
    const chosen = tables({ "KRvK.rtbw": { ...constantWdl("KRk", 2), size: 9 } });
    return withEngine({ ...chosen, Threads: 2 }, async (engine, notices) => {
      await search(engine, LOOSE_ROOK);
      expect((await search(engine, KNIGHT_TO_TAKE)).move).to.equal("a1a5");
      expect(notices).to.have.length(1);
      expect(notices[0]).to.contain("KRvK.rtbw is left out");
    });
  });
});
