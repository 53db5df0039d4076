import { Command } from "commander";
import { makeCoordinates } from "../../engine/chess/coordinates";
import { parseFen, START_FEN } from "../../engine/chess/fen";
import { Game } from "../../engine/chess/game";
import { legalMoves } from "../../engine/chess/legal-moves";
import { loadSetup } from "../../engine/chess/setup";
import { MAX_PERFT_DEPTH } from "../../engine/core/board/perft";
import { now } from "../../engine/core/platform";
import { openAddon } from "../../engine/host/node/native";
import { programHost } from "../../engine/host/node/program";
import { chooseBackend, makeBackend, openCore } from "../../engine/runtime/backend";
import { speedLine } from "../bench/speed";
import { wholeNumber } from "../shared/command";
import { notify } from "../shared/failure";
import { loadSettings } from "../shared/settings";

export function define(command: Command): void {
  command
    .description("Counts the legal move paths of DEPTH plies: for each first move, and then in all.")
    .argument("<depth>", "plies", wholeNumber(0, MAX_PERFT_DEPTH))
    .argument("[fen...]", "the position (default: the start)")
    .option("--chess960", "read KQkq as the outermost rooks, and write castling as king takes rook")
    .action(async (depth: number, fen: string[], flags: { chess960?: boolean }) => {
      const setup = parseFen(fen.join(" ") || START_FEN, flags.chess960);
      const kind = chooseBackend(programHost, loadSettings(command).Backend, notify);
      const core = openCore({ ...(await makeBackend(programHost, kind, 1, 0)), openAddon }, 0);
      const startedAt = now();
      let total = depth === 0 ? 1 : 0;
      for (const move of depth === 0 ? [] : legalMoves(new Game(setup).board)) {
        loadSetup(core, setup);
        core.play(move);
        const paths = core.perft(depth - 1);
        console.log(`${makeCoordinates(move, setup.chess960)}: ${paths}`);
        total += paths;
      }
      console.log(speedLine(total, now() - startedAt));
    });
}
