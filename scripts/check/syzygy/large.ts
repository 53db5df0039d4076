/**
 * Tables of five to seven men, with made-up values, orders and flags, must read the same in python-chess. Only the
 * pages that Snail asks for are written, into sparse files, so a reader that looks elsewhere finds zeros.
 */
import { closeSync, ftruncateSync, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { boardFromFen } from "../../../engine/chess/fen";
import { listTables } from "../../../engine/chess/syzygy";
import { OTHER_SIDE } from "../../../engine/chess/syzygy/table";
import { TableSet } from "../../../engine/chess/syzygy/table-set";
import { zeroingDtz } from "../../../engine/chess/syzygy/wdl";
import { Board } from "../../../engine/core/board/board";
import { Files } from "../../../engine/host/files";
import { nodeFiles } from "../../../engine/host/node/files";
import { FLAGS, groupsOf, Part, plain, shapeOf, SubTableSpec, writeTable } from "./writer";
import { Random } from "../../../tools/shared/random";
import { askOracle, differences, randomFen, report } from "./shared";

const ENDINGS = (
  "KRPvKR KPPvKP KPPPvK KNNNvK KRRvKRR KRBvKRB KPPvKPP KRPvKRP KQRvKBN KBBvKNN " +
  "KRBNvKQR KQQQQQvK KPPPPPvK KPPPvKPP KRPPvKRP KNNNvKBB KQRPvKBB KPPPPvKP"
).split(" ");
const POSITIONS_EACH = 20;
const MAP_LENGTH = 251;

export async function checkLargeTables(python: string): Promise<void> {
  const random = new Random(1);
  const folder = mkdtempSync(join(tmpdir(), "snail-syzygy-"));
  try {
    const files = writingOnDemand(folder, random);
    const limits = { pageBytes: 1 << 24, headerBytes: 1 << 24, openFiles: 4 };
    const tables = new TableSet(files, listTables(files, folder, console.log), console.log, limits);
    const [questions, ours]: string[][] = [[], []];
    const board = new Board();
    for (const name of ENDINGS.flatMap((name) => new Array<string>(POSITIONS_EACH).fill(name))) {
      const [fen, wdl] = [randomFen(name, random), random.pick([2, 1, -1, -2])];
      const dtz = tables.dtz(boardFromFen(fen, false, board), wdl);
      questions.push(`${fen};${wdl}`);
      ours.push(`${tables.wdl(board)} ${dtz === OTHER_SIDE ? "-" : Math.abs(dtz - zeroingDtz(wdl))}`);
    }
    tables.close();
    const faults = differences(questions, ours, await askOracle(python, [folder], questions));
    report("positions in made-up tables of 5 to 7 men agree with python-chess", questions.length, faults);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Real files, each piece of which is written just before it is read. */
function writingOnDemand(folder: string, random: Random): Files {
  const contents = new Map<string, Part>();
  for (const name of ENDINGS) {
    for (const kind of ["wdl", "dtz"] as const) {
      const [path, table] = [
        join(folder, `${name}.rtb${kind === "wdl" ? "w" : "z"}`),
        madeUpTable(name, kind, random),
      ];
      contents.set(path, table);
      const descriptor = openSync(path, "w");
      ftruncateSync(descriptor, table.size);
      closeSync(descriptor);
    }
  }
  return {
    ...nodeFiles,
    open(path) {
      const [file, descriptor, table] = [nodeFiles.open(path), openSync(path, "r+"), contents.get(path)!];
      return {
        size: file.size,
        read(into, position = 0) {
          writeSync(
            descriptor,
            into.map((_, byte) => table.byteAt(position + byte)),
            0,
            into.length,
            position,
          );
          return file.read(into, position);
        },
        close() {
          file.close();
          closeSync(descriptor);
        },
      };
    },
  };
}

function madeUpTable(name: string, kind: "wdl" | "dtz", random: Random): Part {
  // python-chess hangs on a table with pawns whose colours are the reverse of its name's.
  const [white, black] = name.includes("P") ? name.split("v") : random.shuffle(name.split("v"));
  const runs = (white + black.toLowerCase()).match(/(.)\1*/g)!;
  // The side with fewer pawns leads.
  const pawns = runs.filter((run) => /p/i.test(run)).sort((a, b) => a.length - b.length);
  const { pawnFiles, sides, isSymmetric } = shapeOf(kind, runs.join(""));
  const specs = Array.from({ length: pawnFiles * sides }, (): SubTableSpec => {
    const lone = random.shuffle(runs.filter((run) => run.length === 1));
    const lead = pawns.length > 0 ? pawns : lone.slice(0, 3);
    const men = [...lead, ...random.shuffle(runs.filter((run) => !lead.includes(run)))].join("");
    const places = random.shuffle(groupsOf(men).map((_, place) => place)).slice(0, Math.max(1, pawns.length));
    const values = plain((index) => (index % 65521) % (kind === "wdl" ? 5 : MAP_LENGTH));
    return { men, places, values, ...(kind === "dtz" && madeUpFlags(isSymmetric, random)) };
  });
  return writeTable(kind, ...specs);
}

function madeUpFlags(isSymmetric: boolean, random: Random): Pick<SubTableSpec, "flags" | "maps"> {
  const flags = random.below(2 * FLAGS.wideMap) & ~(isSymmetric ? FLAGS.storesBlack : 0);
  if (!(flags & FLAGS.mapped)) return { flags: flags & ~FLAGS.wideMap };
  const list = (): number[] =>
    Array.from({ length: MAP_LENGTH + random.below(2) }, () =>
      random.below(flags & FLAGS.wideMap ? 2000 : 256),
    );
  return { flags, maps: [list(), list(), list(), list()] };
}
