import { Board } from "../board/board";
import { BLACK, Color, opponent, PAWN, WHITE } from "../board/pieces";
import {
  EAST,
  fileOf,
  forward,
  WEST,
  isLightSquare,
  relativeRank,
  relativeSquare,
  Square,
  squareAt,
} from "../board/squares";
import { Bytes, highestBit, Ints, lowestBit, makeBytes, makeInts, setByte } from "../platform";
import { ScorePair } from "./score-pair";
import { bitOf, shadeOf, ShadeSet } from "./shade-sets";

/** Bit `file` is set for each file in the set. Visit it with `lowestBit(set)` and `set &= set - 1`. */
export type FileSet = i32;

/** Bit `rank` is set for each pawn, with ranks counted from its owner's side: 1 is where pawns start. */
export type RankSet = i32;

const ENTRIES: i32 = 1 << 13;

/** An entry's words. It is valid only if its generation is the current one. */
const KEY_LOW: i32 = 0;
const KEY_HIGH: i32 = 1;
const GENERATION: i32 = 2;
const SCORE: i32 = 3;
/** Four `ShadeSet`s of attacked squares, by colour and shade. */
const ATTACKS: i32 = 4;
const WORDS: i32 = 8;

/** An entry's bytes for one side. The eight files' `RankSet`s have an empty file on either hand. */
const RANK_SETS: i32 = 1;
const FILES: i32 = 10;
const PASSER_FILES: i32 = 11;
const ON_DARK: i32 = 12;
const ON_LIGHT: i32 = 13;
const SIDE_BYTES: i32 = 16;

function ranksBelow(rank: i32): RankSet {
  return (1 << rank) - 1;
}

/**
 * Facts about the pawns, cached by the pawn key together with the evaluator's score for them. It
 * holds files and ranks, never slots, which differ between equal positions. The questions about a
 * pawn of `us` on `square` may also be asked of a square where none stands.
 */
export class PawnStructure {
  private readonly words: Ints = makeInts(ENTRIES * WORDS);
  private readonly bytes: Bytes = makeBytes(ENTRIES * 2 * SIDE_BYTES);
  private generation: i32 = 1;
  private firstWord: i32 = 0;
  private firstByte: i32 = 0;

  /** Turns to the pawns on `board`. Returns true if they were cached, and their score with them. */
  load(board: Board): boolean {
    const state = board.state;
    const words = this.words;
    const entry = state.pawnKeyLow & (ENTRIES - 1);
    const at = entry * WORDS;
    this.firstWord = at;
    this.firstByte = entry * 2 * SIDE_BYTES;
    const isSame = words[at + KEY_LOW] === state.pawnKeyLow && words[at + KEY_HIGH] === state.pawnKeyHigh;
    if (isSame && words[at + GENERATION] === this.generation) return true;
    words[at + KEY_LOW] = state.pawnKeyLow;
    words[at + KEY_HIGH] = state.pawnKeyHigh;
    words[at + GENERATION] = this.generation;
    this.survey(board);
    return false;
  }

  cachedScore(): ScorePair {
    return this.words[this.firstWord + SCORE];
  }

  cacheScore(score: ScorePair): void {
    this.words[this.firstWord + SCORE] = score;
  }

  empty(): void {
    this.generation++;
  }

  /** `file` may be -1 or 8, which are empty. */
  ranksOn(color: Color, file: i32): RankSet {
    return this.byte(color, RANK_SETS + file);
  }

  ranksBeside(color: Color, file: i32): RankSet {
    return this.ranksOn(color, file - 1) | this.ranksOn(color, file + 1);
  }

  hasOn(color: Color, file: i32): boolean {
    return this.ranksOn(color, file) !== 0;
  }

  files(color: Color): FileSet {
    return this.byte(color, FILES);
  }

  passerFiles(color: Color): FileSet {
    return this.byte(color, PASSER_FILES);
  }

  /** The most advanced pawn of a file that has one. On a file of `passerFiles`, that is the passer. */
  frontPawn(color: Color, file: i32): Square {
    return relativeSquare(color, squareAt(file, highestBit(this.ranksOn(color, file))));
  }

  /** How many pawns of `color` stand on squares of the same shade as `square`. */
  countOnShadeOf(color: Color, square: Square): i32 {
    return this.byte(color, isLightSquare(square) ? ON_LIGHT : ON_DARK);
  }

