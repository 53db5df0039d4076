// Prints what a folder like dist/ answers through the bench, both protocols and the library. It is the same on every Node.
const { execFileSync, spawn } = require("node:child_process");
const { resolve } = require("node:path");
const { createInterface } = require("node:readline");

const dist = resolve(process.argv[2]);
const snail = [`${dist}/snail.js`, "--set", "Log=off"];

/** A fall-back would be told among the answers, so all that is not expected is printed. */
async function talk(commands, last, expected) {
  const child = spawn(process.execPath, snail, { stdio: ["pipe", "pipe", "inherit"] });
  child.stdin.write(`${commands.join("\n")}\n`);
  let previous;
  for await (const line of createInterface({ input: child.stdout })) {
    if (last.test(line)) {
      child.stdin.end("quit\n");
      return console.log(line, /nodes \d+|(?<=^\d+ \S+ \d+ )\d+/.exec(previous)[0]);
    }
    if (!expected.test(line)) console.log(line);
    previous = line;
  }
  throw new Error(`the engine ended after "${previous}"`);
}

async function main() {
  for (const tool of [["bench"], ["perft", "4"]]) {
    const output = execFileSync(process.execPath, [...snail, ...tool], { encoding: "utf8" });
    console.log(tool[0], /^\d+ nodes/m.exec(output)[0]);
  }
  // Changing the hash table's size ends the first threads.
  const uci = ["uci", "isready", "setoption name Hash value 8", "isready", "go depth 10"];
  await talk(uci, /^bestmove/, /^(id|option|uciok|readyok|info depth) ?/);
  await talk(["xboard", "protover 2", "new", "post", "sd 10", "st 600", "go"], /^move/, /^(feature|\d+) /);
  const { move, line } = await require(`${dist}/index.js`).createEngine().bestMove({ depth: 10 });
  console.log("library", move, line.nodes);
}

main();
