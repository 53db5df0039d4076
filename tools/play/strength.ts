/** How well Snail plays in the terminal. */
import { InputError } from "../../engine/errors/input-error";
import { ratingOf } from "../../engine/runtime/levels";
import { SettingsStack } from "../../engine/settings/stack";
import { FULL_STRENGTH, MAX_ELO, MIN_ELO, Settings } from "../../engine/settings/table";
import { NO_CHOICE } from "../../engine/settings/values";

/** `text` is a level, or a rating with or without the word Elo. @throws InputError, changing nothing. */
export function chooseStrength(stack: SettingsStack, text: string): void {
  const number = Number(text.replace(/^elo|elo$/i, ""));
  const isLevel = number >= 1 && number <= FULL_STRENGTH && !/elo/i.test(text);
  if (!Number.isInteger(number) || (!isLevel && (number < MIN_ELO || number > MAX_ELO)))
    throw new InputError(
      `Give a level from 1 to ${FULL_STRENGTH}, or a rating from ${MIN_ELO} to ${MAX_ELO}.`,
    );
  stack.setFromGui(isLevel ? "Level" : "Elo", String(number));
  stack.setFromGui(isLevel ? "Elo" : "Level", NO_CHOICE);
  stack.setFromGui("LimitStrength", String(!isLevel));
  chooseBook(stack);
}

/** Unless the user has chosen, full strength has the book, and a level opens as people of its rating do. */
export function chooseBook(stack: SettingsStack): void {
  stack.setFromGui("OwnBook", NO_CHOICE);
  if (stack.chosen("OwnBook") === undefined)
    stack.setFromGui("OwnBook", String(ratingOf(stack.settings) === undefined));
}

export function describeStrength({ Level, LimitStrength, Elo }: Settings): string {
  return LimitStrength ? `Elo ${Elo}` : `level ${Level}`;
}
