import { now } from "../engine/core/platform";
import { internalError } from "../engine/errors/input-error";
import { LineSplitter } from "../engine/formats/line-splitter";
import { decodeText } from "../engine/formats/text";
import { SettingsStack } from "../engine/settings/stack";
import { Adapter, Command, Handled, MAX_LINE_LENGTH, parseCommand, Send } from "./adapter";
import { GameController, MakeEngine } from "./controller";
import { skipUnknownWords, soundsLikeUci, UciAdapter } from "./uci/adapter";
import { XboardAdapter } from "./xboard/adapter";

export interface ConversationOptions {
  stack: SettingsStack;
  makeEngine: MakeEngine;
  send: Send;
  /** `quit` has been read. The commands before it may still be at work. */
  onQuit: () => void;
}

/** Enough of an overlong line to tell which command it was. */
const KEPT_OF_LONG_LINE = 40;

type Protocol = typeof UciAdapter | typeof XboardAdapter;

/** Reads a GUI's commands, picks the protocol, and has them carried out strictly in order. */
export class Conversation {
  private readonly controller: GameController;
  private readonly splitter = new LineSplitter(MAX_LINE_LENGTH + 1);
  private hasWarned = false;
  /** That of the last line read. The adapter follows when that line's turn comes. */
  private protocol?: Protocol;
  private adapter?: Adapter;
  private queue: Promise<void> = Promise.resolve();
  private readAt = 0;
  private hasQuit = false;

  constructor(private readonly options: ConversationOptions) {
    this.controller = new GameController(options.stack, options.makeEngine, (message) =>
      this.adapter?.notify(message),
    );
  }

  /** Takes input as it comes, in pieces of any size. */
  read(chunk: Buffer | string): void {
    this.readAt = now();
    const bytes = Buffer.from(chunk).toString("latin1").replaceAll("\r", "\n");
    for (const line of this.splitter.split(bytes)) this.enqueue(line);
  }

  /** Carries out what has been read, then ends any search and the game's log. */
  async finish(): Promise<void> {
    for (const line of this.splitter.end()) this.enqueue(line);
    await this.queue;
    await this.adapter?.leave();
    await this.controller.stop();
    this.closeLog();
  }

  closeLog(): void {
    this.controller.log.close();
  }

  /** `bytes` has a character for each. A line is decoded by itself, as WinBoard writes Latin-1 and others UTF-8. */
  private enqueue(bytes: string): void {
    const isTooLong = bytes.length > MAX_LINE_LENGTH;
    const kept = isTooLong ? bytes.trimStart().slice(0, KEPT_OF_LONG_LINE) : bytes;
    // A GUI that sends the end of its C string with the line is not writing UTF-16.
    const line = kept && decodeText(Buffer.from(kept.replaceAll("\0", ""), "latin1"));
    if (this.hasQuit || (!isTooLong && line.trim() === "")) return;
    const written = parseCommand(line, this.readAt);
    const protocol = (this.protocol = this.protocolFor(written));
    const command = protocol === UciAdapter ? skipUnknownWords(written) : written;
    if (command.name === "quit") {
      this.hasQuit = true;
      this.options.onQuit();
      return;
    }
    this.queue = this.queue
      .then(() => this.carryOut(protocol, command, isTooLong))
      .catch((error: unknown) => this.adapter?.notify(internalError(error)));
  }

  private protocolFor(command: Command): Protocol {
    const isGreeting = command.name === "uci" || command.name === "xboard";
    if (this.protocol && !isGreeting) return this.protocol;
    return soundsLikeUci(command) ? UciAdapter : XboardAdapter;
  }

  private async carryOut(protocol: Protocol, command: Command, isTooLong: boolean): Promise<void> {
    const adapter = await this.adapterFor(protocol);
    const handled: Handled = isTooLong ? adapter.refuseLongLine(command) : adapter.handle(command);
    // After a bare `xboard` the protocol is still open: Arena follows it with `uci`.
    if (command.name !== "xboard" && !this.hasWarned) {
      this.hasWarned = true;
      this.controller.warn();
    }
    await handled;
  }

  private async adapterFor(Chosen: Protocol): Promise<Adapter> {
    if (this.adapter instanceof Chosen) return this.adapter;
    await this.adapter?.leave();
    this.adapter = new Chosen(this.controller, this.options.send);
    return this.adapter;
  }
}
