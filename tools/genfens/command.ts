import { Command } from "commander";
import { basename } from "node:path";
import { parseFen } from "../../engine/chess/fen";
import { InputError } from "../../engine/errors/input-error";
import { programHost } from "../../engine/host/node/program";
import { Engine } from "../../engine/runtime/engine";
import { UNWEAKENED } from "../../engine/runtime/levels";
import { Openings } from "../shared/games/openings";
import { writePosition } from "../shared/games/referee/notation";
import { loadSettings } from "../shared/settings";

const REQUEST = /^(\d+) seed (\d+) book (\S+)/;

/** OpenBench plays Chess960 from a book with such a name. */
const CHESS960_BOOK = /FRC|960|Fischer/i;

/** After one of the match runner's main lines, and after a book's position. */
const RANDOM_PLIES = { alone: 4, afterBook: 2 };
const BOOK_PLIES = 16;

/** An opening is passed over if a search of these nodes finds a side so many centipawns ahead, unless that goes on too long. */
const NODES = 2000;
const LOPSIDED = 300;
const MOST_TRIES = 50;

export function define(command: Command): void {
  command
    .description(
      "Print openings as OpenBench asks for them: a few random moves after a book's position, or after a main line.",
    )
    .argument("<request...>", "COUNT seed SEED book FILE, where the file may be None")
    .action(async (words: string[]) => {
      const [, count, seedText, firstWord] = REQUEST.exec(words.join(" ")) ?? [];
      if (!count)
        throw new InputError("expected genfens COUNT seed SEED book FILE, where the file may be None");
      // A name with blanks is whole if it came as an argument by itself.
      const book = words[3] === "book" ? words[4] : firstWord;
      const file = book === "None" ? undefined : book;
      const chess960 = CHESS960_BOOK.test(basename(book));
      // OpenBench's seeds have 64 bits, and its workers' differ at both ends.
      const seed = Number(BigInt(seedText) % BigInt(Number.MAX_SAFE_INTEGER));
      const randomPlies = file ? RANDOM_PLIES.afterBook : RANDOM_PLIES.alone;
      const openings = await Openings.load(
        { file, seed, randomPlies, plies: BOOK_PLIES, inOrder: false, chess960 },
        console.error,
      );
      const engine = new Engine(programHost, { ...loadSettings(command), ...UNWEAKENED }, console.error);
      for (let [number, printed, tries] = [0, 0, 1]; printed < Number(count); number++, tries++) {
        const fen = writePosition(openings.startGame(number).position, chess960);
        const { line } = await engine.search({ setup: parseFen(fen), limits: { nodes: NODES } }).result;
        if (Math.abs(line.score.cp ?? Infinity) > LOPSIDED && tries < MOST_TRIES) continue;
        console.log(`info string genfens ${fen}`);
        [printed, tries] = [printed + 1, 0];
      }
      await engine.close();
    });
}
