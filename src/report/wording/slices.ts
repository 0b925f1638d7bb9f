import { counted, listed, quote } from "../../model/text.ts";
import type { Topic } from "./words.ts";

/** Whether the slices hold what the config asks of them. */
export const SLICE_WORDING = {
  "too-many-slices": ({ most }) => ({
    reason: `the groups are over the limit of ${most} slices, so none is checked.`,
    action: "Use `group_by` on something with fewer values.",
  }),
  "slice-empty": ({ slice }) => ({
    reason: `the slice ${quote(slice)} has no tasks.`,
    action: "Run its tasks, check its `where` against the results' tags, or remove the slice.",
  }),
  "slice-tasks": ({ slice, tasks, needed }) => ({
    reason: `the slice ${quote(slice)} has ${counted(tasks, "task")} with a verdict, and \`min_tasks\` is ${needed}.`,
    action: tasks < needed ? "Add tasks to it, or lower `min_tasks`." : undefined,
  }),
  "slice-faults": ({ slice, faults, lacking }) => {
    if (lacking.length === 0) return { reason: `the slice ${quote(slice)} covers ${counted(faults.length, "fault")}.` };
    return {
      reason: `no trial of ${quote(slice)} injects ${listed(lacking.map(quote), 14)}.`,
      action: "Add a task that injects each, and record its name as the trial's `fault`.",
    };
  },
} satisfies Topic;
