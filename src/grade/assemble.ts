import type { Contents } from "../evidence/evidence.ts";
import { traceKey } from "../model/identity.ts";
import { entryOf, groupBy } from "../model/collections.ts";
import type { PendingGrade, Duplicate, Grade } from "../model/grade.ts";
import { canonical } from "../model/hash.ts";
import { bundleResolver } from "./bundles.ts";
import { measuresIn } from "../model/measures.ts";
import { callOf } from "../model/rounds.ts";
import { compareText } from "../model/text.ts";
import { type Problem, type Scores, taskKey } from "../model/trial.ts";

interface Assembled {
  readonly grades: Grade[];
  readonly duplicates: Duplicate[];
  readonly problems: Problem[];
}

interface Graded extends Pick<Contents<unknown>, "bundleFiles" | "plans" | "callSigns"> {
  /** In the order in which the evidence gave them. */
  readonly grades: readonly PendingGrade[];
}

/** Grades are settled in place, since a copy of each would double a large run's memory. */
type Open = { -readonly [Key in keyof PendingGrade]: PendingGrade[Key] };

/** Settles what depends on the whole run, and gives one sorted grade for each trial. */
export function assemble({ grades: given, bundleFiles, plans, callSigns }: Graded): Assembled {
  const settled = given.map((grade, ref) => {
    const { ifCallsTraced: other, source, bundle, inferredBundle } = grade;
    const callsAreTraced = other?.signs.some((sign) => callSigns.has(sign));
    const open: Open = callsAreTraced ? { ...other!.grade, source, bundle, inferredBundle } : grade;
    open.ref = ref;
    open.ifCallsTraced = undefined;
    return open;
  });
  const assembled: Assembled = { grades: [], duplicates: [], problems: [] };
  const bundleOf = bundleResolver(settled, bundleFiles, assembled.problems);
  const versions = new Map(
    plans.flatMap(({ suite, tasks }) => tasks.map((task) => [taskKey(suite, task.id), task.version])),
  );
  const tasks = groupBy(settled, (pending) => pending.task);
  // With no function, `sort` orders text as `compareText` does, and much more quickly.
  for (const task of [...tasks.keys()].sort()) {
    const ofTask = tasks.get(task)!;
    if (ofTask.some((pending) => pending.inferredBundle)) continueNumbers(ofTask);
    if (ofTask.some((pending) => pending.trial === undefined)) numberRepeats(ofTask);
    const version = versions.get(task);
    for (const pending of ofTask) {
      pending.task = task;
      pending.bundle = bundleOf.whole(pending);
      pending.taskVersion ??= version;
    }
    const grades = ofTask as Grade[];
    if (grades.every((grade, at) => at === 0 || grades[at - 1]!.trial < grade.trial)) {
      for (const grade of grades) assembled.grades.push(grade);
      continue;
    }
    grades.sort((a, b) => a.trial - b.trial);
    for (const records of groupBy(grades, (grade) => grade.trial).values()) keepOne(records, assembled);
  }
  return assembled;
}

/** Records with no number are repeats, unless a trace id says that two are one. */
function numberRepeats(ofTask: readonly Open[]): void {
  const taken = new Set(ofTask.map((pending) => pending.trial));
  const numberByTrace = new Map<string, number>();
  let next = 0;
  const freeNumber = () => {
    while (taken.has(next)) next++;
    return next++;
  };
  for (const pending of ofTask) {
    const traceId = traceKey(pending);
    pending.trial ??= traceId === undefined ? freeNumber() : entryOf(numberByTrace, traceId, freeNumber);
  }
}

/**
 * Inspect, tau-bench and their like count from the start each time that `run` calls them, and cannot be told another
 * number. So where a later call repeats a number, its trials follow on from the earlier ones. A copy stays a duplicate.
 */
function continueNumbers(ofTask: readonly Open[]): void {
  const imported = ofTask.filter(({ inferredBundle, trial }) => inferredBundle && trial !== undefined);
  const calls = groupBy(imported, ({ source }) => callOf(source.file));
  calls.delete("");
  if (calls.size < 2) return;
  const numbers = new Map<string, number>();
  const taken = new Set<number>();
  let highest = -1;
  for (const [, records] of [...calls].sort(([a], [b]) => compareText(a, b))) {
    const lowest = records.reduce((least, { trial }) => Math.min(least, trial!), Infinity);
    const shift = records.some(({ trial }) => taken.has(trial!)) ? highest + 1 - lowest : 0;
    for (const record of records) {
      const identity = JSON.stringify([record.trial, record.traceId, record.startedAtMs, contentOf(record)]);
      const trial = entryOf(numbers, identity, () => record.trial! + shift);
      highest = Math.max(highest, trial);
      taken.add(trial);
      record.trial = trial;
    }
  }
}

/** What makes two records of one trial the same record. */
export function contentOf(
  grade: Omit<Grade, "trial" | "ref">,
  textOf: (scores: Scores) => string | undefined = canonical,
): string {
  const { fingerprint, success, verdict, scores, slices, bundle, taskVersion, fault } = grade;
  // Bundles are built with sorted keys already.
  return JSON.stringify([
    fingerprint,
    success,
    verdict,
    measuresIn(grade),
    scores && textOf(scores),
    slices,
    bundle,
    taskVersion,
    fault,
  ]);
}

function keepOne(records: [Grade, ...Grade[]], { grades, duplicates }: Assembled): void {
  if (records.length === 1) return void grades.push(records[0]);
  // A violation that was seen stands, and the choice does not depend on which file came first.
  const [kept, ...others] = records.sort(
    (a, b) =>
      Number(b.brokeHardRule) - Number(a.brokeHardRule) ||
      b.findings.length - a.findings.length ||
      compareText(contentOf(a), contentOf(b)),
  );
  const found = others.map((other) => ({ kept, other, identical: contentOf(kept) === contentOf(other) }));
  for (const duplicate of found) duplicates.push(duplicate);
  // Records that disagree show neither a success nor a failure.
  const disputed = found.some(({ identical }) => !identical);
  grades.push(disputed && !kept.brokeHardRule ? { ...kept, verdict: "inconclusive" } : kept);
}
