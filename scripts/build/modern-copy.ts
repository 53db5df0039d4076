/** The second copy of the search that `engine/core/search/fastest.ts` describes. It saves testing a switch at every rule. */
import { basename, dirname, join } from "node:path";
import { optionValues } from "../../engine/settings/option-values";
import { resolveSettings } from "../../engine/settings/presets";
import { SETTINGS } from "../../engine/settings/table";

const SEARCH = join("engine", "core", "search");
/** No such folder exists. The compiler takes its files for other modules, whose classes are laid out alike. */
const COPY = join("engine", "core", "modern");

const values = optionValues(resolveSettings({ Preset: "modern" }), "search");

/** Each switch's `Option`, and its value in `modern`. */
export const MODERN_SWITCHES = Object.values(SETTINGS).flatMap(({ kind, search }) =>
  kind === "toggle" && search !== undefined ? [{ option: search, value: values[search] }] : [],
);

/** The file that stands for this one. */
export function originalOf(file: string): string {
  return dirname(file) === COPY ? join(SEARCH, basename(file)) : file;
}

function replacing(source: string, old: string, text: string): string {
  if (!source.includes(old)) throw new Error(`The copy of the search for modern counts on "${old}".`);
  return source.replace(old, text);
}

/** An expression that the optimiser folds wherever `option` is a constant. */
function isAmong(switches: typeof MODERN_SWITCHES): string {
  const bits = switches.reduce((all, { option }) => all | (1n << BigInt(option)), 0n);
  const [low, high] = [bits, bits >> 64n].map((half) => `0x${BigInt.asUintN(64, half).toString(16)}`);
  return `(<i32>(select<u64>(${low}, ${high}, option < 64) >> <u64>option) & 1)`;
}

/** What the compiler is given in place of the file's `source`. */
export function withModernCopy(file: string, source: string): string {
  if (file === join(COPY, "options.ts")) {
    const fixed = `${isAmong(MODERN_SWITCHES)} ? ${isAmong(MODERN_SWITCHES.filter(({ value }) => value))}`;
    const inlined = source.replace(/^ {2}(?=(value|has|use)\()/gm, "@inline ");
    return replacing(inlined, "return this.values[option];", `return ${fixed} : this.values[option];`);
  }
  if (file !== join(SEARCH, "fastest.ts")) return source;
  const isModern = MODERN_SWITCHES.map(({ option, value }) => `tree.options.value(${option}) === ${value}`);
  return replacing(
    `import { NegaScout as Modern } from "../modern/negascout";\n${source}`,
    "return tree.",
    `if (${isModern.join(" && ")}) return changetype<Modern>(tree).searchRoot(depthInPlies, alpha, beta);\nreturn tree.`,
  );
}
