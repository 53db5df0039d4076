/** The library is one file that holds its worker, module and net, so that no bundler needs to be told of them. */
import { Plugin } from "esbuild";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transpileDeclaration } from "typescript";
import { bundleAlone, DIST, ROOT } from "./bundle";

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
  const files = {
    "search.worker.js": readFileSync(join(DIST, "search.worker.js"), "utf8"),
    "core.wasm": readFileSync(join(DIST, "core.wasm"), "base64"),
    "snail.nnue": readFileSync(join(DIST, "snail.nnue"), "base64"),
  };
  await bundleAlone(["engine/index.ts"], {
    outdir: DIST,
    define: { EMBEDDED_FILES: JSON.stringify(files) },
    plugins: [builtInsWithoutRequire],
  });
  for (const name of ["index", "api", "api-settings"]) {
    const { outputText } = transpileDeclaration(readFileSync(join(ROOT, "engine", `${name}.ts`), "utf8"), {});
    writeFileSync(join(DIST, `${name}.d.ts`), outputText);
  }
}
