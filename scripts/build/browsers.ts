/** What is built for a browser must run in the oldest ones that the manual names. */
import { Plugin } from "esbuild";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../shared";

export const FOR_BROWSERS = {
  platform: "browser" as const,
  target: ["es2022", "safari16.4", "chrome110", "firefox121"],
  minify: true,
};

/** Leaves the tables of encodings to `text.js`, which a page fetches only when it needs them. */
export const withoutEncodings: Plugin = {
  name: "encodings",
  setup(build) {
    build.onResolve({ filter: /^\.\/encoding$/ }, () => ({
      path: join(ROOT, "engine/host/web/encoding.ts"),
    }));
    build.onResolve({ filter: /^\.\.\/text\.js$/ }, () => ({ path: "./text.js", external: true }));
  },
};

/** Of two plain colours. esbuild leaves the function as it is; `web/style/base.css` explains what replaces it. */
export const withoutLightDark: Plugin = {
  name: "light-dark",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, ({ path }) => ({
      loader: "css",
      contents: readFileSync(path, "utf8").replace(
        /light-dark\(([^(),]+),([^(),]+)\)/g,
        "var(--light, $1) var(--dark,$2)",
      ),
    }));
  },
};
