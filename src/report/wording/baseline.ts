import type { LeftOutRun } from "../../gate/baseline.ts";
import type { TaskChange } from "../../gate/checks/task-changes.ts";
import { describeComponent } from "../../model/bundle.ts";
import type { BundleChange, Status } from "../../model/report.ts";
import { counted, listed, quote } from "../../model/text.ts";
import { describeProblem } from "../../model/trial.ts";
import { capitalised, itemsOf, type Topic, type Words } from "./words.ts";

/** A change that blocks until it is accepted, and only warns from then on. */
function acceptable({ status, acceptHint }: { status: Status; acceptHint: string }, words: Words): Words {
  if (status === "warn") return { reason: `accepted: ${capitalised(words.reason)}`, items: words.items };
  return { ...words, action: `${words.action} ${acceptHint}` };
}

export function describeLeftOut(leftOut: LeftOutRun): string {
  const because = (cause: string) => `${quote(leftOut.run)} was left out: ${cause}.`;
  if (leftOut.cause === "damaged") return because("it cannot be read in full");
  if (leftOut.cause === "other-tasks") return because("its tasks differ from the newest run's");
  const components = listed(leftOut.components.map(quote));
  if (leftOut.cause === "other-bundle") return because(`its ${components} is not the newest run's`);
  return because(`without a recorded ${components} it is not known to be the same agent`);
}

function describeChange({ component, baseline, candidate }: BundleChange): string {
  return `${quote(component)} changed from ${quote(describeComponent(baseline))} to ${quote(describeComponent(candidate))}`;
}

function describeTaskChange({ task, change, left = [] }: TaskChange): string {
  if (change === "re-tagged") return `${quote(task)} was re-tagged out of ${listed(left.map(quote))}`;
  if (change === "edited-and-fails") return `${quote(task)} passed, was edited, and now fails`;
  return `${quote(task)} was ${change === "absent" ? "removed, or did not run" : change}`;
}

/** Whether the baseline can be compared with, and how its tasks differ from the candidate's. */
export const BASELINE_WORDING = {
  "no-baseline": () => ({ reason: "there is no baseline, so nothing is compared." }),
  "history-used": ({ pastRuns }) => ({
    reason: `there is no baseline, so only valid success is compared, with ${counted(pastRuns, "past run")}.`,
  }),
  "history-stale": (found) =>
    acceptable(found, {
      reason: "the history was recorded under another `import` section, so it is not compared.",
      action: "Pass the base branch's newest results as the baseline, which are read again under this config.",
    }),
  "baseline-used": ({ runs, pooled, leftOut, pastRuns }) => ({
    reason: `used ${counted(runs.length, "baseline run")}${pooled ? ", pooled" : ""}: ${listed(runs.map(quote))}.${pastRuns ? ` Valid success is held to the history of ${counted(pastRuns, "run")}.` : ""}`,
    ...(leftOut.length > 0 && {
      action: "Pass only runs that were measured in the same way as baselines, newest first.",
      items: leftOut.map(describeLeftOut),
    }),
  }),
  "own-baseline": () => ({
    reason: "the run is its own baseline, so the comparison shows nothing.",
    action: "Pass the base branch's results as the baseline.",
  }),
  "baseline-stale": (found) =>
    acceptable(found, {
      reason: `the baseline is not compared: ${describeProblem(found.problem)}`,
      action: found.problem.action,
    }),

  "bundle-comparable": () => ({ reason: "the baseline was measured in the same way." }),
  "bundle-incomparable": (found) => {
    const { component } = found.changes[0]!;
    const setting = quote(`bundle.components.${component}.match_baseline`);
    return acceptable(found, {
      reason: `${listed(found.changes.map(describeChange))}, so the results are not compared with the baseline.`,
      action: `Regrade the baseline with the new ${quote(component)}, or declare the two compatible by setting ${setting} to \`major\` or \`false\`.`,
    });
  },
  "version-kept": ({ changes }) => ({
    reason: `the content of ${listed(changes.map(({ component }) => quote(component)))} changed under the same version, so it counts as changed.`,
    action: "Give changed content a new version, and pin a model to its dated name.",
    items: changes.map(describeChange),
  }),

  "tasks-loosened": (found) => {
    const { changes } = found;
    const onlyEdits = changes.every(({ change }) => change === "edited-and-fails");
    return acceptable(found, {
      reason: onlyEdits
        ? `${counted(changes.length, "task that passed was edited and now fails", "tasks that passed were edited and now fail")}, which no comparison can see.`
        : `this change is loosening the suite: ${counted(changes.length, "failing task is", "failing tasks are")} gone, edited or re-tagged.`,
      action: onlyEdits ? "Fix the agent or the edit." : "Restore them and fix the agent.",
      items: itemsOf(changes, describeTaskChange),
    });
  },
  "pairing-lost": (found) =>
    acceptable(found, {
      reason: `${found.lost} of the baseline's ${found.of} tasks were edited or removed, and are not compared.`,
      action: "Run the baseline's agent on the new tasks, or change the tasks in a pull request of their own.",
      items: itemsOf(found.changes, describeTaskChange),
    }),
  "tasks-changed": ({ changes }) => ({
    reason: `${counted(changes.length, "passing task was", "passing tasks were")} removed or edited, and not compared.`,
    items: itemsOf(changes, describeTaskChange),
  }),
} satisfies Topic;
