import { zOf } from "./distributions.ts";

/** Counts by two raters: a row for the first one's pass and fail, and a column for the second one's. */
export type Confusion = readonly [readonly [number, number], readonly [number, number]];

export interface Kappa {
  /** Null when both raters only ever gave one and the same answer. */
  readonly kappa: number | null;
  readonly lower: number;
  readonly upper: number;
}

/** Cohen's kappa and its large-sample variance (Fleiss, Cohen and Everitt, 1969). */
function estimate(table: Confusion, added: number): { kappa: number; variance: number } {
  const cells = table.flat().map((count) => count + added);
  const n = cells.reduce((sum, count) => sum + count);
  const [a, b, c, d] = cells.map((count) => count / n) as [number, number, number, number];
  const [row1, row2, column1, column2] = [a + b, c + d, a + c, b + d];
  const chance = row1 * column1 + row2 * column2;
  const kappa = (a + d - chance) / (1 - chance);
  const agreeing = a * (1 - (row1 + column1) * (1 - kappa)) ** 2 + d * (1 - (row2 + column2) * (1 - kappa)) ** 2;
  const differing = (1 - kappa) ** 2 * (b * (column1 + row2) ** 2 + c * (column2 + row1) ** 2);
  return { kappa, variance: (agreeing + differing - (kappa - chance * (1 - kappa)) ** 2) / (n * (1 - chance) ** 2) };
}

/** The 95% interval adds half a count to each cell. Without that, perfect agreement on few labels looks certain. */
export function cohensKappa(table: Confusion): Kappa {
  const { kappa } = estimate(table, 0);
  const smoothed = estimate(table, 0.5);
  const margin = zOf(0.975) * Math.sqrt(smoothed.variance);
  return {
    kappa: Number.isFinite(kappa) ? kappa : null,
    lower: Math.max(-1, smoothed.kappa - margin),
    upper: Math.min(1, smoothed.kappa + margin),
  };
}