  attacksOnShade(color: Color, shade: i32): ShadeSet {
    return this.words[this.firstWord + ATTACKS + 2 * color + shade];
  }

  /** A pawn of `color` attacks the square. */
  attacks(color: Color, square: Square): boolean {
    return (this.attacksOnShade(color, shadeOf(square)) & bitOf(square)) !== 0;
  }

  /** A pawn of `color` attacks the square, or could after advancing. */
  couldAttack(color: Color, square: Square): boolean {
    return (this.ranksBeside(color, fileOf(square)) & ranksBelow(relativeRank(color, square))) !== 0;
  }

  hasOwnPawnAhead(us: Color, square: Square): boolean {
    return this.ranksOn(us, fileOf(square)) >> (relativeRank(us, square) + 1) !== 0;
  }

  hasEnemyPawnAhead(us: Color, square: Square): boolean {
    const them = opponent(us);
    return (this.ranksOn(them, fileOf(square)) & ranksBelow(relativeRank(them, square))) !== 0;
  }

  isExposed(us: Color, square: Square): boolean {
    return !this.hasEnemyPawnAhead(us, square);
  }

  /** Of two pawns on a file, only the rear one is doubled. */
  isDoubled(us: Color, square: Square): boolean {
    return this.hasOwnPawnAhead(us, square);
  }

  /** No pawn stands ahead on its file, and no enemy pawn ahead on the files beside it. */
  isPassed(us: Color, square: Square): boolean {
    return (
      this.isExposed(us, square) && !this.couldAttack(opponent(us), square) && !this.isDoubled(us, square)
    );
  }

  isIsolated(us: Color, square: Square): boolean {
    return this.ranksBeside(us, fileOf(square)) === 0;
  }

  /** It has neighbours, but all have gone past it. */
  isBackward(us: Color, square: Square): boolean {
    return !this.isIsolated(us, square) && !this.hasNeighbourToHelp(us, square);
  }

  /** False for exactly the isolated and the backward pawns, which are the weak ones. */
  hasNeighbourToHelp(us: Color, square: Square): boolean {
    return (this.ranksBeside(us, fileOf(square)) & ranksBelow(relativeRank(us, square) + 1)) !== 0;
  }

  /** A pawn of its own side stands next to it on the rank. */
  isSideBySide(us: Color, square: Square): boolean {
    return ((this.ranksBeside(us, fileOf(square)) >> relativeRank(us, square)) & 1) !== 0;
  }

  private byte(color: Color, offset: i32): i32 {
    return this.bytes[this.firstByte + color * SIDE_BYTES + offset];
  }

  /** A field is a count or a set, and no member joins a set twice, so adding serves both. */
  private increase(color: Color, offset: i32, amount: i32): void {
    setByte(this.bytes, this.firstByte + color * SIDE_BYTES + offset, this.byte(color, offset) + amount);
  }

  private survey(board: Board): void {
    for (let offset = 0; offset < 2 * SIDE_BYTES; offset++) setByte(this.bytes, this.firstByte + offset, 0);
    for (let word = ATTACKS; word < WORDS; word++) this.words[this.firstWord + word] = 0;
    for (let us = WHITE; us <= BLACK; us++) {
      let files = 0;
      for (let set = board.slotsOf(us, PAWN); set !== 0; set &= set - 1) {
        const square = board.squareOf(lowestBit(set));
        this.increase(us, RANK_SETS + fileOf(square), 1 << relativeRank(us, square));
        this.increase(us, isLightSquare(square) ? ON_LIGHT : ON_DARK, 1);
        files |= 1 << fileOf(square);
        const west = fileOf(square) > 0 ? bitOf(square + forward(us) + WEST) : 0;
        const east = fileOf(square) < 7 ? bitOf(square + forward(us) + EAST) : 0;
        this.words[this.firstWord + ATTACKS + 2 * us + shadeOf(square)] |= west | east;
      }
      this.increase(us, FILES, files);
    }
    for (let us = WHITE; us <= BLACK; us++) {
      for (let files = this.files(us); files !== 0; files &= files - 1) {
        const file = lowestBit(files);
        if (this.isPassed(us, this.frontPawn(us, file))) this.increase(us, PASSER_FILES, 1 << file);
      }
    }
  }
}
