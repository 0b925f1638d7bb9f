import { type Bundle, type Component, contradicts, describeComponent, sameComponent } from "../model/bundle.ts";
import { entryOf, groupBy } from "../model/collections.ts";
import type { Draft, Duplicate, Grade } from "../model/grade.ts";
import { canonical } from "../model/hash.ts";
import { folderOf, compareText, quote } from "../model/text.ts";
import { type Plan, type Problem, taskKey } from "../model/trial.ts";

export interface BundleFile {
  readonly file: string;
  readonly bundle: Bundle;
}

interface Assembled {
  readonly grades: Grade[];
  readonly duplicates: Duplicate[];
  readonly problems: Problem[];
}

/** Turns drafts, in the order of their files and lines, into one sorted grade for each trial. */
export function assemble(
  drafts: readonly Draft[],
  bundleFiles: readonly BundleFile[],
  plans: readonly Plan[],
): Assembled {
  const assembled: Assembled = { grades: [], duplicates: [], problems: [] };
  const bundleOf = bundleResolver(drafts, bundleFiles, assembled.problems);
  const versions = new Map(
    plans.flatMap(({ suite, tasks }) => tasks.map((task) => [taskKey(suite, task.id), task.version])),
  );
  const tasks = [...groupBy(drafts, (draft) => draft.task)].sort(([a], [b]) => compareText(a, b));
  for (const [task, taskDrafts] of tasks) {
    const taken = new Set(taskDrafts.map((draft) => draft.trial));
    const numberByTrace = new Map<string, number>();
    let next = 0;
    // Records with no number are repeats, unless a trace id says that two are one.
    const freeNumber = () => {
      while (taken.has(next)) next++;
      return next++;
    };
    const grades = taskDrafts.map((draft): Grade => {
      const { traceId } = draft;
      const trial = draft.trial ?? (traceId === undefined ? freeNumber() : entryOf(numberByTrace, traceId, freeNumber));
      // In place, since a copy of every grade would double a large run's memory.
      return Object.assign(draft, {
        task,
        trial,
        bundle: bundleOf(draft),
        taskVersion: draft.taskVersion ?? versions.get(task),
      });
    });
    grades.sort((a, b) => a.trial - b.trial);
    for (const records of groupBy(grades, (grade) => grade.trial).values()) keepOne(records, assembled);
  }
  return assembled;
}

/** What makes two records of one trial the same record. */
export function contentOf(grade: Grade): string {
  const { fingerprint, success, verdict, measures, scores, slices, bundle, taskVersion, fault } = grade;
  // Bundles are built with sorted keys already.
  return JSON.stringify([
    fingerprint,
    success,
    verdict,
    Object.values(measures),
    scores && canonical(scores),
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

/** What an importer found for a suite's other trials. One that ended before its first request names no model. */
function agreedBySuite(drafts: readonly Draft[]): Map<string | null, Bundle> {
  const agreed = new Map<string | null, Bundle>();
  const imported = drafts.filter((draft) => draft.inferredBundle);
  for (const [suite, own] of groupBy(imported, (draft) => draft.suite)) {
    const found = [...new Set(own.map((draft) => draft.inferredBundle!))].flatMap((bundle) => Object.entries(bundle));
    const unanimous = [...groupBy(found, ([name]) => name).values()].filter(([[, first], ...others]) =>
      others.every(([, component]) => sameComponent(first, component)),
    );
    agreed.set(suite, Object.fromEntries(unanimous.map(([entry]) => entry)));
  }
  return agreed;
}

/** A bundle file applies to the results in its folder and below; one with no results there applies to all. */
export function bundleResolver(drafts: readonly Draft[], files: readonly BundleFile[], problems: Problem[]) {
  const resultFiles = [...new Set(drafts.map((draft) => draft.source.file))];
  const scoped = files.map((bundleFile) => {
    const folder = folderOf(bundleFile.file);
    const beside = folder === "" || resultFiles.some((file) => file.startsWith(folder));
    return { ...bundleFile, scope: beside ? folder : "" };
  });
  const resolved = new Map<string, Map<Bundle, Map<Bundle | undefined, Bundle>>>();
  const agreed = agreedBySuite(drafts);
  const interned = new Map<string, Bundle>();

  function resolve({ source, suite, bundle, inferredBundle }: Draft): Bundle {
    const applicable = scoped.filter(({ scope }) => source.file.startsWith(scope));
    const nearest = Math.max(...applicable.map(({ scope }) => scope.length));
    const stated: Record<string, Component> = { ...bundle };
    for (const { file, bundle: recorded } of applicable.filter(({ scope }) => scope.length === nearest)) {
      for (const [name, component] of Object.entries(recorded)) {
        const own = stated[name];
        if (own && contradicts(own, component)) {
          const versions = `${quote(describeComponent(own))}, but ${quote(file)} says ${quote(describeComponent(component))}`;
          const action = "Upload each run's results with its own bundle file, and remove stale ones.";
          problems.push({ ...source, message: `has ${quote(name)} at ${versions}`, action });
        } else stated[name] = { ...own, ...component };
      }
    }
    const text = canonical({ ...(inferredBundle && agreed.get(suite)), ...inferredBundle, ...stated });
    return entryOf(interned, text, () => JSON.parse(text) as Bundle);
  }

  return (draft: Draft): Bundle => {
    const inFile = entryOf(resolved, `${draft.suite}\0${draft.source.file}`, () => new Map());
    return entryOf(
      entryOf(inFile, draft.bundle, () => new Map()),
      draft.inferredBundle,
      () => resolve(draft),
    );
  };
}
