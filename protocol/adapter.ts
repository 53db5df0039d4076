/** What the two protocols have in common: one command a line in, whole lines out. */
import { version } from "../package.json";

export const ENGINE_NAME = `Snail ${version}`;

/** A game of 5,000 plies takes 25,000 characters in UCI's `position`. */
export const MAX_LINE_LENGTH = 1_000_000;
export const LINE_TOO_LONG = `the line is longer than ${MAX_LINE_LENGTH} characters`;

export interface Command {
  line: string;
  /** The line's first word, and all that follows it. */
  name: string;
  rest: string;
  /** By the platform's `now()`. A clock runs from here, however long the command then waits its turn. */
  readAt: number;
}

/** Later commands wait for a promise, so it must never depend on one of them to settle. */
export type Handled = void | Promise<void>;
export type Handlers = ReadonlyMap<string, (command: Command) => Handled>;

export type Send = (line: string) => void;

export interface Adapter {
  handle(command: Command): Handled;
  /** Answers a command of which only the start was kept. */
  refuseLongLine(command: Command): void;
  /** Tells the user of a problem, in a form that the GUI will not take for a command. */
  notify(message: string): void;
  /** Ends any search, before the program exits or changes protocol. */
  leave(): Handled;
}

export function parseCommand(text: string, readAt: number): Command {
  const line = text.trim();
  const name = line.split(/\s/, 1)[0];
  return { line, name, rest: line.slice(name.length).trim(), readAt };
}
