import { expect } from "chai";
import fc from "fast-check";
import {
  addMoves,
  commentAt,
  createTree,
  deleteMove,
  describeGame,
  lineAfter,
  pathTo,
  positionAt,
  promoteVariation,
  repeatMove,
  readGames,
  readTrees,
  ROOT,
  setComment,
  writePgn,
} from "../../../engine/rules";
import { fuzzRuns } from "../../support/fuzz";

const read = (text) => [...readTrees(text)][0];
const movetext = (tree) =>
  writePgn(tree)
    .replace(/^\[.*\n/gm, "")
    .replace(/\s+/g, " ")
    .trim();
const rewritten = (text) => [...readTrees(text)].map(movetext);

/** The tree without its nodes' numbers. */
function shape(tree, id = ROOT) {
  const { children, ...node } = tree.nodes[id];
  return { ...node, parent: undefined, children: children.map((child) => shape(tree, child)) };
}

describe("a game's tree", () => {
  it("holds variations, comments, glyphs and clocks", () => {
    const tree = read("{Hi} 1. e4!? {Bold [%clk 1:02:03.5]} ({or} 1. d4 $14 d5) 1... e5 +- 1-0");
    const [e4, d4] = tree.nodes[ROOT].children.map((id) => tree.nodes[id]);
    expect(e4).to.deep.include({ san: "e4", ply: 1, glyphs: [5], clock: 3_723_500 });
    expect(d4).to.deep.include({ san: "d4", commentsBefore: ["or"], glyphs: [14] });
    expect([ROOT, ...lineAfter(tree)].map((id) => commentAt(tree, id))).to.deep.equal(["Hi", "Bold", ""]);
    expect(tree.tags).to.deep.equal({ Result: "1-0" });
  });

  const rewrites = {
    "names each move properly": ["1. e2e4 (1. ♘f3 d7-d5) e5 2. g1f3", "1. e4 (1. Nf3 d5) 1... e5 2. Nf3 *"],
    "goes on after a null move": ["1. e4 Z0 2. d2d4 (2. <> e5) *", "1. e4 -- 2. d4 (2. -- e5) *"],
    "keeps what cannot be played": [
      "1. e4 e5 2. Ke3!? {why} (2. g1f3) Nf6 (2... Kx9) 1-0",
      "1. e4 e5 2. Ke3 $5 {why} (2. Nf3) 2... Nf6 (2... Kx9) 1-0",
    ],
    "keeps the number of a variation that is out of turn": [
      "1. e4 (1... c5) e5",
      "1. e4 (1... c5) 1... e5 *",
    ],
    "keeps a variation before the first move": ["(1. d4) 1. e4", "1. e4 (1. d4) *"],
    "keeps notes in brackets of their own": ["1. e4 ({best} $1) () e5", "1. e4 $1 {best} 1... e5 *"],
    "puts no comment between variations": [
      "1. e4 (1. d4) {a} (1. c4) {b} $1 e5",
      "1. e4 $1 {a} {b} (1. d4) (1. c4) 1... e5 *",
    ],
    "keeps a game of another variant": ['[Variant "Crazyhouse"] 1. e4 (1. N@f3) *', "1. e4 (1. N@f3) *"],
  };
  for (const [name, [text, written]] of Object.entries(rewrites))
    it(name, () => expect(rewritten(text)).to.deep.equal([written]));

  it("says why a move cannot be played, and plays nothing after it", () => {
    const tree = read("1. e4 e5 2. Ke3 Nf6");
    const line = lineAfter(tree);
    expect(line.map((id) => Boolean(tree.nodes[id].unplayable))).to.deep.equal([false, false, true, true]);
    expect(() => positionAt(tree, line[3])).to.throw("cannot play 'Ke3': no white king can go to e3");
  });

  it("gives a position for a search, also after a null move", () => {
    const tree = read("1. e4 -- 2. d4");
    const [e4, , d4] = lineAfter(tree);
    expect(positionAt(tree, e4).moves).to.deep.equal(["e4"]);
    expect(describeGame(positionAt(tree, d4)).fen).to.match(/^rnbqkbnr\/pppppppp\/8\/8\/3PP3\/.* b /);
  });

  it("gains, promotes and loses variations, and its other nodes keep their numbers", () => {
    const tree = createTree({ moves: ["e4", "e5", "Nf3"] });
    const [e4, e5] = lineAfter(tree);
    const c3 = addMoves(tree, ROOT, ["e2e4", "c5", "c3"]);
    expect(movetext(tree)).to.equal("1. e4 e5 (1... c5 2. c3) 2. Nf3 *");
    promoteVariation(tree, c3);
    expect(movetext(tree)).to.equal("1. e4 c5 (1... e5 2. Nf3) 2. c3 *");
    deleteMove(tree, e5);
    expect(movetext(tree)).to.equal("1. e4 c5 2. c3 *");
    expect(Object.keys(tree.nodes).map(Number)).to.deep.equal([ROOT, ...pathTo(tree, c3)]);
    expect(() => addMoves(tree, e4, ["d5", "Ke3"])).to.throw("cannot play 'Ke3'");
    expect(movetext(tree)).to.equal("1. e4 c5 2. c3 *");
    expect(() => commentAt(tree, e5)).to.throw(`the tree has no node ${e5}`);
  });

  it("takes moves after its last as a variation that repeats that move", () => {
    const tree = read("1. f3 e5 0-1");
    addMoves(tree, repeatMove(tree, lineAfter(tree)[1]), ["g4"]);
    expect(movetext(tree)).to.equal("1. f3 e5 (1... e5 2. g4) 0-1");
    expect(() => repeatMove(tree, ROOT)).to.throw("the root is no move");
  });

  it("changes a comment or a clock, and keeps the other", () => {
    const tree = read("1. e4 {[%clk 0:05:00] old} {older} e5");
    const [e4, e5] = lineAfter(tree);
    setComment(tree, e4, 'new }\n\n[Event "?"]');
    tree.nodes[e5].clock = 3_600_000;
    expect(commentAt(read(writePgn(tree)), e4)).to.equal('new )\n\n [Event "?"]');
    setComment(tree, e4, "");
    expect(movetext(tree)).to.equal("1. e4 {[%clk 0:05:00]} 1... e5 {[%clk 1:00:00]} *");
    tree.nodes[e4].clock = 10_200;
    expect(movetext(tree)).to.contain("e4 {[%clk 0:00:10.2]}");
  });

  it("is refused with the cause if it was damaged", () => {
    for (const damage of [{ children: [1] }, { san: "e4 {" }, { comments: "a" }, { glyphs: ["!"] }]) {
      const tree = read("1. e4");
      Object.assign(tree.nodes[1], damage);
      expect(() => writePgn(tree)).to.throw(`node 1 of the tree has a bad value for ${Object.keys(damage)}`);
    }
  });

  it("is stored, written and deleted at any length and depth", () => {
    const long = "Nf3 Nf6 Ng1 Ng8 ".repeat(4000);
    const deep = `Nf3 ${"(Nh3 Nf6 (Nh6 Ng5 (Ng1 Nf5 (Ng8 Nf3 ".repeat(3000)}${")".repeat(12_000)}`;
    for (const text of [long, deep]) {
      const tree = JSON.parse(JSON.stringify(structuredClone(read(text))));
      expect(Object.values(tree.nodes).some((node) => node["unplayable"])).to.equal(false);
      expect(writePgn(tree).match(/N[a-h]+\d/g)).to.have.length(text.match(/N/g).length);
      for (const first of [...tree.nodes[ROOT].children]) deleteMove(tree, first);
      expect(Object.keys(tree.nodes)).to.have.length(1);
    }
  });

  it("loses nothing by being written and read", () => {
    const words = fc.constantFrom(...'é ♞ Ж ( ) { [ ] " \\ ; % $1 1-0 * 12. e4 [%csl Ra1] a\nb'.split(" "));
    const text = fc.array(words, { minLength: 1 }).map((parts) => parts.join(" "));
    const notes = fc.record(
      {
        comments: fc.array(text, { minLength: 1, maxLength: 2 }),
        glyphs: fc.array(fc.nat(255), { minLength: 1 }),
      },
      { requiredKeys: [] },
    );
    const edit = fc.tuple(fc.nat(), fc.array(fc.nat(), { minLength: 1, maxLength: 6 }), notes, text);
    const starts = fc.constantFrom(undefined, "rk2r3/pP4p1/8/8/8/8/P4pP1/RK2R3 b EAea - 3 17");
    const property = fc.property(starts, text, fc.array(edit, { maxLength: 8 }), (fen, name, edits) => {
      const tree = createTree({ fen, tags: { White: name.replaceAll("\n", " "), Result: "0-0" } });
      for (const [place, choices, notes, before] of edits) {
        let id = place % tree.nextId;
        for (const choice of choices) {
          const { legalMoves, inCheck } = describeGame(positionAt(tree, id));
          const moves = [...legalMoves.map(({ move }) => move), ...(inCheck ? [] : ["--"])];
          if (moves.length > 0) id = addMoves(tree, id, [moves[choice % moves.length]]);
          const node = tree.nodes[id];
          if (tree.nodes[node.parent].children[0] !== id && choice % 2) node.commentsBefore = [before];
        }
        Object.assign(tree.nodes[id], notes);
      }
      const back = read(writePgn(tree));
      expect(shape(back)).to.deep.equal(shape(tree));
      expect(back.tags).to.include(tree.tags);
      expect(back.start).to.deep.equal(tree.start);
    });
    fc.assert(property, fuzzRuns(40));
  });

  it("is written the same again, whatever text it was read from", () => {
    const words = "e4 e5 Nf3 Ke3 d4! 0-0 -- 1. 2... ( ( ) ) {a} {} ;b}\n $3 +- N ?!? 1-0 ½-0 \n\n x] é".split(
      " ",
    );
    const property = fc.property(fc.array(fc.constantFrom(...words), { size: "medium" }), (parts) => {
      for (const tree of readTrees(`[Event "A"] d4 ${parts.join(" ")}`, { onSkip() {} }))
        expect([...readTrees(writePgn(tree))].map(writePgn)).to.deep.equal([writePgn(tree)]);
    });
    fc.assert(property, fuzzRuns(300));
  });
});

describe("the end of a game", () => {
  it("keeps the comments after its result, but not one that stands against the next game's tags", () => {
    const text = '[Round "1"] e4 1-0 {a}\n\n{b}\n\n{c}\n[Round "2"] d4 0-1 {d}\n[Round "3"] c4 *\n\n; e';
    expect(rewritten(text)).to.deep.equal(["1. e4 {a} {b} 1-0", "{c} 1. d4 {d} 0-1", "1. c4 {e} *"]);
  });

  const ITALIAN = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5";
  const summary = (text) => [...readGames(text)].map(({ moves, tags }) => `${moves.length} ${tags.Result}`);

  it("may be a forfeit, which is no move", () => {
    for (const result of ["0-0", "0:0", "½-0", "0-1/2", "1-1"]) {
      const text = `[Result "${result}"] ${ITALIAN} ${result} {both left}\n\n[Result "${result}"] ${result}`;
      expect(summary(text)).to.deep.equal([`6 ${result}`, `0 ${result}`]);
      expect(writePgn(read(text)))
        .to.contain(`[Result "${result}"]`)
        .and.contain("Bc5 {both left} *");
    }
    expect(summary('[Result "+/-"] +/- [Result "--+"] --+')).to.deep.equal(["0 +/-", "0 --+"]);
  });

  it("may be castling written with zeros", () => {
    const endings = ['[Result "*"] # 0-0', '[Result "0-0"] # 4. 0-0', '[Result "0-0"] # 0-0 Nf6 0-0'];
    const text = endings.join("\n").replaceAll("#", ITALIAN);
    expect(summary(text)).to.deep.equal(["7 *", "7 0-0", "8 0-0"]);
  });
});
