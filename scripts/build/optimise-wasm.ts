/** A second round of optimising. It inlines more than AssemblyScript does, since Node 20's V8 inlines nothing itself. */
import { readFileSync, writeFileSync } from "node:fs";

const FEATURES = [
  "SIMD128",
  "Atomics",
  "BulkMemory",
  "BulkMemoryOpt",
  "SignExt",
  "MutableGlobals",
  "NontrappingFPToInt",
] as const;

/** In instructions: for any function, and for one that calls no other. Higher limits only slow the launch. */
const ALWAYS_INLINED = 400;
const LEAF_INLINED = 450;

export async function optimiseWasm(file: string, keepNames: boolean): Promise<void> {
  const { default: binaryen } = await import("assemblyscript/binaryen");
  const module = binaryen.readBinary(readFileSync(file));
  const features = FEATURES.reduce((all, name) => all | binaryen.Features[name], 0);
  module.setFeatures(features);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setDebugInfo(keepNames);
  binaryen.setAlwaysInlineMaxSize(ALWAYS_INLINED);
  binaryen.setFlexibleInlineMaxSize(LEAF_INLINED);
  module.optimize();
  writeFileSync(file, module.emitBinary());
}
