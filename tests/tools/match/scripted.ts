import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { playMatch } from "../../../tools/match/match";
import { planFromArguments } from "../../../tools/shared/games/plan";

export const SCRIPTED_ENGINE = join(__dirname, "..", "..", "support", "scripted-engine.js");

export const scripted = (flags = "") => `"${SCRIPTED_ENGINE}" ${flags}`;

/** Call inside `describe`. Gives each test an empty folder, and collects what a match tells the user. */
export function matchBench() {
  let folder: string;
  const write = process.stderr.write;
  const bench = {
    messages: "",
    path: (name: string) => join(folder, name),
    read: (name: string) => readFileSync(bench.path(name), "utf8"),
    lines: (name: string) => bench.read(name).trim().split("\n"),
    /** The PGN with its line breaks undone. */
    pgn: () => bench.read("games.pgn").replace(/\s+/g, " "),
    file(name: string, content: string | Buffer) {
      writeFileSync(bench.path(name), content);
      return bench.path(name);
    },
    async play(first: string, second: string, flags: string, ...more: string[]) {
      const words = [first, second, "--pgn", bench.path("games.pgn"), ...flags.split(" "), ...more];
      process.stderr.write = (text) => Boolean((bench.messages += text));
      try {
        return await playMatch(planFromArguments(words), new AbortController().signal);
      } finally {
        process.stderr.write = write;
      }
    },
    refusal: (first: string, second: string, flags: string, ...more: string[]) =>
      bench.play(first, second, flags, ...more).then(
        () => "it was played",
        (error) => `${error.name}: ${error.message}`,
      ),
  };
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), "snail match "));
    bench.messages = "";
  });
  afterEach(() => rmSync(folder, { recursive: true, force: true }));
  return bench;
}
