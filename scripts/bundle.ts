/** What the build of `dist/` and the build of the single executable share. */
import { build, BuildOptions } from "esbuild";
import { readdirSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(__dirname, "..");
export const DIST = join(ROOT, "dist");
/** For what is made on the way, and is not shipped. */
export const BUILD = join(ROOT, "build");

/** The files under `folder` whose names end so, in a fixed order, as paths from the root. */
export function sourcesIn(folder: string, ending: string): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(ending))
    .map((file) => join(folder, file))
    .sort();
}

/** Makes one JavaScript file of each entry point, and one of each file named `*.worker.ts`. */
export async function bundle(entryPoints: string[], options: BuildOptions): Promise<void> {
  const workers = ["engine", "tools"].flatMap((folder) => sourcesIn(folder, ".worker.ts"));
  await build({
    absWorkingDir: ROOT,
    entryPoints: [...entryPoints, ...workers],
    entryNames: "[name]",
    bundle: true,
    platform: "node",
    target: "node20",
    logLevel: "warning",
    ...options,
  });
}

export function runScript(main: () => Promise<void>): void {
  main().catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  });
}
