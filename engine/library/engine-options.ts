import { EngineOptions } from "./types";
import { InputError } from "../errors/input-error";
import { Notify } from "../errors/notices";
import { Host } from "../host/host";
import { loadIni, NO_INI } from "../settings/ini";
import { SettingsStack } from "../settings/stack";
import { Settings } from "../settings/table";
import { choose, describeValues, findKey, Layer, parseKey } from "../settings/values";
import { Arguments, describeGiven } from "./arguments";
import { BYTES, isBytes, overlay } from "./given-files";

const KEYS = ["settings", "iniFile", "book", "net", "weights", "onNotice"] as const;

/** The options that take bytes, and the setting that each stands for. */
const FILE_SETTINGS = { book: "BookFile", net: "NetFile", weights: "WeightsFile" } as const;

export interface EngineSetUp {
  /** With the files that were given as bytes. */
  host: Host;
  settings: Settings;
  onNotice: Notify;
}

/** @throws InputError for a wrong type, a bad setting or an ini file that cannot be read. */
export function readEngineOptions(host: Host, given: unknown): EngineSetUp {
  const options = new Arguments<EngineOptions>(given, "createEngine", "{ settings: { Hash: 64 } }");
  const onNotice = options.callback("onNotice") ?? host.warn;
  options.refuseOtherKeys(KEYS, (key) => findKey(key) && `write settings: { ${findKey(key)}: ... }`);
  const { settings = {} } = options.values;
  const chosen = readSettings(settings, "settings");
  const files = readFiles(options, chosen);

  const iniFile = options.text("iniFile", '"snail.ini"');
  const ini = iniFile === undefined ? NO_INI : loadIni(host.files, iniFile);
  if (iniFile !== undefined && ini.path === undefined) throw new InputError(ini.problems[0]);
  const stack = new SettingsStack(ini, chosen);
  stack.givenBy = "given to createEngine";
  for (const warning of stack.warnings()) onNotice(warning);
  return {
    host: { ...host, files: overlay(host.files, files) },
    settings: stack.settings,
    onNotice,
  };
}

/** Names each file in `chosen`. The bytes are copied, since they are read again whenever the threads restart. */
function readFiles(options: Arguments<EngineOptions>, chosen: Layer): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  for (const option of ["book", "net", "weights"] as const) {
    const bytes = options.read(option, isBytes, BYTES);
    if (!bytes) continue;
    const key = FILE_SETTINGS[option];
    if (chosen[key]) throw new InputError(`give either ${option} or the setting ${key}, not both`);
    files.set((chosen[key] = `options.${option}`), new Uint8Array(new Uint8Array(bytes)));
    if (option === "book") chosen.OwnBook ??= true;
  }
  return files;
}

export function readSettings(given: unknown, owner: string): Layer {
  const chosen: Layer = {};
  for (const [name, value] of Object.entries(new Arguments(given, owner, "{ Hash: 64 }").values)) {
    if (value === undefined) continue;
    if (["object", "function"].includes(typeof value))
      throw new InputError(
        `${parseKey(name)} takes ${describeValues(parseKey(name))}, not ${describeGiven(value)}`,
      );
    choose(chosen, name, String(value));
  }
  return chosen;
}
