import { type Component, describeComponent, differingComponents, isMeasuring } from "../model/bundle.ts";
import { groupBy } from "../model/collections.ts";
import { canonical } from "../model/hash.ts";
import type { BundleChange, Check } from "../model/report.ts";
import { listed, quote } from "../model/text.ts";
import type { Baseline } from "./baseline.ts";
import { evidenceCheck, needsAcceptance } from "./checks.ts";
import type { GateRequest } from "./request.ts";
import type { RunView } from "./run-view.ts";
import { semanticVersion } from "./semantic-version.ts";

export interface BundleComparison {
  readonly changes: readonly BundleChange[];
  /** The suites that were measured with something else than their baseline. */
  readonly incomparable: ReadonlySet<string | null>;
  readonly checks: readonly Check[];
}

export function compareBundles(request: GateRequest, run: RunView, baseline: Baseline): BundleComparison {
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
  const breaks = ({ component, baseline: before, candidate: after }: Omit<BundleChange, "suites">) => {
    const mode = request.config.bundle.components[component]?.match_baseline;
    return mode === "major" ? !sameMajor(before, after) : (mode ?? isMeasuring(component)) !== false;
  };
  const incomparable = new Set(found.filter(({ change }) => breaks(change)).map(({ suite }) => suite));
  if (shared.length === 0) return { changes, incomparable, checks: [] };

  const checks = [comparableCheck(request, changes.filter(breaks))];
  const relabelled = changes.filter((change) => keepsLabel(change.baseline, change.candidate));
  if (relabelled.length > 0) {
    const reason = `The content of ${listed(relabelled.map((c) => quote(c.component)))} changed under the same version, so it counts as changed.`;
    const action = "Give changed content a new version, and pin a model to its dated name.";
    checks.push(evidenceCheck("bundle-labels", "warn", reason, { items: relabelled.map(describeChange), action }));
  }
  return { changes, incomparable, checks };
}

function keepsLabel(before: Component | null, after: Component | null): boolean {
  return before?.version !== undefined && before.version === after?.version;
}

/** A major version vouches for a change only if someone gave the change a version. */
function sameMajor(before: Component | null, after: Component | null): boolean {
  const [a, b] = [before, after].map((component) => semanticVersion(component?.version)?.split(".")[0]);
  return a !== undefined && a === b && !keepsLabel(before, after);
}

function describeChange({ component, baseline, candidate }: BundleChange): string {
  return `${quote(component)} changed from ${quote(describeComponent(baseline))} to ${quote(describeComponent(candidate))}`;
}

function comparableCheck(request: GateRequest, breaking: readonly BundleChange[]): Check {
  const [first] = breaking;
  if (!first) return evidenceCheck("bundle-comparable", "pass", "The baseline was measured in the same way.");
  const setting = quote(`bundle.components.${first.component}.match_baseline`);
  const undo = `Regrade the baseline with the new ${quote(first.component)}, or declare the two compatible by setting ${setting} to \`major\` or \`false\`.`;
  const reason = `${listed(breaking.map(describeChange))}, so the results are not compared with the baseline.`;
  return needsAcceptance(request, "bundle-comparable", reason, undo);
}
