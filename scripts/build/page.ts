/** The page is a folder of static files beside the browser's library, which it imports as any program would. */
import { Plugin } from "esbuild";
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { DIST, ROOT } from "../shared";
import { bundleAlone } from "./bundle";

const ENGINE = join(ROOT, "engine");

const onlyThePublicLibrary: Plugin = {
  name: "public-library",
  setup(build) {
    build.onResolve({ filter: /\.\.\/engine(\/|$)/ }, ({ path, resolveDir }) =>
      resolve(resolveDir, path) === ENGINE
        ? { path: "./snail.js", external: true }
        : { errors: [{ text: "The page may import only what engine/index.ts exports." }] },
    );
  },
};

export async function buildPage(): Promise<void> {
  const outdir = join(DIST, "web");
  await bundleAlone(["web/page.ts", "web/style/page.css"], {
    outdir,
    platform: "browser",
    format: "esm",
    target: "es2022",
    minify: true,
    plugins: [onlyThePublicLibrary],
  });
  cpSync(join(ROOT, "web", "static"), outdir, { recursive: true });
}
