/** Reviews the mistake that opens each Lichess puzzle, and compares what it allows with the puzzle's themes. */
import { readFileSync } from "node:fs";
import { Theme } from "../../../engine/review/types";
import { table } from "../../../tools/shared/figures";
import { Effort, reviewAll, share } from "./reviewer";

/** Those that the total is of. */
const MAIN_THEMES: Theme[] = [
  "fork",
  "pin",
  "skewer",
  "discoveredAttack",
  "hangingPiece",
  "trappedPiece",
  "backRankMate",
  "promotion",
];
const OTHER_THEMES: Theme[] = ["mate", "capturingDefender"];

export async function measurePuzzles(file: string, count: number, effort: Effort): Promise<string[]> {
  const [head, ...rows] = readFileSync(file, "utf8")
    .trim()
    .split(/\r?\n/)
    .map((row) => row.split(","));
  const puzzles = rows.slice(0, count).map((row) => {
    const [fen, moves, themes] = ["FEN", "Moves", "Themes"].map((name) => row[head.indexOf(name)]);
    return { pgn: `[FEN "${fen}"]\n\n${moves.split(" ")[0]} *`, themes: themes.split(" ") };
  });
  const reviews = await reviewAll(
    puzzles.map(({ pgn }) => pgn),
    effort,
  );
  const moves = reviews.map(({ number, moves: [move] }) => ({ ...move, ...puzzles[number - 1] }));
  const row = (name: string, themes: Theme[]): string[] => {
    const pairs = themes.flatMap((theme) =>
      moves.map((move) => [move.themes.includes(theme), !!move.allows?.includes(theme)]),
    );
    const tagged = pairs.filter(([isTagged]) => isTagged).length;
    const named = pairs.filter(([, isNamed]) => isNamed).length;
    const both = pairs.filter((pair) => pair.every(Boolean)).length;
    return [name, String(tagged), String(named), share(both, named), share(both, tagged)];
  };
  return [
    `Marked: ${share(moves.filter(({ mark }) => mark).length, puzzles.length)} of ${puzzles.length}`,
    ...table([
      ["Theme", "Tagged", "Named", "Precision", "Recall"],
      ...MAIN_THEMES.map((theme) => row(theme, [theme])),
      row("Together", MAIN_THEMES),
      undefined,
      ...OTHER_THEMES.map((theme) => row(theme, [theme])),
    ]),
  ];
}
