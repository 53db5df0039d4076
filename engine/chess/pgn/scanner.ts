/** Splits PGN into games, and each into its tags and the words of its main line, with their notes. It knows no chess. */
import { NULL_MOVE_WORD } from "../tree-moves";
import { FORFEIT, RESULT } from "./notes";

/** Bounds on what one game can make us hold. The longest game that the rules allow is shorter. */
const MOST_PLIES = 20_000;
const MOST_TAGS = 200;
const LONGEST_WORD = 256;
const LONGEST_TAG = 4096;
const MOST_NOTE_CHARACTERS = 1_000_000;
export const QUOTED_LETTERS = 24;

/** A tag may be spread over lines, and so may its value, unless a blank line or another tag comes first. */
const STRICT_TAG = /\[\s*([\w+#=:-]+)\s*"((?:[^"\\\n]|\\.|\n(?!\s*[[\n]))*)"\s*\]/y;
/** For values with bare quotes or a last backslash in them, curly quotes, or none. */
const LOOSE_TAG = /\[\s*([\w+#=:-]+)(?:\s*["“](.*?)["”]|\s+([^"\s[\]](?:[^"\n\]]*[^"\s\]])?)|\s)\s*\]/y;
const TAG_LINE = /\[\w+ ".*"\]/y;
const EVENT_LINE = /\[Event ".*"\]/y;
const BLANK_LINE = /[^\S\n]*\n/y;
const REST_OF_LINE = /[^\n]*/y;
const REST_OF_COMMENT = /([^}\n]*)(\})?/y;
const WORD = /[^\s{}()[\];$]+(?:\([NBRQ]\)[+#]?)?|\$\d*|\S/y;
export const MOVE_NUMBER = /^(?:\d*[.…]+|[1-9]\d*$)/;
/** Glyphs, judgements such as `+/-` or `N`, and stray punctuation. */
const REMARK = /^(?:\$\d*|e\.?p\.?[+#]?|T?N|D|[^\p{L}\p{N}♔-♟@]+)$/u;

export interface PgnFault {
  line: number;
  reason: string;
}

export interface ScannedGame {
  /** Where it starts. */
  line: number;
  tags: Map<string, string>;
  words: string[];
  /** The line of each word. */
  wordLines: number[];
  /**
   * If asked for: what stands before the first word, and then after each. A note is a comment in its braces,
   * a glyph, or one word or bracket of a variation. There are holes where there is nothing.
   */
  notes: (string[] | undefined)[];
  /** As written after the moves. */
  result?: string;
  fault?: PgnFault;
}

export interface GameScanner {
  /** The games that this piece completes. It may end anywhere, and its lines end with `\n`. */
  scan(piece: string, isLast?: boolean): ScannedGame[];
  /** The games that are left, of which the last may lack its result. */
  end(): ScannedGame[];
}

/** If the text fails, the games that it had completed come before the error. */
export async function* scanGames(
  text: AsyncIterable<string> | Iterable<string>,
  scanner: GameScanner,
): AsyncGenerator<ScannedGame> {
  try {
    for await (const piece of text) yield* scanner.scan(piece);
  } catch (error) {
    yield* scanner.scan("", true);
    throw error;
  }
  yield* scanner.end();
}

export class PgnScanner implements GameScanner {
  /** How far the scan has come. */
  line = 1;
  private finished: ScannedGame[] = [];
  private game?: ScannedGame;
  private isInMoves = false;
  /** The game has had its result, but the comments that follow may still be its own. */
  private isEnded = false;
  /**
   * Set once a blank line has followed the result. The notes since the last such line wait here: they open the next
   * game if it starts before another.
   */
  private notesBetween?: string[];
  private isLineStart = true;
  private isAfterBlankLine = false;
  /** The lines on which an open comment and the outermost open variation began, or 0. */
  private commentLine = 0;
  private variationLine = 0;
  private variationDepth = 0;
  private isAfterNumber = false;
  /** `0-0` with no move number: castling, or a double forfeit if it is the game's last word and its `Result`. */
  private endsInBareZeros = false;
  private skipsLine = false;
  /** Those of the current game, or of the next if none has begun. */
  private notes: ScannedGame["notes"] = [];
  private noteCharacters = 0;
  private comment?: string;
  /** The end of the text so far waits, since a tag or word may go on in the next piece. */
  private carried = "";

  constructor(private readonly keepsNotes = false) {}

  scan(piece: string, isLast = false): ScannedGame[] {
    const text = this.carried + piece;
    const limit = isLast ? text.length : text.length - LONGEST_TAG;
    let at = 0;
    while (at < limit) at = this.scanToken(text, at);
    this.carried = text.slice(at);
    if (isLast && this.isEnded) {
      if (!this.commentLine) this.closeComment();
      this.keepNotesBetween();
      this.handOver();
    }
    return this.finished.splice(0);
  }

  end(): ScannedGame[] {
    const games = this.scan("", true);
    this.finishGame();
    return [...games, ...this.finished.splice(0)];
  }

  private startLine(text: string, at: number): void {
    // One lost brace must not swallow the games that follow.
    if (this.commentLine && matchAt(this.isAfterBlankLine ? TAG_LINE : EVENT_LINE, text, at))
      this.finishGame();
    this.isLineStart = false;
    this.skipsLine = !this.commentLine && text[at] === "%";
    this.isAfterBlankLine = matchAt(BLANK_LINE, text, at) !== null;
    if (this.isAfterBlankLine && this.isEnded && !this.commentLine && this.variationDepth === 0)
      this.keepNotesBetween();
  }

  private keepNotesBetween(): void {
    for (const note of this.notesBetween ?? []) (this.notes[this.game!.words.length] ??= []).push(note);
    this.notesBetween = [];
  }

  /** Returns where the next token starts. */
  private scanToken(text: string, at: number): number {
    if (this.isLineStart) this.startLine(text, at);
    if (text[at] === "\n") {
      if (this.commentLine) this.extendComment("\n");
      else this.closeComment();
      this.line++;
      this.isLineStart = true;
      return at + 1;
    }
    if (this.skipsLine) {
      const [rest] = matchAt(REST_OF_LINE, text, at)!;
      this.extendComment(rest.replaceAll("}", ")"));
      return at + rest.length;
    }
    if (this.commentLine) {
      const [whole, part, brace] = matchAt(REST_OF_COMMENT, text, at)!;
      this.extendComment(part);
      if (brace) this.closeComment();
      return at + whole.length;
    }
    if (text[at] === " ") return at + 1;
    if (text[at] === "[") return this.scanTag(text, at);
    const word = matchAt(WORD, text, at)?.[0];
    if (word === undefined) return at + 1;
    if (word === "{" || word === ";") this.openComment(word);
    else if (word === "(") this.openVariation();
    else if (this.variationDepth === 0) this.readWord(word.slice(0, LONGEST_WORD));
    else {
      this.note(word);
      if (word === ")") this.variationDepth--;
    }
    return at + word.length;
  }

  private scanTag(text: string, at: number): number {
    const window = text.slice(at, at + LONGEST_TAG);
    const tag = matchAt(STRICT_TAG, window, 0) ?? (this.isInMoves ? null : matchAt(LOOSE_TAG, window, 0));
    if (!tag) {
      if (this.variationDepth > 0) return at + 1;
      this.fail(this.line, `${JSON.stringify(window.slice(0, QUOTED_LETTERS).split("\n")[0])} is not a tag`);
      this.skipsLine = !this.isInMoves;
      return at + 1;
    }
    const [whole, name, quoted, bare = ""] = tag;
    if (this.isInMoves || this.isEnded || this.game?.tags.keys().next().value === name) this.finishGame();
    const { tags } = this.currentGame();
    if (tags.size < MOST_TAGS) tags.set(name, quoted === undefined ? bare : unquote(quoted));
    else this.fail(this.line, `it has more than ${MOST_TAGS} tags`);
    if (whole.includes("\n")) this.line += whole.split("\n").length - 1;
    return at + whole.length;
  }

  private openComment(opener: string): void {
    if (opener === "{") this.commentLine = this.line;
    else this.skipsLine = true;
    if (this.keepsNotes) this.comment = "";
  }

  private extendComment(part: string): void {
    if (this.comment !== undefined && this.comment.length <= MOST_NOTE_CHARACTERS) this.comment += part;
  }

  private closeComment(): void {
    if (this.comment !== undefined) this.note(`{${this.comment}}`);
    this.comment = undefined;
    this.commentLine = 0;
  }

  private note(text: string): void {
    if (!this.keepsNotes) return;
    this.noteCharacters += text.length;
    if (this.noteCharacters <= MOST_NOTE_CHARACTERS)
      return void (this.notesBetween ?? (this.notes[this.game?.words.length ?? 0] ??= [])).push(text);
    const reason = `its comments and variations have more than ${MOST_NOTE_CHARACTERS} characters`;
    (this.game ?? this.currentGame()).fault ??= { line: this.line, reason };
  }

  private openVariation(): void {
    this.note("(");
    if (this.variationDepth++ === 0) this.variationLine = this.line;
    this.isInMoves = !this.isEnded;
  }

  private readWord(word: string): void {
    if (word === ")") return;
    if (this.isResult(word)) return this.readResult(word);
    const numbering = MOVE_NUMBER.exec(word)?.[0] ?? "";
    // A list of openings may have neither tags nor results.
    if (numbering === "1." && this.game?.tags.size === 0 && this.game.words.length > 1) this.finishGame();
    const move = word.slice(numbering.length);
    const isNumbered = numbering !== "" || this.isAfterNumber;
    this.isAfterNumber = move === "";
    if (move === "") return;
    if (isRemark(move)) return this.note(move);
    this.endsInBareZeros = move === "0-0" && !isNumbered;
    const { words, wordLines } = this.currentGame();
    this.isInMoves = true;
    if (words.length >= MOST_PLIES) return this.fail(this.line, `it has more than ${MOST_PLIES} plies`);
    words.push(move);
    wordLines.push(this.line);
  }

  private isResult(word: string): boolean {
    // Among moves, `0-0` may be castling and `+/-` a judgement.
    if (word === "0-0")
      return this.game?.words.length === 0 && !this.game.tags.has("FEN") && !this.isAfterNumber;
    return RESULT.test(word) || (this.game?.words.length === 0 && FORFEIT.test(word));
  }

  private readResult(word: string): void {
    if (!this.game) return this.finishGame();
    this.game.result ??= word;
    this.isEnded = true;
    this.isInMoves = false;
  }

  private currentGame(): ScannedGame {
    if (this.isEnded) this.handOver();
    return (this.game ??= { line: this.line, tags: new Map(), words: [], wordLines: [], notes: this.notes });
  }

  private fail(line: number, reason: string): void {
    this.currentGame().fault ??= { line, reason };
  }

  private finishGame(): void {
    if (this.commentLine) this.fail(this.commentLine, "a comment is never closed");
    if (this.variationDepth > 0) this.fail(this.variationLine, "a variation is never closed");
    this.closeComment();
    this.variationDepth = 0;
    this.handOver();
  }

  private handOver(): void {
    const { game } = this;
    if (game && !game.result && this.endsInBareZeros && game.tags.get("Result") === "0-0") {
      game.result = game.words.pop();
      const [before = [], after = []] = game.notes.splice(game.words.length);
      game.notes[game.words.length] = before.concat(after);
    }
    if (game) this.finished.push(game);
    this.game = undefined;
    this.notes = [this.notesBetween];
    this.notesBetween = undefined;
    this.isInMoves = this.isEnded = this.isAfterNumber = this.endsInBareZeros = false;
    this.noteCharacters = 0;
  }
}

export function isRemark(word: string): boolean {
  return REMARK.test(word) && !NULL_MOVE_WORD.test(word);
}

function unquote(value: string): string {
  return value.replace(/\\(["\\])|\n\s*/g, (_, escaped = " ") => escaped);
}

function matchAt(stickyPattern: RegExp, text: string, at: number): RegExpExecArray | null {
  stickyPattern.lastIndex = at;
  return stickyPattern.exec(text);
}
