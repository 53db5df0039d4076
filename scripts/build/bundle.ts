/** What the build of `dist/` and the build of the single executable share. */
import { build, BuildOptions } from "esbuild";
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT } from "../shared";
import { IS_TUNING_BUILD, listTunables } from "./tunable-calls";

/** The files under `folder` whose names end so, in a fixed order, as paths from the root. */
export function sourcesIn(folder: string, ending: string): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(ending))
    .map((file) => join(folder, file))
    .sort();
}

/** The folders of the packages that have gone into a bundle. */
export const bundledPackages = new Set<string>();

/** Makes one JavaScript file of each entry point, with the packages that it uses inside. */
export async function bundleAlone(entryPoints: string[], options: BuildOptions): Promise<string> {
  const { metafile, outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints,
    entryNames: "[name]",
    bundle: true,
    platform: "node",
    target: "node20",
    logLevel: "warning",
    ...options,
    define: { BUILT_TUNABLES: JSON.stringify(IS_TUNING_BUILD ? listTunables() : []), ...options.define },
    metafile: true,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const [folder] = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input.replace(/^\(disabled\):/, "")) ?? [];
    if (folder) bundledPackages.add(resolve(ROOT, folder));
  }
  return outputFiles?.[0].text ?? "";
}

/** As `bundleAlone`, with each file named `*.worker.ts` as one more entry point. */
export async function bundle(entryPoints: string[], options: BuildOptions): Promise<void> {
  const workers = ["engine/host/node", "tools"].flatMap((folder) => sourcesIn(folder, ".worker.ts"));
  await bundleAlone([...entryPoints, ...workers], options);
}
