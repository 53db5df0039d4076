import { expect } from "chai";
import { Chess } from "chess.js";
import fs, { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readGames } from "../../engine";
import { Game } from "../../engine/chess/game";
import { legalMoves } from "../../engine/chess/legal-moves";
import { makeSan } from "../../engine/chess/san";
import { nodeFiles } from "../../engine/host/node/files";
import { loadIni } from "../../engine/settings/ini";
import { SettingsStack } from "../../engine/settings/stack";
import { LogFile } from "../../protocol/log/log-file";
import { gameAfter } from "../support/games";
import { useScratchFolder } from "../support/scratch-folder";
import { Gui, uciGui, withoutInfo, xboardGui } from "./support/scripted";

describe("the log", () => {
  const scratch = useScratchFolder();
  const folder = () => join(scratch.path, "deep", "logs");
  const logging = () => ({ Log: true, LogDir: folder() });
  const logs = () =>
    readdirSync(folder())
      .sort()
      .map((name) => readFileSync(join(folder(), name), "utf8"));
  /** The first column of each log, below its titles. */
  const games = () =>
    logs().map((log) =>
      log
        .split(/^Move .*\n/m)[1]
        .split("\n\n")[0]
        .trim()
        .split("\n")
        .map((line) => (/^\d/.test(line) ? line.slice(0, 15).trim() : line.replace(/ +/, " ")))
        .join(" "),
    );
  const movesRead = () => logs().flatMap((log) => [...readGames(log)].map(({ moves }) => moves.join(" ")));
  const play = async (gui: Gui, position: string, move: string) => {
    await gui.say(`position ${position}`, "go depth 5");
    return withoutInfo(await gui.finish(move));
  };

  it("starts with the version, the settings and the hash really allocated", async () => {
    const gui = await xboardGui({ ...logging(), Hash: 2 });
    await gui.say("memory 68", "name Some One", "go", "?");
    const [log] = logs();
    expect(log).to.match(/^Snail \d+\.\d+/);
    for (const text of ["Some One", "Preset=modern", "NullMove=on", "209,714 records in 2,097,140 bytes"])
      expect(log).to.contain(text);
    expect(log).to.match(/^Note +Hash 2 \(snail.ini line 3\) outranks the 68/m);
  });

  it("has each move as soon as it is made, with its figures under their titles", async () => {
    const gui = await xboardGui(logging());
    await gui.say("level 0 1 0", "e2e4");
    await gui.finish("e5 Nf3 Nc6");
    const [titles, theirs, ours] = logs()[0].trimEnd().split("\n").slice(-3);
    expect(theirs).to.equal("1. e4");
    expect(ours).to.match(/^1\.\.\. e5 +\+0\.25 +5\/9 +12,345 +10,037 +[\d.]+ +[\d.]+ +0\.7% {2}e5 Nf3 Nc6$/);
    const columnEnds = (line: string) =>
      [...line.slice(15).matchAll(/\S+/g)].map((m) => m.index + m[0].length);
    expect(columnEnds(ours).slice(0, 7)).to.deep.equal(columnEnds(titles).slice(0, 7));
  });

  it("is one file for each game, with takebacks, changes and the result", async () => {
    const gui = await xboardGui(logging());
    await gui.say("e2e4");
    await gui.finish("e5");
    await gui.say("remove", "option MultiPV=2", "d2d4");
    await gui.finish("d5");
    await gui.say("force", "c2c4", "result 1-0 {Black resigns}", "new", "go");
    await gui.finish("c4");
    expect(games()).to.deep.equal([
      "1. e4 1... e5 Takeback 2 plies 1. d4 Changed MultiPV=2 1... d5 2. c4 Result 1-0 {Black resigns}",
      "1. c4",
    ]);
    expect(movesRead()).to.deep.equal(["d4 d5 c4", "c4"]);
  });

  it("in a later format is refused, and not misread", async () => {
    await (await xboardGui(logging())).say("go", "?");
    expect(() => [...readGames(logs()[0].replace(/^(Format +)2$/m, "$13"))]).to.throw(/of a later Snail/);
  });

  it("leads with the clock and what differs from the preset, and says which choice has no effect", async () => {
    const gui = await xboardGui({ ...logging(), Preset: "classic", NullMove: false, Improving: true });
    await gui.say("level 40 1:30 2", "go", "?");
    const [, clock, preset, differs] = logs()[0].split("\n");
    expect([clock, preset]).to.deep.equal(["Clock     90 s for 40 moves + 2 s a move", "Preset    classic"]);
    expect(differs).to.match(/^Differs +LogDir=/);
    expect(logs()[0].split("\nStarted")[0]).to.match(/NullMove=off\s+Improving=on$/);
    expect(logs()[0]).to.match(
      /^Note +Improving=on \(snail.ini line 5\) has no effect: ReverseFutility is off/m,
    );
  });

  it("marks a swing, and ends with a summary and the PGN of the moves that stood", async () => {
    const gui = await xboardGui(logging());
    await gui.say('name A "B"');
    const moves = [
      ["e2e4", "e5", 20],
      ["g1f3", "Qh4", -900],
      ["remove"],
      ["g1f3", "Nc6", 10],
      ["f3e5", "Nxe5", 280],
    ];
    for (const [theirs, ours, cp] of moves) {
      await gui.say(theirs);
      if (ours) await gui.finish(ours, { score: { cp } });
    }
    await gui.say("result 0-1 {White resigns}");
    const [, table, summary, tags, pgn] = logs()[0].split("\n\n");
    expect(table.match(/^Swing.*/gm)).to.deep.equal([
      "Swing     +0.20 to -9.00 between 1... e5 and 2... Qh4",
      "Swing     +0.10 to +2.80 between 2... Nc6 and 3... Nxe5",
    ]);
    expect(summary).to.match(
      /^Opening +\w.*\nSummary +3 searched.*\nDepth +5 .*\nSpeed +10,037 nodes a second, 37,035 in all\nTime .*\nTurns +\+0.10 to \+2.80 [^\n]*$/m,
    );
    expect(tags).to.contain('[White "A \\"B\\""]\n[Black "Snail');
    const game = new Chess();
    game.loadPgn(pgn);
    expect(game.history().join(" ")).to.equal("e4 e5 Nf3 Nc6 Nxe5 Nxe5");
    expect(pgn).to.match(/\{\+2.80\/5, White resigns\}\s+0-1\n$/);
  });

  it("says what changed when snail.ini is read again for a new game", async () => {
    const write = (text) => scratch.write("snail.ini", `LogDir=${folder()}\n${text}`);
    const read = () => loadIni(nodeFiles, join(scratch.path, "snail.ini"));
    write("NullMove = off");
    const gui = new Gui(new SettingsStack(read(), {}, read));
    await gui.say("uci");
    write("Hash = 8\nnonsense");
    await gui.say("isready");
    expect(gui.settings.NullMove).to.equal(false);
    expect((await gui.say("ucinewgame", "ucinewgame")).join()).to.match(
      /^info string .*line 3: expected Key = Value, not 'nonsense'$/,
    );
    await play(gui, "startpos", "e4");
    expect(gui.search.settings).to.include({ NullMove: true, Hash: 8 });
    expect(logs()[0].match(/has changed.*/g)).to.deep.equal([
      "has changed: Hash=8 (was 64), NullMove=on (was off)",
    ]);
  });

  it("is not made when it is off, for a game without moves or for a ponder miss", async () => {
    await (await xboardGui({ ...logging(), Log: false })).say("go", "?", "analyze", "exit");
    await (await xboardGui(logging())).say("result *", "new", "force", "e2e4", "new");
    await (await uciGui(logging())).say("ucinewgame", "go ponder wtime 5", "stop");
    expect(existsSync(folder())).to.equal(false);
  });

  it("tells a new UCI game from the old one without ucinewgame", async () => {
    const gui = await uciGui(logging());
    await play(gui, "startpos", "e4");
    await play(gui, "startpos moves e2e4 e7e5", "Nf3");
    await play(gui, "startpos moves d2d4", "d5");
    await play(gui, "fen 6k1/8/6K1/8/8/8/8/1R6 w - - 0 9", "Rb8");
    await gui.conversation.finish();
    expect(movesRead()).to.have.members(["e4 e5 Nf3", "d4 d5", "Rb8#"]);
    expect(logs().join()).to.match(/^Result +1-0 \{White mates\}/m);
  });

  it("keeps unrelated searches in one file, from any number of engines, and each is read as a game", async () => {
    const openings = legalMoves(new Game().board).map((move) => makeSan(new Game().board, move));
    const lasting = await uciGui(logging());
    for (const [index, opening] of openings.entries()) {
      const gui = index % 2 ? lasting : await uciGui(logging());
      await play(gui, `fen ${gameAfter(opening).fen()}`, "Nf6");
      await (gui === lasting ? gui.say("ucinewgame") : gui.conversation.finish());
    }
    // Midnight may fall in between.
    expect(readdirSync(folder()).join(" ")).to.match(/^(snail-\d{8}-searches\.log ?){1,2}$/);
    expect(logs().flatMap((log) => [...readGames(log)].map(({ fen, moves }) => [fen, moves]))).to.deep.equal(
      openings.map((opening) => [gameAfter(opening).fen(), ["Nf6"]]),
    );
  });

  it("follows a game that comes as a new FEN for every move", async () => {
    const gui = await uciGui(logging());
    await play(gui, "startpos", "e4");
    await play(gui, `fen ${gameAfter("e4 c5").fen()}`, "Nf3");
    await play(gui, `fen ${gameAfter("e4 c5").fen()} moves g1f3 d7d6`, "d4");
    expect(games()).to.deep.equal(["1. e4 1... c5 2. Nf3 2... d6 3. d4"]);
  });

  it("keeps an opponent's name as text on one line, and only its letters in the file's name", async () => {
    const gui = await uciGui(logging());
    await gui.say('setoption name UCI_Opponent value ../"Zoë"\\ \u001b[2J\u2028x');
    await play(gui, "startpos", "e4");
    expect(logs()[0]).to.contain('\nOpponent  ../"Zoë"\\ ?[2J?x\n');
    expect(readdirSync(folder())[0]).to.match(/^snail-[\d-]+-vs-Zoë_2J_x\.log$/);
  });

  it("names the opponent in its PGN and in a review without UCI's title, rating and kind", async () => {
    const gui = await uciGui(logging());
    await gui.say("setoption name UCI_Opponent value none 1850 human Ann Lee");
    await play(gui, "startpos", "e4");
    await gui.say("ucinewgame");
    expect(logs()[0]).to.contain('[Black "Ann Lee"]');
    expect([...readGames(logs()[0])][0].tags.Black).to.equal("Ann Lee");
  });

  it("is named for its opponent and for how the game went for Snail", async () => {
    const gui = await xboardGui(logging());
    for (const result of ["1-0 {Black resigns}", "0-1", "1/2-1/2 {Agreed}", "*"]) {
      await gui.say("new", "name HoiChess 0.22.0", "e2e4");
      await gui.finish("e5", { score: { mate: -9 } });
      await gui.say(`result ${result}`);
    }
    expect(readdirSync(folder()).map((name) => name.split("-vs-")[1])).to.have.members(
      ["lost-1-0", "won-0-1", "drawn", "losing"].map((end) => `HoiChess_0.22.0-${end}.log`),
    );
  });

  it("has a legend, and marks a ponder hit but not a miss", async () => {
    const gui = await xboardGui(logging());
    await gui.say("hard");
    for (const [theirs, ours] of [
      ["e2e4", "e5 Nf3"],
      ["g1f3", "Nc6 Bb5"],
      ["f1c4", "Bc5"],
    ]) {
      await gui.say(theirs);
      await gui.finish(ours);
    }
    expect(logs()[0]).to.match(/^Legend +Score: .*\nMove /m);
    expect(
      logs()[0]
        .match(/^\d.*(?= \(ponder hit\)$)/gm)!
        .join(),
    ).to.match(/^2\.\.\. Nc6 .* Nc6 Bb5$/);
    expect(movesRead()).to.deep.equal(["e4 e5 Nf3 Nc6 Bc4 Bc5"]);
  });

  it("of analysis is one file under one header, with each position's last lines, and holds no game", async () => {
    const gui = await xboardGui(logging());
    await gui.say("force", "analyze");
    gui.search.report("d4 d5", { depth: 3 });
    gui.search.report("c4 e5", { rank: 2 });
    await gui.finish("e4 c5");
    await gui.say("e2e4");
    await gui.conversation.finish();
    expect(readdirSync(folder())).to.deep.equal(["snail-analysis.log"]);
    expect(logs()[0].match(/^(Snail|Analysis +\S+|\d+\.+ \S+)/gm)).to.deep.equal([
      "Snail",
      "Analysis  rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR",
      "1. e4",
      "1. c4",
      "Analysis  rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR",
      `1... ${makeSan(gui.search.game.board, legalMoves(gui.search.game.board)[0])}`,
    ]);
    expect(movesRead()).to.deep.equal([]);
  });

  it("of analysis keeps only one older file when it is full", async () => {
    const gui = await uciGui(logging());
    await gui.say("go infinite", "stop");
    for (const filler of ["a", "b"]) {
      fs.appendFileSync(join(folder(), "snail-analysis.log"), filler.repeat(1 << 20));
      await gui.say("go infinite", "stop");
    }
    const [old, fresh, ...others] = logs();
    expect([old.at(-1), others]).to.deep.equal(["b", []]);
    expect(fresh).to.match(/^Snail [^]{0,5000}\nAnalysis .*\n.*\n$/);
  });

  it("never overwrites another that started in the same millisecond", () => {
    const started = new Date();
    for (const text of ["first", "second"]) {
      const file = new LogFile(folder(), started, expect.fail);
      file.write([text]);
      file.close();
    }
    expect(logs()).to.deep.equal(["first\n", "second\n"]);
  });

  it("in a folder that cannot be made gets one message, and play goes on", async () => {
    const gui = await uciGui({ Log: true, LogDir: join(scratch.write("file", ""), "logs") });
    expect((await play(gui, "startpos", "e4")).join()).to.match(/^bestmove e2e4,info string No log in /);
    await gui.say("ucinewgame");
    expect(await play(gui, "startpos", "d4")).to.deep.equal(["bestmove d2d4"]);
  });

  it("on a disk that fills up gets one message, and play goes on", async () => {
    const gui = await uciGui(logging());
    await play(gui, "startpos", "e4");
    const { writeFileSync } = fs;
    fs.writeFileSync = () => {
      throw Object.assign(new Error("no space left"), { code: "ENOSPC" });
    };
    try {
      expect((await play(gui, "startpos moves e2e4 e7e5", "d4")).join()).to.match(
        /^bestmove d2d4,info string No log/,
      );
      expect(await play(gui, "startpos moves e2e4 e7e5 d2d4", "d6")).to.deep.equal(["bestmove d7d6"]);
    } finally {
      fs.writeFileSync = writeFileSync;
    }
  });
});
