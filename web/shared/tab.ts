import { Game } from "../games/game";
import { GameInput } from "../games/input";

/** One part of the page. Only the one that is entered may use the stage and the engine. */
export interface Tab {
  /** Beside the board. */
  readonly panel: HTMLElement;
  /** Under the board. */
  readonly below?: HTMLElement;
  /** Where a dropped file or pasted text goes. */
  readonly input?: GameInput;
  /** Also called with `isEcho` when another tab of the browser has changed its game. */
  enter(isEcho?: boolean): void;
}

/** Opens a game in another tab, at the place where it was left. */
export type HandOver = (game: Game) => void;
