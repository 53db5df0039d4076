/** The library is one file that holds its worker, module and net, so that no bundler needs to be told of them. */
import { Plugin } from "esbuild";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { preProcessFile, transpileDeclaration } from "typescript";
import { DIST, ROOT } from "../shared";
import { buildPage } from "./page";
import { FOR_BROWSERS, withoutEncodings } from "./browsers";
import { bundleAlone } from "./bundle";
import { makeSettingsTypes } from "./settings-types";

/** As `exports` in package.json has them. */
const ENTRIES = ["index", "rules", "text"];
const SETTINGS_TYPE = join("library", "setting-values");

/** Bundled into an ES module, `require` fails. Node has had another way to its own modules since 20.16. */
const builtInsWithoutRequire: Plugin = {
  name: "built-ins",
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path, namespace }) =>
      namespace === "built-in" ? { path, external: true } : { path, namespace: "built-in" },
    );
    build.onLoad({ filter: /^/, namespace: "built-in" }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule?.("${path}") ?? require("${path}");`,
    }));
  },
};

export async function buildLibrary(): Promise<void> {
  const binaries = Object.fromEntries(
    ["core.wasm", "snail.nnue", "human.model"].map((name) => [
      name,
      readFileSync(join(DIST, name), "base64"),
    ]),
  );
  const embedding = (worker: string): Record<string, string> => ({
    EMBEDDED_FILES: JSON.stringify({ ...binaries, "search.worker.js": worker }),
  });
  await bundleAlone(
    ENTRIES.map((name) => `engine/${name}.ts`),
    {
      outdir: DIST,
      define: embedding(readFileSync(join(DIST, "search.worker.js"), "utf8")),
      plugins: [builtInsWithoutRequire],
      external: ["./encoding"],
    },
  );

  const worker = await bundleAlone(["engine/host/web/search.worker.ts"], { ...FOR_BROWSERS, write: false });
  const asModules = {
    ...FOR_BROWSERS,
    format: "esm",
    outdir: join(DIST, "web"),
    define: embedding(worker),
  } as const;
  await bundleAlone(["engine/index.ts"], { ...asModules, entryNames: "snail", plugins: [withoutEncodings] });
  await bundleAlone(["engine/rules.ts", "engine/text.ts"], asModules);
  writeFileSync(join(DIST, "web", "package.json"), '{ "type": "module" }\n');
  await buildPage();

  writeDeclarations(ENTRIES);
}

/** Of these modules of `engine/`, and of every module that their types need. */
function writeDeclarations(entries: string[]): void {
  const modules = new Set(entries);
  for (const module of modules) {
    const name = existsSync(join(ROOT, "engine", `${module}.ts`)) ? module : join(module, "index");
    const source = readFileSync(join(ROOT, "engine", `${name}.ts`), "utf8");
    const outputText =
      name === SETTINGS_TYPE ? makeSettingsTypes() : transpileDeclaration(source, {}).outputText;
    mkdirSync(dirname(join(DIST, name)), { recursive: true });
    writeFileSync(join(DIST, `${name}.d.ts`), outputText);
    for (const { fileName } of preProcessFile(outputText).importedFiles)
      modules.add(join(dirname(name), fileName));
  }
}
