import { createEngine } from "snail-chess";

globalThis.createEngine = createEngine;
