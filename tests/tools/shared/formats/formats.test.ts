import { expect } from "chai";
import { setTimeout } from "node:timers/promises";
import { constants, gunzipSync, gzipSync } from "node:zlib";
import { makeFen } from "../../../../engine/chess/fen";
import { Game } from "../../../../engine/chess/game";
import { readEpd } from "../../../../tools/shared/formats/epd";
import { LONGEST_LINE, readLines, readText } from "../../../../tools/shared/formats/lines";
import { readPgn } from "../../../../tools/shared/formats/pgn";
import { scratchFiles } from "../../../support/scratch-files";

async function all(source) {
  const items = [];
  for await (const item of source) items.push(item);
  return items;
}

async function read(reader, path, options = {}) {
  const skips = [];
  const items = await all(reader(path, { ...options, onSkip: (text) => skips.push(text.replace(path, "")) }));
  return { items, skips };
}

const failureOf = (promise) => promise.then(String, (error) => `${error.name}: ${error.message}`);

describe("the lines of a file", () => {
  const file = scratchFiles();
  const linesOf = async (path) => (await all(readLines(path))).flat();
  const LINES = Array.from({ length: 12_000 }, (_, index) => `Müller é ${index}`);
  const text = LINES.join("\n");
  const forms = {
    "UTF-8 with a mark": `\uFEFF${text}`,
    CRLF: LINES.join("\r\n"),
    "bare CR": LINES.join("\r"),
    "Latin-1": Buffer.from(text, "latin1"),
    "UTF-16 with no mark": Buffer.from(text, "utf16le"),
    "gzipped big-endian UTF-16": gzipSync(Buffer.from(`\uFEFF${text}`, "utf16le").swap16()),
    "two gzip members": Buffer.concat([gzipSync(text.slice(0, 999)), gzipSync(text.slice(999))]),
  };
  for (const [name, content] of Object.entries(forms)) {
    it(`are the same in ${name}`, async () => {
      expect((await linesOf(file(content))).join("\n")).to.equal(text);
    });
  }

  it("keep every alphabet to the end of a long file of marked UTF-16", async () => {
    const wide = "Benkő Алехин ♞ 🐌\r\n".repeat(9000);
    for (const bytes of [
      Buffer.from(`\uFEFF${wide}`, "utf16le"),
      Buffer.from(`\uFEFF${wide}`, "utf16le").swap16(),
    ]) {
      expect((await all(readText(file(bytes)))).join("")).to.equal(wide.replaceAll("\r", ""));
    }
  });

  it("keep the letters of games that were saved in different ways", async () => {
    const game = '[White "Müller, Jürgen"]\r\n\r\n1. e4 {Weiß steht besser} *\r\n\r\n';
    const pair = Buffer.concat([Buffer.from(game, "latin1"), Buffer.from(game)]);
    const pieces = await all(readText(file(Buffer.concat(Array(600).fill(pair)))));
    expect(pieces.join("")).to.equal(game.replaceAll("\r", "").repeat(1200));
  });

  it("keep an accent that comes late", async () => {
    for (const encoding of ["utf8", "latin1"] as const) {
      const lines = await linesOf(file(Buffer.from(`${"plain\n".repeat(40_000)}José`, encoding)));
      expect(lines.at(-1)).to.equal("José");
    }
  });

  it("are cut when endless, and the text comes in bounded pieces of whole characters", async () => {
    const endless = "♞".repeat(300_000);
    const path = file(gzipSync(endless));
    const pieces = await all(readText(path));
    expect(pieces.join("")).to.equal(endless);
    expect(Math.max(...pieces.map((piece) => piece.length))).to.be.below(50_000);
    expect(await linesOf(path)).to.deep.equal([endless.slice(0, LONGEST_LINE)]);
  });

  it("give a slow reader everything before the place where a gzip file was cut", async () => {
    const packed = gzipSync(Array.from({ length: 40_000 }, (_, index) => `${index ** 3}\n`).join(""));
    for (const length of [900, 66_000, 140_000, packed.length - 4]) {
      const cut = packed.subarray(0, length);
      let read = "";
      const readSlowly = async () => {
        for await (const piece of readText(file(cut))) read += await setTimeout(2, piece);
      };
      expect(await failureOf(readSlowly())).to.contain("the gzip data is damaged");
      expect(read).to.equal(gunzipSync(cut, { finishFlush: constants.Z_SYNC_FLUSH }).toString());
    }
  });

  it("are none in an empty file", async () => expect(await linesOf(file(""))).to.deep.equal([]));

  it("are refused with the cause for what is no text", async () => {
    expect(await failureOf(linesOf(file()))).to.match(/^InputError: cannot read .*does not exist/);
    const tar = `${"games.pgn".padEnd(100, "\0")}0000644`;
    const noise = gzipSync(text).subarray(10);
    const zip = Buffer.concat([Buffer.from("PK\x03\x04\x14\0\0\0\b\0games.pgn"), noise]);
    const sqlite = "SQLite format 3\0\x10\0\x01\x01\0@  ".padEnd(4096, "\0");
    for (const binary of [zip, tar, noise, gzipSync(noise), sqlite]) {
      expect(await failureOf(linesOf(file(binary)))).to.contain("is not a text file");
    }
  });
});

