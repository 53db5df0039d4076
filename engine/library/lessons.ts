/** What a caller can learn from finished reviews. None of it needs an engine. */
import { InputError } from "../errors/input-error";
import { sidesOf } from "../review/players";
import * as practice from "../review/practice";
import { summarise } from "../review/summary";
import { Exercise, JudgedGame, PlayerSummary, ReviewedMove, Side } from "../review/types";
import { describeGiven } from "./arguments";

/** One player's accuracy over time, and mistakes. Gives `undefined` if the reviews hold no move by that name. */
export function summarisePlayer(reviews: readonly JudgedGame[], player: string): PlayerSummary | undefined {
  return summarise(checkReviews(reviews, "summarisePlayer"), checkName(player));
}

/** The sides that a player has in a game with these tags. Case, accents and the order of the words do not matter. */
export function sidesOfPlayer(player: string, tags: Record<string, string>): Side[] {
  return sidesOf(checkName(player), Object(tags));
}

/** The positions that are worth practice: one player's, or both sides'. */
export function listExercises(reviews: readonly JudgedGame[], player?: string): Exercise[] {
  if (player !== undefined) checkName(player);
  return checkReviews(reviews, "listExercises").flatMap((review) => practice.exercisesOf(review, player));
}

/** Whether a move is good enough. `tried` is from the review of a game of that one move, from the exercise's `fen`. */
export function solvesExercise(exercise: Exercise, tried: ReviewedMove): boolean {
  if (!isExercise(exercise) || !tried?.score)
    throw new InputError("solvesExercise takes one of listExercises, and one of a review's moves");
  return practice.solves(exercise, tried);
}

/** As PGN, a game for each. */
export function writePuzzles(exercises: readonly Exercise[]): string {
  if (!Array.isArray(exercises) || !exercises.every(isExercise))
    throw new InputError(`writePuzzles takes what listExercises gives, not ${describeGiven(exercises)}`);
  return exercises.map(practice.puzzleOf).join("");
}

function isExercise(given: Exercise): boolean {
  return Array.isArray(given?.played?.better?.line);
}

function checkReviews(given: readonly JudgedGame[], owner: string): readonly JudgedGame[] {
  if (Array.isArray(given) && given.every((review) => Array.isArray(review?.moves) && review.tags))
    return given;
  throw new InputError(
    `${owner} takes an array of what an engine's review yields, not ${describeGiven(given)}`,
  );
}

function checkName(given: unknown): string {
  if (typeof given === "string") return given;
  throw new InputError(`a player's name must be a string, not ${describeGiven(given)}`);
}
