/** Where the logs go. The working folder is no place for them, as each GUI has another. */
import { accessSync, constants, existsSync, mkdtempSync, rmdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, sep } from "node:path";
import { nodeFiles } from "../../engine/host/node/files";
import { SettingsStack } from "../../engine/settings/stack";
import { SETTINGS } from "../../engine/settings/table";

const USUAL_NAME = String(SETTINGS.LogDir.default);

/** The full path. `LogDir = logs` in the ini file only spells out the default, and so is treated as the default. */
export function logFolder(stack: SettingsStack): string {
  const { path } = stack.ini;
  const besideIni = path === undefined ? undefined : nodeFiles.resolve(USUAL_NAME, path);
  const chosen = stack.chosen("LogDir");
  if (chosen && chosen !== besideIni) return nodeFiles.resolve(String(chosen));
  return besideIni && keepsLogs(path!, besideIni) ? besideIni : userFolder();
}

/** npm empties `node_modules` at every update, and an ini file that is a pipe has no folder of its own. */
function keepsLogs(iniPath: string, folder: string): boolean {
  if (folder.split(sep).includes("node_modules")) return false;
  const nearest = existsSync(folder) ? folder : dirname(folder);
  try {
    if (statSync(iniPath, { throwIfNoEntry: false })?.isFile() === false) return false;
    // On Windows `access` knows nothing of the rights that guard a folder such as Program Files.
    if (process.platform === "win32") rmdirSync(mkdtempSync(join(nearest, "snail-")));
    else accessSync(nearest, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function userFolder(): string {
  const { LOCALAPPDATA, XDG_STATE_HOME } = process.env;
  if (process.platform === "darwin") return join(homedir(), "Library", "Logs", "snail");
  const base = process.platform === "win32" ? LOCALAPPDATA : XDG_STATE_HOME;
  return join(base || join(homedir(), ".local", "state"), "snail", USUAL_NAME);
}
