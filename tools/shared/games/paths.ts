/** Keeping the paths that the user typed good for an engine that works in another folder (`--dir`). */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { EngineSpec } from "./players/player";

/** `WeightsFile`, `EvalFile`, `SyzygyPath`: engines name such options alike. */
const PATH_OPTION = /(file|path)\s*$/i;

/** A path that leads somewhere from the engine's folder stays as it is. One that does only from ours is made absolute. */
export function anchorPaths(spec: EngineSpec): EngineSpec {
  const { directory, command } = spec;
  if (!directory) return spec;
  const anchor = (path: string): string =>
    existsSync(path) && !existsSync(resolve(directory, path)) ? resolve(path) : path;
  const anchorOption = ([name, value]: [string, string]): [string, string] => [
    name,
    PATH_OPTION.test(name) ? anchor(value) : value,
  ];
  const anchorWord = (word: string, index: number): string => {
    if (command[index - 1] === "--ini") return anchor(word);
    const [, name, value] = /^((?:--set=)?[^=]+)=(.*)/.exec(word) ?? [];
    return name && (name === "--ini" || PATH_OPTION.test(name)) ? `${name}=${anchor(value)}` : word;
  };
  return {
    ...spec,
    command: command.map(anchorWord),
    options: spec.options.map(anchorOption),
    settings: spec.settings.map(anchorOption),
  };
}