describe("reading PGN", () => {
  const file = scratchFiles();
  const GOOD = '[Event "Good"]\n\n1. d4 d5 1/2-1/2\n';
  async function games(content, options?) {
    const { items, skips } = await read(readPgn, file(content), options);
    const lines = items.map((game) =>
      [...new Game(game.setup, game.moves).sanMoves(), game.result].join(" "),
    );
    return { items, skips, lines };
  }

  it("keeps the main line, past comments, variations and glyphs", async () => {
    const { lines, skips } = await games(
      '% escaped\n{intro}\n[Event "A"]\n\n[Result "0-1"]\n1.e4!? $1 {a ( [%clk 1:00]\n; b} 1...e6 (1... c5 {)} (1... d5 1-0))\n' +
        "2 e5 +/- d5 N ; rest {\n3. exd6 e.p. 3. ... Bxd6= 4.Nf3 Nf6 5.Bb5+ c6 6.0-0 O-O",
    );
    expect([lines, skips]).to.deep.equal([["e4 e6 e5 d5 exd6 Bxd6 Nf3 Nf6 Bb5+ c6 O-O O-O 0-1"], []]);
  });

  it("reads tags with escaped and with bare quotes", async () => {
    const { items } = await games('[White "A \\"B\\" \\\\"] [Black "C "D" E"]\n[Site "C:\\"]\n*');
    expect([...items[0].tags.values()]).to.deep.equal(['A "B" \\', 'C "D" E', "C:\\"]);
  });

  it("tells games apart without results, moves or tags", async () => {
    const { lines } = await games(
      '1. e4 e5\n1. c4 c5\n[Event "A"]\n[Event "B"]\n1. Nf3\n[Event "C"] 1. g3 ½-½',
    );
    expect(lines).to.deep.equal(["e4 e5 *", "c4 c5 *", "*", "Nf3 *", "g3 1/2-1/2"]);
  });

  it("starts from the FEN tag, in Chess960 if the game says so", async () => {
    const { lines } = await games(
      '[Variant "fischerandom"]\n[FEN "1k6/8/8/8/8/8/8/1K1R4 w K - 0 1"]\n1. O-O *',
    );
    expect(lines).to.deep.equal(["O-O *"]);
  });

  it("ends the moves at a null move", async () => {
    expect((await games("1. e4 Z0 2. d4 1-0 1. d4 d5 2. -- c5 0-1")).lines).to.deep.equal([
      "e4 1-0",
      "d4 d5 0-1",
    ]);
  });

  it("reads a null move in each of its spellings", async () => {
    for (const word of ["<>", "--", "--!?", "Z0", "0000", "@@@@", "null", "pass"]) {
      const { lines, skips } = await games(`1. e4 ${word} 2. d4 * 1. e4 1...${word} 2. d4 *`);
      expect([lines, skips], word).to.deep.equal([["e4 *", "e4 *"], []]);
    }
  });

  it("reads a tag that is spread over lines, and counts them", async () => {
    const { items, skips } = await games(
      '[\nRound\n"1"\n]\n[Site "Far\n  away"]\n[\nBoard\n2\n] [Date ]\n* 1. e5',
    );
    expect([...items[0].tags.values()]).to.deep.equal(["1", "Far away", "2", ""]);
    expect(skips.join()).to.match(/^:11: game 2/);
  });

  it("knows Chess960 by its start or its castling, and not by stale rights", async () => {
    const start = async (fen, moves = "") => {
      const { items } = await games(`[FEN "${fen} - 0 1"]\n${moves} *`);
      return makeFen(items[0].setup).split(" ")[2];
    };
    expect(await start("bqnrnkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNRNKRB w KQkq")).to.equal("GDgd");
    expect(await start("5kr1/8/8/8/8/8/8/5KR1 w Kk", "1. Rh1 O-O")).to.equal("Gg");
    expect(await start("r4rk1/8/8/8/8/8/8/R4RK1 w KQkq", "1. Kg2")).to.equal("-");
    expect(await start("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq")).to.equal("KQkq");
  });

  it("tells the names of Chess960 from those of other games with its start", async () => {
    const count = async (variant) => (await games(`[Variant "${variant}"]\n1. e4 *`)).items.length;
    for (const name of [
      "Chess960",
      "chess 960",
      "Fischer Random Chess",
      "FRC",
      "DFRC",
      "wild/fr",
      "Schach960",
    ]) {
      expect(await count(name), name).to.equal(1);
    }
    for (const name of ["Atomic960", "Crazyhouse 960", "3check960", "Fischer Antichess", "Double Chess"]) {
      expect(await count(name), name).to.equal(0);
    }
  });

  it("replays only as many plies as asked", async () => {
    expect((await games('[Event "A"]\n1. e4 e5 2. Ke8 *', { plies: 2 })).lines).to.deep.equal(["e4 e5 *"]);
  });

  const faults = {
    "an illegal move": [
      '[Event "A"]\n1. e4\ne5 2. Ke3 *',
      ':3: game 1: move 2. "Ke3": no white king can go to e3',
    ],
    "an open comment": ['[Event "A"]\n1. e4 { oops\n1-0', ":2: game 1: a comment is never closed"],
    "an open variation": ['[Event "A"]\n1. e4 (1. d4 1-0', ":2: game 1: a variation is never closed"],
    "a broken tag": ['[Event "A"]\n[Site "B\n1. e4 *', ':2: game 1: "[Site \\"B" is not a tag'],
    "a bad FEN": ['[FEN "8/8/8/8/8/8/8/8 w - -"]\n*', ":1: game 1: White has no king"],
    "another variant": [
      '[Variant "Atomic"]\n1. e4 *',
      ':1: game 1: the variant "Atomic" is not chess or Chess960',
    ],
    "endless moves": ["Nf3 Nf6 Ng1 Ng8 ".repeat(6000), ":1: game 1: it has more than 20000 plies"],
  };
  for (const [name, [text, message]] of Object.entries(faults)) {
    it(`reports ${name} with its place, and goes on`, async () => {
      const { lines, skips } = await games(`${text}\n\n${GOOD}`);
      expect([lines, skips]).to.deep.equal([["d4 d5 1/2-1/2"], [message]]);
    });
  }

  it("reads a file that is all one line, with a huge comment", async () => {
    const { lines, skips } = await games(
      `{${"x ".repeat(200_000)}} ${GOOD.replaceAll("\n", " ").repeat(2500)}`,
      { plies: 0 },
    );
    expect([lines.length, skips]).to.deep.equal([2500, []]);
  });

  it("keeps the games before the place where a gzip file was cut", async () => {
    const { items, skips } = await games(
      gzipSync(GOOD.repeat(50), { level: 0 }).subarray(0, 15 + GOOD.length * 20 + 20),
    );
    expect(items).to.have.length(20);
    expect(skips.join()).to.match(/^:63: the gzip data is damaged/);
  });
});

