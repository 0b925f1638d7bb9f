import type { BundleFile } from "../evidence/catalogue.ts";
import { type Bundle, type Component, contradicts, describeComponent, sameComponent } from "../model/bundle.ts";
import { entryOf, groupBy } from "../model/collections.ts";
import type { PendingGrade } from "../model/grade.ts";
import { canonical } from "../model/hash.ts";
import { folderOf, quote } from "../model/text.ts";
import type { Problem } from "../model/trial.ts";
import { redactAll } from "../redact/outputs.ts";

/** What an importer found for a suite's other trials. One that ended before its first request names no model. */
function agreedBySuite(grades: readonly PendingGrade[]): Map<string | null, Bundle> {
  const agreed = new Map<string | null, Bundle>();
  const imported = grades.filter((grade) => grade.inferredBundle);
  for (const [suite, own] of groupBy(imported, (grade) => grade.suite)) {
    const found = [...new Set(own.map((grade) => grade.inferredBundle!))].flatMap((bundle) => Object.entries(bundle));
    const unanimous = [...groupBy(found, ([name]) => name).values()].filter(([[, first], ...others]) =>
      others.every(([, component]) => sameComponent(first, component)),
    );
    agreed.set(suite, Object.fromEntries(unanimous.map(([entry]) => entry)));
  }
  return agreed;
}

/** A bundle file applies to the results in its folder and below; one with no results there applies to all. */
export function bundleResolver(grades: readonly PendingGrade[], files: readonly BundleFile[], problems: Problem[]) {
  const resultFiles = [...new Set(grades.map((grade) => grade.source.file))];
  const scoped = files.map((bundleFile) => {
    const folder = folderOf(bundleFile.file);
    const beside = folder === "" || resultFiles.some((file) => file.startsWith(folder));
    return { ...bundleFile, scope: beside ? folder : "" };
  });
  const agreed = agreedBySuite(grades);
  const interned = new Map<string, Bundle>();

  function statedOf({ source, bundle }: PendingGrade): Bundle {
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
    return stated;
  }

  function wholeOf(grade: PendingGrade): Bundle {
    const { suite, inferredBundle } = grade;
    // Redacted before it is compared or digested, so that a shard's bundle equals that of the raw results.
    const text = canonical(
      redactAll({ ...(inferredBundle && agreed.get(suite)), ...inferredBundle, ...statedOf(grade) }),
    );
    return entryOf(interned, text, () => JSON.parse(text) as Bundle);
  }

  /** Grades share their bundles, so each combination is worked out, and any conflict reported, once. */
  function once(resolve: (grade: PendingGrade) => Bundle): (grade: PendingGrade) => Bundle {
    const resolved = new Map<string, Map<Bundle, Map<Bundle | undefined, Bundle>>>();
    let [suite, file, inFile]: [string | null, string?, ReturnType<typeof resolved.get>?] = [null];
    return (grade) => {
      if (!inFile || grade.suite !== suite || grade.source.file !== file) {
        [suite, file] = [grade.suite, grade.source.file];
        inFile = entryOf(resolved, `${suite}\0${file}`, () => new Map());
      }
      return entryOf(
        entryOf(inFile, grade.bundle, () => new Map()),
        grade.inferredBundle,
        () => resolve(grade),
      );
    };
  }

  return {
    /** What the record and the bundle files say. */
    stated: once(statedOf),
    /** That, over what an importer inferred. */
    whole: once(wholeOf),
  };
}
