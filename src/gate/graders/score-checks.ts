import type { GraderOptions } from "../../config/graders.ts";
import { countOf, groupBy } from "../../model/collections.ts";
import type { Grade } from "../../model/grade.ts";
import type { Mark } from "../../model/marks.ts";
import type { Check } from "../../model/report.ts";
import { counted, listed, quote } from "../../model/text.ts";
import { evidenceCheck, trialLabel } from "../checks.ts";
import { versionsIn } from "./versions.ts";

export function howToScore({ model }: GraderOptions): string {
  return model === undefined
    ? "Have your harness score every trial with one version of the grader, as true, false, or a number with a `threshold`."
    : "Run `trajectory-gate judge` on these results, with any files of outcomes, under this config. Gate its output with them, in place of earlier scores.";
}

/** Whether a grader's scores are of this run, and by the grader as the config now has it. */
export function checkScores(grades: readonly Grade[], grader: string, options: GraderOptions): Check[] {
  const marked = (matches: (mark: Mark) => boolean) =>
    grades.filter(({ judged }) => judged?.marks[grader] && matches(judged.marks[grader]));
  const problem = (status: "inconclusive" | "warn", reason: string, trials: readonly Grade[]) => [
    evidenceCheck("grader-fresh", status, reason, { action: howToScore(options), items: trials.map(trialLabel) }),
  ];
  const scores = (trials: readonly Grade[]) => `${counted(trials.length, "score")} of ${quote(grader)}`;
  const stale = marked(({ standing }) => standing === "other-version" || standing === "other-trajectory");
  if (stale.length > 0)
    return problem(
      "inconclusive",
      `${scores(stale)} went stale: the grader, the trajectory or the outcome has changed.`,
      stale,
    );
  const versions = versionsIn(grades, grader);
  if (versions.length > 1)
    return problem("inconclusive", `The scores of ${quote(grader)} mix versions: ${listed(versions.map(quote))}.`, []);
  if (options.version === undefined) return [];
  const unversioned = marked(({ standing, version }) => standing !== "missing" && version === undefined);
  if (unversioned.length > 0)
    return problem("warn", `${scores(unversioned)} came with no version, and may be stale.`, unversioned);
  return versions.length === 0
    ? []
    : [evidenceCheck("grader-fresh", "pass", `The scores of ${quote(grader)} are from its current version.`)];
}

/** "padded 1 of 20, confident 0 of 20", from each probed trial's flips. */
export function describeFlips(flips: readonly Mark["flips"][], name: (probe: string) => string = String): string {
  const tried = groupBy(
    flips.flatMap((each) => Object.entries(each ?? {})),
    ([probe]) => probe,
  );
  return [...tried]
    .map(([probe, results]) => `${name(probe)} ${countOf(results, ([, flipped]) => flipped)} of ${results.length}`)
    .join(", ");
}

export function hasFlipped(mark: Mark | undefined): boolean {
  return Object.values(mark?.flips ?? {}).includes(true);
}

/** Only when `judge --probe` was run. */
export function checkBias(grades: readonly Grade[], grader: string): Check[] {
  const counts = describeFlips(
    grades.map(({ judged }) => judged?.marks[grader]?.flips),
    quote,
  );
  if (counts === "") return [];
  const reason = `Verdicts of ${quote(grader)} that flipped under a change that should not matter: ${counts}.`;
  const items = grades.filter(({ judged }) => hasFlipped(judged?.marks[grader])).map(trialLabel);
  const action = "Review these trials, and make the rubric say what decides such cases.";
  return [
    items.length === 0
      ? evidenceCheck("grader-bias", "pass", reason)
      : evidenceCheck("grader-bias", "warn", reason, { items, action }),
  ];
}
