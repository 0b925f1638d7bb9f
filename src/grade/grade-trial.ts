import type { Config } from "../config/schema.ts";
import type { Draft } from "../model/grade.ts";
import { base64Digest } from "../model/hash.ts";
import { judgedOf } from "../model/judged.ts";
import { DraftMaker } from "../model/packed-grade.ts";
import type { Trial } from "../model/trial.ts";
import { textOf } from "../rules/json-value.ts";
import { Ledger } from "../rules/ledger.ts";
import { StepKinds } from "../rules/step-kinds.ts";
import { compileTools } from "../rules/tool-table.ts";
import { Trace } from "../rules/trace.ts";
import type { ArgumentCheck } from "./argument-schemas.ts";
import { compileRules } from "./judge-rules.ts";
import { liveFactsOf } from "./live-facts.ts";
import { compileMeasures } from "./measure.ts";
import { compileSlices } from "./slice-membership.ts";

export interface Grader {
  grade(trial: Trial): Draft;
  /** For grades that were made elsewhere. */
  readonly drafts: DraftMaker;
  /** Every tool called in the trials graded so far. */
  toolsSeen(): string[];
}

export function createGrader(config: Config, checkArguments?: ArgumentCheck): Grader {
  const tools = compileTools(config.tools ?? {});
  const judge = compileRules(config);
  const measure = compileMeasures(config, checkArguments);
  const slicesOf = compileSlices(config);
  const kinds = new StepKinds(tools);

  const drafts = new DraftMaker();

  function grade(trial: Trial): Draft {
    const trace = new Trace(trial, kinds, config.redact);
    const ledger = new Ledger(trace);
    const { findings, applied, exempt, brokeHardRule, hardRuleUndecided } = judge(trace, ledger);
    const unknown = trial.success === null || hardRuleUndecided;
    const verdict = trial.success === false || brokeHardRule ? "fail" : unknown ? "inconclusive" : "pass";
    const { measures, failures, wrongCalls, pathFlaws } = measure(trace, ledger, verdict === "pass");
    const { slices, undecidedSlices } = slicesOf(trace);
    const fields = {
      source: trial.source,
      suite: trial.suite,
      taskId: trial.taskId ?? trial.traceId ?? "",
      trial: trial.trial,
      traceId: trial.traceId,
      taskVersion: trial.taskVersion,
      bundle: trial.bundle,
      inferredBundle: trial.inferredBundle,
      fingerprint: trial.trajectory ? fingerprintOf(trace) : null,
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
      live: config.stages && liveFactsOf(trace, ledger),
    } as const;
    return drafts.make(fields, measures);
  }
  return { grade, drafts, toolsSeen: () => kinds.tools };
}

/** Of what was said and done, leaving out call ids and times. */
export function fingerprintOf({ steps }: Trace): string {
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
