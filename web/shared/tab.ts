import { GameRecord } from "../../engine";
import { GameInput } from "./game-input";
import { Side } from "./notation";

/** One part of the page. Only the one that is entered may use the stage and the engine. */
export interface Tab {
  /** Beside the board. */
  readonly panel: HTMLElement;
  /** Under the board. */
  readonly below?: HTMLElement;
  /** Where a dropped file or pasted text goes. */
  readonly input?: GameInput;
  enter(): void;
}

/** Opens a game in another tab, with `side` at the bottom. */
export type HandOver = (game: GameRecord, side: Side, ply?: number) => void;
