import { existsSync, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import which from "which";
import { InputError } from "../../../engine/errors/input-error";
import { printable } from "../../../engine/errors/printable";
import { IS_SINGLE_EXECUTABLE, thisProgram } from "../../../engine/host/node/assets";
import { BATCH_FILE, scriptOfShim } from "./windows";

const SCRIPT = /\.[cm]?js$/i;
const QUOTED = /"([^"]*)"|'([^']*)'/g;
const WORD = /(?:"[^"]*"|'[^']*'|\S)+/g;

/** Debian installs engines here, and leaves it off some users' PATH. */
const GAMES_FOLDER = "/usr/games";

/**
 * Splits a command line into words, with no shell. Single or double quotes keep blanks together. A backslash is
 * an ordinary character, so that Windows paths need no doubling.
 */
export function splitCommandLine(line: string): string[] {
  const [unclosed] = /["']/.exec(line.replace(QUOTED, "")) ?? [];
  if (unclosed) throw new InputError(`the engine command has a ${unclosed} that is never closed: ${line}`);
  return (line.match(WORD) ?? []).map((word) => word.replace(QUOTED, "$1$2"));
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
  if (SCRIPT.test(program)) return [...nodeCommand(existing(program)), ...rest];
  const path = findProgram(program) ?? (/[\\/]/.test(program) ? resolve(program) : program);
  const script = BATCH_FILE.test(path) && scriptOfShim(existing(path));
  return [...(script ? nodeCommand(script) : [path]), ...rest];
}

function nodeCommand(script: string): string[] {
  return [IS_SINGLE_EXECUTABLE ? "node" : process.execPath, resolve(script)];
}

/** For a file that another program runs, whose own complaint would be obscure. */
function existing(path: string): string {
  if (isFile(path)) return path;
  throw new InputError(`cannot start ${printable(path)}: no such program`);
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

export function isSnail(line: string): boolean {
  return /^\s*snail(\s|$)/.test(line);
}

/** The executable file that a name or a path stands for, if there is one. */
export function findProgram(name: string): string | undefined {
  const path = [process.env.PATH, GAMES_FOLDER].filter(Boolean).join(delimiter);
  // Windows' own list has endings, such as .vbs, that we cannot start.
  const pathExt = SCRIPT.test(name) ? ".js;.cjs;.mjs" : ".exe;.cmd;.bat";
  const found = which.sync(name, { path, pathExt, nothrow: true });
  return found === null ? undefined : resolve(found);
}
