/** Seeded runs for fast-check. `FUZZ_RUNS=100000 npx mocha --timeout 0 <file>` goes on for longer. */
export function fuzzRuns(usual: number) {
  return { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? usual) };
}
