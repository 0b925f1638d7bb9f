import type { Config } from "../config/config.ts";
import type { Run } from "../model/grade.ts";
import { type Baseline, selectBaseline } from "./baseline.ts";
import { type BundleComparison, compareBundles } from "./compare/bundles.ts";
import { type Pairing, pairTasks } from "./compare/pairs.ts";
import { assessCoverage, assessLiveCoverage, type Coverage } from "./coverage.ts";
import { type Outcomes, outcomesFor } from "./outcomes.ts";
import type { GateRequest } from "./request.ts";
import { withRerun } from "./rerun.ts";
import { type RuleTally, tallyRules } from "./rule-tallies.ts";
import { type RunView, viewOf } from "./run-view.ts";
import { buildSlices, type Slice } from "./slices.ts";

export type Purpose = "merge" | "promotion";

/** With `statistics.confirm` a doubt is settled by a rerun, so there is a first attempt at a verdict and a second. */
export type Attempt = "only" | "first" | "second";

/** What every check is given: the request, and what several checks need worked out from it. */
export interface CheckContext extends GateRequest {
  readonly purpose: Purpose;
  readonly attempt: Attempt;
  /** With the trials of the rerun, if there is one. For a promotion, the live traffic. */
  readonly candidate: RunView;
  /** The candidate without the rerun. */
  readonly firstRun: Run;
  /** For a promotion, the control. */
  readonly baseline: Baseline;
  readonly outcomes: Outcomes["use"];
  readonly coverage: Coverage;
  readonly bundles: BundleComparison;
  readonly pairing: Pairing;
  readonly slices: readonly Slice[];
  readonly rules: readonly RuleTally[];
}

export function mergeContext(given: GateRequest, attempt: Attempt): CheckContext {
  const { config, candidate: firstRun, rerun } = given;
  const { use: outcomes, settle } = outcomesFor(config, firstRun, given.baselines[0]);
  const candidate = viewOf(settle(rerun ? withRerun(firstRun, rerun) : firstRun));
  const request = { ...given, candidate, outcomes };
  const baseline = selectBaseline({ ...request, baselines: given.baselines.map(settle) });
  const coverage = assessCoverage(given, candidate, baseline);
  const bundles = compareBundles(config, candidate, baseline);
  const pairing = pairTasks(candidate, baseline, bundles.incomparable);
  const slices = buildSlices(config, candidate, baseline, pairing.pairs, coverage.shortfalls);
  const rules = tallyRules(request, baseline);
  return { ...request, purpose: "merge", attempt, firstRun, baseline, coverage, bundles, pairing, slices, rules };
}

interface Traffic {
  readonly config: Config;
  readonly live: Run;
  readonly control: Run | undefined;
  readonly today: string;
}

/** The control serves other requests than the canary, so no task is paired, and its violations excuse none. */
export function promotionContext({ config, live, control, today }: Traffic): CheckContext {
  const candidate = viewOf(live);
  const baselines = control ? [control] : [];
  const request = { config, candidate, baselines, digests: {}, acceptChanges: false, acceptHint: "", today };
  const baseline = selectBaseline(request);
  const pairing: Pairing = { pairs: new Map(), undecidedInBaseline: [] };
  return {
    ...request,
    purpose: "promotion",
    attempt: "only",
    outcomes: "optional",
    firstRun: live,
    baseline,
    coverage: assessLiveCoverage(request, candidate),
    bundles: { compared: false, changes: [], breaking: [], incomparable: new Set() },
    pairing,
    slices: buildSlices(config, candidate, baseline, pairing.pairs, []),
    rules: tallyRules(request, undefined),
  };
}

/** The status and facts of a change to what measures the agent. It blocks until someone says that it is intended. */
export function acceptance({ acceptChanges, acceptHint }: GateRequest) {
  return { status: acceptChanges ? "warn" : "inconclusive", acceptHint } as const;
}
