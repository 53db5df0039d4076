import { expect } from "chai";
import { Writable } from "node:stream";
import { interruptible } from "../../../tools/shared/interrupt";
import { formatDuration, Progress } from "../../../tools/shared/progress";

function screen(isTTY: boolean) {
  const written = [];
  const stream = new Writable({
    write(chunk, _encoding, done) {
      written.push(String(chunk));
      done();
    },
  });
  return { stream: Object.assign(stream, { isTTY, columns: 100 }), text: () => written.join("") };
}

describe("progress", () => {
  it("is an occasional plain line when piped, and work done earlier does not count as speed", () => {
    const { stream, text } = screen(false);
    let time = 0;
    const progress = new Progress({ unit: "games", total: 100, done: 50, stream, now: () => time });
    progress.update(51);
    time = 20_000;
    progress.update(60, "+6 -4");
    progress.update(61);
    progress.stop();
    expect(text()).to.equal("60/100 games, 1m20s left, +6 -4\n");
  });

  it("is a bar on a terminal", () => {
    const { stream, text } = screen(true);
    new Progress({ unit: "games", total: 4, done: 2, stream }).stop();
    expect(text()).to.include("[==========----------] 2/4 games");
  });

  it("gives durations in the two largest units", () => {
    expect([42, 185, 7620].map(formatDuration)).to.deep.equal(["42s", "3m05s", "2h07m"]);
  });

  it("lets interrupted work finish, with exit status 130", async () => {
    const aborted = await interruptible(async (signal) => {
      process.emit("SIGTERM");
      return signal.aborted;
    });
    const status = process.exitCode;
    process.exitCode = undefined;
    expect([aborted, status, process.listenerCount("SIGTERM")]).to.deep.equal([true, 130, 0]);
  });
});
