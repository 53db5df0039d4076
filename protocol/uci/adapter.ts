import { wdlInThousandths } from "../../engine/chess/winning-chances";
import { NO_MOVE } from "../../engine/core/board/move";
import { printable, quote } from "../../engine/errors/printable";
import { parseToggle } from "../../engine/settings/values";
import { Adapter, Command, Handled, Handlers, LINE_TOO_LONG, parseCommand, Send } from "../adapter";
import { GameController } from "../controller";
import { pressButton } from "../options";
import { Thought } from "../thought";
import { bestMoveLine, currentMoveLine, EMPTY_STRING, identity, infoLine } from "./replies";
import { parseGo, parsePosition } from "./requests";

const COMMAND_NAMES = [
  ...["uci", "isready", "setoption", "ucinewgame", "position", "go"],
  ...["stop", "ponderhit", "debug", "register", "quit"],
];

/** In milliseconds: after how long, and how often, the GUI hears which move is being searched. */
const LONG_SEARCH = 1000;
const PROGRESS_INTERVAL = 250;

/** As UCI asks, unknown words in front of a command are skipped. A line without a command stays whole. */
export function skipUnknownWords(command: Command): Command {
  for (const { 0: word, index } of command.line.matchAll(/\S+/g)) {
    if (COMMAND_NAMES.includes(word)) return parseCommand(command.line.slice(index), command.readAt);
  }
  return command;
}

/** Whether a first command is UCI's. Both protocols have a `go`, but xboard's takes no arguments. */
export function soundsLikeUci({ name, rest }: Command): boolean {
  const names = ["uci", "isready", "setoption", "ucinewgame", "position", "stop", "debug"];
  return names.includes(name) || (name === "go" && rest !== "");
}

export class UciAdapter implements Adapter {
  private chess960 = false;
  /** Searches are then no moves of a game, even with a limit: they skip the book and the log. */
  private analyseMode = false;

  private readonly handlers: Handlers = new Map(
    Object.entries<(command: Command) => Handled>({
      uci: () => this.greet(),
      isready: () => this.controller.ready().then(() => this.send("readyok")),
      setoption: ({ rest }) => this.setOption(rest),
      ucinewgame: () => this.controller.stop().then(() => this.controller.newGame()),
      position: ({ rest }) => this.setPosition(rest),
      go: (command) => this.go(command),
      stop: () => this.controller.stop(),
      ponderhit: ({ readAt }) => this.ponderHit(readAt),
      debug: () => undefined,
      register: () => undefined,
    }),
  );

  constructor(
    private readonly controller: GameController,
    private readonly send: Send,
  ) {}

  handle(command: Command): Handled {
    const handler = this.handlers.get(command.name);
    return handler ? handler(command) : this.notify(`unknown command: ${quote(command.name)}`);
  }

  refuseLongLine({ name }: Command): void {
    if (name !== "position") return this.notify(LINE_TOO_LONG);
    this.controller.fault = `illegal position: ${LINE_TOO_LONG}`;
    this.notify(this.controller.fault);
  }

  notify(message: string): void {
    this.send(`info string ${printable(message)}`);
  }

  leave(): Promise<void> {
    return this.controller.stop();
  }

  private greet(): void {
    identity(this.controller.stack).forEach((line) => this.send(line));
    this.controller.warmUp();
  }

  private setOption(text: string): void {
    const valueAt = text.search(/\svalue(\s|$)/i);
    const nameField = valueAt < 0 ? text : text.slice(0, valueAt);
    if (!/^name\s/i.test(nameField)) return this.notify("expected setoption name NAME value VALUE");
    const name = nameField.slice("name".length).trim();
    const value = valueAt < 0 ? "" : text.slice(valueAt + " value".length).trim();
    const isOn = parseToggle(value) === true;
    switch (name.toLowerCase()) {
      case "uci_chess960":
        this.chess960 = isOn;
        return;
      case "uci_analysemode":
        this.analyseMode = isOn;
        return;
      case "uci_opponent":
        this.controller.log.opponent = value === EMPTY_STRING ? undefined : value;
        return;
      // This only announces what `go ponder` will ask for.
      case "ponder":
        return;
    }
    if (pressButton(name, this.controller, (lines) => lines.forEach((line) => this.notify(line)))) return;
    this.controller.setOption(name, value === EMPTY_STRING ? "" : value);
  }

  private setPosition(text: string): void {
    this.controller.setUp(() => parsePosition(text, this.chess960));
    if (this.controller.fault !== undefined) this.notify(this.controller.fault);
  }

  private go({ rest, readAt }: Command): void {
    const { controller } = this;
    // A search that waits for `stop` would keep this one from ever starting.
    for (const thought of controller.running) if (thought.isHeld || thought.isEndless) thought.stop();

    const { purpose, limits, searchMoves, complaints } = parseGo(rest, controller.game);
    complaints.forEach((complaint) => this.notify(complaint));
    const chess960 = this.chess960 || controller.game.chess960;
    const hasPosition = controller.fault === undefined;
    const thought: Thought = controller.think({
      purpose: purpose === "play" && this.analyseMode ? "study" : purpose,
      limits: { ...limits, startedAt: readAt },
      searchMoves: hasPosition ? searchMoves : [],
      onLine: (line) => {
        const wdl = thought.settings.ShowWDL
          ? wdlInThousandths(line.score, thought.game.board, line.isCertainDraw)
          : undefined;
        if (hasPosition) this.send(infoLine(line, chess960, wdl));
      },
      onAnswer: (answer, answered) => {
        this.send(bestMoveLine(answer, chess960));
        if (answered.purpose === "play") controller.record(answered, answer);
      },
    });
    this.reportRootMoves(thought, chess960);
  }

  private reportRootMoves(thought: Thought, chess960: boolean): void {
    let last = "";
    const timer = setInterval(() => {
      const progress = thought.search.progress();
      if (progress.time < LONG_SEARCH || progress.move === NO_MOVE) return;
      const line = currentMoveLine(progress, chess960);
      if (line !== last) this.send((last = line));
    }, PROGRESS_INTERVAL).unref();
    void Promise.allSettled([thought.ended]).then(() => clearInterval(timer));
  }

  private ponderHit(readAt: number): void {
    const thought = this.controller.running.find(({ purpose }) => purpose === "ponder");
    if (thought) this.controller.ponderHit(thought, { ...thought.limits, startedAt: readAt });
  }
}
