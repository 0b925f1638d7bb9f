import type { RunRole } from "../../gate/run-view.ts";
import { countOf, groupBy, sumOf, unique } from "../../model/collections.ts";
import { formatLocation } from "../../model/error.ts";
import type { Duplicate, Grade } from "../../model/grade.ts";
import { formatValue } from "../../model/numbers.ts";
import { counted, listed, quote } from "../../model/text.ts";
import { describeProblem } from "../../model/trial.ts";
import { itemsOf, type Topic, trialLabel } from "./words.ts";

const RUNS: Readonly<Record<RunRole, string>> = {
  candidate: "the evidence",
  baseline: "the baseline",
  live: "the live traffic",
  control: "the control",
  drills: "the record of drills",
};

const placeOf = ({ source }: Grade) => quote(formatLocation(source));
const bothPlaces = ({ kept, other }: Duplicate) => `${trialLabel(kept)}: ${placeOf(kept)} and ${placeOf(other)}`;

function describeShare({ decided, expected, required }: { decided: number; expected: number; required: number }) {
  if (required >= 1) return "";
  return ` Coverage is ${formatValue(decided / expected, "rate")}, and \`min_coverage\` is ${required}.`;
}

/** Whether the trials can be read, are distinct, and are all there. */
export const EVIDENCE_WORDING = {
  readable: ({ trials, files, ignored }) => {
    const unrelated = ignored > 0 ? `, and ignored ${counted(ignored, "unrelated file")}` : "";
    return { reason: `read ${counted(trials, "trial")} from ${counted(files, "file")}${unrelated}.` };
  },
  unreadable: ({ role, problems }) => {
    // A format that is not understood is wrong in the same way on every line.
    const faults = [...groupBy(problems, ({ message }) => message).values()];
    const describe = ([first, ...same]: (typeof faults)[number]) =>
      describeProblem(first) + (same.length > 0 ? ` The same is true in ${counted(same.length, "more place")}.` : "");
    const others = faults.length - 1;
    const more = others > 0 ? ` There ${others > 1 ? "are" : "is"} ${counted(others, "more problem")}.` : "";
    const actions = unique(problems.map((problem) => problem.action)).slice(0, 3);
    // Each file is still named, since each may need mending.
    const byFile = [...groupBy(problems, ({ file, message }) => `${file}\0${message}`).values()];
    return {
      reason: `${RUNS[role]} cannot be read in full: ${describe(faults[0]!)}${more}`,
      action: role === "live" ? "Export the traces again, and check the path." : actions.join(" "),
      items:
        byFile.length === 1
          ? undefined
          : itemsOf(byFile, others > 0 ? describe : ([first]) => quote(formatLocation(first))),
    };
  },
  "run-empty": ({ role }) => ({
    reason: `${RUNS[role]} holds no trials.`,
    action: "Run the eval, and pass its result files.",
  }),
  "no-trials": () => ({ reason: "there are no trials." }),

  "no-duplicates": () => ({ reason: "no trial is recorded twice." }),
  "records-copied": ({ duplicates }) => ({
    reason: `${counted(duplicates.length, "record is a copy", "records are copies")} of another, and counted once.`,
    action: "Check that no two shards run the same tasks.",
    items: itemsOf(duplicates, bothPlaces),
  }),
  "records-conflict": ({ role, duplicates }) => ({
    reason: `${role === "candidate" ? "" : `in ${RUNS[role]}, `}${counted(duplicates.length, "record differs", "records differ")} from another record of the same trial.`,
    action: "Give each repeat its own `trial` number and each suite its own `suite`, and remove stale result files.",
    items: itemsOf(duplicates, bothPlaces),
  }),
  "identical-repeats": ({ tasks }) => ({
    reason: `the repeats of each of ${counted(tasks, "task")} are identical, so they are one trial and not several.`,
    action:
      "Turn off the response cache for evals. If the agent really is deterministic, set `statistics.deterministic: true`.",
  }),
  "rerun-is-copy": () => ({
    reason: "the rerun is a copy of the first run.",
    action: "Run the suite again, with no cache.",
  }),

  covered: ({ expected, tasks }) => ({
    reason: `nothing is missing: ${counted(expected, "trial")} of ${counted(tasks, "task")}.`,
  }),
  "trials-fewer": ({ perTask, inBaseline }) => ({
    reason: `each task has ${counted(perTask, "trial")}, and ${inBaseline} in the baseline, which is taken to be a larger run.`,
    action: "Set `evidence.trials_per_task`, so that lost trials are told from a smaller run.",
  }),
  "trials-missing": ({ shortfalls, share, acceptHint }) => {
    const names = shortfalls.map(({ name }) => quote(name));
    const otherwise = shortfalls.some((shortfall) => shortfall.onlyInBaseline)
      ? `Or were the tasks removed on purpose? ${acceptHint}`
      : "If fewer are intended, set `evidence.tasks` or `evidence.trials_per_task`.";
    const total = sumOf(shortfalls, ({ missing }) => missing);
    const lost = countOf(shortfalls, ({ isLost }) => isLost === true);
    const alsoLost =
      lost > 0
        ? ` The base branch has stopped running ${counted(lost, "task")} of these too, which nobody accepted.`
        : "";
    const forAll = lost > 0 ? " Once a run of the base branch has accepted it, nobody is asked again." : "";
    return {
      reason: `${total} of ${share.expected} expected trials are missing, in ${listed(names, 3)}.${alsoLost}${describeShare(share)}`,
      action: `Run the missing trials; a shard may have crashed. ${otherwise}${forAll}`,
      items: itemsOf(
        shortfalls,
        ({ name, expected, missing }) => `${quote(name)}: ${expected - missing} of ${counted(expected, "trial")}`,
      ),
    };
  },
  "tasks-lost": ({ tasks }) => ({
    reason: `${counted(tasks.length, "task")} of the baseline did not run: ${listed(tasks.map(quote), 3)}.`,
    action: "Run them; a shard may have crashed. If they were removed on purpose, list the rest in `evidence.tasks`.",
    tasks,
  }),
  "outcomes-known": () => ({ reason: "every trial has an outcome." }),
  "outcomes-missing": ({ trials, share, all }) => ({
    reason: `${counted(trials.length, "trial has", "trials have")} no outcome, such as ${trialLabel(trials[0]!)}.${describeShare(share)}`,
    action: all
      ? "Record `success` or `reward` for each trial. If there are none to record, set `evidence.outcomes: false` in the config: rules, and thresholds on scores, then decide."
      : "Record `success` or `reward` for each trial, and run again those whose harness crashed. To gate on rules and scores alone, set `evidence.outcomes: false`.",
    items: all ? undefined : itemsOf(trials, (grade) => `${trialLabel(grade)}: ${placeOf(grade)}`),
  }),
  "outcomes-optional": () => ({ reason: "outcomes are not asked for: rules, and thresholds on scores, decide." }),
  "nothing-checked": () => ({
    reason: "nothing was checked: there are no outcomes, and no rule or threshold applies to any trial.",
    action: "Add a rule or a threshold on a score (`trajectory-gate init` drafts rules), or record outcomes.",
  }),
  "pass-mark-missing": () => ({
    reason: "the rewards are on a scale, and nothing says which of them is a success.",
    action:
      "Give the lowest reward that is a success in the config: `import: { pass_mark: <reward> }`. Or gate their mean, with a threshold on `scores.reward`.",
  }),
  "no-valid-success": ({ trials, waived }) => ({
    reason: `there is no valid success in ${counted(trials, "trial")}.`,
    action: waived
      ? "Get the agent to solve a task within the rules: a trial that breaks a waived rule is no valid success."
      : "Check that the harness reaches the model and its tools, and look at a trial with `trajectory-gate explain`. If a partial score is a success, set `import.pass_mark`.",
  }),
} satisfies Topic;
