/** `snail-chess/rules`: the rules, PGN and the game tree, without the engine. */
export * from "./library/rules";
export type { GameRecord, GameState, NamedMove, Position, ReadOptions } from "./library/types";
