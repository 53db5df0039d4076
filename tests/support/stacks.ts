import { NO_INI } from "../../engine/settings/ini";
import { SettingsStack } from "../../engine/settings/stack";
import { Layer } from "../../engine/settings/values";

/** A stack whose `snail.ini` makes these choices, one on each line. */
export function stackOf(layer: Layer = {}, commandLine: Layer = {}, problems: string[] = []) {
  const lines = Object.fromEntries(Object.keys(layer).map((key, index) => [key, index + 1]));
  return new SettingsStack({ ...NO_INI, path: "snail.ini", layer, lines, problems }, commandLine);
}
