/** What the two protocols have in common: one command a line in, whole lines out. */
import { InputError } from "../engine/notation/input-error";
import { quote } from "../engine/settings/values";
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

export function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** @throws InputError unless `text` is a finite number. */
export function parseNumber(text = ""): number {
  const value = text === "" ? NaN : Number(text);
  if (Number.isFinite(value)) return value;
  throw new InputError(`expected a number, not ${quote(text)}`);
}

/** Text from outside, made safe to repeat: on one line, without control characters, and not endless. */
export function printable(text: string, maxLength = 1000): string {
  const kept = text.length > maxLength ? `${text.slice(0, maxLength)}...` : text;
  return kept.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, "?");
}

/** Runs `action`, and gives the message of the `InputError` that it threw, if any. */
export function faultOf(action: () => void): string | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** A fault of our own is reported and outlived: exiting would lose the game for certain. */
export function internalError(error: unknown): string {
  return `internal error: ${String(error)}`;
}
