import { InputError } from "../../engine/errors/input-error";
import { Random } from "../shared/random";
import { BUILT_IN_OPENINGS } from "./built-in-openings";
import { Opening, readOpenings } from "./opening-file";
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

/** Which opening each pair of games starts from. It depends only on the choice, so a match can be resumed. */
export class Openings {
  /** How many at the head of the list the referee has passed. A large file is checked only as far as it is used. */
  private checked = 0;

  private constructor(
    private readonly list: Opening[],
    private readonly choice: OpeningChoice,
    private readonly warn: (message: string) => void,
  ) {
    this.openingFor(0);
  }

  static async load(choice: OpeningChoice, warn: (message: string) => void): Promise<Openings> {
    const { file, chess960, inOrder, seed } = choice;
    const list = file ? await readOpenings(file, choice, warn) : chess960 ? chess960Starts() : builtIn();
    return new Openings(inOrder ? list : new Random(seed).shuffle(list), choice, warn);
  }

  /** Equal for two matches that play the same openings in the same order. */
  describe(): string {
    const { randomPlies, seed } = this.choice;
    return JSON.stringify([
      this.list.map(({ fen, moves }) => [fen, moves]),
      randomPlies && [randomPlies, seed],
    ]);
  }

  /** How many pairs can be played before an opening comes round again. */
  get variety(): number {
    return this.choice.randomPlies > 0 ? Infinity : this.list.length;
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
    const { list, choice } = this;
    while (this.checked <= pair && this.checked < list.length) {
      try {
        replay(list[this.checked], choice.chess960);
        this.checked++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.warn(`${list.splice(this.checked, 1)[0].place}: skipped: ${error.message}`);
      }
    }
    if (list.length === 0) throw new InputError(`${choice.file} holds no opening that can be played`);
    return list[pair % list.length];
  }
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
