import { entryOf, firstWhere } from "../model/collections.ts";

/** A report shows five tasks for each rule. The others are for tasks that turn out to be waived or held out. */
const FIRST_TASKS = 8;

/**
 * An excerpt needs its whole trial redacted, which costs more than grading it. A report shows the first tasks in their
 * sorted order, so this says whether a task is, so far, among the first that broke a rule.
 */
export function excerptChooser(): (rule: string, task: string) => boolean {
  const firstByRule = new Map<string, string[]>();
  return (rule, task) => {
    const first = entryOf(firstByRule, rule, () => []);
    const at = firstWhere(0, first.length, (index) => first[index]! >= task);
    if (at === FIRST_TASKS) return false;
    if (first[at] !== task) first.splice(at, 0, task);
    if (first.length > FIRST_TASKS) first.pop();
    return true;
  };
}
