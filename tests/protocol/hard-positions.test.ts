import { expect } from "chai";
import { findCoordinates } from "../../engine/chess/coordinates";
import { START_FEN } from "../../engine/chess/fen";
import { NO_MOVE } from "../../engine/core/board/move";
import { gameAfter } from "../support/games";
import CASES from "./hard-positions.json";
import { Program } from "./support/program";

interface Case {
  kind: string;
  fen: string;
  moves: string;
  expect: Partial<Record<"any_legal" | "refuse" | "no_move" | "draw", boolean>> & {
    mate?: number;
    best?: string[];
    avoid?: string[];
  };
}

interface Reply {
  refusal?: string;
  move?: string;
  score?: string;
}

const legal = (kind: string, fen: string, moves = ""): Case => ({
  kind,
  fen,
  moves,
  expect: { any_legal: true },
});
const EXTREMES = [
  legal("5,000 plies", START_FEN, "g1f3 g8f6 f3g1 f6g8 ".repeat(1250).trim()),
  legal("218 legal moves", "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1"),
  legal("eighteen queens", "qqqqkqqq/qq1nbn2/8/8/8/8/QQ1NBN2/QQQQKQQQ w - - 0 1"),
  legal("stray spaces", "  4k3/8/8/8/8/8/4P3/4K3   w  -   -  0  1 "),
];

async function askUci(program: Program, { fen, moves }: Case, nodes: number): Promise<Reply> {
  const said = await program.ask(
    ["ucinewgame", `position fen ${fen} moves ${moves}`, `go nodes ${nodes}`],
    /^bestmove/,
  );
  const move = said.at(-1)!.split(" ")[1];
  return {
    refusal: said.find((line) => /^info string illegal (position|move): \S/.test(line)),
    move: move === "0000" ? undefined : move,
    score: / score (\w+ -?\d+)/.exec(said.at(-2) ?? "")?.[1],
  };
}

async function askXboard(program: Program, { fen, moves }: Case, nodes: number): Promise<Reply> {
  const setUp = await program.ask(
    ["new", "force", `setboard ${fen}`, ...moves.split(" "), "ping 1"],
    /^pong/,
  );
  const refusal = setUp.find((line) => /^(tellusererror Illegal position: \S|Illegal move \()/.test(line));
  // An illegal move leaves the position before it, which is good to play from.
  if (refusal?.startsWith("Illegal move")) return { refusal };
  const said = await program.ask(["post", "nps 1", `st ${nodes}`, "go", "ping 2"], /^pong/);
  const score = Number(said.findLast((line) => /^\d+ /.test(line))?.split(" ")[1]);
  return {
    refusal,
    move: said.find((line) => line.startsWith("move "))?.slice(5),
    score: score > 100_000 ? `mate ${score - 100_000}` : `cp ${score}`,
  };
}

for (const [protocol, ask] of [
  ["uci", askUci],
  ["xboard", askXboard],
] as const) {
  describe(`hard positions, one after another in ${protocol}`, () => {
    let program: Program;
    before(() => {
      program = new Program(["--set", "Log=off", "--set", "KeepHash=off", "--hash", "4"]);
      program.send(protocol);
    });
    after(() => program.child.kill());

    for (const position of [...(CASES as Case[]), ...EXTREMES]) {
      const wanted = position.expect;
      it(`${position.kind} gets ${JSON.stringify(wanted)}`, async () => {
        const { refusal, move, score } = await ask(program, position, wanted.best ? 300_000 : 30_000);
        expect(refusal !== undefined, "refused").to.equal(wanted.refuse === true);
        if (wanted.refuse || wanted.no_move) return void expect(move).to.equal(undefined);
        expect(findCoordinates(gameAfter(position.moves, position.fen).board, move!)).to.not.equal(NO_MOVE);
        if (wanted.best) expect(move).to.be.oneOf(wanted.best);
        if (wanted.avoid) expect(move).to.not.be.oneOf(wanted.avoid);
        if (wanted.mate) expect(score).to.equal(`mate ${wanted.mate}`);
        if (wanted.draw) expect(score).to.equal("cp 0");
      });
    }
  });
}
