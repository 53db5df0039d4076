import { SettingsStack } from "../../engine/settings/stack";
import { Send } from "../adapter";
import { featureLines, features, optionFeatures } from "./replies";

/**
 * Keeps the GUI's dialog of options true when `snail.ini` is read again. xboard replaces its list with one that
 * follows a new `done=0`. But while it waits to start a game between two engines it appends that list instead,
 * so then the list has to wait for `go`.
 */
export class Dialog {
  private isOffered = false;
  private isStale = false;
  private wasResent = false;
  private isInMatch = false;

  constructor(
    private readonly stack: SettingsStack,
    private readonly send: Send,
  ) {}

  offer(): void {
    this.isOffered = true;
    features(this.stack).forEach((line) => this.send(line));
  }

  /** `start` may read the ini file again. */
  aroundNewGame(start: () => void): void {
    const { ini } = this.stack;
    start();
    this.isStale ||= this.isOffered && this.stack.ini !== ini;
    this.wasResent = this.isStale && !this.isInMatch;
    if (!this.isInMatch) this.update();
    this.isInMatch = false;
  }

  /** The opponent is an engine, so a list that was sent at `new` may have been appended. */
  meetComputer(): void {
    this.isInMatch = true;
    this.isStale ||= this.wasResent;
    this.wasResent = false;
  }

  update(): void {
    if (this.isStale) featureLines(optionFeatures(this.stack)).forEach((line) => this.send(line));
    this.isStale = false;
  }
}
