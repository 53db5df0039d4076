import { Command, InvalidArgumentError } from "commander";

/** What each tool's `command.ts` exports: it adds its arguments, options and action to `command`. */
export interface Tool {
  define(command: Command): void;
}

/** The flags that every command takes, as commander hands them over. */
export interface SettingsFlags {
  ini?: string;
  hash?: string;
  set?: string[];
}

export function addSettingsFlags(command: Command): Command {
  return command
    .option("--ini <file>", "read the settings from this file instead of snail.ini")
    .option("--hash <MB>", "size of the hash table in megabytes; 0 turns it off")
    .option("--set <Key=Value>", "override one setting (repeatable)", collect);
}

/** A commander parser for an option that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** A commander parser for a whole number within a range. */
export function wholeNumber(low: number, high = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? NaN : Number(text);
    if (Number.isInteger(value) && value >= low && value <= high) return value;
    const range = high === Number.MAX_SAFE_INTEGER ? `of at least ${low}` : `from ${low} to ${high}`;
    throw new InvalidArgumentError(`Expected a whole number ${range}.`);
  };
}

/** A commander parser for a number above zero. */
export function positiveNumber(text: string): number {
  const value = Number(text);
  if (Number.isFinite(value) && value > 0) return value;
  throw new InvalidArgumentError("Expected a number above zero.");
}
