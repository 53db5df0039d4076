import { expect } from "chai";
import fc from "fast-check";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { decodeText } from "../../../engine/formats/text";
import { nodeFiles } from "../../../engine/host/node/files";
import { loadIni, parseIni } from "../../../engine/settings/ini";
import { PRESETS, resolveSettings } from "../../../engine/settings/presets";
import { SETTING_KEYS, SETTINGS } from "../../../engine/settings/table";
import { formatValue, parseValue } from "../../../engine/settings/values";
import { makeIni } from "../../../scripts/build/settings-pages";
import { fuzzRuns } from "../../support/fuzz";
import { useScratchFolder } from "../../support/scratch-folder";

const FOLDER = resolve("/chess");
const PATH = join(FOLDER, "snail.ini");
const read = (...lines: string[]) => parseIni(nodeFiles, lines.join("\n"), PATH);
const layerOf = (...lines: string[]) => {
  expect(read(...lines).problems).to.deep.equal([]);
  return read(...lines).layer;
};

describe("snail.ini", () => {
  it("letter case, sections, quotes and comments make no difference", () => {
    expect(
      layerOf(
        "PRESET='Modern' # the strongest",
        "[Whatever] ; a section",
        "\thash = 128 MB;big",
        "// Threads = 9",
        'Move Overhead: "50"',
        "null_move = “No”",
      ),
    ).to.deep.equal({ Preset: "modern", Hash: 128, MoveOverhead: 50, NullMove: false });
  });

  it("a switch takes on, yes, true and 1, and their opposites", () => {
    for (const word of ["on", "YES", "True", "1"]) expect(layerOf(`IID=${word}`).IID).to.equal(true);
    for (const word of ["OFF", "no", "false", "0"]) expect(layerOf(`IID=${word}`).IID).to.equal(false);
  });

  it("the later of two lines wins, and the value preset withdraws the earlier", () => {
    expect(layerOf("Hash=1", "Hash=2", "IID=on", "IID=preset")).to.deep.equal({ Hash: 2 });
  });

  it("a Windows path keeps its backslashes, and a # or ; inside it", () => {
    expect(layerOf(String.raw`BookFile = C:\new\C#\a;b.bin ; mine`).BookFile).to.equal(
      "C:\\new\\C#\\a;b.bin",
    );
    expect(layerOf(String.raw`LogDir = "D:\my ;logs #2\" # here`).LogDir).to.equal("D:\\my ;logs #2\\");
  });

  it("a relative path starts from the file's folder, a tilde from home, and an empty one stays empty", () => {
    expect(layerOf("BookFile = books\\a.bin", "LogDir = ~/logs", "WeightsFile = ; none")).to.deep.equal({
      BookFile: join(FOLDER, "books", "a.bin"),
      LogDir: join(homedir(), "logs"),
      WeightsFile: "",
    });
  });

  it("a bad line is reported by number with the nearest key or the range, and the rest is kept", () => {
    const { layer, problems } = read(
      "NulMove = on",
      "HashSize = 5",
      "Threads = 0",
      "Backend = c",
      "Hash = 1.024",
      "just words",
      'LogDir = "open',
      "IID = off",
    );
    expect(layer).to.deep.equal({ IID: false });
    const expected = [
      /line 1: 'NulMove' is no setting; the nearest is NullMove$/,
      /line 2: .* the nearest is Hash$/,
      /line 3: Threads takes a whole number from 1 to \d+, not '0'$/,
      /line 4: Backend takes auto, native, wasm or js, not 'c'$/,
      /line 5: Hash takes a whole number/,
      /line 6: expected Key = Value/,
      /line 7: the quotes/,
    ];
    expect(problems).to.have.length(expected.length);
    expected.forEach((pattern, index) => expect(problems[index]).to.match(pattern));
  });

  it("a file of something else gives ten problems and a count of the rest", () => {
    const { problems } = read(...Array(50).fill("1. e4 e5"));
    expect(problems).to.have.length(11);
    expect(problems[10]).to.match(/40$/);
  });

  it("the shipped file sets only Preset, and its commented lines hold the values in force", () => {
    expect(layerOf(makeIni())).to.deep.equal({ Preset: SETTINGS.Preset.default });
    expect(layerOf(makeIni().replace(/^; /gm, ""))).to.deep.equal({
      ...resolveSettings(),
      LogDir: join(FOLDER, "logs"),
    });
  });

  it("every preset's values are ones that the reader accepts", () => {
    for (const preset of Object.values(PRESETS))
      for (const key of SETTING_KEYS.filter((key) => key in preset))
        expect(parseValue(key, formatValue(preset[key]!))).to.equal(preset[key]);
  });

  it("any bytes give only valid values and one-line problems", () => {
    const value = fc.oneof(fc.string({ unit: "binary" }), fc.integer({ min: -9, max: 3000 }).map(String));
    const line = fc.tuple(fc.constantFrom(...SETTING_KEYS, "constructor", "__proto__"), value);
    const plausible = fc.array(line).map((lines) => Buffer.from(lines.map((l) => l.join("=")).join("\n")));
    const property = fc.property(fc.oneof(fc.uint8Array({ size: "medium" }), plausible), (bytes) => {
      const { layer, problems } = parseIni(nodeFiles, decodeText(bytes), PATH);
      for (const problem of problems) expect(problem).not.to.match(/\p{Cc}/u);
      for (const [key, chosen] of Object.entries(layer)) {
        const row = SETTINGS[key as keyof typeof layer];
        expect(typeof chosen).to.equal(typeof row.default);
        if (row.kind === "number") expect(chosen).to.be.within(row.min, row.max);
        if (row.kind === "choice") expect(row.choices).to.include(chosen);
      }
    });
    fc.assert(property, fuzzRuns(200));
  });

  describe("on disk", () => {
    const scratch = useScratchFolder();

    it("a missing file, a folder and a huge file are problems, in words that xboard lets pass", () => {
      const huge = scratch.write("huge.ini", "Hash=1\n".repeat(40_000));
      const causes = {
        [join(scratch.path, "none")]: /not exist/,
        [scratch.path]: /folder/,
        [huge]: /256 KB/,
      };
      for (const [path, cause] of Object.entries(causes)) {
        const { layer, problems } = loadIni(nodeFiles, path);
        expect(layer).to.deep.equal({});
        expect(problems.join())
          .to.match(cause)
          .and.not.match(/not found|no such file/i);
      }
    });
  });
});
