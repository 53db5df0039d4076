/** The page is a folder of static files beside the browser's library, which it imports as any program would. */
import { Plugin } from "esbuild";
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { DIST, ROOT } from "../shared";
import { FOR_BROWSERS, withoutLightDark } from "./browsers";
import { bundleAlone } from "./bundle";

const LIBRARY_FILES = {
  [join(ROOT, "engine")]: "./snail.js",
  [join(ROOT, "engine", "text")]: "./text.js",
};

const onlyThePublicLibrary: Plugin = {
  name: "public-library",
  setup(build) {
    build.onResolve({ filter: /\.\.\/engine(\/|$)/ }, ({ path, resolveDir }) => {
      const file = LIBRARY_FILES[resolve(resolveDir, path.replace(/\.js$/, ""))];
      if (file) return { path: file, external: true };
      return {
        errors: [{ text: "The page may import only what engine/index.ts and engine/text.ts export." }],
      };
    });
  },
};

export async function buildPage(): Promise<void> {
  const outdir = join(DIST, "web");
  await bundleAlone(["web/page.ts", "web/style/page.css"], {
    outdir,
    ...FOR_BROWSERS,
    format: "esm",
    plugins: [onlyThePublicLibrary, withoutLightDark],
  });
  cpSync(join(ROOT, "web", "static"), outdir, { recursive: true });
}
