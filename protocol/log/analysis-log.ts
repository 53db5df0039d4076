import { appendFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { Game } from "../../engine/chess/game";
import { describeFileFault } from "../../engine/errors/file-fault";
import { Notify, onceEach } from "../../engine/errors/notices";
import { field, TABLE_HEAD } from "../../engine/formats/log";
import { PvLine, SearchResult } from "../../engine/runtime/search-types";
import { detailLines } from "./detail";
import { changes, Conditions, entryRow, header } from "./format";
import { makeFolder, textOf } from "./log-file";

/** A file of this size replaces the one before it, so analysis never takes much more than twice this. */
const FULL_BYTES = 1 << 20;

/** One file for all analysis, which every copy of Snail appends to. */
export class AnalysisLog {
  /** While the file is as we left it, our header still holds. */
  private left?: { path: string; size: number; conditions: Conditions };
  private readonly complain: Notify;

  constructor(
    private readonly findFolder: () => string,
    notify: Notify,
  ) {
    this.complain = onceEach(notify);
  }

  /** `lines` are the last of each rank. */
  add(game: Game, lines: readonly PvLine[], answer: SearchResult, conditions: Conditions): void {
    const { board } = game;
    const entry = [
      field("Analysis", game.fen()),
      ...lines.map((line) => entryRow(board, { move: line.pv[0], line, used: line.time })),
      ...(conditions.settings.LogDetail ? detailLines(board, answer, conditions.settings) : []),
    ];
    const folder = this.findFolder();
    try {
      makeFolder(folder);
      this.append(folder, entry, conditions);
    } catch (error) {
      this.complain(`No log in ${folder}: ${describeFileFault(error)}`);
    }
  }

  private append(folder: string, entry: string[], conditions: Conditions): void {
    const path = join(folder, "snail-analysis.log");
    let size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    if (size >= FULL_BYTES) {
      renameSync(path, join(folder, "snail-analysis-old.log"));
      size = 0;
    }
    const { left } = this;
    const top =
      left?.path === path && left.size === size
        ? changes(left.conditions, conditions)
        : [...(size > 0 ? [""] : []), ...header(new Date(), conditions), "", ...TABLE_HEAD];
    const text = textOf([...top, ...entry]);
    appendFileSync(path, text);
    this.left = { path, size: size + Buffer.byteLength(text), conditions };
  }
}
