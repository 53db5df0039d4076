/** Reading `snail.ini`. Nothing in a file stops play: what is wrong comes back as a list of problems. */
import { describeFileFault } from "../errors/file-fault";
import { InputError } from "../errors/input-error";
import { quote } from "../errors/printable";
import { decodeText } from "../formats/text";
import { Files } from "../host/files";
import { SettingKey, SETTINGS } from "./table";
import { assignment, choose, Layer, parseKey } from "./values";

export const INI_NAME = "snail.ini";

/** A file of something else altogether should not bury a GUI in messages. */
const MAX_PROBLEMS = 10;

const BLANK_OR_COMMENT = /^($|[#;]|\/\/)/;
const SECTION = /^\[[^\]]*\]\s*($|[#;]|\/\/)/;
const QUOTED = /^(?:"([^"]*)"|'([^']*)'|[“„]([^“”]*)[“”]|‘([^’]*)’)\s*(?:$|[#;]|\/\/)/;

export interface Ini {
  /** The file that was read; absent if there was none, or it could not be read. */
  path?: string;
  layer: Layer;
  /** It has not even a comment. */
  isEmpty?: boolean;
  /** Each is one line that starts with the file's name. */
  problems: readonly string[];
  /** Likewise, for each line that a later one with the same key undoes. */
  overruled: readonly string[];
  /** The line of each choice. */
  lines: Partial<Record<SettingKey, number>>;
}

type Resolve = (value: string, isList?: boolean) => string;

export const NO_INI: Ini = { layer: {}, problems: [], overruled: [], lines: {} };

export function loadIni(files: Files, named: string): Ini {
  const path = files.resolve(named);
  let bytes: Uint8Array;
  try {
    bytes = files.readSmall(path);
  } catch (error) {
    return { ...NO_INI, problems: [`${path} cannot be read: ${describeFileFault(error)}`] };
  }
  return parseIni(files, decodeText(bytes), path);
}

/** `path` names the file in problems. Paths start from its folder, as each GUI has another working folder. */
export function parseIni(files: Files, text: string, path: string): Ini {
  const layer: Layer = {};
  const lines: Ini["lines"] = {};
  const problems: string[] = [];
  const overruled: string[] = [];
  const resolve: Resolve = (value, isList) =>
    (isList ? value.split(files.listSeparator) : [value])
      .map((part) => part.trim() && files.resolve(part.trim(), path))
      .join(files.listSeparator);
  text.split("\n").forEach((line, index) => {
    try {
      const before = { ...layer };
      const key = readLine(layer, line.trim(), resolve);
      if (key === undefined) return;
      if (before[key] !== undefined && before[key] !== layer[key])
        overruled.push(
          `${path} line ${lines[key]}: ${assignment(key, before[key])} has no effect: line ${index + 1} overrules it`,
        );
      lines[key] = index + 1;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(`${path} line ${index + 1}: ${error.message}`);
    }
  });
  const rest = problems.splice(MAX_PROBLEMS);
  if (rest.length > 0) problems.push(`${path} has more bad lines: ${rest.length}`);
  const isEmpty = !/[^\s\0]/.test(text);
  return { path, layer, isEmpty, lines, problems, overruled: overruled.slice(0, MAX_PROBLEMS) };
}

function readLine(layer: Layer, line: string, resolve: Resolve): SettingKey | undefined {
  if (BLANK_OR_COMMENT.test(line) || SECTION.test(line)) return undefined;
  const separator = line.search(/[=:]/);
  if (separator <= 0) throw new InputError(`expected Key = Value, not ${quote(line)}`);
  const key = parseKey(line.slice(0, separator).trim());
  const row = SETTINGS[key];
  const value = bareValue(line.slice(separator + 1).trim(), row.kind === "path");
  return choose(layer, key, row.kind === "path" ? resolve(value, row.isList) : value);
}

/** A backslash is never an escape. In a path, `#` and `;` start a comment only after a blank. */
function bareValue(text: string, isPath: boolean): string {
  const quoted = QUOTED.exec(text);
  if (quoted) return quoted.slice(1).join("");
  if (text.startsWith('"')) throw new InputError(`the quotes in ${quote(text)} do not enclose the value`);
  const comment = text.search(isPath ? /(^|\s)[#;]/ : /[#;]|\/\//);
  return comment < 0 ? text : text.slice(0, comment).trim();
}
