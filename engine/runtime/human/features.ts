/**
 * What the model sees: the scores of each move, and what people notice about it. Each feature is one of a group
 * of alternatives, and names a row of weights. Squares are as the side to move sees them. A change here needs a
 * new version of the model's file, and a new fit.
 */
import { attackersOf, attacks } from "../../core/board/attacks";
import { Board } from "../../core/board/board";
import { isRepetition } from "../../core/board/draws";
import { checksDirectly } from "../../core/board/legality";
import { fromSquare, isCastling, isPromotion, Move, promotionType, toSquare } from "../../core/board/move";
import { SlotSet } from "../../core/board/piece-list";
import { Color, colorOf, KING, opponent, PAWN, Piece, QUEEN, typeOf } from "../../core/board/pieces";
import {
  distance,
  fileOf,
  forward,
  index64,
  relativeRank,
  relativeSquare,
  Square,
} from "../../core/board/squares";
import { materialOf, staticExchange } from "../../core/board/static-exchange";
import { clamp, countBits, lowestBit } from "../../core/platform";
import { Finding } from "../../core/search/move-scorer";
import { isMateScore, NO_SCORE } from "../../core/search/scores";
import { Findings } from "./findings";

let rows = 0;
/** Sets aside a row for each combination, and gives the first. */
function group(...sizes: number[]): number {
  const first = rows;
  rows += sizes.reduce((product, size) => product * size);
  return first;
}

const TYPES = 6;
/** The values of `size`, of `signedSize`, and of `safety`. */
const [SIZES, SIGNED, SAFETIES] = [16, 17, 21];
const SCORES = [Finding.AtAGlance, Finding.Depth1, Finding.Depth2, Finding.Depth3];
const RANKINGS = 8;
/** In pawns, by type. Nothing is won by taking with the king unless the man is undefended. */
const WORTH = [0, 1, 3, 3, 5, 9, 9];

// Of the position.
const MAN = group(2, TYPES, 64);
const MEN = group(16);
const MATERIAL = group(SIGNED);
const BEST_SCORE = group(SIGNED);
const IN_CHECK = group(1);
const MAY_CASTLE = group(1);
const LAST_MAN = group(TYPES, 2);
const HANGING = group(2, 10);

// Of a move's scores.
const LOSS = group(SCORES.length, SIZES + 1);
const RANKING = group(SCORES.length, RANKINGS);
const SCORE = group(SIGNED);
const MATE = group(3, 2);
const THREAT = group(SIZES);
const HIDDEN_GAIN = group(SIGNED);
const REPLY = group(TYPES, 4, 2);
const REPLY_LENGTH = group(7, 2);

// Of the move itself.
const FROM = group(TYPES, 64);
const TO = group(TYPES, 64);
const ADVANCE = group(TYPES, 9);
const VICTIM = group(TYPES, TYPES);
const EXCHANGE = group(SIGNED);
const CASTLES = group(2);
const PROMOTES = group(2);
const CHECKS = group(TYPES, 2);
const REPEATS = group(1);
const SAFETY_BEFORE = group(TYPES, SAFETIES);
const SAFETY_AFTER = group(TYPES, SAFETIES);
const LEFT_HANGING = group(2, 10);
const HANGING_CHANGE = group(2, 3);
const ATTACKS = group(TYPES, TYPES, 2);
const DEFENDS = group(TYPES, 2);
const ABANDONS = group(TYPES);
const NEAR_KING = group(2, TYPES, 7);
const TOWARD_KING = group(TYPES, 3);
const PAWNS_AHEAD = group(TYPES, 8);
const NEIGHBOUR = group(8, 4);

// Of the move and the ones before it.
const NEAR_LAST = group(2, 8);
const NEAR_OWN_LAST = group(2, 8);
const RECAPTURES = group(TYPES);
const FLEES_LAST = group(TYPES);
const ATTACKS_LAST = group(TYPES);
const MOVED_BEFORE = group(3, 2);

export const FEATURES = rows;

const NEIGHBOURS = [-17, -16, -15, -1, 1, 15, 16, 17];

