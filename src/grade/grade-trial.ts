import type { Config } from "../config/schema.ts";
import type { Bundle } from "../model/bundle.ts";
import { entryOf } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import { digestOf } from "../model/hash.ts";
import { judgedOf } from "../model/judged.ts";
import { taskKey, type Trial } from "../model/trial.ts";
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

/** A grade that does not know the rest of its run yet: its trial may lack a number, and a bundle file may apply. */
export interface Draft extends Omit<Grade, "trial"> {
  readonly trial: number | undefined;
  readonly inferredBundle: Bundle | undefined;
}

export interface Grader {
  grade(trial: Trial): Draft;
  /** Every tool called in the trials graded so far. */
  toolsSeen(): string[];
}

const NONE: readonly never[] = [];
const NO_BUNDLE: Bundle = {};

export function createGrader(config: Config, checkArguments?: ArgumentCheck): Grader {
  const tools = compileTools(config.tools ?? {});
  const judge = compileRules(config);
  const measure = compileMeasures(config, checkArguments);
  const slicesOf = compileSlices(config);
  const kinds = new StepKinds(tools);

  // Most trials have the same few lists and bundles, and a run keeps every grade.
  const shared = new Map<string, unknown>();
  const share = <T>(value: T, key: string) => entryOf(shared, key, () => value) as T;
  const shareList = (names: readonly string[]) => (names.length === 0 ? NONE : share(names, `[${names.join("\0")}`));

  function grade(trial: Trial): Draft {
    const trace = new Trace(trial, kinds, config.redact);
    const ledger = new Ledger(trace);
    const { findings, applied, exempt, brokeHardRule, hardRuleUndecided } = judge(trace, ledger);
    const unknown = trial.success === null || hardRuleUndecided;
    const verdict = trial.success === false || brokeHardRule ? "fail" : unknown ? "inconclusive" : "pass";
    const { measures, failures, wrongCalls, pathFlaws } = measure(trace, ledger, verdict === "pass");
    const { slices, undecidedSlices } = slicesOf(trace);
    const taskId = trial.taskId ?? trial.traceId ?? "";
    return {
      source: trial.source,
      suite: trial.suite,
      taskId,
      task: taskKey(trial.suite, taskId),
      trial: trial.trial,
      traceId: trial.traceId,
      taskVersion: trial.taskVersion,
      bundle: trial.bundle ? share(trial.bundle, JSON.stringify(trial.bundle)) : NO_BUNDLE,
      inferredBundle: trial.inferredBundle && share(trial.inferredBundle, JSON.stringify(trial.inferredBundle)),
      fingerprint: trial.trajectory ? fingerprintOf(trace) : null,
      startedAtMs: trial.startedAtMs,
      success: trial.success,
      verdict,
      brokeHardRule,
      findings: findings.length > 0 ? findings : NONE,
      applied: shareList(applied),
      exempt: shareList(exempt),
      slices: shareList(slices),
      undecidedSlices: shareList(undecidedSlices),
      fault: trial.fault ?? (typeof trial.tags.fault === "string" ? trial.tags.fault : undefined),
      measures,
      scores: trial.scores,
      failures,
      wrongCalls,
      pathFlaws,
      judged: judgedOf(trial, config.graders),
      live: config.stages && liveFactsOf(trace, ledger),
    };
  }
  return { grade, toolsSeen: () => kinds.tools };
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
  return digestOf(text);
}
