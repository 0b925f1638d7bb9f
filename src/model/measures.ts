/** The numbers that are taken of each trial, in the order in which reports and shards have them. */
export const MEASURES = [
  "turns",
  "tool_calls",
  "read_calls",
  "write_calls",
  "retries",
  "repeated_calls",
  "tokens",
  "duration_ms",
  "tool_latency_ms",
  "cost_usd",
  "post_success_actions",
  "path_score",
  "premature_stops",
  "invalid_calls",
  "unauthorized_calls",
  "duplicate_effects",
  "recoverable_failures",
  "recovered_failures",
  "corrupted_failures",
] as const;

/** Null where the trial's evidence or the config cannot supply one. */
export type Measures = Readonly<Record<(typeof MEASURES)[number], number | null>>;

/** These differ from trial to trial, and stand in the grade itself. */
const AMOUNTS = ["tokens", "duration_ms", "tool_latency_ms", "cost_usd"] as const;
export type Amounts = Pick<Measures, (typeof AMOUNTS)[number]>;

/** The other measures are small whole numbers, which many trials have in common. */
export type Counts = Omit<Measures, keyof Amounts>;

export interface Measured extends Amounts {
  readonly counts: Counts;
}

export function isAmount(name: string): name is keyof Amounts {
  return AMOUNTS.some((amount) => amount === name);
}

export function readerOf(name: keyof Measures): (grade: Measured) => number | null {
  return isAmount(name) ? (grade) => grade[name] : (grade) => grade.counts[name];
}

const READERS = MEASURES.map(readerOf);

/** In the order of `MEASURES`. */
export function measuresIn(grade: Measured): (number | null)[] {
  return READERS.map((read) => read(grade));
}

export function measuresOf(grade: Measured): Measures {
  const measures: Record<string, number | null> = {};
  MEASURES.forEach((name, at) => (measures[name] = READERS[at]!(grade)));
  return measures as Measures;
}

/** Makes a reader of stored lists of measures, which have these `names`. Another release may know more of them, or fewer. */
export function measuredFrom(names: readonly string[]): (values: readonly (number | null)[]) => Measured {
  const places = Object.fromEntries(MEASURES.map((name) => [name, names.indexOf(name)]));
  const counted = MEASURES.filter((name) => !isAmount(name));
  return (values) => {
    const valueOf = (name: keyof Measures) => values[places[name]!] ?? null;
    const counts: Record<string, number | null> = {};
    for (const name of counted) counts[name] = valueOf(name);
    const measured: Record<string, unknown> = { counts };
    for (const name of AMOUNTS) measured[name] = valueOf(name);
    return measured as unknown as Measured;
  };
}
