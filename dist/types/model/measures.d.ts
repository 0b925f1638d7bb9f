/** The numbers that are taken of each trial, in the order in which reports and shards have them. */
export declare const MEASURES: readonly ["turns", "tool_calls", "read_calls", "write_calls", "retries", "repeated_calls", "tokens", "duration_ms", "tool_latency_ms", "cost_usd", "post_success_actions", "path_score", "premature_stops", "invalid_calls", "unauthorized_calls", "duplicate_effects", "recoverable_failures", "recovered_failures", "corrupted_failures"];
/** Null where the trial's evidence or the config cannot supply one. */
export type Measures = Readonly<Record<(typeof MEASURES)[number], number | null>>;
/** These differ from trial to trial, and stand in the grade itself. */
declare const AMOUNTS: readonly ["tokens", "duration_ms", "tool_latency_ms", "cost_usd"];
export type Amounts = Pick<Measures, (typeof AMOUNTS)[number]>;
/** The other measures are small whole numbers, which many trials have in common. */
export type Counts = Omit<Measures, keyof Amounts>;
export interface Measured extends Amounts {
    readonly counts: Counts;
}
export declare function isAmount(name: string): name is keyof Amounts;
export declare function readerOf(name: keyof Measures): (grade: Measured) => number | null;
/** In the order of `MEASURES`. */
export declare function measuresIn(grade: Measured): (number | null)[];
export declare function measuresOf(grade: Measured): Measures;
/** Makes a reader of stored lists of measures, which have these `names`. Another release may know more of them, or fewer. */
export declare function measuredFrom(names: readonly string[]): (values: readonly (number | null)[]) => Measured;
export {};
