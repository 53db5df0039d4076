/** The shipped `snail.ini` and `docs/settings.md`, as the settings table gives them. */
import { isPresetGoverned, PRESETS, resolveSettings } from "../../engine/settings/presets";
import { keysBySection, SettingKey, Settings, SETTINGS, wikiAddress } from "../../engine/settings/table";
import { describeValues, formatValue } from "../../engine/settings/values";

const PRESET_NAMES = Object.keys(PRESETS) as Settings["Preset"][];
const COMMENT_WIDTH = 96;

const INI_HEAD = `# Snail's settings. To change one, remove the ; at the start of its line and edit the value.
# A line that is in use outranks the preset, so leave the ; on those that you don't need.
# A relative path starts from this file's folder. docs/settings.md has the details.
`;

const PAGE_HEAD =
  String.raw`<!-- Written by "npm run docs" from engine/settings/ and scripts/build/settings-pages.ts. -->

# Settings

Every setting can be given in ~snail.ini~, on the command line, or as an engine option in a GUI.

~~~sh
snail --ini my.ini --hash 256 --set Preset=modern --set NullMove=off
snail settings    # each value in force, and where it comes from
~~~

Keys ignore case, blanks, underscores and hyphens. A switch takes ~on~/~off~, ~yes~/~no~, ~true~/~false~ or ~1~/~0~.

Some settings depend on others. One that you chose and that can have no effect says why: in ~snail settings~, at start-up and in the log. [Experiments](experiments.md) shows how to see what a switch does.

## Which value wins

Each of these outranks the one before: the default, the preset, the ini file, the command line, the GUI.

The value ~preset~ withdraws a choice made in the same place, which leaves the setting to the places before it.

xboard sends ~memory~ and ~cores~ before every game without being asked. They set ~Hash~ and ~Threads~ only if you have not, and leave the ~bare~ preset's hash table off. The log says when one was overruled.

## snail.ini

Snail reads one file: the one named by ~--ini~, or else ~snail.ini~ in the working directory, or else the one beside the program (in the package's root, a copy of ~dist/~, or the executable's folder). It is read again for each new game, and the log says what changed. While the file is empty, missing or unreadable, the last settings are kept. Weights, nets, books and tablebases that have changed are read again too, and also when their option is set again.

~~~ini
[Any section, or none]
Preset = modern
Hash = 256                        ; a comment starts with ; or #
BookFile = "C:\Chess #2\book.bin" ; quotes keep ; and # in a value
~~~

- UTF-8, UTF-16 and Windows-1250 to 1252 are all read, with any line endings. The limit is 256 KB.
- A backslash is an ordinary character. Of two lines with one key, the later wins, and Snail says so.
- A relative path starts from the ini file's folder. On the command line or from a GUI, it starts from the working directory. In all three, a tilde stands for your home folder.
- A bad line is reported with its number and skipped, and play goes on. A bad ~--set~ or ~--hash~ stops the program.

Below, the brackets give what a setting takes, unless it is a switch, and its default. A switch with no brackets is on whenever the rule above it is. The links lead to the Chess Programming Wiki.
`.replaceAll("~", "`");

export function makeIni(): string {
  const sections = keysBySection().map(([name, keys]) => `\n[${name}]\n${keys.map(iniEntry).join("")}`);
  return INI_HEAD + sections.join("");
}

export function makeSettingsPage(): string {
  const sections = keysBySection().map(([name, keys]) => `\n## ${name}\n\n${keys.map(pageEntry).join("")}`);
  return PAGE_HEAD + sections.join("");
}

function iniEntry(key: SettingKey): string {
  const values = presetValues(key);
  const byPreset = PRESET_NAMES.map((name, index) => `${name} ${values[index]}`).join(", ");
  const facts = `Takes ${describeValues(key)}.${isPresetGoverned(key) ? ` Presets: ${byPreset}.` : ""}`;
  const line = `${key === "Preset" ? "" : "; "}${key} = ${formatValue(resolveSettings()[key])}`;
  const { help, parent, wiki } = SETTINGS[key];
  const refines = parent ? `Refines ${parent}. ` : "";
  const text = `${comment(refines + help)}${comment(facts)}${wiki ? comment(wikiAddress(key)!) : ""}${line.trimEnd()}`;
  return `\n${text}\n`;
}

/** A switch lists the presets in which it is on. Any other setting lists its values, and then its defaults. */
function pageEntry(key: SettingKey): string {
  const values = presetValues(key);
  const isToggle = SETTINGS[key].kind === "toggle";
  const byPreset = PRESET_NAMES.flatMap((name, index) =>
    !isToggle ? `${name} ${values[index]}` : values[index] === "on" ? name : [],
  );
  const usual = formatValue(resolveSettings()[key]);
  const isSame = key === "Preset" || new Set(values).size === 1;
  const defaults = isSame ? usual : `${isToggle ? "on in " : ""}${byPreset.join(", ")}`;
  const range = isToggle ? "" : describeValues(key).replace("a whole number from ", "");
  const { help, parent, wiki } = SETTINGS[key];
  const facts =
    parent && SETTINGS[key].default === true ? "" : ` (${[range, defaults].filter(Boolean).join("; ")})`;
  return `${indentOf(key)}- ${wiki ? `[${code(key)}](${wikiAddress(key)})` : code(key)}${facts}: ${help}\n`;
}

/** A refinement stands under its rule. */
function indentOf(key: SettingKey): string {
  const { parent } = SETTINGS[key];
  return parent ? `  ${indentOf(parent as SettingKey)}` : "";
}

function presetValues(key: SettingKey): string[] {
  return PRESET_NAMES.map((Preset) => formatValue(resolveSettings({ Preset })[key]));
}

function comment(text: string): string {
  const lines = text.match(new RegExp(`\\S.{0,${COMMENT_WIDTH}}(?= |$)|\\S+`, "g")) ?? [];
  return lines.map((line) => `# ${line}\n`).join("");
}

function code(text: string): string {
  return `\`${text}\``;
}
