/**
 * Builds `dist/`, which is the whole engine: a copy of it runs anywhere, and uses only its own files.
 * `--names` keeps the functions' names in the module, for `perf` with `node --perf-basic-prof`.
 */
import { Plugin } from "esbuild";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { readNetFile } from "../../engine/formats/net-file";
import { host } from "../../engine/host/node";
import { BUILD, digest, DIST, ROOT, runScript } from "../shared";
import { buildLibrary } from "./library";
import { bundle, bundleAlone, bundledPackages } from "./bundle";
import { compileWasm, MODULES } from "./compile-wasm";
import { MODERN_SWITCHES } from "./modern-copy";
import { optimiseWasm } from "./optimise-wasm";
import { IS_TUNING_BUILD } from "./tunable-calls";

const WASM_RECIPE = [
  "scripts/build/compile-wasm.ts",
  "scripts/build/modern-copy.ts",
  "scripts/build/optimise-wasm.ts",
  "scripts/build/tunable-calls.ts",
  "package-lock.json",
];

/** The engine's start need not read the tools, nor the tables that tell a text's encoding. */
const keptApart: Plugin = {
  name: "kept apart",
  setup: (build) =>
    build.onResolve({ filter: /^\.\/(tools\/cli|encoding)$/ }, ({ path }) => ({
      path: `./${basename(path)}.js`,
      external: true,
    })),
};

/** Compiling takes seconds, so it is skipped while the module and every file that went into it are unchanged. */
async function buildWasm(name: string, entry: string): Promise<void> {
  const keepNames = process.argv.includes("--names");
  const wasm = join(DIST, name);
  const stampFile = join(BUILD, `${name}.stamp`);
  const stampOf = (inputs: string[]): string =>
    [
      digest([...inputs, ...WASM_RECIPE, wasm], entry, keepNames, IS_TUNING_BUILD, MODERN_SWITCHES),
      ...inputs,
    ].join("\n");
  const stamp = existsSync(stampFile) ? readFileSync(stampFile, "utf8") : "";
  if (stamp === stampOf(stamp.split("\n").slice(1))) return;
  const inputs = await compileWasm(entry, wasm, keepNames);
  await optimiseWasm(wasm, keepNames);
  writeFileSync(stampFile, stampOf(inputs));
}

/** Ours, and those of the packages inside the bundles. */
function writeLicences(): void {
  const licences = [ROOT, ...[...bundledPackages].sort()].map((folder) => {
    const { name, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    if (file) return `==== ${name}\n\n${readFileSync(join(folder, file), "utf8")}`;
    if (license !== "MIT" || !author?.name) throw new Error(`${folder} has no licence to ship with it`);
    // The package names the MIT licence and its holder, and leaves out the text.
    const text = readFileSync(join(ROOT, "LICENSE"), "utf8");
    return `==== ${name}\n\n${text.replace(/^Copyright .*/m, `Copyright (c) ${author.name}`)}`;
  });
  // The page's folder may be published alone.
  for (const folder of [DIST, join(DIST, "web")])
    writeFileSync(join(folder, "LICENSES.txt"), licences.join("\n"));
}

runScript(async () => {
  for (const folder of [DIST, BUILD]) mkdirSync(folder, { recursive: true });
  await bundle(["snail.ts", "tools/cli.ts"], { outdir: DIST, plugins: [keptApart] });
  await bundleAlone(["engine/formats/encoding.ts"], { outdir: DIST, minify: true });
  chmodSync(join(DIST, "snail.js"), 0o755);
  // Without it, a copy inside a package of ES modules would be taken for one of them.
  writeFileSync(join(DIST, "package.json"), '{ "type": "commonjs" }\n');
  const net = process.env.SNAIL_NET || join(ROOT, "nets", "snail.nnue");
  // An engine whose own net is refused would play on with another evaluator.
  readNetFile(host, net);
  copyFileSync(net, join(DIST, "snail.nnue"));
  for (const name of ["guide.nnue", "human.model"]) copyFileSync(join(ROOT, "nets", name), join(DIST, name));
  for (const [name, entry] of Object.entries(MODULES)) await buildWasm(`${name}.wasm`, entry);
  await buildLibrary();
  writeLicences();
});
