import { expect } from "chai";
import { mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { listTables } from "../../../../engine/chess/syzygy";
import { nodeFiles } from "../../../../engine/host/node/files";
import { useScratchFolder } from "../../../support/scratch-folder";

describe("the listing of Syzygy tables", () => {
  const scratch = useScratchFolder();

  function folder(name, ...files) {
    mkdirSync(join(scratch.path, name));
    for (const file of files) scratch.write(join(name, file), "");
    return join(scratch.path, name);
  }

  function list(...folders) {
    const messages = [];
    const files = { ...nodeFiles, open: () => expect.fail("a file was opened") };
    return { ...listTables(files, folders.join(delimiter), (message) => messages.push(message)), messages };
  }

  it("joins folders, in which the earlier copy counts, and opens no file", () => {
    const a = folder("a", "KRvK.rtbw", "KRPvKR.rtbw");
    const b = folder("b", "KRvK.rtbw", "KRPPvKRP.rtbz");
    expect(list(a, b)).to.deep.equal({
      wdl: { KRvK: join(a, "KRvK.rtbw"), KRPvKR: join(a, "KRPvKR.rtbw") },
      dtz: { KRPPvKRP: join(b, "KRPPvKRP.rtbz") },
      mostMen: 5,
      messages: [],
    });
  });

  it("takes a name in either case and with either side first, and passes over other files", () => {
    const names = ["kqvkr.RTBW", "KPVKN.rtbw", "KQvK.rtbw.part", "._KRvK.rtbw", "KQQQQQQvK.rtbw", "KvK.rtbw"];
    expect(list(folder("a", ...names)).wdl).to.have.all.keys("KQvKR", "KNvKP");
  });

  it("takes a folder in quotes or among spaces, and an empty path as none", () => {
    expect(list(` "${folder("a", "KRvK.rtbw")}" `, "")).to.deep.include({ mostMen: 3, messages: [] });
    for (const path of ["", " ", "<empty>"]) expect(list(path)).to.deep.include({ mostMen: 0, messages: [] });
  });

  it("says once of each bad folder what is wrong, and keeps the good one", () => {
    const [gone, empty, good] = [
      join(scratch.path, "gone"),
      folder("empty", "notes"),
      folder("good", "KRvK.rtbw"),
    ];
    const { mostMen, messages } = list(gone, empty, gone, join(good, "KRvK.rtbw"), good);
    expect(mostMen).to.equal(3);
    expect(messages).to.have.length(3);
    expect(messages[0]).to.contain(gone).and.contain("does not exist");
    expect(messages[1]).to.contain(empty).and.contain("holds no");
    expect(messages[2]).to.contain("is not a folder");
  });

  it("says that DTZ files alone are of no use", () => {
    expect(list(folder("a", "KRvK.rtbz")).messages.join()).to.contain("only .rtbz");
  });
});
