import { Command } from "commander";
import { Game } from "../../engine/chess/game";
import { colorName } from "../../engine/chess/names";
import { numberedLine } from "../../engine/chess/san";
import { formatScore } from "../../engine/chess/score";
import { InputError } from "../../engine/errors/input-error";
import { grouped } from "../../engine/formats/figures";
import { programHost } from "../../engine/host/node/program";
import { Inquiry } from "../../engine/runtime/why";
import { Why, WhyStep } from "../../engine/runtime/why/types";
import { MAX_DEPTH } from "../../engine/settings/search-rules";
import { wholeNumber } from "../shared/command";
import { notify } from "../shared/failure";
import { table } from "../shared/figures";
import { readPositionAndLine } from "../shared/position-words";
import { loadSettings } from "../shared/settings";

interface Flags {
  depth?: number;
  nodes?: number;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description(
      "Follow the line that you expected through Snail's search, and say why it does not play the first move. " +
        "The search runs several times, on one thread of the slow JavaScript back end.",
    )
    .argument("<fen>", "the position, or startpos")
    .argument("<moves...>", "the line, in SAN or coordinates; its first move is enough")
    .option(
      "--depth <plies>",
      "search to this depth (default: 10, or less for the older presets)",
      wholeNumber(1, MAX_DEPTH),
    )
    .option("--nodes <N>", "search this many nodes", wholeNumber(1))
    .option("--json", "print JSON")
    .action(async (fen: string, moves: string[], { json, ...limits }: Flags) => {
      const { game, line } = readPositionAndLine([fen, ...moves]);
      if (line.length === 0) throw new InputError("name the move that you expected, after the position");
      const inquiry = new Inquiry(programHost, loadSettings(command), game, line, limits, notify);
      try {
        const why = await inquiry.run(json ? undefined : (early) => console.log(describeSearch(game, early)));
        console.log(json ? JSON.stringify(why, undefined, 2) : describeCause(why));
      } finally {
        await inquiry.close();
      }
    });
}

function describeSearch({ board }: Game, { depth, nodes, best, steps }: Why): string {
  return [
    `At depth ${depth}, after ${grouped(nodes)} nodes, Snail's line is ${numberedLine(board, best.san)}, ` +
      `which scores ${formatScore(best.score)} for ${colorName(board.sideToMove)}.`,
    "",
    ...storyOf(steps),
    "",
  ].join("\n");
}

function describeCause({ continuation, terms, verdict }: Why): string {
  const further = ["A deeper search continues your line, and there:", ...storyOf(continuation), ""];
  const rows = terms.map(({ name, expected, played }) => [
    name,
    formatScore({ cp: expected }),
    formatScore({ cp: played }),
  ]);
  const differences = [...table([["At the end of", "your line", "Snail's"], ...rows]), ""];
  return [
    ...(continuation.length > 0 ? further : []),
    ...(terms.length > 0 ? differences : []),
    verdict,
  ].join("\n");
}

/** Once one move was not reached, none after it was. */
function storyOf(steps: WhyStep[]): string[] {
  const lost = steps.findIndex(({ fate }) => fate === "not reached");
  return steps.slice(0, lost < 0 ? undefined : lost + 1).map(({ text }) => text);
}
