/** The lines that the engine writes in the xboard protocol. */
import { BookMove } from "../../engine/chess/book";
import { makeCoordinates } from "../../engine/chess/coordinates";
import { Game } from "../../engine/chess/game";
import { castlingSan, makeSan, makeSanLine } from "../../engine/chess/san";
import { isCastling, Move, NO_MOVE } from "../../engine/core/board/move";
import { printable } from "../../engine/errors/printable";
import { nodesPerSecond, Progress, PvLine } from "../../engine/runtime/search-types";
import { isPresetGoverned } from "../../engine/settings/presets";
import { SettingsStack } from "../../engine/settings/stack";
import { SettingKey, SETTINGS } from "../../engine/settings/table";
import { ENGINE_NAME } from "../adapter";
import { describeOption, GuiOption, OPTION_ORDER } from "../options";

const MATE_SCORE = 100_000;
/** Cute Chess reads some larger scores as mates. */
const MAX_CENTIPAWNS = 9900;
const MAX_ECHO = 100;

/**
 * xboard's dialog grows a column wider with every 20 options, and it holds 200, which a list that is sent again may
 * double for a moment. So the list stays under 100, and these rules' refinements are left to `snail.ini`.
 */
const UNLISTED_FAMILIES = ["HistoryPenalties", "CorrectionHistory"];

export function features(stack: SettingsStack): string[] {
  // `sigterm=0` is left out: python-chess warns of it, and the signal does us no harm.
  return featureLines([
    `myname="${ENGINE_NAME}" ping=1 setboard=1 usermove=1 playother=1 san=0 colors=0 sigint=0`,
    `reuse=1 analyze=1 time=1 draw=1 name=1 nps=1 debug=1 memory=1 smp=1 exclude=1`,
    `variants="normal,fischerandom" egt="syzygy"`,
    ...optionFeatures(stack),
  ]);
}

export function featureLines(features: readonly string[]): string[] {
  return ["done=0", ...features, "done=1"].map((feature) => `feature ${feature}`);
}

export function optionFeatures(stack: SettingsStack): string[] {
  // An echoed number for `Threads` would outrank `cores`, as one for `Hash` would `memory`.
  const options = (keys: readonly SettingKey[]): string[] =>
    keys
      .filter((key) => key !== "ShowWDL" && !UNLISTED_FAMILIES.includes(SETTINGS[key].parent ?? ""))
      .map(
        (key) =>
          `${key} ${optionText(describeOption(stack, key, key === "Threads" || isPresetGoverned(key)))}`,
      );
  return [
    ...options(OPTION_ORDER.first),
    "ShowSettings -button",
    "ClearHash -button",
    ...options(OPTION_ORDER.last),
  ].map((option) => `option="${option}"`);
}

export function moveText(move: Move, chess960: boolean): string {
  return chess960 && isCastling(move) ? castlingSan(move) : makeCoordinates(move);
}

export function thinkingLine(line: PvLine, { board }: Game): string {
  const { depth, score, time, nodes, pv, tableHits } = line;
  const value =
    score.mate === undefined
      ? Math.max(-MAX_CENTIPAWNS, Math.min(score.cp, MAX_CENTIPAWNS))
      : score.mate + (score.mate > 0 ? MATE_SCORE : -MATE_SCORE);
  const figures = [depth, value, centiseconds(time), nodes];
  const moves = makeSanLine(board, pv);
  // Cute Chess shows the longer form's figures as moves, so it is kept for when there are hits to tell.
  if (!tableHits) return [...figures, ...moves].join(" ");
  return `${[...figures, line.selectiveDepth, nodesPerSecond(line), tableHits].join(" ")}\t${moves.join(" ")}`;
}

export function statusLine(progress: Progress | undefined, chess960: boolean): string {
  if (!progress) return "stat01: 0 0 0 0 0";
  const { time, nodes, depth, move, movesDone, moveCount } = progress;
  const movesLeft = Math.max(0, moveCount - movesDone - 1);
  const current = move === NO_MOVE ? [] : [moveText(move, chess960)];
  return ["stat01:", centiseconds(time), nodes, depth, movesLeft, moveCount, ...current].join(" ");
}

/** Each line starts with a blank, and an empty one ends the list. */
export function bookLines(game: Game, moves: readonly BookMove[]): string[] {
  const total = moves.reduce((sum, { weight }) => sum + weight, 0);
  const lines = moves.map(
    ({ move, weight }) => ` ${makeSan(game.board, move)} ${Math.round((weight * 100) / total)}%`,
  );
  return [...(lines.length > 0 ? lines : [" No book moves"]), ""];
}

export function errorLine(reason: string, command: string): string {
  return `Error (${reason}): ${printable(command, MAX_ECHO)}`;
}

export function illegalMoveLine(reason: string, move: string): string {
  return `Illegal move (${reason}): ${printable(move, MAX_ECHO)}`;
}

function centiseconds(milliseconds: number): number {
  return Math.round(milliseconds / 10);
}

function optionText(option: GuiOption): string {
  switch (option.kind) {
    case "check":
      return `-check ${Number(option.value)}`;
    case "spin":
      return `-spin ${option.value} ${option.min} ${option.max}`;
    case "combo":
      return `-combo ${option.choices.map((choice) => (choice === option.value ? `*${choice}` : choice)).join(" /// ")}`;
    default:
      // A feature's text ends at the first quote, and a last backslash would escape the closing one.
      return `-${option.kind} ${printable(option.value).replaceAll('"', "'").replace(/\\$/, "/")}`;
  }
}
