/** Searches every move that the built-in book may play, and fails a weak one. Run it after changing the book. */
import { Command } from "commander";
import { Game } from "../../engine/chess/game";
import { standardOpenings } from "../../engine/chess/openings";
import { parseMove } from "../../engine/chess/parse-move";
import { makeSan } from "../../engine/chess/san";
import { Move } from "../../engine/core/board/move";
import { MATE } from "../../engine/core/search/scores";
import { programHost } from "../../engine/host/node/program";
import { Engine } from "../../engine/runtime/engine";
import { resolveSettings } from "../../engine/settings/presets";
import { wholeNumber } from "../../tools/shared/command";
import { runScript } from "../shared";
import { bookPositions } from "./book-positions";

/** A move fails if it scores this many centipawns below the best one, */
const MOST_LOSS = 50;
/** or leaves its side this far behind, which several small losses in one line could do. */
const LOWEST_SCORE = -120;
/** While a move comes this near to failing it is searched again, those many times as long. */
const DOUBT = 10;
const FURTHER_LOOKS = [10, 100];

interface Verdict {
  score: number;
  loss: number;
}

const command = new Command("npx ts-node scripts/check/book.ts")
  .argument("[moves...]", "check only the lines that go on from these")
  .option("--nodes <count>", "for each search", wholeNumber(1), 30_000)
  .parse();
const { nodes } = command.opts<{ nodes: number }>();

function fails({ score, loss }: Verdict, margin = 0): boolean {
  return loss > MOST_LOSS - margin || score < LOWEST_SCORE + margin;
}

/** Starts afresh, so that a verdict does not depend on the rest of the book. */
async function judge(engine: Engine, game: Game, moves: Move[], nodes: number): Promise<Verdict[]> {
  const search = async (searchMoves?: Move[]): Promise<{ move: Move; score: number }> => {
    const request = { setup: game.start, moves: game.moves, limits: { nodes }, searchMoves };
    const { move, line } = await engine.search(request).result;
    return { move, score: line.score.cp ?? Math.sign(line.score.mate) * MATE };
  };
  engine.newGame();
  const best = await search();
  const verdicts: Verdict[] = [];
  for (const move of moves) {
    const { score } = move === best.move ? best : await search([move]);
    verdicts.push({ score, loss: Math.max(0, best.score - score) });
  }
  return verdicts;
}

runScript(async () => {
  const start = new Game();
  for (const text of command.args) start.play(parseMove(start.board, text));
  const engine = new Engine(programHost, resolveSettings({ Hash: 8 }), console.error);
  const verdicts: Verdict[] = [];
  try {
    for (const { game, moves } of bookPositions(standardOpenings(), undefined, start)) {
      const played = moves.filter(({ weight }) => weight > 0).map(({ move }) => move);
      if (played.length === 0) continue;
      for (const [index, first] of (await judge(engine, game, played, nodes)).entries()) {
        const move = played[index];
        let verdict = first;
        for (const factor of FURTHER_LOOKS) {
          if (fails(verdict, DOUBT)) [verdict] = await judge(engine, game, [move], nodes * factor);
        }
        verdicts.push(verdict);
        const line = [...game.sanMoves(), makeSan(game.board, move)].join(" ");
        if (fails(verdict)) console.log(`${line}: scores ${verdict.score}, ${verdict.loss} below the best`);
      }
    }
  } finally {
    await engine.close();
  }
  if (verdicts.length === 0) throw new Error("the book has no move to check");
  const failed = verdicts.filter((verdict) => fails(verdict)).length;
  const meanLoss = verdicts.reduce((sum, { loss }) => sum + loss, 0) / verdicts.length;
  console.log(`${failed} of ${verdicts.length} moves fail; the mean loss is ${meanLoss.toFixed(1)} cp`);
  if (failed > 0) process.exitCode = 1;
});
