import { createHash } from "node:crypto";
import { faultOf, InputError } from "../../../engine/errors/input-error";
import { Random } from "../random";
import { BUILT_IN_OPENINGS } from "./built-in-openings";
import { Book, Opening, readBook } from "./opening-file";
import { RefereedGame } from "./referee/game";
import { STANDARD_FEN } from "./referee/notation";

export interface OpeningChoice {
  file?: string;
  /** The most plies taken from each game of a PGN file. */
  plies: number;
  /** Random legal moves added to each opening. */
  randomPlies: number;
  inOrder: boolean;
  seed: number;
  chess960: boolean;
}

/** A book of no more entries is parsed before the first game, so that its faults are known at once. */
const MOST_PARSED_AHEAD = 10_000;

/** Which opening each pair of games starts from. It depends only on the choice, so a match can be resumed. */
export class Openings {
  /** Indexes into the book. */
  private readonly order: Uint32Array;
  /** How many at the head of `order` have been looked at, and those of them that the referee has passed. */
  private checked = 0;
  private readonly passed: Opening[] = [];
  private readonly seen = new Set<string>();
  private readonly firstPassed: number;

  private constructor(
    private readonly book: Book,
    /** Whether the book is parsed only as far as it is used. */
    readonly isLazy: boolean,
    private readonly choice: OpeningChoice,
    private readonly warn: (message: string) => void,
  ) {
    this.order = new Uint32Array(book.texts.length).map((_, index) => index);
    if (!choice.inOrder) new Random(choice.seed).shuffle(this.order);
    this.openingFor(0);
    this.firstPassed = this.checked - 1;
  }

  static async load(choice: OpeningChoice, warn: (message: string) => void): Promise<Openings> {
    const { file, plies, chess960 } = choice;
    if (!file) return new Openings(bookOf(chess960 ? chess960Starts() : builtIn()), false, choice, warn);
    let skipped = 0;
    const onSkip = (message: string): void => {
      skipped++;
      warn(message);
    };
    const book = await readBook(file, { plies, chess960, onSkip });
    if (book.texts.length > MOST_PARSED_AHEAD) return new Openings(book, true, choice, warn);
    const parsed = parseWhole(book);
    if (skipped > 0) warn(`${file}: ${skipped} skipped, ${parsed.texts.length} different openings read`);
    return new Openings(parsed, false, choice, warn);
  }

  /** The same book with every entry parsed. Where it has bad ones, the shuffle differs. */
  parsedWhole(): Openings {
    return new Openings(parseWhole(this.book), false, this.choice, this.warn);
  }

  /** Equal for two matches that play the same openings in the same order. */
  describe(): string {
    const { randomPlies, seed, inOrder, plies, chess960 } = this.choice;
    const random = randomPlies && [randomPlies, seed];
    if (this.isLazy) return JSON.stringify([digestOf(this.book), inOrder || seed, plies, chess960, random]);
    const list = Array.from(this.order.subarray(this.firstPassed), (index) => this.book.parse(index)!);
    return JSON.stringify([list.map(({ fen, moves }) => [fen, moves]), random]);
  }

  /** How many pairs can be played before an opening comes round again. */
  get variety(): number {
    return this.choice.randomPlies > 0 ? Infinity : this.passed.length + this.order.length - this.checked;
  }

  startGame(pair: number): RefereedGame {
    const { chess960, seed, randomPlies } = this.choice;
    const opening = this.openingFor(pair);
    const random = new Random(seed, pair + 1);
    for (let plies = randomPlies; ; plies--) {
      const game = replay(opening, chess960);
      for (let ply = 0; ply < plies && !game.verdict; ply++) {
        game.play(random.pick([...game.position.legalMoves()]), "random");
      }
      if (!game.verdict) return game;
    }
  }

  private openingFor(pair: number): Opening {
    const { passed, order, seen, choice } = this;
    while (passed.length <= pair && this.checked < order.length) {
      const opening = this.book.parse(order[this.checked++]);
      if (!opening || seen.has(textOf(opening))) continue;
      seen.add(textOf(opening));
      const fault = faultOf(() => replay(opening, choice.chess960));
      if (fault) this.warn(`${opening.place}: skipped: ${fault}`);
      else passed.push(opening);
    }
    if (passed.length === 0) throw new InputError(`${choice.file} holds no opening that can be played`);
    return passed[pair % passed.length];
  }
}

function textOf({ fen, moves }: Opening): string {
  return [fen, ...moves].join(" ");
}

function bookOf(list: Opening[]): Book {
  const openings = new Map(list.map((opening) => [textOf(opening), opening]));
  const different = [...openings.values()];
  return { texts: [...openings.keys()], parse: (index) => different[index] };
}

function parseWhole({ texts, parse }: Book): Book {
  return bookOf(texts.flatMap((_, index) => parse(index) ?? []));
}

function digestOf({ texts }: Book): string {
  const AT_ONCE = 1000;
  const hash = createHash("sha256");
  for (let at = 0; at < texts.length; at += AT_ONCE) hash.update(texts.slice(at, at + AT_ONCE).join("\n"));
  return hash.digest("hex");
}

function replay({ fen, moves }: Opening, chess960: boolean): RefereedGame {
  const game = new RefereedGame(fen, chess960);
  for (const text of moves) {
    const move = game.find(text);
    if (!move) throw new InputError(`illegal move ${text}`);
    game.play(move, "book");
  }
  if (game.verdict) throw new InputError(`the game is already over (${game.verdict.reason})`);
  return game;
}

function builtIn(): Opening[] {
  return BUILT_IN_OPENINGS.map((line) => ({ fen: STANDARD_FEN, moves: line.split(" ") }));
}

/** Every back rank with the king between the rooks and the bishops on both colours. */
function chess960Starts(): Opening[] {
  const arrangements = (pieces: string): string[] =>
    pieces.length === 1
      ? [pieces]
      : [...new Set(pieces)].flatMap((piece) =>
          arrangements(pieces.replace(piece, "")).map((rest) => piece + rest),
        );
  return arrangements("rrnnbbqk")
    .filter((rank) => /r.*k.*r/.test(rank) && /b(..)*b/.test(rank))
    .map((rank) => ({
      fen: `${rank}/pppppppp/8/8/8/8/PPPPPPPP/${rank.toUpperCase()} w KQkq - 0 1`,
      moves: [],
    }));
}
