import type { Config } from "../config/config.ts";
import type { Draft } from "../model/grade.ts";
import { base64Digest } from "../model/hash.ts";
import { judgedOf } from "../model/marks.ts";
import { DraftMaker } from "./packed-grade.ts";
import type { Trial } from "../model/trial.ts";
import { textOf } from "../model/json-value.ts";
import { Ledger } from "../trajectory/ledger.ts";
import { StepKinds } from "../trajectory/step-kinds.ts";
import { compileTools } from "../trajectory/tool-table.ts";
import { TrialView } from "../trajectory/views.ts";
import type { ArgumentCheck } from "../trajectory/argument-schemas.ts";
import { compileRules } from "./apply-rules.ts";
import { liveFactsOf } from "./live-facts.ts";
import { compileMeasures } from "./measure.ts";
import { compileSlices } from "./slice-membership.ts";

export interface Grading {
  grade(trial: Trial): Draft;
  /** For grades that were made elsewhere. */
  readonly drafts: DraftMaker;
  /** Every tool called in the trials graded so far. */
  toolsSeen(): string[];
}

export function compileGrading(config: Config, checkArguments?: ArgumentCheck): Grading {
  const tools = compileTools(config.tools ?? {});
  const judge = compileRules(config);
  const measure = compileMeasures(config, checkArguments);
  const slicesOf = compileSlices(config);
  const kinds = new StepKinds(tools);

  const drafts = new DraftMaker();

  function grade(trial: Trial): Draft {
    const view = new TrialView(trial, kinds, config.redact);
    const ledger = new Ledger(view);
    const { findings, applied, exempt, brokeHardRule, hardRuleUndecided } = judge(view, ledger);
    const unknown = trial.success === null || hardRuleUndecided;
    const verdict = trial.success === false || brokeHardRule ? "fail" : unknown ? "inconclusive" : "pass";
    const { measures, failures, wrongCalls, pathFlaws } = measure(view, ledger, verdict === "pass");
    const { slices, undecidedSlices } = slicesOf(view);
    const fields = {
      source: trial.source,
      suite: trial.suite,
      taskId: trial.taskId ?? trial.traceId ?? "",
      trial: trial.trial,
      traceId: trial.traceId,
      taskVersion: trial.taskVersion,
      bundle: trial.bundle,
      inferredBundle: trial.inferredBundle,
      fingerprint: trial.trajectory ? fingerprintOf(view) : null,
      startedAtMs: trial.startedAtMs,
      success: trial.success,
      verdict,
      brokeHardRule,
      findings,
      applied,
      exempt,
      slices,
      undecidedSlices,
      fault: trial.fault ?? (typeof trial.tags.fault === "string" ? trial.tags.fault : undefined),
      scores: trial.scores,
      failures,
      wrongCalls,
      pathFlaws,
      judged: judgedOf(trial, config.graders),
      live: config.stages && liveFactsOf(view, ledger),
    } as const;
    return drafts.make(fields, measures);
  }
  return { grade, drafts, toolsSeen: () => kinds.tools };
}

/** Of what was said and done, leaving out call ids and times. */
export function fingerprintOf({ steps }: TrialView): string {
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
