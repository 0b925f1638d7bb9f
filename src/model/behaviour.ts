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
export const MOST_VALUES = 8;

/** A grade keeps each fact as one string, so that trials which did the same can share one list. */
export function factKey({ kind, tool, argument }: Fact): string {
  if (tool === undefined) return kind;
  return argument === undefined ? `${kind} ${tool}` : `${kind} ${argument}|${tool}`;
}

export function factOf(key: string): Fact {
  const space = key.indexOf(" ");
  if (space < 0) return { kind: key as TrialFactKind };
  const [kind, rest] = [key.slice(0, space) as ToolFactKind, key.slice(space + 1)];
  if (kind !== "argument") return { kind, tool: rest };
  const bar = rest.indexOf("|");
  return { kind, tool: rest.slice(bar + 1), argument: rest.slice(0, bar) };
}

/** For an argument's fact, the key that stands for any of its values, once it is known to be data. */
export function anyValueKey({ kind, tool, argument = "" }: Fact): string {
  return factKey({ kind, tool, argument: `${argument.split("=")[0]}=*` });
}
