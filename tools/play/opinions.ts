/** What Snail makes of a position that it has searched with the person to move. */
import { formatScore, Score } from "../../engine/chess/score";
import { wdl } from "../../engine/chess/winning-chances";
import { Board } from "../../engine/core/board/board";
import { PvLine } from "../../engine/runtime/search-types";

/** In centipawns: Snail takes a draw when it is clearly worse, or when it is no better and the game has had its time. */
const CLEARLY_WORSE = 50;
const LEVEL = 10;
const LAST_MOVE_FOR_PLAYING_ON = 30;

export function describeChances({ score, isCertainDraw }: PvLine, board: Board): string {
  if (score.mate !== undefined)
    return `${score.mate > 0 ? "You can mate" : "Snail can mate"} in ${Math.abs(score.mate)}.`;
  const { win, draw, loss } = wdl(score, board, isCertainDraw);
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  return `${formatScore(score)} for you. Between engines that wins ${percent(win)}, draws ${percent(draw)} and loses ${percent(loss)}.`;
}

export function acceptsDraw({ cp, mate }: Score, board: Board): boolean {
  if (mate !== undefined) return mate > 0;
  return cp >= (board.moveNumber() > LAST_MOVE_FOR_PLAYING_ON ? -LEVEL : CLEARLY_WORSE);
}
