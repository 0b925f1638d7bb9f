import { contentOf } from "../grade/assemble.ts";
import { unique } from "../model/collections.ts";
import { formatLocation } from "../model/error.ts";
import type { Grade, Run } from "../model/grade.ts";
import type { Check } from "../model/report.ts";
import { counted, quote } from "../model/text.ts";
import { describeProblem } from "../model/trial.ts";
import { evidenceCheck, trialLabel } from "./checks.ts";
import type { GateRequest } from "./request.ts";
import type { RunView } from "./run-view.ts";

/** What could not be read of a run, as a check. Undefined when all of it could. */
export function unreadableCheck(run: Run, name: string, whose: string): Check | undefined {
  const [first] = run.problems;
  if (!first && run.grades.length > 0) return undefined;
  if (!first) {
    return evidenceCheck(name, "inconclusive", `${whose} holds no trials.`, {
      action: "Run the eval, and pass its result files.",
    });
  }
  const items = run.problems.map(describeProblem);
  const more =
    items.length > 1 ? ` There ${items.length > 2 ? "are" : "is"} ${counted(items.length - 1, "more problem")}.` : "";
  const action = unique(run.problems.map((problem) => problem.action))
    .slice(0, 3)
    .join(" ");
  const reason = `${whose} cannot be read in full: ${items[0]}${more}`;
  return evidenceCheck(name, "inconclusive", reason, { action, items: items.length > 1 ? items : undefined });
}

export function checkReadable(run: Run): Check {
  const ignored = run.ignored.length > 0 ? `, and ignored ${counted(run.ignored.length, "unrelated file")}` : "";
  const reason = `Read ${counted(run.grades.length, "trial")} from ${counted(run.files.length, "file")}${ignored}.`;
  return unreadableCheck(run, "readable", "The evidence") ?? evidenceCheck("readable", "pass", reason);
}

export function checkDuplicates({ duplicates }: Run, name = "duplicates"): Check {
  const differing = duplicates.filter(({ identical }) => !identical);
  const items = (differing.length > 0 ? differing : duplicates).map(
    ({ kept, other }) =>
      `${trialLabel(kept)}: ${quote(formatLocation(kept.source))} and ${quote(formatLocation(other.source))}`,
  );
  if (differing.length > 0) {
    const reason = `${counted(differing.length, "record differs", "records differ")} from another record of the same trial.`;
    const action =
      "Give each repeat its own `trial` number and each suite its own `suite`, and remove stale result files.";
    return evidenceCheck(name, "inconclusive", reason, { items, action });
  }
  if (items.length === 0) return evidenceCheck(name, "pass", "No trial is recorded twice.");
  const reason = `${counted(items.length, "record is a copy", "records are copies")} of another, and counted once.`;
  return evidenceCheck(name, "warn", reason, { items, action: "Check that no two shards run the same tasks." });
}

/** A response cache turns k trials into one, and the statistics would then claim more than they know. */
export function checkIndependence(run: RunView, deterministic: boolean): Check[] {
  const repeated = [...run.tasks.values()].filter((trials) => trials.length > 1);
  const identical = repeated.every(([first, ...others]) =>
    others.every(
      ({ fingerprint, success }) =>
        fingerprint !== null && fingerprint === first.fingerprint && success === first.success,
    ),
  );
  if (deterministic || repeated.length === 0 || !identical) return [];
  const reason = `The repeats of each of ${counted(repeated.length, "task")} are identical, so they are one trial and not several.`;
  const action =
    "Turn off the response cache for evals. If the agent really is deterministic, set `statistics.deterministic: true`.";
  return [evidenceCheck("identical-repeats", "warn", reason, { action })];
}

/** Whether two runs hold the very same trials, as a file and its copy do. */
function isCopy(a: Run, b: Run): boolean {
  const same = (grade: Grade, at: number) =>
    grade.task === b.grades[at]?.task && contentOf(grade) === contentOf(b.grades[at]);
  return a.grades.length > 0 && a.grades.length === b.grades.length && a.grades.every(same);
}

/** A copy is no further evidence: neither as a confirming rerun, nor as the baseline. */
export function checkCopies({ candidate, rerun, baselines }: GateRequest): Check[] {
  if (rerun && isCopy(candidate, rerun)) {
    return [
      evidenceCheck("rerun", "inconclusive", "The rerun is a copy of the first run.", {
        action: "Run the suite again, with no cache.",
      }),
    ];
  }
  const [newest] = baselines;
  // Evidence that is reused on purpose is one and the same run.
  if (!newest || newest === candidate || newest.name !== candidate.name || !isCopy(candidate, newest)) return [];
  return [
    evidenceCheck("baseline", "warn", "The run is its own baseline, so the comparison shows nothing.", {
      action: "Pass the base branch's results as the baseline.",
    }),
  ];
}