/** Centipawns on a scale that is fine near zero. */
function size(centipawns: number): number {
  return Math.min(Math.floor(2.4 * Math.log2(1 + Math.max(centipawns, 0) / 12)), SIZES - 1);
}

function signedSize(centipawns: number): number {
  return (SIGNED >> 1) + Math.sign(centipawns) * ((size(Math.abs(centipawns)) + 1) >> 1);
}

function kindOf(piece: Piece): number {
  return typeOf(piece) - PAWN;
}

function cheapestOf(board: Board, men: SlotSet): number {
  let type = PAWN;
  while ((men & board.slotsOfType(type)) === 0) type++;
  return type;
}

/** The cheapest attacker of a man, if any, and whether he has no defenders, too few, or enough. */
function safety(board: Board, square: Square, owner: Color): number {
  const attackers = attackersOf(board, square, opponent(owner));
  const defenders = countBits(attackersOf(board, square, owner));
  const cover = defenders === 0 ? 0 : defenders < Math.max(countBits(attackers), 2) ? 1 : 2;
  return 3 * (attackers === 0 ? 0 : cheapestOf(board, attackers)) + cover;
}

/** The most, in pawns, that one capture plainly wins from `owner`. */
function hanging(board: Board, owner: Color): number {
  let most = 0;
  for (let set = board.slotsOfSide(owner) & ~board.slotsOfType(KING); set !== 0; set &= set - 1) {
    const square = board.squareOf(lowestBit(set));
    const worth = WORTH[typeOf(board.pieceIn(lowestBit(set)))];
    const attackers = worth > most ? attackersOf(board, square, opponent(owner)) : 0;
    if (attackers === 0) continue;
    const cost = attackersOf(board, square, owner) === 0 ? 0 : WORTH[cheapestOf(board, attackers)];
    most = Math.max(most, worth - cost);
  }
  return most;
}

/** Three bits: an enemy pawn ahead on the file, one on a file beside it, and one of our own on the file. */
function pawnsAhead(board: Board, square: Square, us: Color): number {
  let bits = 0;
  for (let set = board.slotsOfType(PAWN); set !== 0; set &= set - 1) {
    const pawn = board.squareOf(lowestBit(set));
    const files = Math.abs(fileOf(pawn) - fileOf(square));
    if (files > 1 || relativeRank(us, pawn) <= relativeRank(us, square)) continue;
    bits |= colorOf(board.pieceOn(pawn)) !== us ? 1 + files : files === 0 ? 4 : 0;
  }
  return bits;
}

/** The features of the position, and then those of each move in `findings`. Each list starts with its length. */
export function featuresOf(board: Board, findings: Findings): Uint16Array {
  return new Observer(board, findings).observe();
}

class Observer {
  private readonly seen: number[] = [];
  private readonly us: Color;
  private readonly them: Color;
  /** By `SCORES`: those of all the moves, best first. */
  private readonly ranked: Int16Array[];
  /** Ours, and theirs. */
  private readonly hangingBefore: number[];

  constructor(
    private readonly board: Board,
    private readonly findings: Findings,
  ) {
    this.us = board.sideToMove;
    this.them = opponent(this.us);
    this.hangingBefore = [hanging(board, this.us), hanging(board, this.them)];
    this.ranked = SCORES.map((finding) => {
      const scores = new Int16Array(findings.length / Finding.Count);
      for (let move = 0; move < scores.length; move++)
        scores[move] = findings[move * Finding.Count + finding];
      return scores.sort().reverse();
    });
  }

  observe(): Uint16Array {
    const { seen, findings } = this;
    for (let at = -Finding.Count; at < findings.length; at += Finding.Count) {
      const first = seen.push(0);
      if (at < 0) this.position();
      else this.move(at);
      seen[first - 1] = seen.length - first;
    }
    return new Uint16Array(seen);
  }

  private see(feature: number): void {
    this.seen.push(feature);
  }

  private view(square: Square): number {
    return index64(relativeSquare(this.us, square));
  }

