import { EngineOptions } from "../../api";
import { InputError } from "../../errors/input-error";
import { Notify } from "../../errors/notices";
import { Host } from "../../host/host";
import { loadIni, NO_INI } from "../../settings/ini";
import { SettingsStack } from "../../settings/stack";
import { Settings } from "../../settings/table";
import { choose, describeValues, findKey, Layer, parseKey } from "../../settings/values";
import { Arguments, describeGiven } from "./arguments";

const KEYS = ["settings", "iniFile", "onNotice"] as const;

/** @throws InputError for a wrong type, a bad setting or an ini file that cannot be read. */
export function readEngineOptions(host: Host, given: unknown): { settings: Settings; onNotice: Notify } {
  const options = new Arguments<EngineOptions>(given, "createEngine", "{ settings: { Hash: 64 } }");
  const onNotice =
    options.read("onNotice", (value) => typeof value === "function", "a function") ?? host.warn;
  options.noticeUnknownKeys(
    KEYS,
    onNotice,
    (key) => findKey(key) && `write settings: { ${findKey(key)}: ... }`,
  );
  const isObject = (value: unknown): boolean => typeof value === "object" && !Array.isArray(value);
  const chosen = readSettings(options.read("settings", isObject, "an object, such as { Hash: 64 }") ?? {});

  const iniFile = options.text("iniFile", '"snail.ini"');
  const ini = iniFile === undefined ? NO_INI : loadIni(host.files, iniFile);
  if (iniFile !== undefined && ini.path === undefined) throw new InputError(ini.problems[0]);
  for (const problem of ini.problems) onNotice(problem);
  return { settings: new SettingsStack(ini, chosen).settings, onNotice };
}

function readSettings(values: Record<string, unknown>): Layer {
  const chosen: Layer = {};
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined || value === null) continue;
    if (["object", "function"].includes(typeof value))
      throw new InputError(
        `${parseKey(name)} takes ${describeValues(parseKey(name))}, not ${describeGiven(value)}`,
      );
    choose(chosen, name, String(value));
  }
  return chosen;
}
