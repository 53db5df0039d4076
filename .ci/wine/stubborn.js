/** A UCI engine that notes its arguments, never moves, and stays when its input closes. */
const { writeFileSync } = require("node:fs");
const { createInterface } = require("node:readline");

const ANSWERS = { uci: "uciok", isready: "readyok" };

writeFileSync("arguments.txt", `${process.argv.slice(2).join("\n")}\n`);
createInterface({ input: process.stdin }).on("line", (line) => ANSWERS[line] && console.log(ANSWERS[line]));
setInterval(() => {}, 1000);
