import { expect } from "chai";
import { inspectNode } from "../../scripts/build/executable";

describe("a Node to make an executable from", () => {
  const FUSE = "NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2:0";
  const major = parseInt(process.versions.node);
  const inspect = (...parts: string[]) => inspectNode("it", Buffer.from(parts.join("\0"), "latin1"));

  it("may be for another system", () => {
    expect(inspect("MZ", FUSE, `node.js/v${major}.19.0`)).to.equal("Windows");
    expect(inspect("\x7fELF", FUSE, `node.js/v${major}.19.0`)).to.equal("Linux");
  });

  it("must be an official build, not the launcher of a shared library", () => {
    expect(() => inspect("\x7fELF", "libnode.so.127")).to.throw("needs an official build");
  });

  it("must be new enough, and of the release line that builds it", () => {
    expect(() => inspect("MZ", FUSE, "node.js/v20.11.1")).to.throw("20.12 or later");
    expect(() => inspect("MZ", FUSE, `node.js/v${major + 2}.0.0`)).to.throw(`must run on Node ${major + 2}`);
  });
});
