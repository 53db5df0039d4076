/** What the header and the rows of a log say. `engine/formats/log.ts` has their form. */
import { makeSan, makeSanLine, numbering } from "../../engine/chess/san";
import { formatScore } from "../../engine/chess/score";
import { MEGABYTE } from "../../engine/core/addresses";
import { Board } from "../../engine/core/board/board";
import { Move } from "../../engine/core/board/move";
import { grouped, seconds } from "../../engine/formats/figures";
import { field, LABEL_WIDTH, MOVE_WIDTH, row, startFields } from "../../engine/formats/log";
import type { Engine } from "../../engine/runtime/engine";
import { ratingOf } from "../../engine/runtime/levels";
import { Limits, nodesPerSecond, PvLine, SearchResult } from "../../engine/runtime/search-types";
import { changedKeys } from "../../engine/settings/presets";
import { SETTING_KEYS, SettingKey, Settings } from "../../engine/settings/table";
import { assignment } from "../../engine/settings/values";
import { ENGINE_NAME } from "../adapter";

/** What the engine played under. */
export interface Conditions {
  settings: Settings;
  resources: Engine["resources"];
  iniPath?: string;
  remarks: readonly string[];
}

/** Times are in milliseconds; there is none `left` without a clock. */
export interface Entry extends SearchResult {
  limits: Limits;
  used: number;
  left?: number;
  isPonderHit?: boolean;
}

export { MOVE_WIDTH };
const PAGE_WIDTH = 110;
const BOUND_SIGNS = { exact: "", lower: ">", upper: "<" };

/** Analysis has no `game`. */
export function header(
  started: Date,
  under: Conditions,
  game?: { fen: string; opponent?: string; limits: Limits },
): string[] {
  const changed = changedKeys(under.settings);
  return [
    ENGINE_NAME,
    ...(game ? [field("Clock", describeLimits(game.limits))] : []),
    field("Preset", under.settings.Preset + (changed.length === 0 ? ", unchanged" : "")),
    ...settingFields("Differs", under.settings, changed),
    ...startFields(started, game?.fen, game?.opponent),
    field("Ini file", under.iniPath ?? "none"),
    ...resourceFields(under),
    ...settingFields("Settings", under.settings, SETTING_KEYS),
    ...under.remarks.map((remark) => field("Note", remark)),
  ];
}

/** As they stood at Snail's first move. */
function describeLimits({ clock, moveTime, depth, nodes, mate, nodesPerSecond }: Limits): string {
  const inSeconds = (milliseconds: number): string => `${Number(seconds(milliseconds))} s`;
  const period = clock?.movesToGo ? ` for ${clock.movesToGo} moves` : "";
  const increment = clock?.increment ? ` + ${inSeconds(clock.increment)} a move` : "";
  const parts = [
    clock && inSeconds(clock.remaining) + period + increment,
    moveTime !== undefined && `${inSeconds(moveTime)} a move`,
    nodesPerSecond && `${grouped(nodesPerSecond)} nodes counting as a second`,
    depth && `depth ${depth}`,
    nodes && `${grouped(nodes)} nodes a move`,
    mate && `until a mate in ${mate}`,
  ];
  return parts.filter(Boolean).join(", ") || "none";
}

/** Nothing, unless settings were changed between two moves. */
export function changes(before: Conditions, after: Conditions): string[] {
  const keys = SETTING_KEYS.filter((key) => before.settings[key] !== after.settings[key]);
  const earlier = resourceFields(before);
  return [
    ...settingFields("Changed", after.settings, keys),
    ...resourceFields(after).filter((line) => !earlier.includes(line)),
    ...after.remarks
      .filter((remark) => !before.remarks.includes(remark))
      .map((remark) => field("Note", remark)),
  ];
}

/** `board` stands before the move. */
export function numberedMove(board: Board, move: Move): string {
  return `${numbering(board)} ${makeSan(board, move)}`;
}

export function entryRow(board: Board, entry: Omit<Entry, "limits" | "ponder">): string {
  const { move, line, used, left, isFromBook, isPonderHit } = entry;
  const times = [seconds(used), left === undefined ? "-" : seconds(left)];
  const cells = isFromBook
    ? ["book", "-", "-", "-", ...times, "-"]
    : [...searchCells(line), ...times, `${(line.hashFull / 10).toFixed(1)}%`];
  const words = [...makeSanLine(board, line.pv), ...(isPonderHit ? ["(ponder hit)"] : [])];
  return row(numberedMove(board, move), cells, words.join(" "));
}

export function iterationRow(board: Board, line: PvLine): string {
  return row(
    "  iteration",
    [...searchCells(line), seconds(line.time), "", ""],
    makeSanLine(board, line.pv).join(" "),
  );
}

function searchCells(line: PvLine): string[] {
  return [
    BOUND_SIGNS[line.bound] + formatScore(line.score),
    `${line.depth}/${line.selectiveDepth}`,
    grouped(line.nodes),
    grouped(nodesPerSecond(line)),
  ];
}

function resourceFields({ resources, settings }: Conditions): string[] {
  const { hashBytes, hashRecords, backend } = resources;
  const elo = ratingOf(settings);
  const threads = elo === undefined ? resources.threads : 1;
  const level = elo === undefined ? "" : `; at Elo ${elo}, so with the default search and the built-in net`;
  const size = `${(hashBytes / MEGABYTE).toFixed(1)} MB`;
  const hash = `${size} allocated: ${grouped(hashRecords)} records in ${grouped(hashBytes)} bytes`;
  return [
    field("Hash", hashBytes === 0 ? "off" : hash),
    field("Search", `${backend} back end, ${threads} ${threads === 1 ? "thread" : "threads"}${level}`),
  ];
}

function settingFields(label: string, settings: Settings, keys: readonly SettingKey[]): string[] {
  const lines: string[] = [];
  for (const key of keys) {
    const text = assignment(key, settings[key]);
    const last = lines.at(-1);
    if (last && LABEL_WIDTH + last.length + text.length < PAGE_WIDTH) lines[lines.length - 1] += ` ${text}`;
    else lines.push(text);
  }
  return lines.map((line, index) => field(index === 0 ? label : "", line));
}
