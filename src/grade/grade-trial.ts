import type { Config } from "../config/config.ts";
import { argumentChecksOf } from "../config/prepare.ts";
import { entryOf } from "../model/collections.ts";
import type { PendingGrade } from "../model/grade.ts";
import { taskIdOf } from "../model/identity.ts";
import type { Verdict } from "../model/report.ts";
import { base64Digest } from "../model/hash.ts";
import { assessmentOf } from "../model/marks.ts";
import { GradePool } from "./packed-grade.ts";
import { taskKey, type Trial } from "../model/trial.ts";
import { textOf } from "../model/json-value.ts";
import { Ledger } from "../trajectory/ledger.ts";
import { StepKinds } from "../trajectory/step-kinds.ts";
import { compileTools } from "../trajectory/tool-table.ts";
import { TrialView } from "../trajectory/views.ts";
import { compileRules, type SharedRules } from "./apply-rules.ts";
import { compileBehaviour } from "./behaviour.ts";
import { reasonOf } from "./excerpt.ts";
import { excerptChooser } from "./excerpt-choice.ts";
import { compilePricing } from "./cost.ts";
import { compileLiveFacts } from "./live-facts.ts";
import { compileMeasures } from "./measure.ts";
import { compileNearMisses } from "./near-misses.ts";
import { fromScratch, byOtherRules, differOnlyInRules, type Regrade } from "./second-config.ts";
import { unclassedIn } from "./unclassed.ts";
import { compileSlices } from "../config/slice-membership.ts";

/** What a grade keeps. A shard's must keep everything, since its trials cannot be loaded again. */
export interface Keeping {
  /** False when the run is compared with no other, so that nothing is spent on what its trials did. */
  readonly behaviour?: boolean | undefined;
  /** False to keep only the excerpts that a report is likely to show. `gateRuns` makes any other that it needs. */
  readonly allExcerpts?: boolean | undefined;
}

export interface Grading {
  readonly grade: (trial: Trial) => PendingGrade;
  /** Grades a trial that may yet be replaced. Its tools count as seen only once it is confirmed. */
  readonly draft: (trial: Trial) => { readonly value: PendingGrade; readonly confirm: () => void };
  readonly viewOf: (trial: Trial) => TrialView;
  /** Grades that were made elsewhere join it too. */
  readonly pool: GradePool;
  readonly keeping: Keeping;
  /** Every tool called in the trials graded so far. */
  toolsSeen(): string[];
}

/** A failed outcome or a broken hard rule fails a trial, whatever else is unknown. */
export function verdictOf(success: boolean | null, brokeHardRule: boolean, hardRuleUndecided: boolean): Verdict {
  if (success === false || brokeHardRule) return "fail";
  return success === null || hardRuleUndecided ? "inconclusive" : "pass";
}

/** With `other`, each grade also says what it would be under that config. */
export function compileGrading(config: Config, given: Keeping = {}, other?: Config): Grading {
  const keeping = { behaviour: given.behaviour ?? true, allExcerpts: given.allExcerpts ?? true };
  const shared: SharedRules | undefined = other && differOnlyInRules(config, other) ? new Map() : undefined;
  const own = compileTrialGrading(config, keeping, shared);
  const { kinds, viewOf, pool } = own;
  const regrade =
    other &&
    (shared
      ? byOtherRules(own, compileVerdicts(other, keeping, shared))
      : fromScratch(own, compileTrialGrading(other, keeping)));
  const grade = (trial: Trial) => own.grade(trial, { regrade });
  return { grade, draft: drafting(grade, kinds), viewOf, pool, keeping, toolsSeen: () => [...kinds.tools] };
}

export type Verdicts = ReturnType<typeof compileVerdicts>;

/** The part of a grade that comes straight from the rules. */
function compileVerdicts(config: Config, { allExcerpts }: Keeping, shared: SharedRules | undefined) {
  const isLikelyShown = excerptChooser();
  const applyRules = compileRules(
    config,
    (rule, { trial }) => allExcerpts || isLikelyShown(rule, taskOf(trial)),
    shared,
  );
  const nearMissesOf = compileNearMisses(config);
  const needsClasses = config.tools !== undefined || Object.keys(config.rules).length > 0;
  return (view: TrialView, ledger: Ledger) => {
    const { findings, applied, exempt, brokeHardRule, hardRuleUndecided } = applyRules(view, ledger);
    return {
      verdict: verdictOf(view.trial.success, brokeHardRule, hardRuleUndecided),
      brokeHardRule,
      findings,
      applied,
      exempt,
      nearMisses: nearMissesOf(view, applied, exempt),
      unclassed: needsClasses ? unclassedIn(view) : [],
    };
  };
}

export type TrialGrading = ReturnType<typeof compileTrialGrading>;

function compileTrialGrading(config: Config, keeping: Keeping, shared?: SharedRules) {
  const verdictOn = compileVerdicts(config, keeping, shared);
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
    const { measures, failures, wrongCalls, pathFlaws } = measure(view, ledger, verdict === "pass");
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
      measures,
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

function drafting(grade: Grading["grade"], kinds: StepKinds): Grading["draft"] {
  const seen = kinds.tools;
  // Most trials call the same few tools, and share the function.
  const confirmers = new Map<string, () => void>();
  const confirmerOf = (tools: readonly string[]) => () => tools.forEach((tool) => seen.add(tool));
  return (trial) => {
    kinds.tools = new Set();
    try {
      const value = grade(trial);
      const tools = [...kinds.tools].sort();
      return { value, confirm: entryOf(confirmers, JSON.stringify(tools), () => confirmerOf(tools)) };
    } finally {
      kinds.tools = seen;
    }
  };
}

function taskOf(trial: Trial): string {
  return taskKey(trial.suite, taskIdOf(trial));
}

/** Of what was said and done, leaving out call ids and times. */
function fingerprintOf({ steps }: TrialView): string {
  let text = "";
  for (const step of steps) {
    const { type, role, tool, args, recorded } = step.raw;
    const what =
      type === "tool_call"
        ? `${tool}\0${recorded?.args_hash ?? textOf(args)}`
        : type === "message"
          ? role
          : textOf(recorded);
    text += `${what}\0${step.text ?? recorded?.result_hash}\0`;
  }
  return base64Digest(text);
}
