import { Command, InvalidArgumentError } from "commander";
import { makeDiagram } from "../../engine/chess/diagram";
import { boardFromFen, makeFen, parseFen, START_FEN } from "../../engine/chess/fen";
import { legalMoves } from "../../engine/chess/legal-moves";
import { colorName, parseSquare } from "../../engine/chess/names";
import { Board } from "../../engine/core/board/board";
import { Square } from "../../engine/core/board/squares";
import { host } from "../../engine/host/node";
import { readRecipe } from "../../engine/runtime/evaluators";
import { explainWith, recipesFor, settingsWith } from "../../engine/runtime/explain";
import { optionValues } from "../../engine/settings/option-values";
import { Settings } from "../../engine/settings/table";
import { loadSettings } from "../shared/settings";
import { drawMobilityMap, mobilityMap } from "./mobility-map";
import { formatComparison, formatExplanation, withExpected } from "./report";
import { describeVerdict, tableVerdict } from "./tablebases";

interface EvalFlags {
  all?: boolean;
  map?: Square;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description(
      "Show a position and its static score, term by term, with the result to expect. The Evaluator " +
        "setting chooses whose score it is, as in --set Evaluator=nagaskaki.",
    )
    .argument("[fen...]", "the position, with or without quotes; by default the starting one")
    .option("--all", "set all the evaluators side by side")
    .option("--map <square>", "show the mobility evaluator, with the three-move map of this piece", square)
    .option("--json", "print JSON, with scores in centipawns")
    .action((words: string[], flags: EvalFlags) => {
      const fen = makeFen(parseFen(words.length === 0 ? START_FEN : words.join(" ")));
      console.log(report(fen, loadSettings(command), flags));
    });
}

function square(text: string): Square {
  const parsed = parseSquare(text.toLowerCase());
  if (parsed === undefined) throw new InvalidArgumentError("Expected a square from a1 to h8.");
  return parsed;
}

function report(fen: string, settings: Settings, { all, map, json }: EvalFlags): string {
  const board = boardFromFen(fen);
  const chosen = map === undefined ? settings.Evaluator : "mobility";
  // A weights file beside the net is refused, even where the map chooses another evaluator.
  if (map !== undefined) readRecipe(host, settings);
  const recipes = recipesFor(host, all ? settings : settingsWith(chosen, settings), !!all);
  const explanations = Object.fromEntries(
    [...recipes].map(([name, recipe]) => [name, withExpected(explainWith(recipe, board), board)]),
  );
  const options = Int32Array.from(optionValues(settings, "evaluator"));
  const tablebases = tableVerdict(board, settings);
  if (json) {
    const drawn = map === undefined ? undefined : mobilityMap(board, map, options);
    return JSON.stringify({ fen, evaluators: explanations, map: drawn, tablebases }, undefined, 2);
  }
  return [
    makeDiagram(board),
    `${fen}\n${describeTurn(board)}`,
    ...(tablebases ? [describeVerdict(board, tablebases)] : []),
    all ? formatComparison(explanations) : formatExplanation(chosen, explanations[chosen]),
    ...(map === undefined ? [] : [drawMobilityMap(board, map, options)]),
  ].join("\n\n");
}

function describeTurn(board: Board): string {
  const side = colorName(board.sideToMove);
  if (legalMoves(board).length > 0) return `${side} to move${board.inCheck() ? ", in check" : ""}.`;
  return `${side} is ${board.inCheck() ? "checkmated" : "stalemated"}, which a static score does not see.`;
}
