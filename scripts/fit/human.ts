/** Fits `nets/human.model` to people's games, for the net that is built in. `npm run refit` runs it. */
import { Command } from "commander";
import { Game } from "../../engine/chess/game";
import { programHost } from "../../engine/host/node/program";
import { featuresOf } from "../../engine/runtime/human/features";
import { movesIn } from "../../engine/runtime/human/findings";
import { HumanModel } from "../../engine/runtime/human/model";
import { FITTED_RATINGS } from "../../engine/runtime/levels";
import { wholeNumber } from "../../tools/shared/command";
import { replaceFile } from "../../tools/shared/output-file";
import { Random } from "../../tools/shared/random";
import { asTyped, runScript } from "../shared";
import { FIRST_JUDGED_PLY, openEngine, openScorer, readRatedGames } from "./human/games";
import { PARTS, Sample, samplesOf, USUAL_EFFORT } from "./human/samples";
import { fitSharpness, judge, Verdict } from "./human/sharpness";
import { compileLearner, Example, train } from "./human/train";

/** One game in this many is kept out of the training. */
const HELD_OUT = 30;

const command = new Command("npx ts-node scripts/fit/human.ts")
  .argument("<games>", "a PGN file whose games have WhiteElo and BlackElo", asTyped)
  .argument("<model>", "the file to write", asTyped)
  .option(
    "--parts <count>",
    `learn from this many of the positions' ${PARTS} parts`,
    wholeNumber(1),
    USUAL_EFFORT.parts,
  )
  .option("--epochs <count>", "passes over those positions", wholeNumber(1), 3)
  .option(
    "--judged <count>",
    "held-out positions that the sharpness is fitted to",
    wholeNumber(1),
    USUAL_EFFORT.judged,
  )
  .parse();

type HeldOut = Omit<Sample, "game"> & Pick<Game, "start" | "moves">;

async function readPositions(path: string, parts: number): Promise<[Example[], HeldOut[]]> {
  const [games, score] = [await readRatedGames(path), await openScorer()];
  const [examples, heldOut]: [Example[], HeldOut[]] = [[], []];
  for (let part = 0; part < Math.min(parts, PARTS); part++) {
    for (const { game, ...sample } of samplesOf(games, part, score)) {
      const { gameNumber, findings, elo, played } = sample;
      if (gameNumber % HELD_OUT !== 0)
        examples.push({
          features: featuresOf(game.board, findings),
          elo,
          played: movesIn(findings).indexOf(played),
        });
      else if (game.moves.length >= FIRST_JUDGED_PLY)
        heldOut.push({ ...sample, start: game.start, moves: [...game.moves] });
    }
    console.log(`Part ${part + 1}: ${examples.length} positions to learn from, ${heldOut.length} held out`);
  }
  if (examples.length === 0 || heldOut.length === 0) throw new Error(`${path} has too few games.`);
  return [examples, new Random(1).shuffle(heldOut)];
}

runScript(async () => {
  const [gamesPath, modelPath] = command.processedArgs as string[];
  const { parts, epochs, judged } = command.opts<Record<string, number>>();
  const [examples, heldOut] = await readPositions(gamesPath, parts);
  let model!: HumanModel;
  for (const { weights, loss } of train(await compileLearner(), examples, epochs)) {
    console.log(`Training loss ${loss.toFixed(4)}`);
    // Through its file, which rounds the weights.
    model = HumanModel.parse(programHost, new HumanModel(weights, [1, 1]).toFile(programHost), modelPath);
  }

  const engine = openEngine();
  const verdicts: Verdict[] = [];
  let foreseen = 0;
  for (const { start, moves: history, findings, elo, played } of heldOut) {
    const game = new Game(start, history);
    const moves = model.moves(game.board, findings, elo);
    if (moves[0].move === played) foreseen++;
    if (verdicts.length < judged) verdicts.push(await judge(engine, game, findings, { elo, played, moves }));
  }
  await engine.close();
  const sharpness = fitSharpness(verdicts);
  replaceFile(modelPath, new HumanModel(model.weights, sharpness).toFile(programHost));
  console.log(
    `The likeliest move was played in ${((100 * foreseen) / heldOut.length).toFixed(1)}% of the held-out positions.`,
  );
  console.log(
    `Sharpness: ${sharpness.map((each, at) => `${each.toFixed(2)} at ${FITTED_RATINGS[at]}`).join(", ")}`,
  );
});
