import { contentOf } from "../../grade/assemble.ts";
import type { Grade, Run } from "../../model/grade.ts";
import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import { defineCheck } from "./define.ts";

/** A copy is no further evidence, whether it is given as a rerun, as the baseline, or as repeats of a task. */
export const checkCopies = defineCheck({ serves: "merge" }, (context: CheckContext) => {
  return [...findCopiedRun(context), ...findIdenticalRepeats(context)];
});

function findCopiedRun({ firstRun, rerun, baselines: [newest] }: CheckContext) {
  if (rerun && isCopy(firstRun, rerun)) return [finding("rerun-is-copy", "inconclusive", { name: "rerun" })];
  // The Action reuses the baseline's results on purpose when nothing changed, and then passes one and the same run.
  if (!newest || newest === firstRun || newest.name !== firstRun.name) return [];
  return isCopy(firstRun, newest) ? [finding("own-baseline", "warn", { name: "baseline" })] : [];
}

function isCopy(a: Run, b: Run): boolean {
  const same = (grade: Grade, at: number) =>
    grade.task === b.grades[at]?.task && contentOf(grade) === contentOf(b.grades[at]);
  return a.grades.length > 0 && a.grades.length === b.grades.length && a.grades.every(same);
}

/** A response cache turns k trials into one, and the statistics would then claim more than they know. */
function findIdenticalRepeats({ config, candidate }: CheckContext) {
  const repeated = [...candidate.tasks.values()].filter((trials) => trials.length > 1);
  const identical = repeated.every(([first, ...others]) =>
    others.every(
      ({ fingerprint, success }) =>
        fingerprint !== null && fingerprint === first.fingerprint && success === first.success,
    ),
  );
  if (config.statistics.deterministic || repeated.length === 0 || !identical) return [];
  return [finding("identical-repeats", "warn", { name: "identical-repeats", tasks: repeated.length })];
}
