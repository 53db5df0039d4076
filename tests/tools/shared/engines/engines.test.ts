import { expect } from "chai";
import { join } from "node:path";
import { engineCommand, splitCommandLine } from "../../../../tools/shared/engines/command-line";
import { EngineProcess } from "../../../../tools/shared/engines/engine-process";
import { parseUciInfo } from "../../../../tools/shared/engines/uci";

describe("an engine's command line", () => {
  it("keeps quoted blanks and Windows backslashes, and means nothing to a shell", () => {
    const words = splitCommandLine(String.raw` "C:\My Engines\a.exe"  --dir='b c\' "" $HOME;ls "it's"`);
    expect(words).to.deep.equal([String.raw`C:\My Engines\a.exe`, "--dir=b c\\", "", "$HOME;ls", "it's"]);
  });

  it("is refused when empty or with an open quote", () => {
    expect(() => engineCommand(" ")).to.throw("empty");
    expect(() => engineCommand('"a b')).to.throw("never closed");
  });

  it("means this program when it starts with the word snail", () => {
    const built = join(__dirname, "../../../../dist/snail.js");
    expect(engineCommand("snail --hash 1")).to.deep.equal([process.execPath, built, "--hash", "1"]);
    expect(engineCommand("snailchess")).to.deep.equal(["snailchess"]);
  });
});

describe("an engine process", () => {
  it("yields every line that it printed before it reports its death", async () => {
    const script = 'console.log("one\\r\\n\\ntwo"); console.error("bye"); process.exitCode = 2';
    const engine = new EngineProcess([process.execPath, "-e", script], { name: "It" });
    const next = () =>
      engine.readUntil((line) => line, 60_000).catch((error) => `${error.kind}: ${error.message}`);
    const seen = [await next(), await next(), await next()];
    expect(seen).to.deep.equal(["one", "two", "crash: It exited with status 2: bye"]);
  });
});

describe("a UCI info line", () => {
  it("is read in any order, up to its free text", () => {
    const info = parseUciInfo(
      "info pv e2e4 e7e8q seldepth 9 depth 5 score mate -3 upperbound string nodes 7",
    );
    expect(info).to.deep.equal({ depth: 5, mate: -3, isBound: true, pv: ["e2e4", "e7e8q"] });
  });
});
