// Written by "npm run refit".
export const FITTED_RUNGS = [
  { elo: 300, nodes: 80, misjudgement: 1000 },
  { elo: 650, nodes: 155, misjudgement: 615 },
  { elo: 1250, nodes: 335, misjudgement: 345 },
  { elo: 1900, nodes: 790, misjudgement: 165 },
  { elo: 2350, nodes: 1280, misjudgement: 90 },
  { elo: 3000, nodes: 5700, misjudgement: 0 },
];
