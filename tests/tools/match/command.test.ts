import { expect } from "chai";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { matchBench, scripted, SCRIPTED_ENGINE } from "./scripted";

const SNAIL = join(__dirname, "..", "..", "..", "dist", "snail.js");

describe("a match with a setting that Snail cannot follow", () => {
  const bench = matchBench();

  it("passes on Snail's warning, once", async () => {
    const snail = "snail --hash 1 --set Log=off --set NetFile=missing.nnue";
    await bench.play(snail, scripted(), "--games 2 --concurrency 2 --depth 1 --max-moves 1 --name1 Ours");
    expect(bench.messages.match(/^Ours says: .*missing\.nnue/gm)).to.have.length(1);
  });
});

(process.platform === "win32" ? describe.skip : describe)("a match that is ended by a signal", () => {
  const bench = matchBench();

  /** Its engine loses one game and hangs in the next, holding a connection that closes only when it dies. */
  async function endWith(signal: NodeJS.Signals) {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const stubborn = bench.file(
      "stubborn.js",
      `let games = 0;
       const write = process.stdout.write.bind(process.stdout);
       process.stdout.write = (text) => {
         if (!text.startsWith("resign") || ++games < 2) return write(text);
         require("net").connect(${(server.address() as AddressInfo).port}, "127.0.0.1", () =>
           Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0));
       };
       require(${JSON.stringify(SCRIPTED_ENGINE)});`,
    );
    const engines = [scripted("--speaks xboard"), `"${stubborn}" --speaks xboard --fault "say resign"`];
    const flags = ["--protocol", "xboard", "--json", "--pgn", bench.path("games.pgn")];
    const match = spawn(process.execPath, [SNAIL, "match", ...engines, ...flags]);
    let output = "";
    match.stdout.on("data", (text) => (output += text));
    const [connection] = await once(server, "connection");
    match.kill(signal);
    const [[status]] = await Promise.all([once(match, "close"), once(connection.resume(), "close")]);
    server.close();
    return { status, output };
  }

  it("keeps and reports the finished games on Ctrl-C, and blames no engine for the rest", async () => {
    const { status, output } = await endWith("SIGINT");
    expect(status).to.equal(130);
    expect(JSON.parse(output)).to.include({ complete: false, games: 1, wins: 1 });
    expect(bench.pgn().match(/\[Event /g)).to.have.length(1);
  });

  it("takes a hung engine with it even when it is killed outright", async () => {
    expect(await endWith("SIGKILL")).to.deep.equal({ status: null, output: "" });
    expect(bench.pgn()).to.include("Black resigns");
  });
});
