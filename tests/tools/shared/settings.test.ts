import { expect } from "chai";
import { Command } from "commander";
import { join } from "node:path";
import { programFolders } from "../../../engine/host/node/assets";
import { addSettingsFlags } from "../../../tools/shared/command";
import { flagsOf, loadSettings, stackFrom } from "../../../tools/shared/settings";
import { useScratchFolder } from "../../support/scratch-folder";

function toolCalledWith(...args: string[]): Command {
  const program = addSettingsFlags(new Command()).enablePositionalOptions();
  const tool = addSettingsFlags(program.command("tool"));
  program.parse(args, { from: "user" });
  return tool;
}

describe("the settings flags", () => {
  const scratch = useScratchFolder();

  it("count before and after the command's name, the later outranking the earlier and the ini", () => {
    const ini = scratch.write("a.ini", "Hash=1\nMultiPV=5");
    const before = ["--ini", ini, "--hash", "2", "--set", "Threads=3"];
    const tool = toolCalledWith(...before, "tool", "--set", "Hash=4", "--set=BookFile=a=b.bin");
    expect(loadSettings(tool)).to.include({ Hash: 4, MultiPV: 5, Threads: 3, BookFile: "a=b.bin" });
  });

  it("a named file is read in place of the working folder's, and that in place of the program's", () => {
    const before = process.cwd();
    process.chdir(scratch.path);
    try {
      expect(stackFrom([]).ini.path).to.equal(join(programFolders()[0], "snail.ini"));
      scratch.write("snail.ini", Buffer.from("\uFEFFHash=2\r\nThreads=2\r\n", "utf16le"));
      expect(loadSettings(toolCalledWith("tool"))).to.include({ Hash: 2, Threads: 2 });
      const mine = scratch.write("mine.ini", "Hash=3");
      expect(loadSettings(toolCalledWith("tool", "--ini", mine))).to.include({ Hash: 3, Threads: 1 });
    } finally {
      process.chdir(before);
    }
  });

  it("a bad --set or --hash is an error that names the cause", () => {
    expect(() => loadSettings(toolCalledWith("tool", "--set", "Hash"))).to.throw(/Key=Value/);
    expect(() => loadSettings(toolCalledWith("tool", "--set", "Hsah=1"))).to.throw(/nearest is Hash/);
    expect(() => loadSettings(toolCalledWith("--hash", "-1", "tool"))).to.throw(/from 0 to/);
  });

  it("a missing --ini file stops a tool, but is only a problem for the engine", () => {
    const tool = toolCalledWith("tool", "--ini", join(scratch.path, "none.ini"));
    expect(() => loadSettings(tool)).to.throw(/does not exist/);
    expect(stackFrom(flagsOf(tool)).warnings()).to.have.length(1);
  });
});
