import { expect } from "chai";
import { boardFromFen, fenOf } from "../../engine/chess/fen";
import { Board } from "../../engine/core/board/board";
import { BLACK, Color, WHITE } from "../../engine/core/board/pieces";
import { forSide, TermEvaluator } from "../../engine/core/eval/term-evaluator";
import { Declaration } from "../../engine/core/eval/term-table";
import { withIndexChecks } from "./index-checks";
import { mirrorFen, playRandomGames, randomPositions } from "./random-games";

export type EvaluatorMaker = (board: Board) => TermEvaluator;

/** A term's name, a position that shows it for White, and optionally its exact count there. */
export type Showcase = [term: string, fen: string, count?: number];

const range = (length: number) => [...Array(length).keys()];

/** One evaluator that is asked about many positions. */
export class EvaluatorProbe {
  readonly evaluator: TermEvaluator;

  constructor(make: EvaluatorMaker) {
    this.evaluator = make(new Board());
  }

  /** Sets a position up as the root of a search. */
  at(fen: string): TermEvaluator {
    boardFromFen(fen, false, this.evaluator.board);
    this.evaluator.startSearch();
    return this.evaluator;
  }

  /** From White's side. */
  score(fen: string): number {
    const evaluator = this.at(fen);
    return forSide(evaluator.board.sideToMove, evaluator.evaluate());
  }

  declarations(): Declaration[] {
    const { terms } = this.evaluator;
    return range(terms.termCount).map((index) => terms.at(index));
  }

  /** How often each cell of a term was counted for `color`. Without a FEN, in the board's present position. */
  cellCounts(fen: string | undefined, name: string, color: Color = WHITE): number[] {
    const term = this.declarations().find((declared) => declared.name === name);
    if (!term) throw new Error(`No term is named ${name}`);
    const trace = (fen ? this.at(fen) : this.evaluator).trace();
    return range(term.cells).map((cell) => trace.count(color, term.firstCell + cell));
  }

  termCount(fen: string | undefined, name: string, color: Color = WHITE): number {
    return this.cellCounts(fen, name, color).reduce((sum, count) => sum + count, 0);
  }
}

interface Expectations {
  showcases: Showcase[];
  /** Terms that no bare position can show, and that have tests of their own. */
  shownElsewhere?: string[];
  /** How far the rounding in `addFraction` may carry a score from the linear model, in centipawns. */
  fractionError?: number;
  games?: number;
}

/** Declares, inside a `describe`, the tests that every evaluator of terms must pass. */
export function itBehavesAsAnEvaluator(make: EvaluatorMaker, expectations: Expectations): void {
  const { showcases, shownElsewhere = [], fractionError = 0, games = 12 } = expectations;
  let probe: EvaluatorProbe;
  let fens: string[];
  before(() => {
    probe = new EvaluatorProbe(make);
    fens = [...showcases.map(([, fen]) => fen), ...randomPositions(games)];
  });

  for (const [name, fen, count] of showcases) {
    it(`counts ${name} ${count === undefined ? "" : `${count} times `}in ${fen}`, () => {
      for (const found of [probe.termCount(fen, name), probe.termCount(mirrorFen(fen), name, BLACK)]) {
        if (count === undefined) expect(found).not.to.equal(0);
        else expect(found).to.be.closeTo(count, 1e-9);
      }
    });
  }

  it("has a position that shows each of its terms, and no two terms share a name", () => {
    const shown = showcases.filter(([, , count]) => count !== 0).map(([name]) => name);
    const declared = probe.declarations().map(({ name }) => name);
    expect(declared).to.have.members([...new Set([...shown, ...shownElsewhere])]);
  });

  it("scores colour-mirrored positions alike", () => {
    for (const fen of fens)
      expect(probe.at(mirrorFen(fen)).evaluate(), fen).to.equal(probe.at(fen).evaluate());
  });

  it("has a trace that adds up to its score, and is linear in its weights", () => {
    const { terms } = probe.evaluator;
    // The blend and the scaling each round once.
    const rounding = 2;
    for (const fen of fens) {
      const score = probe.score(fen);
      const trace = probe.evaluator.trace();
      let points = 0;
      let model = 0;
      for (let cell = 0; cell < terms.cellCount; cell++) {
        points += trace.points(WHITE, cell) - trace.points(BLACK, cell);
      }
      for (let index = 0; index < terms.weightCount; index++) {
        model += trace.coefficient(index) * probe.evaluator.weight(index);
      }
      expect(trace.score, fen).to.equal(score);
      expect(points * trace.scale, fen).to.be.closeTo(score, rounding);
      expect(model, fen).to.be.closeTo(score, rounding + fractionError);
    }
  });

  it("scores a position from its caches in a game as it does afresh", () => {
    const playing = make(new Board());
    const { board } = playing;
    playRandomGames(board, Math.ceil(games / 3), 2, () => {
      playing.startSearch();
      const fresh = probe.at(fenOf(board));
      fresh.setWeight(0, fresh.weight(0));
      const expected = fresh.evaluate();
      expect([playing.evaluate(), playing.evaluate()], fenOf(board)).to.deep.equal([expected, expected]);
    });
  });

  it("forgets cached scores when its weights change", () => {
    const [used, unused] = [new EvaluatorProbe(make), new EvaluatorProbe(make)];
    const before = fens.map((fen) => used.score(fen));
    for (const { evaluator } of [used, unused]) {
      for (const index of range(evaluator.terms.weightCount)) {
        evaluator.setWeight(index, evaluator.weight(index) + 1 + (index % 3));
      }
    }
    const after = fens.map((fen) => used.score(fen));
    expect(after).to.deep.equal(fens.map((fen) => unused.score(fen)));
    expect(after).not.to.deep.equal(before);
  });

  it("stays inside its arrays", () => {
    const checked = withIndexChecks(() => new EvaluatorProbe(make));
    for (const fen of fens.filter((_, index) => index < showcases.length || index % 4 === 0)) {
      expect(checked.score(fen), fen).to.equal(probe.score(fen));
    }
  });
}
