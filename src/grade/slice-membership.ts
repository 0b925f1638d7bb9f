import type { Config } from "../config/schema.ts";
import { unique } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import { redactCredentials } from "../model/secrets.ts";
import { expression } from "../rules/expression.ts";
import type { Trace } from "../rules/trace.ts";

/** Trials that lack the value of a `group_by` form a group too, so that its thresholds still hold for them. */
const NO_VALUE = "(none)";

/** Which slices a trial is in, other than `all`. A group is named `slice=value`. */
export function compileSlices(config: Config): (trace: Trace) => Pick<Grade, "slices" | "undecidedSlices"> {
  const compile = (source: string | undefined) => (source === undefined ? undefined : expression(source, "trial"));
  const definitions = Object.entries(config.slices)
    .filter(([name]) => name !== "all")
    .map(([name, slice]) => ({ name, where: compile(slice.where), groupBy: compile(slice.group_by) }));
  return (trace) => {
    const slices: string[] = [];
    const undecidedSlices: string[] = [];
    for (const { name, where, groupBy } of definitions) {
      const inside = where?.test(trace) ?? true;
      if (inside === false) continue;
      if (inside !== true) undecidedSlices.push(name);
      else if (!groupBy) slices.push(name);
      else {
        const answer = groupBy.value(trace);
        const values = "value" in answer ? [answer.value].flat() : [];
        for (const group of values.length > 0 ? unique(values.map(groupName)) : [NO_VALUE])
          slices.push(`${name}=${group}`);
      }
    }
    return { slices, undecidedSlices };
  };
}

function groupName(value: unknown): string {
  if (value === null || value === "") return NO_VALUE;
  const text = typeof value === "string" ? value : typeof value === "bigint" ? String(value) : JSON.stringify(value);
  return redactCredentials(text);
}
