/** Makes `build/snail` (`snail.exe` for Windows): a copy of Node with Snail and `dist/` inside. */
import { Command } from "commander";
import { execFileSync } from "node:child_process";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { isBuiltin } from "node:module";
import { join, sep } from "node:path";
import { INI_NAME } from "../../engine/settings/ini";
import { asTyped, BUILD, DIST, ROOT, runScript } from "../shared";
import { bundle } from "./bundle";

const PARTS = join(BUILD, "executable");
const BLOB = join(PARTS, "snail.blob");

/** The names under which Node looks for an embedded program. */
const RESOURCE = "NODE_SEA_BLOB";
const FUSE = "NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2";

/** The first with `node:sea`, through which the executable reads its own files. */
const OLDEST_NODE = { major: 20, minor: 12 };
const TOO_OLD = `An executable needs Node ${OLDEST_NODE.major}.${OLDEST_NODE.minor} or later.`;

type System = "Windows" | "Linux" | "macOS";

/** Tells from a Node's bytes which system it is for, since it may not run on this one. */
export function inspectNode(path: string, bytes: Buffer): System {
  const [, major, minor] = /node\.js\/v(\d+)\.(\d+)\./.exec(bytes.toString("latin1"))?.map(Number) ?? [];
  if (!major || !bytes.includes(FUSE)) {
    throw new Error(
      `${path} cannot hold Snail: an executable needs an official build of Node, from nodejs.org, and not one ` +
        "that loads Node as a shared library. Name one with --node.",
    );
  }
  if (major === OLDEST_NODE.major && minor < OLDEST_NODE.minor) throw new Error(TOO_OLD);
  if (major !== parseInt(process.versions.node)) {
    throw new Error(
      `${path} is Node ${major}, so the build must run on Node ${major}, not ${process.version}.`,
    );
  }
  const magic = bytes.toString("latin1", 0, 4);
  return magic.startsWith("MZ") ? "Windows" : magic.endsWith("ELF") ? "Linux" : "macOS";
}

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

function injectBlob(node: string, executable: string, isMac: boolean): void {
  rmSync(executable, { force: true });
  copyFileSync(node, executable);
  chmodSync(executable, 0o755);
  if (isMac) run("codesign", "--remove-signature", executable);
  const flags = ["--sentinel-fuse", FUSE, ...(isMac ? ["--macho-segment-name", "NODE_SEA"] : [])];
  run(process.execPath, require.resolve("postject/dist/cli.js"), executable, RESOURCE, BLOB, ...flags);
  if (isMac) run("codesign", "--sign", "-", executable);
}

/** Quiet unless it fails: postject warns about harmless sections of every Node. */
export function run(program: string, ...args: string[]): void {
  try {
    execFileSync(program, args, { stdio: "pipe" });
  } catch (error) {
    const { message, stdout } = error as Error & { stdout?: Buffer };
    throw new Error(`${message}\n${stdout ?? ""}`, { cause: error });
  }
}

/** Puts Snail into a copy of `node`, and returns that file. */
export async function buildExecutable(node: string): Promise<string> {
  if (!isBuiltin("node:sea")) throw new Error(TOO_OLD);
  const system = inspectNode(node, readFileSync(node));
  if (system === "macOS" && process.platform !== "darwin") {
    throw new Error("An executable for macOS must be signed, which only macOS can do.");
  }
  const executable = join(BUILD, system === "Windows" ? "snail.exe" : "snail");
  await makeBlob();
  injectBlob(node, executable, system === "macOS");
  if (node === process.execPath) run(executable, "--version");
  return executable;
}

if (require.main === module) {
  runScript(async () => {
    const { node } = new Command("npm run build:exe --")
      .option("--node <file>", "the Node to copy, which may be for another system", asTyped, process.execPath)
      .parse()
      .opts<{ node: string }>();
    const executable = await buildExecutable(node);
    if (!existsSync(join(BUILD, INI_NAME))) copyFileSync(join(ROOT, INI_NAME), join(BUILD, INI_NAME));
    console.log(`Made ${executable}. It needs no other file, and reads a ${INI_NAME} in its own folder.`);
  });
}
