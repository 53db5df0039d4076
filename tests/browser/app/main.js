import { createEngine, readGames } from "snail-chess";

globalThis.createEngine = createEngine;
globalThis.readGames = readGames;
