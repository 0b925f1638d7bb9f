import type { Bundle, Component } from "../../model/bundle.ts";
import { entryOf, unique } from "../../model/collections.ts";
import type { Grade, Run } from "../../model/grade.ts";
import { canonical } from "../../model/hash.ts";
import { graderComponent } from "../../model/marks.ts";

/** The versions that a grader's scores name, sorted. */
export function versionsIn(grades: readonly Grade[], grader: string): string[] {
  return unique(grades.flatMap((grade) => grade.assessment?.marks[grader]?.version ?? [])).sort();
}

/**
 * Adds each grader's version to the run's bundle, so that runs which were graded differently are not compared.
 * All trials get the same addition: one that lacks a score is missing evidence, and not a second bundle.
 */
export function withGraderVersions(run: Run, graders: readonly string[]): Run {
  const added = graders.flatMap((grader): [string, Component][] => {
    const version = versionsIn(run.grades, grader).join(", ");
    if (version === "") return [];
    return [[graderComponent(grader), /^sha256:\w+$/.test(version) ? { digest: version } : { version }]];
  });
  if (added.length === 0) return run;
  const bundles = new Map<Bundle, Bundle>();
  // Equal bundles are one object, with sorted keys.
  const joined = (bundle: Bundle) =>
    entryOf(bundles, bundle, () => JSON.parse(canonical({ ...bundle, ...Object.fromEntries(added) })) as Bundle);
  const isBlank = (grade: Grade) => grade.success === null && grade.fingerprint === null;
  return {
    ...run,
    grades: run.grades.map((grade) => (isBlank(grade) ? grade : { ...grade, bundle: joined(grade.bundle) })),
  };
}
