/** From a command's `--ini`, `--hash` and `--set`, before or after its name, to the settings in force. */
import { Command } from "commander";
import { join } from "node:path";
import { InputError } from "../../engine/errors/input-error";
import { quote } from "../../engine/errors/printable";
import { programFolders } from "../../engine/host/node/assets";
import { nodeFiles } from "../../engine/host/node/files";
import { Ini, INI_NAME, loadIni } from "../../engine/settings/ini";
import { SettingsStack } from "../../engine/settings/stack";
import { Settings } from "../../engine/settings/table";
import { choose, Layer } from "../../engine/settings/values";
import { SettingsFlags } from "./command";

/**
 * For the protocols, which report the ini file's `problems` in their own ways and play on.
 *
 * @throws InputError for a bad `--hash` or `--set`.
 */
export function loadSettingsStack(command: Command): { stack: SettingsStack; problems: string[] } {
  const commandLine: Layer = {};
  for (const { hash, set = [] } of flagsOf(command)) {
    for (const assignment of set) {
      const separator = assignment.indexOf("=");
      if (separator < 0) throw new InputError(`--set takes Key=Value, not ${quote(assignment)}`);
      choose(commandLine, assignment.slice(0, separator), assignment.slice(separator + 1));
    }
    if (hash !== undefined) choose(commandLine, "Hash", hash);
  }
  const usual = [".", ...programFolders()].map((folder) => join(folder, INI_NAME));
  const path = namedIni(command) ?? usual.find(nodeFiles.exists);
  const ini: Ini = path === undefined ? { layer: {}, problems: [] } : loadIni(nodeFiles, path);
  return { stack: new SettingsStack(ini.layer, commandLine, ini.path), problems: ini.problems };
}

/**
 * For a tool: prints the ini file's problems on stderr.
 *
 * @throws InputError also if the file named by `--ini` cannot be read, as results without it would mislead.
 */
export function loadToolStack(command: Command): SettingsStack {
  const { stack, problems } = loadSettingsStack(command);
  if (namedIni(command) !== undefined && stack.iniPath === undefined) throw new InputError(problems[0]);
  for (const problem of problems) console.error(`snail: ${problem}`);
  return stack;
}

/** As `loadToolStack`, for a tool that needs only the values. */
export function loadSettings(command: Command): Settings {
  return loadToolStack(command).settings;
}

export function namedIni(command: Command): string | undefined {
  return flagsOf(command).findLast((flags) => flags.ini !== undefined)?.ini;
}

/** The program's own flags first. */
export function flagsOf(command: Command | null): SettingsFlags[] {
  return command ? [...flagsOf(command.parent), command.opts<SettingsFlags>()] : [];
}
