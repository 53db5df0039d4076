import { existsSync } from "node:fs";
import { InputError } from "../../engine/notation/input-error";
import { SettingsFlags } from "../command";

/** `--hash` and `--set` as names and values, to pass on to the engines that a tool starts. */
export function sharedSettings({ hash, set = [] }: SettingsFlags): [string, string][] {
  return [...(hash === undefined ? [] : [`Hash=${hash}`]), ...set].map(splitAssignment);
}

/** Snail would play on without a missing `--ini` file, and the result would mislead. */
export function checkIniExists(ini: string | undefined): void {
  if (ini && !existsSync(ini)) throw new InputError(`cannot read ${ini}: no such file`);
}

/** A button has no value, so the `=` may be missing. */
export function splitAssignment(text: string): [string, string] {
  const [name, ...value] = text.split("=");
  return [name.trim(), value.join("=").trim()];
}
