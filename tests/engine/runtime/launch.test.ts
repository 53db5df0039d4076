import { expect } from "chai";
import { parseFen, START_FEN } from "../../../engine/chess/fen";
import { MEGABYTE } from "../../../engine/core/addresses";
import { programHost } from "../../../engine/host/node/program";
import { Program } from "../../protocol/support/program";
import { withEngine } from "../../support/engines";

/** What the built program tells the user before its first move, when Node runs it with `nodeFlag`. */
async function noticesUnder(nodeFlag: string, hash: number, threads = 1): Promise<string[]> {
  const snail = new Program(
    ["--set", "Log=off", "--set", "Backend=wasm", "--set", `Threads=${threads}`, "--hash", String(hash)],
    undefined,
    [nodeFlag],
  );
  try {
    const said = await snail.ask(["uci", "go depth 1"], /^bestmove/);
    expect(said.at(-1)).to.match(/^bestmove [a-h][12][a-h][34]/);
    return said.filter((line) => line.startsWith("info string"));
  } finally {
    snail.child.kill();
    await snail.exited;
  }
}

describe("an engine that cannot have all that it asks for", () => {
  it("plays in JavaScript where there is no WebAssembly", async () => {
    expect((await noticesUnder("--jitless", 1)).join("\n")).to.match(
      /^info string WebAssembly could not start \(.+\); using the slower JavaScript back end$/,
    );
  });

  it("halves the hash table until the memory is granted", async () => {
    // A page is 64 KB, so this allows 64 MB in all.
    expect(await noticesUnder("--wasm-max-mem-pages=1024", 256)).to.deep.equal([
      "info string the system cannot spare 256 MB for the hash table; using 32 MB",
    ]);
  });

  it("halves the threads until their heaps fit, and stays in WebAssembly", async () => {
    expect((await noticesUnder("--wasm-max-mem-pages=768", 1, 4)).join("\n")).to.match(
      /^info string 4 threads could not start \(.+\); trying 2$/,
    );
  });

  it("plays in JavaScript, with the whole table, if WebAssembly gets next to no memory", async () => {
    expect((await noticesUnder("--wasm-max-mem-pages=16", 64)).join("\n")).to.match(
      /^info string WebAssembly could not start .*JavaScript back end$/,
    );
  });

  it("starts no more than four threads for each core", () =>
    withEngine(
      { Threads: 64 },
      async (engine, notices) => {
        await engine.ready();
        expect(notices).to.deep.equal(["the system has too few cores for 64 threads; using 4"]);
        expect(engine.resources.threads).to.equal(4);
      },
      { ...programHost, cores: 1 },
    ));

  it("searches the same nodes on one thread where no memory is shared, and stops by ending it", async () => {
    const setup = parseFen(START_FEN);
    const nodesOf = async (engine) =>
      (await engine.search({ setup, limits: { depth: 7 } }).result).line.nodes;
    const expected = await withEngine({}, nodesOf);
    await withEngine(
      { Threads: 2 },
      async (engine, notices) => {
        expect(await nodesOf(engine)).to.equal(expected);
        const endless = engine.search({
          setup,
          limits: {},
          onLine: ({ depth }) => depth === 3 && endless.stop(),
        });
        expect((await endless.result).line.depth).to.be.at.least(3);
        expect(await nodesOf(engine)).to.equal(expected);
        expect(notices).to.deep.equal([
          "2 threads need a page that is cross-origin isolated and has SharedArrayBuffer; using 1",
        ]);
      },
      { ...programHost, sharesMemory: false },
    );
  });

  it("gives no move if a thread that shares no memory is ended before its first line", () =>
    withEngine(
      { IterativeDeepening: false },
      async (engine) => {
        await engine.ready();
        const search = engine.search({ setup: parseFen(START_FEN), limits: { depth: 60 } });
        setImmediate(() => search.stop());
        expect(await search.result.catch(String)).to.contain("stopped before it had a move");
      },
      { ...programHost, sharesMemory: false },
    ));

  it("takes no more than half of the machine's memory", () =>
    withEngine(
      { Hash: 2048 },
      async (engine, notices) => {
        await engine.ready();
        expect(notices).to.deep.equal(["the system cannot spare 2048 MB for the hash table; using 8 MB"]);
        expect(engine.resources.hashBytes).to.be.within(7 * MEGABYTE, 8 * MEGABYTE);
      },
      { ...programHost, memoryBytes: 16 * MEGABYTE },
    ));
});