  private position(): void {
    const { board, us, them } = this;
    for (let set = board.active; set !== 0; set &= set - 1) {
      const piece = board.pieceIn(lowestBit(set));
      this.see(
        MAN +
          ((colorOf(piece) ^ us) * TYPES + kindOf(piece)) * 64 +
          this.view(board.squareOf(lowestBit(set))),
      );
    }
    this.see(MEN + ((countBits(board.active) - 1) >> 1));
    this.see(MATERIAL + signedSize(materialOf(board, us) - materialOf(board, them)));
    this.see(BEST_SCORE + signedSize(this.ranked[2][0]));
    if (board.inCheck()) this.see(IN_CHECK);
    if (((board.state.castling >> (2 * us)) & 3) !== 0) this.see(MAY_CASTLE);
    const { moved, captured } = board.state;
    if (moved) this.see(LAST_MAN + kindOf(moved) * 2 + (captured ? 1 : 0));
    this.hangingBefore.forEach((pawns, side) => this.see(HANGING + side * 10 + pawns));
  }

  private move(at: number): void {
    const { board, findings } = this;
    const move = findings[at + Finding.Move] & 0xffff;
    const piece = board.pieceOn(fromSquare(move));
    this.scores(at);
    this.beforeMove(move, piece);
    this.earlierMoves(move, piece);
    board.makeMove(move);
    this.afterMove(move, piece);
    if (findings[at + Finding.Reply] !== NO_SCORE && !isMateScore(Math.max(findings[at + Finding.Depth1], 0)))
      this.reply(move, findings[at + Finding.Reply] & 0xffff);
    board.unmakeMove();
  }

  private scores(at: number): void {
    const { findings, ranked } = this;
    let deepest = 0;
    for (let depth = 0; depth < SCORES.length; depth++) {
      const score = findings[at + SCORES[depth]];
      this.see(LOSS + depth * (SIZES + 1) + (score === NO_SCORE ? SIZES : size(ranked[depth][0] - score)));
      if (score === NO_SCORE) continue;
      deepest = score;
      const ranking = ranked[depth].indexOf(score);
      if (ranking < RANKINGS) this.see(RANKING + depth * RANKINGS + ranking);
      if (depth > 0 && isMateScore(score)) this.see(MATE + (depth - 1) * 2 + (score > 0 ? 1 : 0));
    }
    const [first, threat] = [findings[at + Finding.Depth1], findings[at + Finding.Threat]];
    this.see(SCORE + signedSize(deepest));
    this.see(HIDDEN_GAIN + signedSize(deepest - first));
    if (threat !== NO_SCORE) this.see(THREAT + size(threat - first));
  }

  private beforeMove(move: Move, piece: Piece): void {
    const { board, us, them } = this;
    const [from, to, kind] = [fromSquare(move), toSquare(move), kindOf(piece)];
    if (isCastling(move)) return this.see(CASTLES + (to > from ? 1 : 0));
    this.see(FROM + kind * 64 + this.view(from));
    this.see(TO + kind * 64 + this.view(to));
    this.see(ADVANCE + kind * 9 + 4 + clamp(relativeRank(us, to) - relativeRank(us, from), -4, 4));
    this.see(VICTIM + kind * TYPES + typeOf(board.victimOf(move)));
    this.see(EXCHANGE + signedSize(staticExchange(board, move)));
    if (isPromotion(move)) this.see(PROMOTES + (promotionType(move) === QUEEN ? 1 : 0));
    this.see(SAFETY_BEFORE + kind * SAFETIES + safety(board, from, us));
    const [ours, theirs] = [board.kingSquare(us), board.kingSquare(them)];
    this.see(NEAR_KING + kind * 7 + distance(to, ours) - 1);
    this.see(NEAR_KING + (TYPES + kind) * 7 + distance(to, theirs) - 1);
    this.see(TOWARD_KING + kind * 3 + 1 + Math.sign(distance(from, theirs) - distance(to, theirs)));
    this.see(PAWNS_AHEAD + kind * 8 + pawnsAhead(board, to, us));
    for (let way = 0; way < NEIGHBOURS.length; way++) {
      const square = to + NEIGHBOURS[way] * Math.sign(forward(us));
      const man = board.pieceOrWall(square);
      if (typeOf(man) === 0 || square === from) continue;
      this.see(NEIGHBOUR + way * 4 + (colorOf(man) ^ us) * 2 + (typeOf(man) === PAWN ? 1 : 0));
    }
  }

