/** Which exercises were failed or solved, kept in the page's storage. */
import { Exercise } from "../../engine";
import { restore, store } from "../shared/storage";

type Result = "failed" | "solved";

const NAME = "practice";
const URGENCY = ["failed", undefined, "solved"];

/** A mistake stays the same one when its game is reviewed or opened again. */
function keyOf({ fen, played }: Exercise): string {
  return `${fen.split(" ", 2).join(" ")} ${played.move}`;
}

/** Read afresh each time, since another tab of the browser may have added to them. */
function results(): Record<string, Result | undefined> {
  return restore(NAME, Object.keys) ?? {};
}

export function recordResult(exercise: Exercise, result: Result): void {
  store(NAME, { ...results(), [keyOf(exercise)]: result });
}

export function failedAmong(exercises: readonly Exercise[]): Exercise[] {
  const known = results();
  return exercises.filter((exercise) => known[keyOf(exercise)] === "failed");
}

/** The failed ones, then the new, then the solved. A mistake that was made in several games comes once. */
export function inOrderOfNeed(exercises: readonly Exercise[]): Exercise[] {
  const known = results();
  const need = (exercise: Exercise): number => URGENCY.indexOf(known[keyOf(exercise)]);
  const distinct = new Map(exercises.map((exercise) => [keyOf(exercise), exercise]));
  return [...distinct.values()].sort((a, b) => need(a) - need(b));
}
