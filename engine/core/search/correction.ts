import { Board } from "../board/board";
import { toSquare } from "../board/move";
import { EMPTY } from "../board/pieces";
import { State } from "../board/state";
import { lowKey, pieceFact } from "../board/zobrist";
import { isAnyKingBare } from "../eval/endgame";
import { clamp, clearShorts, makeShorts, prefetchShort, Shorts, tunable } from "../platform";
import { addBonus } from "./history-entry";
import { Option, Options } from "./options";
import { plies } from "./scores";

const KEY_BITS: i32 = 14;

/** What positions must share to learn from each other. Each has a table, for either side to move. */
const enum Trait {
  Pawns,
  WhitePieces,
  BlackPieces,
  Minors,
  LastMoves,
  Count,
}

const ENTRIES: i32 = (Trait.Count * 2) << KEY_BITS;

/** The weighted sum of the entries is shifted down by this to give centipawns. */
const SCALE_BITS: i32 = 14;
const PAWNS_WEIGHT: i32 = tunable("CorrectByPawns", 64, 0, 300);
const PIECES_WEIGHT: i32 = tunable("CorrectByPieces", 87, 0, 300);
const MINORS_WEIGHT: i32 = tunable("CorrectByMinors", 54, 0, 300);
const LAST_MOVES_WEIGHT: i32 = tunable("CorrectByLastMoves", 138, 0, 300);

const BONUS_PER_PLY: i32 = tunable("CorrectionRate", 45, 4, 96);
const MAX_BONUS: i32 = tunable("CorrectionLimit", 1476, 500, 4000);

function arrivalKey(state: State): i32 {
  return state.moved === EMPTY ? 0 : lowKey(pieceFact(state.moved, toSquare(state.move)));
}

/** Learns during a game by how much the evaluator misjudges positions that share a trait. */
export class CorrectionHistory {
  private readonly errors: Shorts = makeShorts(ENTRIES);

  constructor(
    private readonly board: Board,
    private readonly options: Options,
  ) {}

  clear(): void {
    clearShorts(this.errors, ENTRIES);
  }

  /** Starts to fetch what `correction` will read. */
  prefetch(): void {
    const state = this.board.state;
    prefetchShort(this.errors, this.indexOf(Trait.Pawns, state.pawnKeyLow));
    prefetchShort(this.errors, this.indexOf(Trait.WhitePieces, state.whitePiecesKey));
    prefetchShort(this.errors, this.indexOf(Trait.BlackPieces, state.blackPiecesKey));
    prefetchShort(this.errors, this.indexOf(Trait.Minors, state.minorsKey));
    prefetchShort(this.errors, this.indexOf(Trait.LastMoves, this.lastMovesKey()));
  }

  /** None against a bare king, where it would drown the small steps that lead to the mate. */
  correction(): i32 {
    if (isAnyKingBare(this.board)) return 0;
    const state = this.board.state;
    const options = this.options;
    const white = this.errorOf(Trait.WhitePieces, state.whitePiecesKey);
    const black = this.errorOf(Trait.BlackPieces, state.blackPiecesKey);
    const sum =
      options.value(Option.PawnCorrection) * PAWNS_WEIGHT * this.errorOf(Trait.Pawns, state.pawnKeyLow) +
      options.value(Option.NonPawnCorrection) * PIECES_WEIGHT * (white + black) +
      options.value(Option.MinorCorrection) * MINORS_WEIGHT * this.errorOf(Trait.Minors, state.minorsKey) +
      options.value(Option.ContinuationCorrection) *
        LAST_MOVES_WEIGHT *
        this.errorOf(Trait.LastMoves, this.lastMovesKey());
    return sum >> SCALE_BITS;
  }

  /** `error` is the search's score less the static evaluation. A deeper search is believed more. */
  update(error: i32, depth: i32): void {
    const state = this.board.state;
    const bonus = clamp((error * plies(depth) * BONUS_PER_PLY) >> 4, -MAX_BONUS, MAX_BONUS);
    const options = this.options;
    options.count(Option.CorrectionHistory);
    if (options.use(Option.PawnCorrection)) this.learn(Trait.Pawns, state.pawnKeyLow, bonus);
    if (options.use(Option.NonPawnCorrection)) {
      this.learn(Trait.WhitePieces, state.whitePiecesKey, bonus);
      this.learn(Trait.BlackPieces, state.blackPiecesKey, bonus);
    }
    if (options.use(Option.MinorCorrection)) this.learn(Trait.Minors, state.minorsKey, bonus);
    if (options.use(Option.ContinuationCorrection)) this.learn(Trait.LastMoves, this.lastMovesKey(), bonus);
  }

  private learn(trait: Trait, key: i32, bonus: i32): void {
    addBonus(this.errors, this.indexOf(trait, key), bonus);
  }

  private lastMovesKey(): i32 {
    return arrivalKey(this.board.state) ^ (arrivalKey(this.board.stateBefore(1)) >> KEY_BITS);
  }

  private errorOf(trait: Trait, key: i32): i32 {
    return this.errors[this.indexOf(trait, key)];
  }

  private indexOf(trait: Trait, key: i32): i32 {
    return (((trait << KEY_BITS) | (key & ((1 << KEY_BITS) - 1))) << 1) | this.board.sideToMove;
  }
}
