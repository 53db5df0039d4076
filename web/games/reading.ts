/** Telling what a text or a file holds, and reading its games or positions. */
import { createTree, describeGame, GameTree, lineAfter, readTrees } from "../../engine";
import { count } from "../shared/notation";

/** Reading is done on the page's own thread, and these keep it short. */
const MOST_GAMES = 1000;
const MOST_MEGABYTES = 10;
const MOST_BREAKS = 6;

/** How files start that people mistake for games, each byte as a letter. */
const OTHER_FILES: [RegExp, string][] = [
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP)/s,
    "it is a picture, and Snail reads only text: a PGN, a FEN or a log",
  ],
  [
    /^(PK\p{Cc}{2}|\p{Cc}\x8b|7z\xbc\xaf|Rar!|BZh\d|\x28\xb5\x2f\xfd)/u,
    "it is a packed file, such as a zip: unpack it, and open the PGN inside",
  ],
  [/^%PDF/, "it is a PDF, and Snail reads only plain text"],
  [/^\s*<(!doctype|html)/i, "it is a web page: download the game from it as PGN"],
];
const LINK = /^\s*(https?:\/\/|www\.|[\w-]+\.(org|com|net)\/)\S*\s*$/i;
const HAS_A_GAME =
  /^\s*\[\w+\s+"|^\s*(\{[^}]*\}\s*)?\d+\s*\.+\s*([NBRQK]?[a-h]?[1-8]?x?[a-h][1-8]|O-O)|^Snail \d/m;
const AROUND_A_FEN = /^[\s"'`“”‘’]*((position\s+)?fen\b|setboard)?[\s:="'`“”‘’]*|[\s"'`“”‘’.,;]*$/gi;
const STARTS_AS_A_FEN = /^(?!1\/2)[pnbrqk1-8]\w*\/\w*(\/|$)/i;
const WHOLE_FEN = /^\s*(\w+\/){7}\w+\s+[wb]\s/;

export interface Reading {
  trees: GameTree[];
  /** Sentences on what was left out, or taken otherwise than it was written. */
  remarks: string[];
}

/** @throws with the cause, if it holds no game and no position. */
export async function readFile(file: File): Promise<Reading> {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 32).arrayBuffer()));
  const [, cause] = OTHER_FILES.find(([sign]) => sign.test(start)) ?? [];
  if (cause) throw new Error(cause);
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`it is over ${MOST_MEGABYTES} MB`);
  // Loaded only now, since it is a third of the page's size.
  const { decodeText } = await import("../../engine/text.js");
  return readText(decodeText(new Uint8Array(await file.arrayBuffer())));
}

/** @throws with the cause, if it holds no game and no position. */
export function readText(text: string): Reading {
  if (text.trim() === "") throw new Error("there is nothing in it");
  if (text.length > MOST_MEGABYTES * 2 ** 20) throw new Error(`it is over ${MOST_MEGABYTES} MB`);
  if (LINK.test(text))
    throw new Error("that is a link, and this page fetches nothing: paste the game's PGN or FEN itself");
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  if (lines.length > 1 && lines.every((line) => WHOLE_FEN.test(line))) return readPositions(lines);
  const bare = text.length < 1000 ? text.replace(AROUND_A_FEN, "") : "";
  return STARTS_AS_A_FEN.test(bare.replace(/\s*\n\s*/g, "")) ? readWrappedFen(bare) : readGames(text);
}

function readPositions(lines: string[]): Reading {
  const remarks = lines.length > MOST_GAMES ? [`Only the first ${count(MOST_GAMES)} were opened.`] : [];
  const faults: string[] = [];
  const trees = lines.slice(0, MOST_GAMES).flatMap((line, index) => {
    try {
      return readFen(line).trees;
    } catch (error) {
      faults.push(`position ${index + 1}: ${(error as Error).message}`);
      return [];
    }
  });
  if (trees.length === 0) throw new Error(faults[0]);
  return { trees, remarks: [...remarks, ...leftOut(faults)] };
}

/** A line break may stand for a space, or fall inside a field. */
function readWrappedFen(text: string): Reading {
  const [first, ...others] = text.split(/\s*\n\s*/);
  const joinings = others
    .slice(0, MOST_BREAKS)
    .reduce((starts, line) => starts.flatMap((start) => [`${start} ${line}`, start + line]), [first]);
  for (const joined of joinings.slice(0, -1))
    try {
      return readFen(joined);
    } catch {
      // The last joining's fault is the one to tell.
    }
  return readFen(joinings.at(-1)!);
}

/** It may go on with moves, as in UCI, or with the operations of EPD. */
function readFen(text: string): Reading {
  const [position, moves = ""] = text.trim().split(/\s+moves\s+(?=[a-h][1-8][a-h])/);
  const all = position.split(/\s+/);
  const fields = all.slice(0, /^\d+$/.test(all[4] ?? "") ? 6 : 4);
  const fen = fields.join(" ");
  const rightsIn = (each: string): number => each.split(" ")[2]?.replaceAll("-", "").length ?? 0;
  const [usual, shuffled] = [false, true].map((chess960) => describeGame({ fen, chess960 }).fen);
  const isDropped = rightsIn(usual) < rightsIn(fen);
  const chess960 = isDropped && rightsIn(shuffled) === rightsIn(fen) && !hasKingAstray(fen);
  const remarks = [
    fields.length < 3 &&
      `The FEN ends early, so ${fields.length < 2 ? "White moves and " : ""}nobody may castle.`,
    fields.length === 3 && "The FEN ends early, so check its castling rights.",
    chess960 && "Its castling rights fit only Chess960, so it is opened as that.",
    isDropped && !chess960 && "A right to castle was dropped, since its king or rook is not at home.",
  ];
  return {
    trees: [createTree({ fen, chess960, moves: moves.match(/\S+/g) ?? [] })],
    remarks: remarks.filter((remark) => remark !== false),
  };
}

/** Kings that may both castle face each other, even in Chess960. Else the rights are only out of date. */
function hasKingAstray(fen: string): boolean {
  const [placement, , rights] = fen.split(" ");
  const squares = placement.replace(/\d/g, (gap) => " ".repeat(Number(gap))).replaceAll("/", "");
  return /[KQ].*[kq]/.test(rights) && squares.indexOf("K") % 8 !== squares.indexOf("k") % 8;
}

function readGames(text: string): Reading {
  const trees: GameTree[] = [];
  const faults: string[] = [];
  const remarks: string[] = [];
  const refuse = (): never => {
    const isGame = HAS_A_GAME.test(text) && faults.length > 0;
    throw new Error(isGame ? faults[0] : "there is no game in it: it is not a PGN, a FEN or a Snail log");
  };
  const onSkip = (fault: string): void =>
    void (faults.push(fault) > MOST_GAMES && trees.length === 0 && refuse());
  for (const tree of readTrees(text, { onSkip })) {
    if (trees.length === MOST_GAMES) {
      remarks.push(`Only the first ${count(MOST_GAMES)} games were opened.`);
      break;
    }
    trees.push(tree);
  }
  if (trees.length === 0) refuse();
  const flaws = trees.flatMap((tree, index) => {
    const flaw = flawOf(tree);
    return flaw ? [`${trees.length > 1 ? `Game ${index + 1}` : "The game"} ${flaw}`] : [];
  });
  const others = flaws.length > 1 ? ` The list marks ${flaws.length - 1} more with such a fault.` : "";
  return {
    trees,
    remarks: [...remarks, ...leftOut(faults), ...flaws.slice(0, 1).map((flaw) => `${flaw}.${others}`)],
  };
}

function leftOut(faults: string[]): string[] {
  return faults
    .slice(0, 1)
    .map((first) => `Left out ${faults.length > 1 ? `${faults.length}, first ` : ""}${first}.`);
}

/** Why not all of the main line can be shown, as the rest of a sentence about the game. */
export function flawOf(tree: GameTree): string | undefined {
  const bad = lineAfter(tree)
    .map((id) => tree.nodes[id])
    .find(({ unplayable }) => unplayable);
  if (!tree.start) return `can be saved but not shown: ${bad?.unplayable ?? faultOfStart(tree)}`;
  return (
    bad && `stops at move ${Math.ceil(bad.ply / 2)}, since “${bad.san}” cannot be played: ${bad.unplayable}`
  );
}

function faultOfStart({ tags }: GameTree): string {
  try {
    describeGame({ fen: tags.FEN });
    return "it is a game of another variant";
  } catch (error) {
    return (error as Error).message;
  }
}
