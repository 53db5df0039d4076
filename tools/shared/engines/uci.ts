/** The client's side of UCI: the handshake, options and search reports. */
import { InputError } from "../../../engine/errors/input-error";
import { printable } from "../../../engine/errors/printable";
import { parseToggle } from "../../../engine/settings/values";
import { EngineProcess } from "./engine-process";

/** Generous, because an engine may load a net or clear a large table on a busy machine. */
export const READY_TIMEOUT_MS = 30_000;

export interface EngineOption {
  name: string;
  type: string;
  min?: number;
  max?: number;
  choices: string[];
}

export interface UciIdentity {
  name?: string;
  /** By lower-case name, since UCI names ignore case. */
  options: Map<string, EngineOption>;
}

const INFO_FIGURES = ["depth", "multipv", "cp", "mate", "nodes", "time"] as const;

/** What an `info` line says. Scores are for the side to move, and `mate` counts moves. */
export interface UciInfo extends Partial<Record<(typeof INFO_FIGURES)[number], number>> {
  /** The score is only an upper or a lower bound. */
  isBound: boolean;
  pv: string[];
}

/** Sends `uci` and collects the engine's name and options. */
export function uciHandshake(engine: EngineProcess, timeoutMs = READY_TIMEOUT_MS): Promise<UciIdentity> {
  const identity: UciIdentity = { options: new Map() };
  engine.send("uci");
  return engine.readUntil((line) => (readUciGreeting(line, identity) ? identity : undefined), timeoutMs);
}

/** Adds one line of the answer to `uci` to `identity`. True for the last line. */
function readUciGreeting(line: string, identity: UciIdentity): boolean {
  identity.name = /^id\s+name\s+(.+)/.exec(line)?.[1] ?? identity.name;
  const [, name, type, rest] = /^option\s+name\s+(.+?)\s+type\s+(\w+)(.*)/.exec(line) ?? [];
  if (name) {
    const [, min, max] = /\smin\s+(-?\d+)\s+max\s+(-?\d+)/.exec(rest) ?? [];
    const range = min ? { min: Number(min), max: Number(max) } : {};
    identity.options.set(name.toLowerCase(), {
      name,
      type,
      ...range,
      choices: rest.split(/\s+var\s+/).slice(1),
    });
  }
  return line === "uciok";
}

/** Sets an option. Engines ignore a name or value they do not know, so those are refused here. */
export function setUciOption(
  engine: EngineProcess,
  identity: UciIdentity,
  name: string,
  value: string,
): void {
  const option = identity.options.get(name.toLowerCase());
  if (!option) throw unknownOption(engine, name, identity.options.values());
  if (option.type === "button") engine.send(`setoption name ${option.name}`);
  else engine.send(`setoption name ${option.name} value ${checkedValue(engine, option, value)}`);
}

export function unknownOption(
  engine: EngineProcess,
  name: string,
  known: Iterable<EngineOption>,
): InputError {
  const names = [...known].map((option) => option.name).join(", ");
  return new InputError(
    `${engine.name} has no option "${name}". It offers: ${printable(names, Infinity) || "none"}`,
  );
}

/** The value as the engine spells it; `true` or `false` for a switch. */
export function checkedValue(engine: EngineProcess, option: EngineOption, value: string): string {
  const refuse = (expected: string): never => {
    throw new InputError(`option ${option.name} of ${engine.name} takes ${expected}, not "${value}"`);
  };
  if (/[\r\n]/.test(value)) refuse("one line");
  const { type, min = -Infinity, max = Infinity, choices } = option;
  if (type === "check") return String(parseToggle(value) ?? refuse("true or false"));
  if (type === "spin" && !(/^-?\d+$/.test(value) && Number(value) >= min && Number(value) <= max)) {
    refuse(`a whole number from ${min} to ${max}`);
  }
  if (type !== "combo" || choices.length === 0) return value;
  return (
    choices.find((choice) => choice.toLowerCase() === value.toLowerCase()) ?? refuse(choices.join(" or "))
  );
}

/** Waits until the engine has dealt with everything sent so far, and drops what it printed meanwhile. */
export async function uciReady(engine: EngineProcess, timeoutMs = READY_TIMEOUT_MS): Promise<void> {
  engine.send("isready");
  await engine.readUntil((line) => line === "readyok" || undefined, timeoutMs);
}

export function parseUciInfo(line: string): UciInfo {
  const words = line.split(/\s+/);
  const info: UciInfo = { isBound: false, pv: [] };
  for (let index = 1; index < words.length && words[index] !== "string"; index++) {
    const word = words[index];
    const figure = INFO_FIGURES.find((name) => name === word);
    if (figure && Number.isFinite(Number(words[++index]))) info[figure] = Number(words[index]);
    if (word === "lowerbound" || word === "upperbound") info.isBound = true;
    while (word === "pv" && /^[a-h][1-8][a-h][1-8]/.test(words[index + 1] ?? ""))
      info.pv.push(words[++index]);
  }
  return info;
}
