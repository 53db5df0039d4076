import { expect } from "chai";
import { unsearchedLine } from "../../../engine/runtime/search-types";
import { vote } from "../../../engine/runtime/vote";

const [A, B, C] = [1, 2, 3];
const line = (move, depth, score) => ({ ...unsearchedLine([move]), depth, score });
const winner = (first, ...helpers) => vote(first, helpers).pv[0];

describe("the threads' vote", () => {
  it("lets two threads outvote one that is as deep and as hopeful", () => {
    expect(winner(line(A, 10, { cp: 20 }), line(B, 10, { cp: 20 }), line(B, 10, { cp: 20 }))).to.equal(B);
  });

  it("prefers the deeper thread, and leaves a tie to the first", () => {
    expect(winner(line(A, 10, { cp: 20 }), line(B, 11, { cp: 20 }))).to.equal(B);
    expect(winner(line(A, 10, { cp: 20 }), line(B, 10, { cp: 20 }))).to.equal(A);
  });

  it("lets one thread that has found much more outvote two", () => {
    expect(winner(line(A, 10, { cp: -90 }), line(A, 10, { cp: -90 }), line(B, 9, { cp: 0 }))).to.equal(B);
  });

  it("keeps the first thread's own line when its move wins", () => {
    const first = line(A, 8, { cp: 0 });
    expect(vote(first, [line(B, 9, { cp: 0 }), line(A, 12, { cp: 5 })])).to.equal(first);
  });

  it("gives the deepest line of the helpers that win", () => {
    const helpers = [line(B, 3, { cp: 5 }), line(B, 22, { cp: 30 })];
    expect(vote(line(A, 20, { cp: 0 }), helpers)).to.equal(helpers[1]);
  });

  it("takes the quickest win, however few have seen it", () => {
    const slow = [line(A, 30, { mate: 6 }), line(A, 30, { mate: 6 })];
    expect(winner(line(C, 30, { cp: 900 }), ...slow, line(B, 5, { mate: 4 }))).to.equal(B);
    expect(winner(line(A, 30, { cp: 19_980 }), line(B, 5, { cp: 19_990 }))).to.equal(B);
  });

  it("does not follow a thread that has yet to see the loss", () => {
    expect(winner(line(A, 12, { mate: -7 }), line(B, 9, { cp: -300 }))).to.equal(A);
    expect(winner(line(A, 12, { cp: -19_990 }), line(B, 9, { cp: -300 }))).to.equal(A);
  });

  it("does not follow a thread that is failing low, once another is as deep", () => {
    const failing = (depth) => ({ ...line(A, depth, { cp: 50 }), bound: "upper" });
    expect(winner(line(B, 20, { cp: -100 }), failing(19))).to.equal(B);
    expect(winner(failing(20), line(B, 20, { cp: -100 }))).to.equal(B);
    expect(winner(failing(20), line(B, 3, { cp: 40 }))).to.equal(A);
  });

  it("gives no say to a thread that has only guessed", () => {
    expect(winner(line(A, 1, { cp: 0 }), line(B, 0, { mate: 1 }))).to.equal(A);
    expect(winner(line(A, 0, { cp: 500 }), line(B, 1, { cp: 0 }))).to.equal(B);
    expect(winner(line(A, 0, { cp: 0 }), line(B, 0, { cp: 50 }))).to.equal(A);
  });
});
