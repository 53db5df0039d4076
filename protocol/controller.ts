import { BookMove } from "../engine/chess/book";
import { Game } from "../engine/chess/game";
import { NO_MOVE } from "../engine/core/board/move";
import { now } from "../engine/core/platform";
import { faultOf, internalError } from "../engine/errors/input-error";
import type { Engine } from "../engine/runtime/engine";
import { withoutRestart } from "../engine/runtime/launch";
import { UNWEAKENED } from "../engine/runtime/levels";
import { Limits, SearchResult } from "../engine/runtime/search-types";
import { OfferedKey, SettingsStack } from "../engine/settings/stack";
import { SettingKey, Settings, SETTINGS } from "../engine/settings/table";
import { findKey } from "../engine/settings/values";
import { AnalysisLog } from "./log/analysis-log";
import { logFolder } from "./log/folder";
import { Conditions } from "./log/format";
import { GameLog } from "./log/game-log";
import { applyOption } from "./options";
import { Question, Thought } from "./thought";

export type Searcher = Pick<
  Engine,
  "configure" | "refreshFiles" | "ready" | "newGame" | "clearHash" | "search" | "bookMoves" | "resources"
>;
export type MakeEngine = (settings: Settings, onNotice: (message: string) => void) => Searcher;

/** Milliseconds without a new setting, after which the GUI is taken to have sent them all. */
const LULL = 30;

/** With fewer milliseconds left than this, restarting the threads over a new hash table could lose the game. */
const SHORT_CLOCK = 10_000;

/** The game, the engine and the log, as both protocols use them. It knows the words of neither. */
export class GameController {
  game = new Game();
  /** Why there is no position to play from, since the last set-up was refused. */
  fault?: string;
  readonly log: GameLog;

  private readonly analysisLog: AnalysisLog;
  private readonly engine: Searcher;
  /** Oldest first. The engine ends its searches in order, so the answers come in order too. */
  private thoughts: Thought[] = [];
  private lull?: NodeJS.Timeout;
  /** What the engine has been told. In a hurry, a setting that restarts its threads is held back. */
  private settings: Settings;
  private isHurried = false;
  private mayHaveNewFiles = false;
  private warnings: string[] = [];

  constructor(
    readonly stack: SettingsStack,
    makeEngine: MakeEngine,
    private readonly notify: (message: string) => void,
  ) {
    this.log = new GameLog(() => logFolder(stack), notify);
    this.analysisLog = new AnalysisLog(() => logFolder(stack), notify);
    this.settings = stack.settings;
    this.engine = makeEngine(stack.settings, this.onNotice);
  }

  /** The searches that no one has stopped and that have not answered, oldest first. */
  get running(): Thought[] {
    return this.thoughts.filter((thought) => !thought.isStopped && !thought.isOver);
  }

  /**
   * Has the engine set itself up in the first lull, for a GUI that starts its clock without asking
   * whether we are ready. Options come in a burst, and a set-up after each would be wasted.
   */
  warmUp(): void {
    clearTimeout(this.lull);
    this.lull = setTimeout(() => void this.engine.ready(), LULL).unref();
  }

  /** At once during a search. Otherwise when every answer is given and no set-up is left to do. */
  async ready(): Promise<void> {
    if (this.running.length > 0) return;
    this.warn();
    this.applySettings(false);
    await this.engine.ready();
  }

  /** Tells each of the settings' warnings once. Options come in any order, so this waits for the last of them. */
  warn(): void {
    const told = this.warnings;
    this.warnings = this.stack.warnings();
    for (const warning of this.warnings) if (!told.includes(warning)) this.notify(warning);
  }

  setOption(name: string, text: string): void {
    const complaint = applyOption(this.stack, name, text);
    if (complaint !== undefined) this.notify(complaint);
    this.reconfigure(findKey(name));
  }

  /** A value that the GUI allows unasked, and that the user's own choice outranks. */
  offer<Key extends OfferedKey>(key: Key, value: Settings[Key]): void {
    this.stack.offer(key, value);
    this.reconfigure(key);
  }

