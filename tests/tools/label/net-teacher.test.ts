import { expect } from "chai";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fenOf } from "../../../engine/chess/fen";
import { Board } from "../../../engine/core/board/board";
import { NO_MOVE } from "../../../engine/core/board/move";
import { winningCapture } from "../../../tools/label/cheap-move";
import { findShards, readRecords } from "../../../tools/shared/shards/shard";
import { useScratchFolder } from "../../support/scratch-folder";

const SNAIL = join(__dirname, "../../../dist/snail.js");
const FILE_BYTES = 47_001_424;

/** A file of Stockfish 15's shape that knows only that a pawn is worth 100 centipawns. */
function pawnCounter(): Buffer {
  const file = Buffer.alloc(FILE_BYTES);
  file.write("202ff37af22e101c", "hex");
  const values = new Int32Array(file.buffer, 16 + 2 * 1024 * 22_529, 8 * 22_528);
  for (let king = 0; king < 32; king++)
    values
      .fill(5776, 8 * 704 * king, 8 * (704 * king + 64))
      .fill(-5776, 8 * (704 * king + 64), 8 * (704 * king + 128));
  return file;
}

describe("Stockfish's net as a teacher", () => {
  const scratch = useScratchFolder();
  const label = (flags: string) =>
    spawnSync(process.execPath, [SNAIL, "label", ...flags.split(" ")], {
      cwd: scratch.path,
      encoding: "utf8",
    });

  it("scores quiet positions of many games, the same on any number of threads and across a stop", () => {
    scratch.write("pawns.nnue", pawnCounter());
    expect(label("pawns.nnue --out whole --positions 15000 --concurrency 1").stdout).to.match(
      /scored by Stockfish's net nn-\w{12}\./,
    );
    for (const positions of [7000, 15_000])
      label(`pawns.nnue --out parts --positions ${positions} --concurrency 2`);
    const [whole, parts] = ["whole", "parts"].map((name) => findShards([join(scratch.path, name)])[0]);
    expect(readFileSync(whole.path).equals(readFileSync(parts.path))).to.equal(true);

    const [records, board] = [readRecords(whole), new Board()];
    expect(records.game(records.count - 1)).to.be.within(40, 150);
    for (let index = 0; index < records.count; index += 7) {
      records.load(index, board);
      const [men] = fenOf(board).split(" ");
      const lead = (men.split("P").length - men.split("p").length) * (board.sideToMove === 0 ? 100 : -100);
      expect(records.score(index), men).to.be.closeTo(1.2 * lead, 0.24 * Math.abs(lead));
      expect([board.inCheck(), winningCapture(board)], men).to.deep.equal([false, NO_MOVE]);
    }
  });

  it("is refused if it is missing, of another kind or cut short, and takes no flag of a search", () => {
    scratch.write("cut.nnue", Buffer.from("202ff37af22e101c0000000000", "hex"));
    scratch.write("other.nnue", "SNAILNET and so on");
    expect(label("none.nnue").stderr).to.contain("none.nnue: no such net file");
    expect(label("other.nnue").stderr).to.contain("is not a net of Stockfish 15");
    expect(label("cut.nnue").stderr).to.contain(`13 bytes instead of ${FILE_BYTES}`);
    expect(label("cut.nnue --depth 2").stderr).to.contain("--depth is for a teacher that is an engine");
    expect(label("cut.nnue --set Threads=2").stderr).to.contain("Threads is for a teacher that is an engine");
  });
});
