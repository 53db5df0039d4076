/** The settings as a type of the library, from which editors offer the keys and values. */
import { SETTING_KEYS, SETTINGS } from "../../engine/settings/table";
import { describeValues } from "../../engine/settings/values";

const HEAD = `// Written by "npm run docs" from engine/settings/.

/** Keys and values may be spelled as freely as in \`snail.ini\`. */
type AnySpelling = (string & {}) | number | boolean | undefined;
`;

export function makeSettingsTypes(): string {
  const members = SETTING_KEYS.map((key) => {
    const row = SETTINGS[key];
    const offered = row.kind === "choice" ? row.choices.map((choice) => `"${choice}" | `).join("") : "";
    return `/** ${row.help} Takes ${describeValues(key)}. */\n${key}?: ${offered}AnySpelling;\n`;
  });
  return `${HEAD}\nexport type SettingValues = {\n${members.join("")}[key: string]: AnySpelling;\n};\n`;
}