  clearHash(): void {
    this.engine.clearHash();
  }

  newGame(): void {
    this.log.close();
    this.setUp(() => new Game());
    const change = this.stack.refreshIni();
    if (change !== undefined) this.log.note(change);
    this.warn();
    this.mayHaveNewFiles = true;
    this.applySettings(false);
    this.engine.newGame();
    this.warmUp();
  }

  /** Takes the game that `make` gives, or else keeps the message of its `InputError` as the fault. */
  setUp(make: () => Game): void {
    this.fault = faultOf(() => (this.game = make()));
  }

  /** Starts a search of the game as it stands. */
  think(question: Question): Thought {
    const game = new Game(this.game.start, this.game.moves);
    if (question.guess !== undefined) game.play(question.guess);
    if (question.purpose !== "ponder") this.applySettings(isShortOfTime(question.limits));
    const thought = new Thought(this.engine, game, this.settings, question, this.onNotice);
    thought.ended.catch((error: unknown) => this.notify(internalError(error)));
    // `thought` tells of a failure.
    if (question.purpose === "analysis" || question.purpose === "study")
      thought.search.result.then(
        (answer) => this.recordAnalysis(thought, answer),
        () => {},
      );
    this.thoughts = [...this.thoughts.filter(({ isOver }) => !isOver), thought];
    return thought;
  }

  /** Turns a ponder search into the search for our move. */
  ponderHit(thought: Thought, limits: Limits): void {
    this.applySettings(isShortOfTime(limits));
    thought.ponderHit(limits);
  }

  /** Stops every search, and settles when each has answered. */
  async stop(): Promise<void> {
    for (const thought of this.running) thought.stop();
    await Promise.allSettled(this.thoughts.map(({ ended }) => ended));
  }

  /** Logs a move that was played. Call it after sending the move, so that a slow disk costs no time. */
  record({ game, settings, limits, isPonderHit }: Thought, answer: SearchResult): void {
    if (!settings.Log) return this.log.close();
    if (answer.move === NO_MOVE) return;
    const used = now() - (limits.startedAt ?? now());
    const left = limits.clock && limits.clock.remaining - used;
    this.log.addOwnMove(game, { ...answer, limits, used, left, isPonderHit }, this.conditions(settings));
  }

  bookMoves(): BookMove[] {
    return this.engine.bookMoves(this.game);
  }

  private readonly onNotice = (message: string): void => {
    this.notify(message);
    this.log.note(message);
  };

  private recordAnalysis({ game, settings, lines }: Thought, answer: SearchResult): void {
    const searched = lines.filter(({ pv, depth }) => pv.length > 0 && depth > 0);
    if (settings.Log && searched.length > 0)
      this.analysisLog.add(game, searched, answer, this.conditions({ ...settings, ...UNWEAKENED }));
  }

  private conditions(settings: Settings): Conditions {
    const { stack } = this;
    const remarks = [...stack.warnings(), ...stack.overruledOffers()];
    return { settings, resources: this.engine.resources, iniPath: stack.ini.path, remarks };
  }

  private reconfigure(key?: SettingKey): void {
    if (key === "OwnBook" || (key && SETTINGS[key].kind === "path")) this.mayHaveNewFiles = true;
    this.applySettings(this.isHurried);
    this.warmUp();
  }

  /** Only what is changed during a hurry waits: a search that begins one gets all that was set before it. */
  private applySettings(isHurried: boolean): void {
    const wanted = this.stack.settings;
    const mustWait = this.isHurried && isHurried;
    this.settings = mustWait ? withoutRestart(this.settings, wanted) : wanted;
    this.isHurried = isHurried;
    this.engine.configure(this.settings);
    if (mustWait || !this.mayHaveNewFiles) return;
    this.mayHaveNewFiles = false;
    this.engine.refreshFiles();
  }
}

function isShortOfTime({ clock }: Limits): boolean {
  return clock !== undefined && clock.remaining < SHORT_CLOCK;
}
