import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { InputError } from "../../../engine/errors/input-error";
import { IS_SINGLE_EXECUTABLE, thisProgram } from "../../../engine/host/node/assets";

/** Debian installs engines here, and leaves it off some users' PATH. */
const GAMES_FOLDER = "/usr/games";

/**
 * Splits a command line into words, with no shell. Single or double quotes keep blanks together. A backslash is
 * an ordinary character, so that Windows paths need no doubling.
 */
export function splitCommandLine(line: string): string[] {
  const words: string[] = [];
  let word: string | undefined;
  let quote = "";
  for (const character of line) {
    if (quote) {
      if (character === quote) quote = "";
      else word += character;
    } else if (character === '"' || character === "'") {
      quote = character;
      word ??= "";
    } else if (/\s/.test(character)) {
      if (word !== undefined) words.push(word);
      word = undefined;
    } else {
      word = (word ?? "") + character;
    }
  }
  if (quote) throw new InputError(`the engine command has a ${quote} that is never closed: ${line}`);
  if (word !== undefined) words.push(word);
  return words;
}

/**
 * The program and arguments that a user's engine command stands for. The word `snail` is this very program,
 * which gets `snailFlags` ahead of the line's own.
 */
export function engineCommand(line: string, snailFlags: string[] = []): string[] {
  const isOnePath = /[\\/]/.test(line) && existsSync(line);
  const [program, ...rest] = isOnePath ? [line] : splitCommandLine(line);
  if (!program) throw new InputError("the engine command is empty");
  if (isSnail(line)) return [...thisProgram(), ...snailFlags, ...rest];
  if (/\.[cm]?js$/i.test(program)) {
    if (!existsSync(program)) throw new InputError(`cannot start ${program}: no such program`);
    return [IS_SINGLE_EXECUTABLE ? "node" : process.execPath, resolve(program), ...rest];
  }
  return [/[\\/]/.test(program) ? resolve(program) : (findProgram(program) ?? program), ...rest];
}

export function isSnail(line: string): boolean {
  return /^\s*snail(\s|$)/.test(line);
}

/** Where a program of this name is installed, if it is. */
export function findProgram(name: string): string | undefined {
  if (/[\\/]/.test(name)) return undefined;
  const file = process.platform === "win32" && !/\.exe$/i.test(name) ? `${name}.exe` : name;
  const folders = [...(process.env.PATH ?? "").split(delimiter), GAMES_FOLDER].filter(Boolean);
  return folders.map((folder) => join(folder, file)).find((path) => existsSync(path));
}
