import { expect } from "chai";
import { encode } from "iconv-lite";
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
    "joined files with marks": Buffer.from(`\uFEFF${TEXT.replace("Hash", "\uFEFFHash")}`),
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

  const tags = (white, comment) => `[Event "Spring open"]\n[White "${white}"]\n\n1. e4 {${comment}} e5 *\n\n`;
  const games = {
    "windows-1250": tags("Dvořák, Jiří", "Bílý měl hrát dříve"),
    "windows-1251": tags("Берёзин, Антон", "Белые стоят лучше"),
    "windows-1252": tags("Šustr, Žaneta - Lebœuf, René", "“Always first” – she said."),
    "utf-8": tags("Benkő, Pál", "♞"),
  };

  it("each game keeps its letters, however late it comes and whatever the others are saved in", () => {
    const before = tags("Alder", "plain").repeat(5000);
    const saved = Object.entries(games).map(([encoding, text]) => encode(text, encoding));
    expect(decodeText(Buffer.concat([Buffer.from(before), ...saved])).slice(before.length)).to.equal(
      Object.values(games).join(""),
    );
  });

  const loneNames = {
    "windows-1250": ["Hráček, Zbyněk", "Wojtaszek, Radosław", "Benkő, Pál", "Gligorić, Svetozar"],
    "windows-1251": ["Таль", "Ким"],
    "windows-1252": ["Hübner, Robert", "Sørensen, Bjørn", "Bacrot, Étienne"],
  };
  for (const [encoding, names] of Object.entries(loneNames)) {
    it(`a lone name in ${encoding} is not outweighed by the rest of its game`, () => {
      for (const game of names.map((name) => tags(name, "White has the better of it. ".repeat(20))))
        expect(decodeText(encode(game, encoding))).to.equal(game);
    });
  }

  it("a Latin-1 path is not outweighed by the rest of its ini file", () => {
    for (const name of ["Muñoz", "José\\Søren à"]) {
      const ini = `${"; A line that is in use outranks the preset.\n".repeat(20)}BookFile = C:\\Users\\${name}\\book.bin\n`;
      expect(decodeText(Buffer.from(ini, "latin1"))).to.equal(ini);
    }
  });

  it("a control character is no obstacle", () =>
    expect(decodeText(Buffer.from("Jörg\x1a", "latin1"))).to.equal("Jörg\x1a"));

  it("a great many bare CRs are as many lines", () =>
    expect(decodeText(Buffer.alloc(400_000, "\r"))).to.equal("\n".repeat(400_000)));

  it("an empty file is empty text", () => expect(decodeText(new Uint8Array())).to.equal(""));
});
