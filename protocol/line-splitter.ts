import { decodeText } from "../engine/formats/text";
import { MAX_LINE_LENGTH } from "./adapter";

/** Enough of an overlong line to tell which command it was. */
const KEPT_OF_LONG_LINE = 40;

/**
 * Cuts a stream of bytes into lines of text, in bounded memory. A line may end in LF, CRLF or CR. Each is decoded
 * by itself, as WinBoard writes Latin-1 where other clients write UTF-8.
 */
export class LineSplitter {
  /** A character for each byte. */
  private partial = "";
  private isSkipping = false;

  /** An overlong line is reported as soon as it passes the limit, and the rest of it is dropped. */
  constructor(private readonly onLine: (line: string, isTooLong: boolean) => void) {}

  push(chunk: Buffer): void {
    chunk
      .toString("latin1")
      .split(/[\r\n]/)
      .forEach((piece, index) => {
        if (index > 0) this.endLine();
        this.extend(piece);
      });
  }

  endLine(): void {
    const line = this.partial && textOf(this.partial);
    this.partial = "";
    this.isSkipping = false;
    if (line.trim() !== "") this.onLine(line, false);
  }

  private extend(piece: string): void {
    if (this.isSkipping) return;
    this.partial += piece;
    if (this.partial.length <= MAX_LINE_LENGTH) return;
    const start = this.partial.trimStart().slice(0, KEPT_OF_LONG_LINE);
    this.partial = "";
    this.isSkipping = true;
    this.onLine(textOf(start), true);
  }
}

function textOf(bytes: string): string {
  return decodeText(Buffer.from(bytes, "latin1"));
}
