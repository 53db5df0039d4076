import { expect } from "chai";
import { Gui, xboardGui } from "../support/scripted";

describe("xboard's handshake and options", () => {
  const featuresWith = (ini = {}) => new Gui(ini).say("xboard", "protover 2");

  it("the features lie between done=0 and done=1, and hold what clients insist on", async () => {
    const said = await featuresWith();
    expect([said[0], said.at(-1)]).to.deep.equal(["feature done=0", "feature done=1"]);
    expect(said.join(" ").split(" ")).to.include.members([
      ..."ping=1 setboard=1 usermove=1 sigint=0 debug=1 memory=1 exclude=1".split(" "),
      'variants="normal,fischerandom"',
    ]);
    expect(said.join(" ")).to.not.contain("sigterm");
  });

  it("every option has a one-word name and a form that all clients read", async () => {
    const options = (await featuresWith({ LogDir: 'C:\\a"b\\' })).filter((line) => line.includes("option="));
    const kinds = String.raw`button|check [01]|spin \d+ \d+ \d+|combo \*?\w+( /// \*?\w+)+|(string|file|path) [^"]*(?<!\\)`;
    for (const line of options) expect(line).to.match(new RegExp(`^feature option="\\w+ -(${kinds})"$`));
    expect(options.length, "xboard holds 200, and may be sent the list twice").to.be.within(40, 99);
  });

  it("the ini file's values are announced as the defaults", async () => {
    expect(await featuresWith({ MultiPV: 4, NullMove: false })).to.include.members([
      'feature option="MultiPV -spin 4 1 256"',
      'feature option="NullMove -combo preset /// on /// *off"',
      'feature option="Resign -check 0"',
    ]);
  });

  it("protocol 1 gets no features", async () => {
    expect(await new Gui().say("xboard", "new", "random", "st 1", "post", "hard", "easy")).to.deep.equal([]);
  });

  it("commands that need no action get no error", async () => {
    const commands =
      "accepted ping,rejected sigterm,random,computer,name A B,rating 1 2,ics -,hard,easy,cores 1," +
      "egtpath gaviota /EGT/Gaviota,draw,?,.,otim -5,exit,undo,remove,result *";
    expect(await (await xboardGui()).say(...commands.split(","))).to.deep.equal([]);
  });

  it("an unknown command or a bad argument gets an error, and the engine goes on", async () => {
    const said = await (await xboardGui()).say("toString", "st soon", "level 40", "variant atomic", "ping 1");
    expect(said).to.deep.equal([
      "Error (unknown command): toString",
      "Error (expected a number, not 'soon'): st soon",
      "Error (expected moves, minutes and seconds): level 40",
      "Error (unsupported variant): variant atomic",
      "pong 1",
    ]);
  });

  it("an option is split at its first equals sign, even before the first new", async () => {
    const gui = new Gui();
    await gui.say("xboard", "option LogDir=a=b c", "option OwnBook=1", "option ClearHash", "new");
    expect(gui.settings).to.include({ LogDir: "a=b c", OwnBook: true });
    expect(gui.calls).to.deep.equal(["clearHash", "newGame"]);
  });

  it("ShowSettings opens a note that fits a screen and WinBoard's buffer, and so does a long complaint", async () => {
    const rowsOf = (said) => {
      const [, text] = /^telluser(?:error)? \\\\(.*)$/.exec(said.join("\n"))!;
      const rows = text.replace(/\\(.)/g, (_, next) => (next === "n" ? "\n" : next)).split("\n");
      expect(Math.max(...rows.map((row) => row.length))).to.be.at.most(90);
      expect(Buffer.byteLength(rows.join("\r\n"))).to.be.below(1024);
      return rows.join(" ");
    };
    const gui = await xboardGui({ NullMove: false, OwnBook: true, BookFile: "C:\\new\\book.bin" });
    const note = rowsOf(await gui.say("option ShowSettings"));
    expect(note).to.match(/Preset=modern .*NullReduction=3.* are off and all others on: .*NullMove/);
    expect(note).to.contain("BookFile=C:\\new\\book.bin");
    const long = "é".repeat(700);
    expect(rowsOf(await gui.say(`option BookFile=${long}`, "option ShowSettings"))).to.contain("(and more)");
    gui.notice(`${long} is damaged`);
    rowsOf(await gui.say());
  });

  it("a bad option is told to the user, not raised as an error", async () => {
    expect((await (await xboardGui()).say("option Style=Wild")).join()).to.match(
      /^tellusererror 'Style' is no/,
    );
  });

  it("memory and cores count, unless the user has chosen", async () => {
    const [plain, chosen] = [await xboardGui(), await xboardGui({ Hash: 8 })];
    for (const gui of [plain, chosen]) await gui.say("option Threads=preset", "memory 68", "cores 2");
    expect(plain.settings).to.include({ Hash: 68, Threads: 2 });
    expect(chosen.settings).to.include({ Hash: 8, Threads: 2 });
  });

  it("memory and cores beyond their limits are clamped, with a remark", async () => {
    const gui = await xboardGui();
    expect(await gui.say("memory 9000", "cores 99")).to.deep.equal([
      "# Hash goes from 0 to 2048, so 9000 is taken as 2048",
      "# Threads goes from 1 to 64, so 99 is taken as 64",
    ]);
    expect(gui.settings).to.include({ Hash: 2048, Threads: 64 });
  });
});
