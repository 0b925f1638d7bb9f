import type { Config } from "../config/config.ts";
import { argumentChecksOf } from "../config/prepare.ts";
import { compileSlices } from "../config/slice-membership.ts";
import type { PendingGrade } from "../model/grade.ts";
import { taskIdOf } from "../model/identity.ts";
import { assessmentOf } from "../model/marks.ts";
import { taskOf, type Trial } from "../model/trial.ts";
import { Ledger } from "../trajectory/ledger.ts";
import { StepKinds } from "../trajectory/step-kinds.ts";
import { compileTools } from "../trajectory/tool-table.ts";
import { TrialView } from "../trajectory/views.ts";
import type { SharedRules } from "./apply-rules.ts";
import { compileBehaviour } from "./behaviour.ts";
import { compilePricing } from "./cost.ts";
import { reasonOf } from "./excerpt.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { compileLiveFacts } from "./live-facts.ts";
import { compileMeasures } from "./measure.ts";
import { GradePool } from "./packed-grade.ts";
import { compileVerdicts } from "./verdicts.ts";

/** What a grade keeps. A shard's must keep everything, since its trials cannot be loaded again. */
export interface Keeping {
  /** False when the run is compared with no other, so that nothing is spent on what its trials did. */
  readonly behaviour?: boolean | undefined;
  /** False to keep only the excerpts that a report is likely to show. `gateRuns` makes any other that it needs. */
  readonly allExcerpts?: boolean | undefined;
}

/** A trial, and what the first config made of it. */
interface FirstLook extends Pick<PendingGrade, "verdict" | "fingerprint"> {
  readonly trial: Trial;
  readonly view: TrialView;
  readonly ledger: Ledger;
}

/** Says what the grade would be under a second config. */
export type Regrade = (first: FirstLook) => PendingGrade["otherwise"];

export type TrialGrading = ReturnType<typeof compileTrialGrading>;

/** Makes the grade of one trial under one config. */
export function compileTrialGrading(config: Config, keeping: Keeping, shared?: SharedRules) {
  const verdictOn = compileVerdicts(config, keeping.allExcerpts, shared);
  const measure = compileMeasures(config, argumentChecksOf(config));
  const slicesOf = compileSlices(config);
  // A canary with no control is held to what its release did.
  const behaviourOf = keeping.behaviour || config.stages ? compileBehaviour() : undefined;
  const liveFactsOf = compileLiveFacts(config);
  const kinds = new StepKinds(compileTools(config.tools ?? {}));
  const pool = new GradePool();
  const priced = compilePricing(config.prices);
  const viewOf = (trial: Trial) => new TrialView(priced(trial), kinds, config.redact);

  function grade(trial: Trial, known: { regrade?: Regrade; fingerprint?: string | null }): PendingGrade {
    const view = viewOf(trial);
    const ledger = new Ledger(view);
    const { verdict, brokeHardRule, findings, applied, exempt, nearMisses, unclassed } = verdictOn(view, ledger);
    const { counts, tool_latency_ms, failures, wrongCalls, pathFlaws } = measure(view, ledger, verdict === "pass");
    const { slices, undecidedSlices } = slicesOf(view);
    const fingerprint = known.fingerprint ?? (trial.trajectory ? fingerprintOf(view) : null);
    const other = trial.ifCallsTraced;
    return pool.compact({
      ref: undefined,
      source: trial.source,
      suite: trial.suite,
      taskId: taskIdOf(trial),
      task: taskOf(trial),
      trial: trial.trial,
      traceId: trial.traceId,
      taskVersion: trial.taskVersion,
      bundle: trial.bundle ?? {},
      inferredBundle: trial.inferredBundle,
      fingerprint,
      startedAtMs: trial.startedAtMs,
      success: trial.success,
      verdict,
      brokeHardRule,
      findings,
      applied,
      exempt,
      nearMisses,
      unclassed,
      slices,
      undecidedSlices,
      fault: trial.fault ?? (typeof trial.tags.fault === "string" ? trial.tags.fault : undefined),
      counts,
      tokens: trial.tokens ?? null,
      duration_ms: trial.durationMs ?? null,
      tool_latency_ms,
      cost_usd: view.trial.costUsd ?? null,
      scores: trial.scores,
      failures,
      wrongCalls,
      pathFlaws,
      reason: reasonOf(view),
      behaviour: behaviourOf?.(view),
      assessment: assessmentOf(trial, config.graders),
      live: liveFactsOf(view, ledger),
      ifCallsTraced: other && {
        signs: other.signs,
        grade: grade({ ...trial, trajectory: other.trajectory, ifCallsTraced: undefined }, { regrade: known.regrade }),
      },
      otherwise: known.regrade?.({ trial, view, ledger, verdict, fingerprint }),
    });
  }
  return { grade, measure, kinds, viewOf, pool };
}
