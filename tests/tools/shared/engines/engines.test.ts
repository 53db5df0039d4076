import { expect } from "chai";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { engineCommand, splitCommandLine } from "../../../../tools/shared/engines/command-line";
import { EngineProcess } from "../../../../tools/shared/engines/engine-process";
import { parseUciInfo, uciHandshake } from "../../../../tools/shared/engines/uci";
import { useScratchFolder } from "../../../support/scratch-folder";

const onUnix = process.platform === "win32" ? it.skip : it;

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

describe("an npm shim", () => {
  const scratch = useScratchFolder();

  it("stands for its script, so that no shell sees the arguments", () => {
    const lines = ['  SET "_prog=node"', ")", String.raw`endLocal & "%_prog%"  "%dp0%\lib\engine.js" %*`, ""];
    const shim = scratch.write("engine.cmd", lines.join("\r\n"));
    const script = join(scratch.path, "lib", "engine.js");
    expect(engineCommand(`"${shim}" %OS%`)).to.deep.equal([process.execPath, script, "%OS%"]);
  });

  it("is told from any other batch file", () => {
    const batchFile = join(__dirname, "../../../../setup/snail.cmd");
    expect(engineCommand(batchFile)).to.deep.equal([batchFile]);
  });
});

describe("an engine process", () => {
  const scratch = useScratchFolder();
  const greet = async (line: string) => {
    const engine = new EngineProcess(engineCommand(line));
    return uciHandshake(engine).finally(() => engine.kill());
  };
  const failure = (line: string) => greet(line).catch((error) => `${error.name}: ${error.message}`);

  it("is named with the reason if it cannot start", async () => {
    const belowAFile = join(scratch.write("file", ""), "engine");
    expect(await failure(scratch.path)).to.equal(`InputError: cannot start ${scratch.path}: it is a folder`);
    expect(await failure(`"${belowAFile}"`)).to.equal(
      `InputError: cannot start ${belowAFile}: no such program`,
    );
    expect(await failure("missing.cmd")).to.equal("InputError: cannot start missing.cmd: no such program");
  });

  onUnix("is not called missing when its interpreter is", async () => {
    const script = scratch.write("engine", "#!/bin/sh\r\n");
    expect(await failure(script)).to.include("it is not executable");
    chmodSync(script, 0o755);
    expect(await failure(script)).to.include("interpreter");
  });

  onUnix("can be dist/snail.js alone, for a GUI that takes one runnable file", async () => {
    const engine = new EngineProcess([join(__dirname, "../../../../dist/snail.js")]);
    expect((await uciHandshake(engine).finally(() => engine.kill())).name).to.match(/^Snail/);
  });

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
