/** From a command's `--ini`, `--hash` and `--set`, before or after its name, to the settings in force. */
import { Command } from "commander";
import { join } from "node:path";
import { InputError } from "../../engine/errors/input-error";
import { printable, quote } from "../../engine/errors/printable";
import { programFolders } from "../../engine/host/node/assets";
import { nodeFiles } from "../../engine/host/node/files";
import { programHost } from "../../engine/host/node/program";
import { chooseAddon } from "../../engine/runtime/backend";
import { Ini, INI_NAME, loadIni, NO_INI } from "../../engine/settings/ini";
import { SettingsStack } from "../../engine/settings/stack";
import { Settings } from "../../engine/settings/table";
import { choose, Layer } from "../../engine/settings/values";
import { SettingsFlags } from "./command";
import { notify } from "./failure";

/**
 * For the protocols, which give the stack's warnings in their own ways and play on.
 *
 * @throws InputError for a bad `--hash` or `--set`.
 */
export function stackFrom(flags: readonly SettingsFlags[]): SettingsStack {
  const commandLine: Layer = {};
  for (const { hash, set = [] } of flags) {
    for (const text of set) {
      const separator = text.indexOf("=");
      if (separator < 0) throw new InputError(`a setting is given as Key=Value, not ${quote(text)}`);
      choose(commandLine, text.slice(0, separator), text.slice(separator + 1));
    }
    if (hash !== undefined) choose(commandLine, "Hash", hash);
  }
  const named = iniAmong(flags);
  const usual = [".", ...programFolders()].map((folder) => nodeFiles.resolve(join(folder, INI_NAME)));
  let path = named;
  const read = (): Ini => {
    // A file that has gone missing keeps its place, and does not give way to the program's own.
    if (named === undefined) path = usual.find((place) => place === path || nodeFiles.exists(place));
    return path === undefined ? NO_INI : loadIni(nodeFiles, path);
  };
  // A pipe gives its text only once.
  return new SettingsStack(read(), commandLine, () => (isPipe(path) ? undefined : read()));
}

function isPipe(path?: string): boolean {
  return path !== undefined && nodeFiles.exists(path) && nodeFiles.stamp(path) === "";
}

/** @throws InputError if the file named by `--ini` could not be read, as a tool's results without it would mislead. */
export function checkIni(command: Command, { ini }: SettingsStack): void {
  if (namedIni(command) !== undefined && ini.path === undefined) throw new InputError(ini.problems[0]);
}

/** For a tool: prints the stack's warnings on stderr. */
export function loadToolStack(command: Command): SettingsStack {
  const stack = stackFrom(flagsOf(command));
  checkIni(command, stack);
  for (const warning of stack.warnings()) notify(printable(warning));
  return stack;
}

/** As `loadToolStack`, for a tool that needs only the values. */
export function loadSettings(command: Command): Settings {
  return loadToolStack(command).settings;
}

/** The addon to run in place of `NAME.wasm`, if `Backend` wants one and it can run. */
export function addonFor(command: Command, name: string): string | undefined {
  return chooseAddon(programHost, name, loadSettings(command).Backend, notify);
}

export function namedIni(command: Command): string | undefined {
  return iniAmong(flagsOf(command));
}

function iniAmong(flags: readonly SettingsFlags[]): string | undefined {
  return flags.findLast(({ ini }) => ini !== undefined)?.ini;
}

/** The program's own flags first. */
export function flagsOf(command: Command | null): SettingsFlags[] {
  return command ? [...flagsOf(command.parent), command.opts<SettingsFlags>()] : [];
}
