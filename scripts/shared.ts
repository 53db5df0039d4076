/** What the scripts have in common. */
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const ROOT = join(__dirname, "..");
export const DIST = join(ROOT, "dist");
/** For what is made on the way, and is not shipped. */
export const BUILD = join(ROOT, "build");

export function runScript(main: () => Promise<unknown>): void {
  main().catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  });
}

/** npm runs a script in the package's root, wherever the user typed the path. */
export function asTyped(path: string): string {
  return resolve(process.env.INIT_CWD ?? "", path);
}

/** The `known` names that are `wanted`, in their own order, or all of them if none is. */
export function chooseAmong(known: string[], wanted: string[], kind: string): string[] {
  const unknown = wanted.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new Error(`No ${kind} is called "${unknown}". There are: ${known.join(", ")}`);
  return known.filter((name) => wanted.length === 0 || wanted.includes(name));
}

/** Of the contents of these files, which may be missing, and of any further facts. */
export function digest(files: string[], ...facts: unknown[]): string {
  const hash = createHash("sha256").update(JSON.stringify(facts));
  for (const path of files.map((file) => resolve(ROOT, file)))
    hash.update(existsSync(path) ? readFileSync(path) : "gone");
  return hash.digest("hex").slice(0, 12);
}

/** `text` as Prettier wants it in this file. */
export async function formatted(file: string, text: string): Promise<string> {
  const { format, resolveConfig } = await import("prettier");
  const filepath = resolve(ROOT, file);
  return format(text, { ...(await resolveConfig(filepath)), filepath });
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
