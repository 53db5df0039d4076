import { expect } from "chai";
import { mock } from "node:test";
import { parseFen, START_FEN } from "../../../engine/chess/fen";
import { NET_ADDRESS } from "../../../engine/core/addresses";
import { Control } from "../../../engine/core/search/control";
import { ControlBlock } from "../../../engine/runtime/control-block";
import { SearchRun } from "../../../engine/runtime/search-run";
import { unsearchedLine } from "../../../engine/runtime/search-types";
import { resolveSettings } from "../../../engine/settings/presets";

const [A, B, C] = [1, 2, 3];
const line = (move, fields = {}) => ({ ...unsearchedLine([move]), depth: 5, nodes: 100, ...fields });

/** A search on a pool that reports `lines` at once, and ends when it is told to. */
function started(lines, limits = {}, waitForThreads = () => {}) {
  const control = new ControlBlock(new ArrayBuffer(NET_ADDRESS), 1);
  const heard = [];
  const request = { setup: parseFen(START_FEN), limits, onLine: (line) => heard.push(line) };
  const run = new SearchRun(request, resolveSettings());
  waitForThreads();
  let settle;
  const search = (_, onLines) => (onLines(lines), new Promise((resolve) => (settle = resolve)));
  void run.runOn({ control, run: search, stop: () => control.stop() } as never, undefined);
  const end = (best, ...helpers) => {
    control.nodes = () => best.nodes;
    settle([best, ...helpers].map((best) => ({ best })));
    return run.result;
  };
  return { run, control, heard, end, isStopped: () => control.read(Control.Stop) === 1 };
}

describe("a ponder hit", () => {
  const clock = { remaining: 60_000, increment: 0 };

  it("stops a search that has already thought for the move's share of the clock", () => {
    const { run, isStopped } = started([line(A)], { startedAt: 0 });
    run.setLimits({ clock, startedAt: 5000 });
    expect(isStopped()).to.equal(true);
  });

  it("lets a search go on that has not", () => {
    const { run, isStopped } = started([line(A)], { startedAt: 0 });
    run.setLimits({ clock, startedAt: 100 });
    expect(isStopped()).to.equal(false);
  });
});

describe("a time for the move", () => {
  it("counts from the start of the search, however long it waited for the threads", () => {
    const clock = mock.method(performance, "now", () => 0);
    const { control } = started([], { moveTime: 200 }, () => clock.mock.mockImplementation(() => 5000));
    clock.mock.restore();
    expect(control.read(Control.StartedAt)).to.equal(performance.timeOrigin + 5000);
  });
});

describe("a search whose helpers prefer another move", () => {
  const ends = [line(A), line(B), line(B)];

  it("reports their line last, and plays their move", async () => {
    const { heard, end } = started([line(A)]);
    expect((await end(...ends)).move).to.equal(B);
    expect(heard.at(-1).pv).to.deep.equal([B]);
  });

  it("keeps the first thread's move when a depth or a mate was asked for", async () => {
    for (const limits of [{ depth: 5 }, { mate: 3 }])
      expect((await started([line(A)], limits).end(...ends)).move).to.equal(A);
  });
});

describe("a mate that only a helper has proved", () => {
  it("is reported, though the move is the first thread's", async () => {
    const { heard, end } = started([line(A)]);
    await end(line(A), line(A, { score: { mate: 7 } }));
    expect(heard.at(-1).score).to.deep.equal({ mate: 7 });
  });
});

describe("a search that is cut short in an iteration", () => {
  it("reports a new best move, and plays it", async () => {
    const { heard, end } = started([line(A)]);
    expect((await end(line(B, { depth: 6, nodes: 150, bound: "lower" }))).move).to.equal(B);
    expect(heard.map(({ pv }) => pv[0])).to.deep.equal([A, B]);
  });

  it("repeats its last whole line, with the final totals, if the move stands", async () => {
    const { heard, end } = started([line(A)]);
    await end(line(A, { depth: 6, nodes: 150, bound: "lower" }));
    expect(heard.at(-1)).to.include({ depth: 5, nodes: 150, bound: "exact" });
  });

  it("keeps to its last whole set of several lines, so that no move stands in two ranks", async () => {
    const set = [line(A), line(B, { rank: 2 }), line(C, { rank: 3 })];
    const { heard, end } = started(set);
    expect((await end(line(C, { depth: 6, nodes: 150 }))).move).to.equal(A);
    expect(heard).to.deep.equal(set);
  });
});
