import { expect } from "chai";
import { decodeText } from "../../../engine/formats/text";

const TEXT = "; Schach für alle\nHash = 32\n";
const utf16 = (text: string) => Buffer.from(text, "utf16le");

describe("decodeText", () => {
  const savedAs = {
    "UTF-8": Buffer.from(TEXT),
    "UTF-8 with a mark": Buffer.from(`\uFEFF${TEXT}`),
    "CRLF lines": Buffer.from(TEXT.replaceAll("\n", "\r\n")),
    "CR lines": Buffer.from(TEXT.replaceAll("\n", "\r")),
    "Latin-1": Buffer.from(TEXT, "latin1"),
    "Latin-1 after a UTF-8 mark": Buffer.concat([Buffer.from("\uFEFF"), Buffer.from(TEXT, "latin1")]),
    "Notepad's UTF-16": utf16(`\uFEFF${TEXT}`),
    "big-endian UTF-16": utf16(`\uFEFF${TEXT}`).swap16(),
    "UTF-16 with no mark": utf16(TEXT),
    "big-endian UTF-16 with no mark": utf16(TEXT).swap16(),
    "UTF-16 with a stray last byte": Buffer.concat([utf16(`\uFEFF${TEXT}`), Buffer.of(10)]),
  };
  for (const [form, bytes] of Object.entries(savedAs)) {
    it(`${form} reads as the same text, and the bytes are left alone`, () => {
      const before = Buffer.from(bytes);
      expect(decodeText(bytes)).to.equal(TEXT);
      expect(bytes).to.deep.equal(before);
    });
  }

  it("a Latin-1 accent may be the last byte", () =>
    expect(decodeText(Buffer.from("café", "latin1"))).to.equal("café"));

  it("an empty file is empty text", () => expect(decodeText(new Uint8Array())).to.equal(""));
});
