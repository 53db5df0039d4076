import { Command } from "commander";
import { makeCoordinates } from "../../engine/chess/coordinates";
import { Game, resultLine } from "../../engine/chess/game";
import { legalMoves } from "../../engine/chess/legal-moves";
import { colorName } from "../../engine/chess/names";
import { makeSanLine, numberedLine } from "../../engine/chess/san";
import { formatScore } from "../../engine/chess/score";
import { LONGEST_PROBLEM } from "../../engine/core/search/mate-solver";
import { grouped, seconds } from "../../engine/formats/figures";
import { programHost } from "../../engine/host/node/program";
import { Engine } from "../../engine/runtime/engine";
import { UNWEAKENED } from "../../engine/runtime/levels";
import { Limits, PvLine } from "../../engine/runtime/search-types";
import { MAX_DEPTH } from "../../engine/settings/search-rules";
import { MAX_LINES, Settings } from "../../engine/settings/table";
import { detailLines } from "../../protocol/log/detail";
import { positiveNumber, wholeNumber } from "../shared/command";
import { notify } from "../shared/failure";
import { interruptible } from "../shared/interrupt";
import { readPositionAndLine } from "../shared/position-words";
import { DEFAULT_SECONDS, limitsOf } from "../shared/search-limits";
import { loadSettings } from "../shared/settings";

const USUAL_LINES = 3;

interface Flags {
  lines?: number;
  time?: number;
  depth?: number;
  nodes?: number;
  mate?: number;
  json?: boolean;
}

interface Analysis {
  lines: PvLine[];
  nodes: number;
  time: number;
  isInterrupted: boolean;
  /** With `LogDetail`, what a log would say of the iterations and the rules. */
  detail: string[];
}

export function define(command: Command): void {
  command
    .description(
      "Print the best lines of a position, or solve a mate problem. Ctrl-C prints what has been found. --set LogDetail=on adds each iteration, and what each rule did.",
    )
    .argument("<fen...>", "the position, or startpos, and any moves to play from there")
    .option(
      "--lines <N>",
      `how many lines (default: ${USUAL_LINES}, or MultiPV if that is set)`,
      wholeNumber(1, MAX_LINES),
    )
    .option("--time <seconds>", `search for this long (default: ${DEFAULT_SECONDS})`, positiveNumber)
    .option("--depth <plies>", "search to this depth", wholeNumber(1, MAX_DEPTH))
    .option("--nodes <N>", "search this many nodes", wholeNumber(1))
    .addOption(
      command
        .createOption(
          "--mate <moves>",
          "list every key of a mate in so many moves or fewer, or prove that there is none",
        )
        .argParser(wholeNumber(1, LONGEST_PROBLEM))
        .conflicts(["lines", "time", "depth", "nodes"]),
    )
    .option("--json", "print JSON, with scores in centipawns for the side to move")
    .action(async (words: string[], flags: Flags) => {
      const { game, line } = readPositionAndLine(words);
      for (const move of line) game.play(move);
      const settings = loadSettings(command);
      const { mate, json } = flags;
      const MultiPV = mate
        ? MAX_LINES
        : (flags.lines ?? (settings.MultiPV > 1 ? settings.MultiPV : USUAL_LINES));
      const analysis = await analyse(
        game,
        { ...settings, ...UNWEAKENED, MultiPV },
        mate ? { mate } : limitsOf(flags),
      );
      if (mate) analysis.lines = analysis.lines.filter(({ score }) => score.mate! > 0 && score.mate! <= mate);
      console.log(
        json ? asJson(game, analysis, mate) : [describe(game, analysis, mate), ...analysis.detail].join("\n"),
      );
    });
}

async function analyse(game: Game, settings: Settings, limits: Limits): Promise<Analysis> {
  const engine = new Engine(programHost, settings, notify);
  let lines: PvLine[] = [];
  const onLine = (line: PvLine): void => {
    if (line.rank === 1) lines = [];
    if (line.pv.length > 0) lines.push(line);
  };
  return interruptible(async (signal) => {
    const search = engine.search({ setup: game.start, moves: game.moves, limits, onLine });
    signal.addEventListener("abort", () => search.stop());
    const result = await search.result.finally(() => engine.close());
    const { line } = result;
    const detail = settings.LogDetail ? detailLines(game.board, result, settings) : [];
    return { lines, nodes: line.nodes, time: line.time, isInterrupted: signal.aborted, detail };
  });
}

function asJson(game: Game, { lines, nodes, time, isInterrupted }: Analysis, mate?: number): string {
  const described = lines.map(({ depth, score, pv }) => ({
    depth,
    score,
    pv: pv.map((move) => makeCoordinates(move, game.chess960)),
    san: makeSanLine(game.board, pv),
  }));
  const problem = mate && { keys: described.map(({ san }) => san[0]), complete: !isInterrupted };
  return JSON.stringify({ fen: game.fen(), ...problem, lines: described, nodes, time }, undefined, 2);
}

function describe(game: Game, { lines, nodes, time, isInterrupted }: Analysis, mate?: number): string {
  const { board } = game;
  if (legalMoves(board).length === 0) return `The game is over: ${resultLine(game.outcome()!)}`;
  const side = colorName(board.sideToMove);
  const rows = lines.map(
    ({ score, pv }) => `${formatScore(score).padStart(7)}  ${numberedLine(board, makeSanLine(board, pv))}`,
  );
  const effort = `${grouped(nodes)} nodes in ${seconds(time)} s`;
  if (!mate) return [`Depth ${lines[0].depth}, ${effort}. Scores are ${side}'s.`, ...rows].join("\n");
  const keys = `${lines.length === 0 ? "no" : lines.length} key${lines.length > 1 ? "s" : ""}`;
  const finding = isInterrupted
    ? `Stopped with ${keys} so far for`
    : lines.length > 0
      ? `${side} has ${keys} to`
      : `${side} cannot force`;
  return [`${finding} a mate in ${mate} (${effort}).`, ...rows].join("\n");
}
