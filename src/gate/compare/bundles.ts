import type { Config } from "../../config/config.ts";
import type { PastRun } from "../../history/past-run.ts";
import { type Bundle, differingComponents, isMeasuring } from "../../model/bundle.ts";
import { groupBy } from "../../model/collections.ts";
import { canonical } from "../../model/hash.ts";
import type { BundleChange } from "../../model/report.ts";
import { redactAll } from "../../redact/outputs.ts";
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

/** Without a baseline, the newest past run stands for it. */
export function compareBundles(config: Config, run: RunView, baseline: Baseline, past?: PastRun): BundleComparison {
  const shared = [...run.suites].flatMap(([suite, { bundle }]) => {
    const remembered = past?.suites.find((other) => other.suite === suite)?.bundle;
    if (remembered) return [{ suite, before: remembered, after: redactAll(bundle) }];
    const before = baseline.newest.get(suite)?.suites.get(suite)?.bundle;
    return before ? [{ suite, before, after: bundle }] : [];
  });
  const found = shared.flatMap(({ suite, before, after }) =>
    changesOf(before, after).map((change) => ({ suite, change })),
  );
  const changes = [...groupBy(found, ({ change }) => canonical(change)).values()].map((group) => ({
    ...group[0].change,
    suites: group.length === shared.length ? [] : group.map(({ suite }) => suite ?? ""),
  }));
  const breaks = (change: Change) => isBreaking(config, change);
  const incomparable = new Set(found.filter(({ change }) => breaks(change)).map(({ suite }) => suite));
  return { compared: shared.length > 0, changes, breaking: changes.filter(breaks), incomparable };
}

/** Whether results under the two bundles can be compared. */
export function measuredAlike(config: Config, before: Bundle, after: Bundle): boolean {
  return !changesOf(before, after).some((change) => isBreaking(config, change));
}

function changesOf(before: Bundle, after: Bundle): Change[] {
  return differingComponents(before, after).map((component) => ({
    component,
    baseline: before[component] ?? null,
    candidate: after[component] ?? null,
  }));
}

function isBreaking(config: Config, change: Change): boolean {
  const isMajor = config.bundle.components[change.component]?.match_baseline === "major";
  return isMajor ? !sameMajor(change) : mustMatch(config, change.component);
}

export function mustMatch(config: Config, component: string): boolean {
  return (config.bundle.components[component]?.match_baseline ?? isMeasuring(component)) !== false;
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
