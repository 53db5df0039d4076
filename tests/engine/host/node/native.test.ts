import { expect } from "chai";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseFen, START_FEN } from "../../../../engine/chess/fen";
import { host } from "../../../../engine/host/node";
import { findAddon, makeStamp } from "../../../../engine/host/node/native";
import { programHost } from "../../../../engine/host/node/program";
import { chooseBackend } from "../../../../engine/runtime/backend";
import { withEngine } from "../../../support/engines";
import { useScratchFolder } from "../../../support/scratch-folder";

function choice(someHost, wanted) {
  const notices = [];
  return [chooseBackend(someHost, wanted, (notice) => notices.push(notice)), ...notices];
}

describe("the choice of the native back end", () => {
  const folder = useScratchFolder();
  const built = { findAddon: () => "core.node" };
  const notBuilt = { findAddon: (name) => findAddon(host, name, join(folder.path, "none.node")) };

  it("falls on a built addon in the program, unless Backend names another", () => {
    const chosen = ["auto", "native", "wasm", "js"].map((wanted) =>
      choice({ ...programHost, ...built }, wanted),
    );
    expect(chosen).to.deep.equal([["native"], ["native"], ["wasm"], ["js"]]);
  });

  it("is the library's only if it is asked for", () => {
    expect(choice({ ...host, ...built }, "auto")).to.deep.equal(["wasm"]);
    expect(choice({ ...host, ...built }, "native")).to.deep.equal(["native"]);
  });

  it("mentions a missing addon only if it is asked for", () => {
    expect(choice({ ...programHost, ...notBuilt }, "auto")).to.deep.equal(["wasm"]);
    expect(choice({ ...programHost, ...notBuilt }, "native")).to.deep.equal([
      "wasm",
      "the native back end is not built (npm run build:native makes it); using WebAssembly",
    ]);
  });

  for (const [reason, change] of Object.entries({
    "it was built for another processor": { processor: ["an instruction that none has"] },
    "it was built from another version of Snail": { wasm: "0" },
    "native/addon.c has changed": { sources: { "native/addon.c": "0" } },
    "its file is damaged": { addon: "0" },
  })) {
    it(`passes over an addon, without loading it, if ${reason}`, () => {
      const path = join(folder.path, "core.node");
      const bytes = Buffer.from("not a program");
      writeFileSync(path, bytes);
      writeFileSync(
        `${path}.json`,
        JSON.stringify({ ...makeStamp(host, "core", bytes, ["native/addon.c"]), ...change }),
      );
      expect(
        choice({ ...programHost, findAddon: (name) => findAddon(host, name, path) }, "auto"),
      ).to.deep.equal([
        "wasm",
        `the native back end needs npm run build:native again (${reason}); using WebAssembly`,
      ]);
    });
  }

  it("passes over an addon whose stamp is missing or damaged, and names the stamp", () => {
    const path = join(folder.path, "unstamped.node");
    writeFileSync(path, "not a program");
    for (const stamp of [undefined, "", "null", "{}"]) {
      if (stamp !== undefined) writeFileSync(`${path}.json`, stamp);
      expect(() => findAddon(host, "core", path)).to.throw(/^unstamped\.node\.json is missing or damaged$/);
    }
  });

  it("gives way to WebAssembly if a worker cannot load the addon", () =>
    withEngine(
      {},
      async (engine, notices) => {
        const { line } = await engine.search({ setup: parseFen(START_FEN), limits: { depth: 2 } }).result;
        expect([line.depth, engine.resources.backend]).to.deep.equal([2, "wasm"]);
        expect(notices.join()).to.match(/^the native back end could not start \(.+\); using WebAssembly$/s);
      },
      { ...programHost, findAddon: () => join(folder.path, "gone.node") },
    ));
});
