/** `npx ts-node scripts/check/syzygy.ts FOLDERS [flags]`: the checks of the tablebases that need real files or python-chess. */
import { Command } from "commander";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { boardFromFen } from "../../engine/chess/fen";
import { listTables, Tablebases } from "../../engine/chess/syzygy";
import { Board } from "../../engine/core/board/board";
import { decodeText } from "../../engine/formats/text";
import { nodeFiles } from "../../engine/host/node/files";
import { wholeNumber } from "../../tools/shared/command";
import { Random } from "../../tools/shared/random";
import { runScript } from "../shared";
import { fuzz } from "./syzygy/fuzz";
import { checkLargeTables } from "./syzygy/large";
import { askOracle, differences, randomFen, report } from "./syzygy/shared";
import { checkPlay, checkWins } from "./syzygy/wins";

interface Options {
  python: string;
  known?: string;
  random?: number;
  large?: boolean;
  wins?: number;
  play?: number;
  fuzz?: number;
}

const command = new Command("npx ts-node scripts/check/syzygy.ts")
  .argument("[folders]", "as in SyzygyPath", "")
  .option("--python <program>", "a Python that has the chess package", "python3")
  .option("--known <file>", "compare with rows of FEN,table,WDL,DTZ under a heading")
  .option("--random <positions>", "compare with python-chess", wholeNumber(1))
  .option("--large", "compare with python-chess on made-up tables, in sparse files of terabytes")
  .option("--wins <positions>", "play out each ending's longest win among so many", wholeNumber(1))
  .option("--play <games>", "have Snail play so many won four-man endings", wholeNumber(1))
  .option("--fuzz <files>", "probe damaged copies", wholeNumber(1))
  .parse();
const options = command.opts<Options>();

const listing = listTables(nodeFiles, command.processedArgs[0], console.log);
const tables = new Tablebases(nodeFiles, listing, console.log);
const board = new Board();

function randomFens(count: number): string[] {
  const [random, names] = [new Random(1), Object.keys(listing.wdl).sort()];
  return names.length === 0 ? [] : Array.from({ length: count }, () => randomFen(random.pick(names), random));
}

function answer(fen: string, withDtz = true): string {
  boardFromFen(fen, false, board);
  return `${tables.probeWdl(board) ?? "-"} ${(withDtz ? tables.probeDtz(board) : undefined) ?? "-"}`;
}

function checkKnown(file: string): void {
  const rows = decodeText(readFileSync(file))
    .trim()
    .split(/[\r\n]+/)
    .slice(1)
    .map((line) => line.split(","));
  const ours = rows.map(([fen, , , dtz]) => answer(fen, dtz !== ""));
  const expected = rows.map(([, , wdl, dtz]) => `${wdl} ${dtz || "-"}`);
  report("known positions match", rows.length, differences(rows.map(String), ours, expected));
}

async function checkRandom(count: number): Promise<void> {
  const fens = randomFens(count);
  const paths = [listing.wdl, listing.dtz].flatMap(Object.values);
  const expected = await askOracle(options.python, [...new Set(paths.map((path) => dirname(path)))], fens);
  const ours = fens.map((fen) => answer(fen));
  const [withDtz, enPassant] = [
    ours.filter((text) => !text.endsWith("-")),
    fens.filter((fen) => / [a-h][36] /.test(fen)),
  ];
  const what = `random positions (${withDtz.length} with a DTZ, ${enPassant.length} with en passant) agree with python-chess`;
  report(what, fens.length, differences(fens, ours, expected));
}

runScript(async () => {
  if (options.known) checkKnown(options.known);
  if (options.random) await checkRandom(options.random);
  if (options.large) await checkLargeTables(options.python);
  if (options.wins) checkWins(tables, randomFens(options.wins));
  if (options.play)
    await checkPlay(tables, command.processedArgs[0], randomFens(100 * options.play), options.play);
  if (options.fuzz) fuzz(listing, options.fuzz);
});
