/** Writes the files that come from the settings table. With `--check`, fails if one is out of date instead. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../../engine/formats/text";
import { formatted, ROOT, runScript } from "../shared";
import { makeIni, makeSettingsPage } from "./settings-pages";

const PAGE = "docs/settings.md";

runScript(async () => {
  const files = { "snail.ini": makeIni(), [PAGE]: await formatted(PAGE, makeSettingsPage()) };
  for (const [name, text] of Object.entries(files)) {
    if (!process.argv.includes("--check")) writeFileSync(join(ROOT, name), text);
    else if (decodeText(readFileSync(join(ROOT, name))) !== text) {
      console.error(`${name} does not match the settings table: run "npm run docs".`);
      process.exitCode = 1;
    }
  }
});
