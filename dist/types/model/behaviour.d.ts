/** What a trial can do with one tool. `argument` is a call with a value that is a boolean or a few plain words. */
export type ToolFactKind = "calls" | "fails" | "repeats" | "ends-on" | "argument";
/** What a trial can do as a whole. */
export type TrialFactKind = "no-call" | "parallel" | "hands-over";
/** One thing that a trial did. */
export interface Fact {
    readonly kind: ToolFactKind | TrialFactKind;
    readonly tool?: string;
    /** For `argument`: `name=value`. */
    readonly argument?: string;
}
/** An argument with more values than this is data, and no choice of the agent's. */
export declare const MOST_VALUES = 8;
/** A grade keeps each fact as one string, so that trials which did the same can share one list. */
export declare function factKey({ kind, tool, argument }: Fact): string;
export declare function factOf(key: string): Fact;
/** For an argument's fact, the key that stands for any of its values, once it is known to be data. */
export declare function anyValueKey({ kind, tool, argument }: Fact): string;
