import { legalMoves } from "../../engine/chess/legal-moves";
import { colorName } from "../../engine/chess/names";
import { makeSan } from "../../engine/chess/san";
import { DRAW, listTables, Tablebases, Wdl, WIN } from "../../engine/chess/syzygy";
import { Board } from "../../engine/core/board/board";
import { opponent } from "../../engine/core/board/pieces";
import { countBits } from "../../engine/core/platform";
import { nodeFiles } from "../../engine/host/node/files";
import { Settings } from "../../engine/settings/table";
import { notify } from "../shared/failure";

interface Verdict {
  /** For the side to move, with the halfmove clock as it stands. */
  wdl: Wdl;
  dtz?: number;
  /** The best ones, in SAN. */
  moves: string[];
}

export function tableVerdict(board: Board, settings: Settings): Verdict | undefined {
  if (countBits(board.active) > settings.SyzygyProbeLimit) return undefined;
  const tables = new Tablebases(nodeFiles, listTables(nodeFiles, settings.SyzygyPath, notify), notify);
  const best = tables.rankRootMoves(board, legalMoves(board), settings.Syzygy50MoveRule);
  return (
    best && {
      wdl: best.wdl,
      dtz: best.usedDtz ? tables.probeDtz(board) : undefined,
      moves: best.moves.map((move) => makeSan(board, move)),
    }
  );
}

export function describeVerdict({ sideToMove }: Board, { wdl, dtz, moves }: Verdict): string {
  const winner = colorName(wdl > DRAW ? sideToMove : opponent(sideToMove));
  const win = Math.abs(wdl) === WIN ? `${winner} wins` : `${winner} would win, but for the fifty-move rule`;
  const distance = dtz ? ` (DTZ ${Math.abs(dtz)})` : "";
  return `Tablebases: ${wdl === DRAW ? "a draw" : win + distance}. Best: ${moves.join(" ")}`;
}
