import { expect } from "chai";
import fc from "fast-check";
import { join } from "node:path";
import { BIAS_ROW, DIVISORS_AT, Net, outputRow, KING_BUCKETS_AT } from "../../../engine/core/eval/neural/net";
import { InputError } from "../../../engine/errors/input-error";
import { makeNetFile, parseNetFile, readNetFile, viewNet } from "../../../engine/formats/net-file";
import { seal } from "../../../engine/formats/sealed-file";
import { host } from "../../../engine/host/node";
import { fuzzRuns } from "../../support/fuzz";
import { randomNet } from "../../support/nets";
import { useScratchFolder } from "../../support/scratch-folder";

describe("a net file", () => {
  const scratch = useScratchFolder();
  const image = randomNet(32, 1, 3);
  viewNet(image).weights.set([127, 128, -127, -128, -129, 384, -896, 1000]);
  const file = makeNetFile(host, image);
  const expectRefusal = (bytes: Buffer, reason: RegExp) =>
    expect(() => parseNetFile(host, bytes, "my.nnue")).to.throw(InputError, reason);
  const edited = (edit: (net: Net) => void, width = 32) => {
    const copy = randomNet(width);
    edit(viewNet(copy));
    return makeNetFile(host, copy);
  };

  it("gives back the net that was written", () => {
    expect(Buffer.compare(readNetFile(host, scratch.write("my.nnue", file)), image)).to.equal(0);
  });

  it("is refused if any byte has changed", () => {
    const place = fc.oneof(fc.nat(60), fc.nat(file.length - 1));
    const property = fc.property(place, fc.integer({ min: 1, max: 255 }), (at, bits) => {
      const damaged = Buffer.from(file);
      damaged[at] ^= bits;
      expectRefusal(
        damaged,
        /^my\.nnue is (not a Snail net|damaged: |a Snail net of version)|size does not fit/,
      );
    });
    fc.assert(property, fuzzRuns(100));
  });

  it("is refused if it is cut short anywhere", () => {
    const length = fc.oneof(fc.nat(60), fc.nat(file.length - 1));
    const property = fc.property(length, (end) => {
      expectRefusal(file.subarray(0, end), /not a Snail net|ends inside its header|bytes instead of/);
    });
    fc.assert(property, fuzzRuns(100));
  });

  it("is refused if it is missing, a folder, or over 20 MB", () => {
    expect(() => readNetFile(host, join(scratch.path, "none"))).to.throw(InputError, /no such net file/);
    expect(() => readNetFile(host, scratch.path)).to.throw(InputError, /it is not a file/);
    expect(() => readNetFile(host, scratch.write("big", Buffer.alloc(21e6)))).to.throw(
      InputError,
      /over 20 MB/,
    );
  });

  it("is refused, whatever its checksum says, if its shape is wrong", () => {
    expectRefusal(makeNetFile(host, new Uint8Array(130)), /width of 0/);
    expectRefusal(seal(host, { name: "", magic: "SNAILNET", version: 2 }, new Uint8Array(3)), /no weights/);
    expectRefusal(
      edited(({ header }) => (header[KING_BUCKETS_AT] = 5)),
      /5 king buckets/,
    );
    expectRefusal(
      edited(({ header }) => (header[0] = 32), 64),
      /size does not fit/,
    );
    expectRefusal(
      edited(({ header }) => (header[0] = 40)),
      /width of 40/,
    );
    expectRefusal(
      edited(({ header }) => (header[0] = 64)),
      /size does not fit/,
    );
    expectRefusal(
      edited(({ header }) => (header[DIVISORS_AT + 2] = 0)),
      /divisor of output 2/,
    );
  });

  it("is refused if a position could overflow a neuron or an output", () => {
    expectRefusal(
      edited(({ weights }) => (weights[5] = -1025)),
      /neuron 5 could overflow/,
    );
    expectRefusal(
      edited(({ weights }) => (weights[BIAS_ROW * 32] = 32_000)),
      /neuron 0 could overflow/,
    );
    expectRefusal(
      edited(({ weights }) => (weights[outputRow(1) * 32] = 129)),
      /output 1 could overflow/,
    );
    expectRefusal(
      edited(({ weights }) => weights.fill(-128, outputRow(7) * 160), 160),
      /output 7 could overflow/,
    );
  });
});
