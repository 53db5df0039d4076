import { now } from "../engine/core/platform";
import { SettingsStack } from "../engine/settings/stack";
import { Adapter, Command, Handled, parseCommand, Send } from "./adapter";
import { GameController, MakeEngine } from "./controller";
import { internalError } from "./faults";
import { LineSplitter } from "./line-splitter";
import { skipUnknownWords, soundsLikeUci, UciAdapter } from "./uci/adapter";
import { XboardAdapter } from "./xboard/adapter";

export interface ConversationOptions {
  stack: SettingsStack;
  makeEngine: MakeEngine;
  send: Send;
  /** `quit` has been read. The commands before it may still be at work. */
  onQuit: () => void;
}

type Protocol = typeof UciAdapter | typeof XboardAdapter;

/** Reads a GUI's commands, picks the protocol, and has them carried out strictly in order. */
export class Conversation {
  private readonly controller: GameController;
  private readonly splitter = new LineSplitter((line, isTooLong) => this.enqueue(line, isTooLong));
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
    this.splitter.push(Buffer.from(chunk));
  }

  /** Carries out what has been read, then ends any search and the game's log. */
  async finish(): Promise<void> {
    this.splitter.endLine();
    await this.queue;
    await this.adapter?.leave();
    await this.controller.stop();
    this.closeLog();
  }

  closeLog(): void {
    this.controller.log.close();
  }

  private enqueue(line: string, isTooLong: boolean): void {
    if (this.hasQuit) return;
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
