import { expect } from "chai";
import fs, { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Game } from "../../engine/chess/game";
import { nodeFiles } from "../../engine/host/node/files";
import { listTables } from "../../engine/chess/syzygy";
import { SettingsStack } from "../../engine/settings/stack";
import { logFolder } from "../../protocol/log/folder";
import { stackFrom } from "../../tools/shared/settings";
import { makeBook } from "../support/games";
import { useScratchFolder } from "../support/scratch-folder";
import { Gui, xboardGui } from "./support/scripted";
import { SteppedGui } from "./support/stepped";

describe("folders", () => {
  const scratch = useScratchFolder();
  const home = () => join(scratch.path, "home");
  const { env } = process;
  const saved = { ...env };
  const NAMES = ["HOME", "USERPROFILE", "LOCALAPPDATA", "XDG_STATE_HOME"];
  beforeEach(() => {
    mkdirSync(home());
    for (const name of NAMES) env[name] = home();
  });
  afterEach(() => NAMES.forEach((name) => (name in saved ? (env[name] = saved[name]) : delete env[name])));
  const withIni = (text, name = "snail.ini") => stackFrom([{ ini: scratch.write(name, text) }]);

  it("the logs go beside snail.ini, with or without the ; before LogDir, and the GUI is told where", async () => {
    const logs = join(scratch.path, "logs");
    for (const text of ["; LogDir = logs", "LogDir = logs", "LogDir ="]) {
      const gui = new Gui(withIni(text));
      expect(await gui.say("xboard", "protover 2")).to.include(`feature option="LogDir -path ${logs}"`);
      await gui.say("go", "?");
      await gui.say("result *");
      expect(await gui.say("uci", "setoption name Show Settings")).to.include(`info string Logs: ${logs}`);
    }
    expect(readdirSync(logs)).to.have.length(3);
  });

  it("the logs go to the user's own folder from node_modules, and when there is no ini file", () => {
    mkdirSync(join(scratch.path, "node_modules"));
    const installed = ["#", "LogDir = logs"].map((text) => withIni(text, "node_modules/snail.ini"));
    for (const stack of [...installed, new SettingsStack()]) expect(logFolder(stack)).to.contain(home());
  });

  (process.platform === "win32" ? it.skip : it)("and from a folder that is read-only", () => {
    const stack = withIni("#");
    const { accessSync } = fs;
    // No folder's rights would hold back root.
    fs.accessSync = () => expect.fail("EROFS");
    try {
      expect(logFolder(stack)).to.contain(home());
    } finally {
      fs.accessSync = accessSync;
    }
  });

  it("~ is the home folder in a GUI's options and on the command line", async () => {
    scratch.write("home/book.bin", makeBook([[new Game().board, "h2h4", 1]]));
    scratch.write("home/w.txt", "Version = 1\nEvaluator = snail\n");
    scratch.write("home/KRvK.rtbw", "");
    scratch.write("home/my.ini", "Level = 4");
    const options = ["OwnBook=1", "BookFile=~/book.bin", "WeightsFile=~/w.txt", "Log=1", "LogDir=~/mine"];
    const said = await new SteppedGui().say("xboard", ...options.map((text) => `option ${text}`), "go");
    expect(said).to.deep.equal(["move h2h4"]);
    expect(readdirSync(join(home(), "mine"))).to.have.length(1);
    expect(stackFrom([{ ini: "~/my.ini" }]).settings.Level).to.equal(4);
    const folders = ["", "~"].join(nodeFiles.listSeparator);
    expect(listTables(nodeFiles, folders, expect.fail).mostMen).to.equal(3);
    expect(await (await xboardGui()).say("egtpath syzygy ~")).to.deep.equal([]);
  });
});