describe("reading EPD", () => {
  const file = scratchFiles();
  const KINGS = "4k3/8/8/8/8/8/8/4K2R";
  async function records(content) {
    const { items, skips } = await read(readEpd, file(content));
    return {
      skips,
      items: items.map(({ setup, operations }) => [makeFen(setup), Object.fromEntries(operations)]),
    };
  }

  it("takes the counters from a FEN or from opcodes", async () => {
    const { items } = await records(`${KINGS} w K - 3 9\n${KINGS} b - - hmvc 4; fmvn 7;\n${KINGS} w bm Rh8+`);
    expect(items.map(([fen]) => fen.slice(KINGS.length))).to.deep.equal([
      " w K - 3 9",
      " b - - 4 7",
      " w - - 0 1",
    ]);
  });

  it("splits operations, even where a semicolon is quoted or forgotten", async () => {
    const { items } = await records(`${KINGS} w K - 0 1 bm O-O, Rh8+ id "a; \\"b\\""; noop;D1 15`);
    expect(items[0][1]).to.deep.equal({ bm: ["O-O", "Rh8+"], id: ['a; "b"'], noop: [], d1: ["15"] });
  });

  it("passes over comments, and reports bad lines with their place", async () => {
    const { items, skips } = await records(
      `# title\n\n8/8 w - -\n${"x".repeat(300_000)}\n${KINGS} x\n${KINGS} w - -`,
    );
    expect(items).to.have.length(1);
    expect(skips).to.deep.equal([
      ":3: a FEN has 8 ranks, but this has 2",
      ":4: the line is too long to be EPD",
      ':5: the side to move must be w or b, not "x"',
    ]);
  });
});