  private earlierMoves(move: Move, piece: Piece): void {
    const { board } = this;
    const [from, to, kind] = [fromSquare(move), toSquare(move), kindOf(piece)];
    if (board.state.moved && !isCastling(board.state.move)) {
      const last = toSquare(board.state.move);
      this.see(NEAR_LAST + distance(last, to));
      this.see(NEAR_LAST + 8 + distance(last, from));
      if (last === to && board.state.captured) this.see(RECAPTURES + kind);
      if (attacks(board, board.pieceOn(last), last, from)) this.see(FLEES_LAST + kind);
      if (last !== to && attacks(board, piece, to, last)) this.see(ATTACKS_LAST + kind);
    }
    for (let ago = 0; ago < 3; ago++) {
      const own = board.stateBefore(2 * ago + 1);
      if (!own.moved) break;
      if (toSquare(own.move) === from)
        this.see(MOVED_BEFORE + ago * 2 + (fromSquare(own.move) === to ? 1 : 0));
      if (ago > 0) continue;
      this.see(NEAR_OWN_LAST + distance(toSquare(own.move), to));
      this.see(NEAR_OWN_LAST + 8 + distance(fromSquare(own.move), to));
    }
  }

  private afterMove(move: Move, piece: Piece): void {
    const { board, us, them } = this;
    const [from, to, kind] = [fromSquare(move), toSquare(move), kindOf(piece)];
    if (isRepetition(board, Infinity)) this.see(REPEATS);
    for (let side = 0; side < 2; side++) {
      const pawns = hanging(board, us ^ side);
      this.see(LEFT_HANGING + side * 10 + pawns);
      this.see(HANGING_CHANGE + side * 3 + 1 + Math.sign(pawns - this.hangingBefore[side]));
    }
    if (isCastling(move)) return;
    if (board.inCheck()) this.see(CHECKS + kind * 2 + (board.state.checkers === board.slotSetOn(to) ? 0 : 1));
    this.see(SAFETY_AFTER + kind * SAFETIES + safety(board, to, us));
    for (let set = board.active & ~board.slotSetOn(to); set !== 0; set &= set - 1) {
      const square = board.squareOf(lowestBit(set));
      const man = board.pieceIn(lowestBit(set));
      const reaches = attacks(board, piece, to, square);
      if (colorOf(man) === them) {
        if (reaches)
          this.see(ATTACKS + (kind * TYPES + kindOf(man)) * 2 + (attackersOf(board, square, them) ? 1 : 0));
      } else if (reaches) this.see(DEFENDS + kindOf(man) * 2 + (attackersOf(board, square, them) ? 1 : 0));
      else if (attacks(board, piece, from, square) && attackersOf(board, square, them))
        this.see(ABANDONS + kindOf(man));
    }
  }

  /** People overlook a long or backward reply more often than the capture of the man that they have just moved. */
  private reply(move: Move, reply: Move): void {
    const { board, them } = this;
    const [from, to] = [fromSquare(reply), toSquare(reply)];
    const piece = board.pieceOn(from);
    if (from === to || typeOf(piece) === 0) return;
    const way = to === toSquare(move) ? 3 : checksDirectly(board, reply) ? 2 : board.isQuiet(reply) ? 0 : 1;
    const isBackward = relativeRank(them, to) < relativeRank(them, from);
    this.see(REPLY + (kindOf(piece) * 4 + way) * 2 + (toSquare(board.stateBefore(1).move) === from ? 1 : 0));
    this.see(REPLY_LENGTH + (distance(from, to) - 1) * 2 + (isBackward ? 1 : 0));
  }
}
