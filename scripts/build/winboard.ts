/** Makes `build/snail-VERSION-windows.zip`: all that a WinBoard user needs, with no Node to install. */
import { Command } from "commander";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { INI_NAME } from "../../engine/settings/ini";
import { version } from "../../package.json";
import { asTyped, BUILD, DIST, ROOT, runScript } from "../shared";
import { buildExecutable, inspectNode, run } from "./executable";

const CONTENTS = join(BUILD, "winboard");
const ZIP = join(BUILD, `snail-${version}-windows.zip`);

function copyAsWindowsText(source: string, name: string): void {
  writeFileSync(join(CONTENTS, name), readFileSync(source, "utf8").replace(/\r?\n/g, "\r\n"));
}

/** Windows' own tar writes zip files. The one that comes with Git does not, and may be first on the PATH. */
function zipContents(): void {
  const names = readdirSync(CONTENTS);
  rmSync(ZIP, { force: true });
  if (process.platform !== "win32") run("zip", "-j", ZIP, ...names.map((name) => join(CONTENTS, name)));
  else run(join(process.env.SystemRoot!, "System32", "tar.exe"), "-acf", ZIP, "-C", CONTENTS, ...names);
}

runScript(async () => {
  const { node, licence = join(dirname(node), "LICENSE") } = new Command("npm run build:winboard --")
    .option("--node <file>", "a node.exe for Windows", asTyped, process.execPath)
    .option("--licence <file>", "that Node's licence (default: LICENSE beside it)", asTyped)
    .parse()
    .opts<{ node: string; licence?: string }>();
  if (inspectNode(node, readFileSync(node)) !== "Windows") {
    throw new Error(`${node} is not for Windows. Name a node.exe with --node.`);
  }
  if (!existsSync(licence)) {
    throw new Error(
      `A copy of Node must come with its licence, and there is no ${licence}. Name it with --licence.`,
    );
  }
  rmSync(CONTENTS, { recursive: true, force: true });
  mkdirSync(CONTENTS, { recursive: true });
  copyFileSync(await buildExecutable(node), join(CONTENTS, "snail.exe"));
  copyAsWindowsText(join(ROOT, INI_NAME), INI_NAME);
  copyAsWindowsText(join(ROOT, "setup", "winboard.txt"), "README.txt");
  copyAsWindowsText(join(DIST, "LICENSES.txt"), "LICENSES.txt");
  copyAsWindowsText(licence, "LICENSE-Node.txt");
  zipContents();
  console.log(`Made ${ZIP}.`);
});
