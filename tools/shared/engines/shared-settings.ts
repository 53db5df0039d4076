import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../../../engine/errors/input-error";
import { SettingsFlags } from "../command";

/** `--hash` and `--set` as names and values, to pass on to the engines that a tool starts. */
export function sharedSettings({ hash, set = [] }: SettingsFlags): [string, string][] {
  return [...(hash === undefined ? [] : [`Hash=${hash}`]), ...set].map(splitAssignment);
}

/** The same as flags, for Snail itself. */
export function snailFlags(ini: string | undefined, settings: readonly [string, string][]): string[] {
  return [
    ...(ini ? ["--ini", resolve(ini)] : []),
    ...settings.flatMap(([key, value]) => ["--set", `${key}=${value}`]),
  ];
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
