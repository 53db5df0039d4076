/**
 * A stand-in engine for testing the match runner. It plays the first legal move in alphabetical order, or the
 * next move of --line if that is legal, and misbehaves on request.
 */
const { Chess } = require("chess.js");
const { appendFileSync } = require("node:fs");
const { createInterface } = require("node:readline");
const { parseArgs } = require("node:util");

const { values: flags } = parseArgs({
  options: {
    speaks: { type: "string", default: "uci" }, // uci, xboard, or old (xboard without ping and setboard)
    fault: { type: "string" }, // what it does instead of moving
    "at-move": { type: "string", default: "1" }, // counted over the life of the process
    line: { type: "string", default: "" },
    score: { type: "string", default: "0" },
    guess: { type: "string", default: "right" }, // whether its ponder move will be played
    log: { type: "string" }, // gets its process id, then every line it reads
  },
});

const say = (...lines) => process.stdout.write(lines.map((line) => `${line}\r\n`).join(""));
const log = (line) => flags.log && appendFileSync(flags.log, `${line}\n`);
const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
const isUci = flags.speaks === "uci";
let chess = new Chess();
let movesMade = 0;
let isForced = false;
let editing;

function choose(place = 0) {
  const legal = chess.moves().sort();
  const wanted = flags.line.split(" ")[chess.history().length];
  return legal.length > 0 && chess.move(legal.includes(wanted) ? wanted : legal.at(place));
}

function move() {
  const fault = ++movesMade >= Number(flags["at-move"]) && flags.fault;
  if (fault === "crash") {
    console.error("out of cheese");
    process.exit(3);
  }
  if (fault === "hang") sleep(Infinity);
  if (fault === "slow") sleep(300);
  if (fault?.startsWith?.("say ")) return say(fault.slice(4));
  const played = choose();
  if (!isUci) return say(`3 ${flags.score} 0 10 ${played.san}`, `move ${played.san}`);
  const guess = choose(flags.guess === "right" ? 0 : -1);
  say(`info depth 3 score cp ${flags.score} pv ${played.lan}`, "info depth 3 multipv 2 score cp -77");
  say(`bestmove ${played.lan}${guess ? ` ponder ${guess.lan}` : ""}`);
}

function uci(word, rest) {
  if (word === "uci") {
    say("id name Scripted", "option name Hash type spin default 1 min 1 max 64");
    say(
      "option name Ponder type check default false",
      "option name Own Book type check default true",
      "uciok",
    );
  } else if (word === "isready") say("readyok");
  else if (word === "position") {
    const [start, moves] = rest.split(" moves ");
    chess = start === "startpos" ? new Chess() : new Chess(start.slice(4));
    for (const text of moves?.split(" ") ?? []) chess.move(text);
  } else if (word === "stop") say("bestmove a1a1");
  else if (word === "ponderhit" || (word === "go" && !rest.startsWith("ponder"))) move();
}

function edit(word) {
  if (word === "#") for (const { square } of chess.board().flat().filter(Boolean)) chess.remove(square);
  else if (word === "c") editing = "b";
  else if (word === ".") [editing, chess] = [undefined, new Chess(chess.fen())];
  else chess.put({ type: word[0].toLowerCase(), color: editing }, word.slice(1));
}

function xboard(word, rest) {
  if (editing) edit(word);
  else if (word === "uci") say("Error (unknown command): uci");
  else if (word === "protover" && flags.speaks === "old") say("feature done=1");
  else if (word === "protover") {
    say("feature done=0", 'feature myname="Scripted X" ping=1 setboard=1 usermove=1 memory=1 nps=1 san=1');
    say('feature option="Book -check 1" option="Style -combo *Calm /// Wild" done=1');
  } else if (word === "ping") say(`pong ${rest}`);
  else if (word === "new" || word === "setboard") chess = new Chess(rest || undefined);
  else if (word === "edit") editing = "w";
  else if (word === "force") isForced = true;
  else if (word === "go") {
    isForced = false;
    move();
  } else if (word === "usermove" || /^[a-h]\d[a-h]\d/.test(word)) {
    chess.move(rest || word);
    if (!isForced) move();
  }
}

log(`pid ${process.pid}`);
createInterface({ input: process.stdin }).on("line", (line) => {
  log(line);
  const [word, ...rest] = line.split(" ");
  if (word === "quit") process.exit(0);
  (isUci ? uci : xboard)(word, rest.join(" "));
});
