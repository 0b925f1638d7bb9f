import type { Config } from "../../config/config.ts";
import { differingComponents, isMeasuring } from "../../model/bundle.ts";
import { groupBy } from "../../model/collections.ts";
import { canonical } from "../../model/hash.ts";
import type { BundleChange } from "../../model/report.ts";
import type { Baseline } from "../baseline.ts";
import type { RunView } from "../run-view.ts";
import { semanticVersion } from "../semantic-version.ts";

export interface BundleComparison {
  /** Whether the two sides share a suite. */
  readonly compared: boolean;
  readonly changes: readonly BundleChange[];
  /** The changes to what measures the agent, and the suites that they touch. */
  readonly breaking: readonly BundleChange[];
  readonly incomparable: ReadonlySet<string | null>;
}

type Change = Omit<BundleChange, "suites">;

export function compareBundles(config: Config, run: RunView, baseline: Baseline): BundleComparison {
  const shared = [...run.suites].flatMap(([suite, { bundle }]) => {
    const before = baseline.newest.get(suite)?.suites.get(suite)?.bundle;
    return before ? [{ suite, before, after: bundle }] : [];
  });
  const found = shared.flatMap(({ suite, before, after }) =>
    differingComponents(before, after).map((component) => ({
      suite,
      change: { component, baseline: before[component] ?? null, candidate: after[component] ?? null },
    })),
  );
  const changes = [...groupBy(found, ({ change }) => canonical(change)).values()].map((group) => ({
    ...group[0].change,
    suites: group.length === shared.length ? [] : group.map(({ suite }) => suite ?? ""),
  }));
  const breaks = (change: Change) => {
    const mode = config.bundle.components[change.component]?.match_baseline;
    return mode === "major" ? !sameMajor(change) : (mode ?? isMeasuring(change.component)) !== false;
  };
  const incomparable = new Set(found.filter(({ change }) => breaks(change)).map(({ suite }) => suite));
  return { compared: shared.length > 0, changes, breaking: changes.filter(breaks), incomparable };
}

/** Whether the content changed and the version did not. */
export function keepsVersion({ baseline, candidate }: Change): boolean {
  return baseline?.version !== undefined && baseline.version === candidate?.version;
}

/** A change under an unchanged version was never declared compatible, so it does not count as the same major. */
function sameMajor(change: Change): boolean {
  const [a, b] = [change.baseline, change.candidate].map((side) => semanticVersion(side?.version)?.split(".")[0]);
  return a !== undefined && a === b && !keepsVersion(change);
}
