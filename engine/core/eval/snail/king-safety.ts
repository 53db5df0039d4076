import { Color, opponent, QUEEN } from "../../board/pieces";
import { distance, EAST, fileOf, Square, WEST } from "../../board/squares";
import { highestBit, lowestBit, min } from "../../platform";
import { isCentralLine } from "../geometry";
import { TermEvaluator } from "../term-evaluator";
import * as Term from "./terms";

/** The worth of a full set of pieces, against which the king's terms count in full. */
const FULL_FORCE: i32 = 3100;

/** Against less than this, the king needs no shelter. */
const HARMLESS_FORCE: i32 = 450;

/** As the enemy's pawns count their ranks. */
const OUR_THIRD_RANK: i32 = 5;

/** The cells of `PawnStorm`. */
const STORM_ON_THIRD: i32 = 0;
const STORM_ON_FOURTH: i32 = 1;
const NO_ENEMY_PAWN: i32 = 2;

/** A file's weakness is the number of steps that its pawn has gone, or one of these, as in `KingCover`. */
const PAWN_FAR_ADVANCED: i32 = 2;
const PAWN_MISSING: i32 = 3;

/** A cover's weakness is the sum over its three files. */
const WEAK_COVER: i32 = 2;
const WORST_COVER: i32 = 5;

/** A piece this near the king counts twice among those that gather. */
const NEAR_KING: i32 = 3;

/** Adds the terms for the shelter of the king of `us`, which fade with the worth of the enemy's pieces. */
export function scoreKingSafety(evaluator: TermEvaluator, us: Color, enemyNonPawnMaterial: i32): void {
  const board = evaluator.board;
  const hasQueen = board.slotsOf(opponent(us), QUEEN) !== 0;
  const force = min(hasQueen ? enemyNonPawnMaterial : enemyNonPawnMaterial >> 1, FULL_FORCE);
  if (force < HARMLESS_FORCE) return;
  const king = board.kingSquare(us);
  const file = fileOf(king);
  if (isCentralLine(file)) {
    const pawnFiles = evaluator.pawns.files(us) | evaluator.pawns.files(opponent(us));
    for (let open = ~pawnFiles & (0b111 << (file - 1)); open !== 0; open &= open - 1) {
      evaluator.addFraction(us, Term.OpenFileByKing, force, FULL_FORCE);
    }
    return;
  }
  const rookFile = file < 3 ? 0 : 7;
  const inward = rookFile === 0 ? EAST : WEST;
  // The bishop's file counts half.
  const weakness =
    scoreCoverFile(evaluator, us, rookFile, force) +
    scoreCoverFile(evaluator, us, rookFile + inward, force) +
    scoreCoverFile(evaluator, us, rookFile + 2 * inward, force >> 1);
  if (weakness >= WEAK_COVER)
    scoreGathering(evaluator, opponent(us), king, min(weakness, WORST_COVER) * force);
}

/** Returns the file's weakness. */
function scoreCoverFile(evaluator: TermEvaluator, us: Color, file: i32, force: i32): i32 {
  const theirs = evaluator.pawns.ranksOn(opponent(us), file);
  if (theirs === 0) evaluator.addFraction(us, Term.PawnStorm + NO_ENEMY_PAWN, force, FULL_FORCE);
  else {
    const storm = OUR_THIRD_RANK - highestBit(theirs);
    if (storm === STORM_ON_THIRD || storm === STORM_ON_FOURTH) {
      evaluator.addFraction(us, Term.PawnStorm + storm, force, FULL_FORCE);
    }
  }
  const ours = evaluator.pawns.ranksOn(us, file);
  const weakness = ours === 0 ? PAWN_MISSING : min(lowestBit(ours) - 1, PAWN_FAR_ADVANCED);
  if (weakness > 0) evaluator.addFraction(us, Term.KingCover + weakness - 1, force, FULL_FORCE);
  return weakness;
}

function scoreGathering(evaluator: TermEvaluator, attacker: Color, king: Square, pressure: i32): void {
  const board = evaluator.board;
  let pieces = 0;
  for (let set = board.nonPawns(attacker); set !== 0; set &= set - 1) {
    const square = board.squareOf(lowestBit(set));
    const isOnWing = fileOf(square) >> 2 === fileOf(king) >> 2;
    pieces += !isOnWing ? 0 : distance(square, king) <= NEAR_KING ? 2 : 1;
  }
  evaluator.addFraction(attacker, Term.PiecesGather, pieces * pressure, FULL_FORCE);
}
