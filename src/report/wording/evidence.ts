import type { RunRole } from "../../gate/run-view.ts";
import { sumOf, unique } from "../../model/collections.ts";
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
    const others = problems.length - 1;
    const more = others > 0 ? ` There ${others > 1 ? "are" : "is"} ${counted(others, "more problem")}.` : "";
    const actions = unique(problems.map((problem) => problem.action)).slice(0, 3);
    return {
      reason: `${RUNS[role]} cannot be read in full: ${describeProblem(problems[0]!)}${more}`,
      action: role === "live" ? "Export the traces again, and check the path." : actions.join(" "),
      items: others > 0 ? itemsOf(problems, describeProblem) : undefined,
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
  "trials-missing": ({ shortfalls, share, acceptHint }) => {
    const names = shortfalls.map(({ name }) => quote(name));
    const otherwise = shortfalls.some((shortfall) => shortfall.onlyInBaseline)
      ? `Or were the tasks removed on purpose? ${acceptHint}`
      : "If fewer are intended, set `evidence.tasks` or `evidence.trials_per_task`.";
    const total = sumOf(shortfalls, ({ missing }) => missing);
    return {
      reason: `${total} of ${share.expected} expected trials are missing, in ${listed(names, 3)}.${describeShare(share)}`,
      action: `Run the missing trials; a shard may have crashed. ${otherwise}`,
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
  "outcomes-missing": ({ trials, share }) => ({
    reason: `${counted(trials.length, "trial has", "trials have")} no outcome, such as ${trialLabel(trials[0]!)}.${describeShare(share)}`,
    action: "Record `success` or `reward` for each trial, and run again those whose harness crashed.",
    items: itemsOf(trials, (grade) => `${trialLabel(grade)}: ${placeOf(grade)}`),
  }),
} satisfies Topic;
