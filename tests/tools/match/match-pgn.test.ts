import { expect } from "chai";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { MatchPgn } from "../../../tools/match/match-pgn";
import { RefereedGame } from "../../../tools/shared/games/referee/game";
import { scratchFiles } from "../../support/scratch-files";

describe("a match's PGN file", () => {
  const scratch = scratchFiles();

  /** Adds round `index + 1` to the file, and gives the rounds that a resumed match would count. */
  async function addGame(path: string, index: number) {
    const game = new RefereedGame("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", false);
    game.play(game.find("e4"), "+0.31/12 0.084s");
    const side = { name: "José", limits: { depth: 1 } };
    const pgn = new MatchPgn(path, () => {});
    try {
      pgn.append("id", index, game, { result: "1-0", reason: "It said 1-0", termination: "normal" }, [
        side,
        side,
      ]);
      return (await pgn.finishedGames()).get("id").map((finished) => finished.index + 1);
    } finally {
      pgn.close();
    }
  }

  it("loses only the half game at its end, wherever that was cut", async () => {
    const whole = scratch();
    await addGame(whole, 0);
    const firstLength = readFileSync(whole).length;
    await addGame(whole, 1);
    const bytes = readFileSync(whole);
    for (let length = firstLength; length < bytes.length - 2; length += length < bytes.length - 40 ? 7 : 1) {
      const path = scratch(bytes.subarray(0, length));
      await addGame(path, 1);
      expect(readFileSync(path, "utf8"), `cut at ${length}`).to.equal(bytes.toString());
    }
  });

  it("keeps all that another program wrote, and is not swallowed by it", async () => {
    const head = '[Event "Club"]\r\n[Result "1-0"]\r\n';
    for (const theirs of [head, `${head}\r\n1. e4 {half a`, `${head}\r\n1. e4 1-0`, `${head}\r\n1. e4`]) {
      const path = scratch(theirs);
      expect(await addGame(path, 0), theirs).to.deep.equal([1]);
      expect(readFileSync(path, "utf8").startsWith(theirs)).to.equal(true);
    }
  });

  it("is refused untouched if it is in UTF-16 or compressed", () => {
    const utf16 = (text: string) => Buffer.from(text, "utf16le");
    const marked = "\uFEFF[Event";
    for (const bytes of [
      utf16(marked),
      utf16(marked).swap16(),
      utf16("[Event"),
      utf16("\uFEFF"),
      gzipSync("["),
    ]) {
      const path = scratch(bytes);
      expect(() => new MatchPgn(path, () => {})).to.throw(`cannot write ${path}: it is in UTF-16`);
      expect(readFileSync(path)).to.deep.equal(bytes);
    }
  });
});
