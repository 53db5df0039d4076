/** Where a king stands, and the pawns of both sides in front of it. */
import { bothRights } from "../../board/castling";
import { Color, opponent, WHITE } from "../../board/pieces";
import { fileOf, relativeRank, squareAt } from "../../board/squares";
import { countBits, highestBit, lowestBit, min } from "../../platform";
import { offTheEdge } from "../geometry";
import { FileSet } from "../pawn-structure";
import { TermEvaluator } from "../term-evaluator";
import { mirroredCell } from "../term-table";
import {
  CastlingRight,
  KingFilesFromPawns,
  KingSquare,
  ShelterBesideKing,
  ShelterOnKingFile,
  Storm,
  StormBlocked,
} from "./terms";

const MOST_FILES_FROM_PAWNS: i32 = 4;

export function scoreKingCover(evaluator: TermEvaluator, us: Color): void {
  const pawns = evaluator.pawns;
  const them = opponent(us);
  const king = evaluator.board.kingSquare(us);
  const kingFile = fileOf(king);
  const kingRank = relativeRank(us, king);
  evaluator.add(us, KingSquare + mirroredCell(us, king));
  evaluator.add(us, CastlingRight, countBits(evaluator.board.state.castling & bothRights(us)));
  const pawnFiles = pawns.files(us) | pawns.files(them);
  if (pawnFiles !== 0) evaluator.add(us, KingFilesFromPawns + filesToNearest(pawnFiles, kingFile));

  const middle = offTheEdge(kingFile);
  for (let file = middle - 1; file <= middle + 1; file++) {
    // Pawns behind the king neither shelter nor storm it.
    const ours = pawns.ranksOn(us, file) & (0xff << kingRank);
    const theirs = pawns.ranksOn(them, file) & (0xff >> kingRank);
    const shelterRank = ours === 0 ? 0 : lowestBit(ours);
    const stormRank = theirs === 0 ? 0 : 7 - highestBit(theirs);
    evaluator.add(
      us,
      (file === kingFile ? ShelterOnKingFile : ShelterBesideKing) + coverCell(file, shelterRank),
    );
    if (ours !== 0 && stormRank === shelterRank + 1) evaluator.add(us, StormBlocked + stormRank - 1);
    else evaluator.add(us, Storm + coverCell(file, stormRank));
  }
}

function coverCell(file: i32, rank: i32): i32 {
  return mirroredCell(WHITE, squareAt(file, rank));
}

function filesToNearest(files: FileSet, from: i32): i32 {
  const east = lowestBit((files >> from) | (1 << MOST_FILES_FROM_PAWNS));
  const west = files & ((1 << from) - 1);
  return west === 0 ? east : min(east, from - highestBit(west));
}
