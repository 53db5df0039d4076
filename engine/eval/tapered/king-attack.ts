/**
 * The attack on a king. Its parts are worth little alone and much together, so each has a row of weights,
 * chosen by how many pieces take part and whether there is a queen. The score so stays linear in its weights.
 */
import { attackerBehind } from "../../board/attacks";
import { Board } from "../../board/board";
import { endStep, firstStep, stepAt } from "../../board/deltas";
import { SlotSet } from "../../board/piece-list";
import {
  BISHOP,
  Color,
  KING,
  KNIGHT,
  opponent,
  PAWN,
  PieceType,
  QUEEN,
  ROOK,
  typeOf,
} from "../../board/pieces";
import { EAST, fileOf, isOnBoard, NORTH, rankOf, SOUTH, Square, squareAt, WEST } from "../../board/squares";
import { clamp, countBits, lowestBit, min } from "../../platform";
import { AttackMaps } from "../attack-maps";
import { TermEvaluator } from "../term-evaluator";
import {
  DiscoveredCheck,
  KingAttack,
  KingAttacker,
  KingDefenders,
  KingFlights,
  KingZoneHit,
  KingZoneWeakSquare,
  PinnedMan,
  SafeBishopCheck,
  SafeKnightCheck,
  SafeQueenCheck,
  SafeRookCheck,
  UnsafeCheck,
} from "./terms";

/** Larger counts share the last cell of their row. */
const MOST_ATTACKERS: i32 = 3;
const MOST_DEFENDERS: i32 = 4;
const MOST_FLIGHTS: i32 = 4;

export class KingAttackTerms {
  private readonly board: Board;
  private readonly maps: AttackMaps;

  /** The attacking side's men, and the defenders other than king and queen, who make poor guards. */
  private ours: SlotSet = 0;
  private guards: SlotSet = 0;
  /** The pieces that could check next move, where they cannot be taken and where they can. */
  private safeCheckers: SlotSet = 0;
  private unsafeCheckers: SlotSet = 0;

  constructor(board: Board, maps: AttackMaps) {
    this.board = board;
    this.maps = maps;
  }

  /** Scores the attack by `us` on the other side's king. */
  scoreFor(score: TermEvaluator, us: Color): void {
    const board = this.board;
    if (board.officers(us) === 0) return;
    const them = opponent(us);
    const king = board.kingSquare(them);
    this.ours = board.slotsOfSide(us);
    this.guards = board.slotsOfSide(them) & ~(board.slotsOf(them, KING) | board.slotsOf(them, QUEEN));
    const level = this.scoreZone(score, us, king);

    this.safeCheckers = 0;
    this.unsafeCheckers = 0;
    this.findKnightChecks(us, king);
    this.followLines(score, us, king, BISHOP);
    this.followLines(score, us, king, ROOK);
    score.add(us, UnsafeCheck + level, countBits(this.unsafeCheckers & ~this.safeCheckers));
    if (this.safeCheckers !== 0) this.scoreSafeChecks(score, us, king, level);
  }

  /** The zone is the king's nine squares, moved inward at an edge. Returns the cell for the rows of eight. */
  private scoreZone(score: TermEvaluator, us: Color, king: Square): i32 {
    const board = this.board;
    const officers = board.officers(us);
    const centre = squareAt(clamp(fileOf(king), 1, 6), clamp(rankOf(king), 1, 6));
    let bearing: SlotSet = 0;
    let hits = 0;
    let weakSquares = 0;
    for (let row = centre + SOUTH; row <= centre + NORTH; row += NORTH) {
      for (let square = row + WEST; square <= row + EAST; square++) {
        const all = this.maps.attackers(square);
        bearing |= all;
        hits += countBits(all & officers);
        weakSquares += (all & this.guards) === 0 ? min(countBits(all & this.ours), 1) : 0;
      }
    }
    const attackers = bearing & officers;
    const level =
      min(countBits(attackers), MOST_ATTACKERS) + (board.slotsOf(us, QUEEN) !== 0 ? MOST_ATTACKERS + 1 : 0);
    score.add(us, KingAttack + level);
    score.add(us, KingZoneHit + level, hits);
    score.add(us, KingZoneWeakSquare + level, weakSquares);
    for (let set = attackers; set !== 0; set &= set - 1) {
      score.add(us, KingAttacker + typeOf(board.pieceIn(lowestBit(set))) - KNIGHT);
    }
    const defenders = countBits(bearing & this.guards & ~board.slotsOf(opponent(us), PAWN));
    score.add(opponent(us), KingDefenders + min(defenders, MOST_DEFENDERS));
    return level;
  }

