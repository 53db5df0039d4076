/**
 * Cuts text that comes in pieces into lines, in bounded memory. `split2` needs Node's streams, which a page lacks, and
 * drops an overlong line unseen, where Snail has to report it.
 */
export class LineSplitter {
  private unfinished = "";
  private isSkipping = false;

  /** A line is given as soon as it is `longest` characters long, and the rest of it is dropped. */
  constructor(private readonly longest: number) {}

  /** The lines that this piece completes, without their `\n`. */
  split(piece: string): string[] {
    const lines = (this.unfinished + piece).split("\n");
    if (this.isSkipping) lines.shift();
    if (lines.length === 0) return [];
    this.isSkipping = lines.at(-1)!.length >= this.longest;
    this.unfinished = this.isSkipping ? "" : lines.pop()!;
    return lines.map((line) => line.slice(0, this.longest));
  }

  /** The last line, if the text did not end it. */
  end(): string[] {
    return this.unfinished ? this.split("\n") : [];
  }
}
