import type { Sections } from "./schema.ts";
import { unique } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import { groupNamer } from "../redact/groups.ts";
import { expression } from "../trajectory/expression.ts";
import { composed } from "../trajectory/payloads.ts";
import type { TrialView } from "../trajectory/views.ts";

/** Trials that lack the value of a `group_by` form a group too, so that its thresholds still hold for them. */
const NO_VALUE = "(none)";

/** Which slices a trial is in, other than `all`. A group is named `slice=value`. */
export function compileSlices(config: Sections): (view: TrialView) => Pick<Grade, "slices" | "undecidedSlices"> {
  const definitions = Object.entries(config.slices)
    .filter(([name]) => name !== "all")
    .map(([name, { where, group_by: groupBy }]) => ({
      name,
      where: where === undefined ? undefined : expression(where, "trial"),
      groupsOf: groupBy === undefined ? () => [name] : compileGroups(name, groupBy, config.redact),
    }));
  return (view) => {
    const slices: string[] = [];
    const undecidedSlices: string[] = [];
    for (const { name, where, groupsOf } of definitions) {
      const inside = where?.test(view) ?? true;
      if (inside === true) slices.push(...groupsOf(view));
      else if (inside !== false) undecidedSlices.push(name);
    }
    return { slices, undecidedSlices };
  };
}

function compileGroups(
  slice: string,
  source: string,
  privateFields?: readonly string[],
): (view: TrialView) => string[] {
  const groupBy = expression(source, "trial");
  const groupOf = groupNamer(slice, groupBy.names, privateFields);
  const nameOf = (value: unknown): string => {
    if (value === null || value === "") return `${slice}=${NO_VALUE}`;
    const text = typeof value === "string" ? value : typeof value === "bigint" ? String(value) : JSON.stringify(value);
    // Text that looks the same is one group, however its accents are encoded.
    return groupOf(composed(text));
  };
  return (view) => {
    const answer = groupBy.value(view);
    const value = "value" in answer ? answer.value : null;
    if (!Array.isArray(value)) return [nameOf(value)];
    return value.length > 0 ? unique(value.map(nameOf)) : [nameOf(null)];
  };
}
