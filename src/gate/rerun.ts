import { unique } from "../model/collections.ts";
import type { Run } from "../model/grade.ts";
import { canonical } from "../model/hash.ts";
import { compareText } from "../model/text.ts";

/** Both runs as one, the second's trials numbered on from the first's. */
export function withRerun(first: Run, second: Run): Run {
  const offset = first.grades.reduce((highest, grade) => Math.max(highest, grade.trial), 0) + 1;
  // The gate tells bundles apart by identity.
  const bundles = new Map(
    unique(first.grades.map((grade) => grade.bundle)).map((bundle) => [canonical(bundle), bundle]),
  );
  const twins = new Map(
    unique(second.grades.map((grade) => grade.bundle)).map((bundle) => [
      bundle,
      bundles.get(canonical(bundle)) ?? bundle,
    ]),
  );
  const added = second.grades.map((grade) => ({
    ...grade,
    trial: grade.trial + offset,
    bundle: twins.get(grade.bundle)!,
  }));
  return {
    name: `${first.name} and ${second.name}`,
    grades: [...first.grades, ...added].sort((a, b) => compareText(a.task, b.task) || a.trial - b.trial),
    duplicates: [...first.duplicates, ...second.duplicates],
    problems: [...first.problems, ...second.problems],
    plans: [...first.plans, ...second.plans],
    files: [...first.files, ...second.files],
    ignored: [...first.ignored, ...second.ignored],
    notes: unique([...(first.notes ?? []), ...(second.notes ?? [])]),
    tools: unique([...first.tools, ...second.tools]),
  };
}
