/** Makes `build/snail` (`snail.exe` on Windows): a copy of the running Node with Snail and `dist/` inside. */
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, sep } from "node:path";
import { INI_NAME } from "../engine/settings/ini";
import { BUILD, bundle, DIST, ROOT, runScript } from "./bundle";

const PARTS = join(BUILD, "executable");
const BLOB = join(PARTS, "snail.blob");
const EXECUTABLE = join(BUILD, process.platform === "win32" ? "snail.exe" : "snail");
const IS_MAC = process.platform === "darwin";

/** The names under which Node looks for an embedded program. */
const RESOURCE = "NODE_SEA_BLOB";
const FUSE = "NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2";

/** Each file's name, as `readAsset` asks for it, and its path. */
function filesIn(folder: string): [string, string][] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => [name.replaceAll(sep, "/"), join(folder, name)]);
}

/** An executable has no `node_modules`, so its code is bundled afresh with the packages inside. */
async function makeBlob(): Promise<void> {
  rmSync(PARTS, { recursive: true, force: true });
  await bundle(["snail.ts"], { outdir: PARTS, format: "iife", define: { BUILT_AS_EXECUTABLE: "true" } });
  const assets = Object.fromEntries([
    ...filesIn(DIST).filter(([name]) => !/\.(js|d\.ts)$/.test(name)),
    ...filesIn(PARTS).filter(([name]) => name.endsWith(".worker.js")),
  ]);
  const config = join(PARTS, "config.json");
  const main = join(PARTS, "snail.js");
  writeFileSync(config, JSON.stringify({ main, output: BLOB, assets, disableExperimentalSEAWarning: true }));
  run(process.execPath, "--experimental-sea-config", config);
}

function injectBlob(): void {
  rmSync(EXECUTABLE, { force: true });
  copyFileSync(process.execPath, EXECUTABLE);
  chmodSync(EXECUTABLE, 0o755);
  if (IS_MAC) run("codesign", "--remove-signature", EXECUTABLE);
  const flags = ["--sentinel-fuse", FUSE, ...(IS_MAC ? ["--macho-segment-name", "NODE_SEA"] : [])];
  run(process.execPath, require.resolve("postject/dist/cli.js"), EXECUTABLE, RESOURCE, BLOB, ...flags);
  if (IS_MAC) run("codesign", "--sign", "-", EXECUTABLE);
}

/** Quiet unless it fails: postject warns about harmless sections of every Node. */
function run(program: string, ...args: string[]): void {
  try {
    execFileSync(program, args, { stdio: "pipe" });
  } catch (error) {
    const { message, stdout } = error as Error & { stdout?: Buffer };
    throw new Error(`${message}\n${stdout ?? ""}`, { cause: error });
  }
}

runScript(async () => {
  if (!isBuiltin("node:sea")) throw new Error("A single executable needs Node 20.12 or later.");
  await makeBlob();
  injectBlob();
  if (!existsSync(join(BUILD, INI_NAME))) copyFileSync(join(ROOT, INI_NAME), join(BUILD, INI_NAME));
  run(EXECUTABLE, "--version");
  console.log(`Made ${EXECUTABLE}. It needs no other file, and reads a ${INI_NAME} in its own folder.`);
});