  private findKnightChecks(us: Color, king: Square): void {
    const knights = this.board.slotsOf(us, KNIGHT);
    if (knights === 0) return;
    for (let index = firstStep(KNIGHT); index < endStep(KNIGHT); index++) {
      const square = king + stepAt(index);
      if (isOnBoard(square) && (this.maps.attackers(square) & knights) !== 0) this.noteCheck(square, knights);
    }
  }

  /** Walks out from the king as a bishop or a rook would, for squares to check from and men who screen it. */
  private followLines(score: TermEvaluator, us: Color, king: Square, type: PieceType): void {
    const board = this.board;
    const sliders = board.slotsOf(us, type) | board.slotsOf(us, QUEEN);
    if (sliders === 0) return;
    const end = endStep(type);
    for (let index = firstStep(type); index < end; index++) {
      const step = stepAt(index);
      for (let square = king + step; isOnBoard(square); square += step) {
        const reaching = this.maps.attackers(square) & sliders;
        if (reaching !== 0) this.noteCheck(square, sliders);
        if (board.isEmpty(square)) continue;
        if (reaching !== 0 && (attackerBehind(board, king, square) & sliders) !== 0)
          this.scoreScreen(score, us, square);
        break;
      }
    }
  }

  /** A check is safe on a square that nobody defends, or only king or queen against two attackers. */
  private noteCheck(square: Square, checkers: SlotSet): void {
    if (this.holdsOurs(square)) return;
    const all = this.maps.attackers(square);
    const isSafe = (all & ~this.ours) === 0 || ((all & this.guards) === 0 && countBits(all & this.ours) > 1);
    if (isSafe) this.safeCheckers |= all & checkers;
    else this.unsafeCheckers |= all & checkers;
  }

  private holdsOurs(square: Square): boolean {
    return !this.board.isEmpty(square) && ((this.ours >> this.board.slotOn(square)) & 1) !== 0;
  }

  /** The one man between the king and a slider of ours. */
  private scoreScreen(score: TermEvaluator, us: Color, square: Square): void {
    const type = typeOf(this.board.pieceOn(square));
    if (!this.holdsOurs(square)) score.add(us, PinnedMan + type - PAWN);
    else if (type !== PAWN) score.add(us, DiscoveredCheck);
  }

  private scoreSafeChecks(score: TermEvaluator, us: Color, king: Square, level: i32): void {
    const board = this.board;
    const checkers = this.safeCheckers;
    score.add(us, SafeKnightCheck + level, countBits(checkers & board.slotsOf(us, KNIGHT)));
    score.add(us, SafeBishopCheck + level, countBits(checkers & board.slotsOf(us, BISHOP)));
    score.add(us, SafeRookCheck + level, countBits(checkers & board.slotsOf(us, ROOK)));
    score.add(us, SafeQueenCheck + level, countBits(checkers & board.slotsOf(us, QUEEN)));
    let flights = 0;
    for (let index = firstStep(KING); index < endStep(KING); index++) {
      const square = king + stepAt(index);
      if (isOnBoard(square) && board.isEmpty(square) && (this.maps.attackers(square) & this.ours) === 0)
        flights++;
    }
    score.add(us, KingFlights + min(flights, MOST_FLIGHTS));
  }
}
