import { expect } from "chai";
import fc from "fast-check";
import { makeFen, parseFen } from "../../../../engine/chess/fen";
import { Game } from "../../../../engine/chess/game";
import { legalMoves } from "../../../../engine/chess/legal-moves";
import { InputError } from "../../../../engine/errors/input-error";
import { readEpd } from "../../../../tools/shared/formats/epd";
import { readPgn } from "../../../../tools/shared/formats/pgn";
import { fuzzRuns } from "../../../support/fuzz";
import { useScratchFolder } from "../../../support/scratch-folder";

const PGN = `[Event "A \\"B\\""]
[Result "0-1"]

1. e4 {a comment} e6 (1... c5 $1) 2. e5 d5 3. exd6 Bxd6 4. Nf3 Nf6 5. Bb5+ c6 6. O-O O-O 0-1

[Variant "Chess960"]
[FEN "1k6/6P1/8/8/8/8/8/1K1R4 w D - 0 1"]

1. O-O Kb7 2. g8=Q *
`;
const EPD = `r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 bm O-O exd6; id "a; b";
# a comment
4k3/8/8/8/8/8/8/4K2R b - - hmvc 4; fmvn 7;
4k3/8/8/8/8/8/8/4K2R w K - 3 9
`;

/** The text with a few pieces cut out or put in, or any bytes at all. */
function damaged(text: string) {
  const insert = fc.oneof(
    fc.constantFrom(...'{}()[]";%$\\\n\r\0 ', "--", "1-0", "1."),
    fc.stringMatching(/^[a-hKQRBNk0-9/-]{0,2}$/),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const edited = fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(3), insert), { maxLength: 5 })
    .map((edits) =>
      edits.reduce((was, [at, cut, put]) => was.slice(0, at) + put + was.slice(at + cut), text),
    );
  return fc.oneof({ arbitrary: edited, weight: 5 }, fc.uint8Array({ size: "medium" }));
}

describe("a damaged file", () => {
  const scratch = useScratchFolder();

  /** Each item must pass `check`, each skip name its line, and only the whole file be refused. */
  function fuzz(reader, text: string, check: (item) => void) {
    const property = fc.asyncProperty(damaged(text), async (content) => {
      const path = scratch.write("damaged", content);
      const onSkip = (message: string) => expect(message.replace(path, "")).to.match(/^:\d+: .+$/s);
      try {
        for await (const item of reader(path, { onSkip })) check(item);
      } catch (error) {
        if (!(error instanceof InputError && error.message.startsWith(`${path} is `))) throw error;
      }
    });
    return fc.assert(property, fuzzRuns(150));
  }

  it("of PGN gives only legal games, and a line number for each of the others", () =>
    fuzz(readPgn, PGN, ({ setup, moves }) => {
      const game = new Game(setup);
      for (const move of moves) {
        expect(legalMoves(game.board)).to.include(move);
        game.play(move);
      }
    }));

  it("of EPD gives only positions that can be read back, and a line number for each of the others", () =>
    fuzz(readEpd, EPD, ({ setup }) => {
      const fen = makeFen(setup);
      expect(makeFen(parseFen(fen, setup.chess960))).to.equal(fen);
    }));
});
