/** The form of the model of winning chances, whatever its numbers. */

/** Shares of games: from 0 to 1, adding up to 1, unless they are said to be thousandths. */
export interface Wdl {
  win: number;
  draw: number;
  loss: number;
}

/** How the chance of a win grows with the score, at one amount of material. The rest is in centipawns. */
export interface Curve {
  material: number;
  /** The lead that wins half of the games. Being above zero, it leaves room for the draws. */
  evenOddsLead: number;
  /** Near equality, the odds of a win grow by a factor of e with each of these. */
  spread: number;
  /** Beyond this, a lead counts less and less: some endings stay drawn at any score. */
  knee: number;
}

/** Between two of `curves`, which rise in material; beyond them, the nearest. */
export function curveAt(curves: readonly Curve[], material: number): Curve {
  const next = curves.findIndex((curve) => curve.material > material);
  if (next <= 0) return curves.at(next)!;
  const [below, above] = [curves[next - 1], curves[next]];
  const share = (material - below.material) / (above.material - below.material);
  const blend = (key: keyof Curve): number => below[key] * (above[key] / below[key]) ** share;
  return { material, evenOddsLead: blend("evenOddsLead"), spread: blend("spread"), knee: blend("knee") };
}

export function wdlOnCurve(cp: number, { evenOddsLead, spread, knee }: Curve): Wdl {
  const logOdds = (lead: number): number => (knee / spread) * Math.asinh(lead / knee);
  const [lead, evenOdds] = [logOdds(cp), logOdds(evenOddsLead)];
  const [win, loss] = [1 / (1 + Math.exp(evenOdds - lead)), 1 / (1 + Math.exp(evenOdds + lead))];
  return { win, draw: Math.max(0, 1 - (win + loss)), loss };
}
