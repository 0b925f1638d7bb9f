// A pull request that changes the config is gated under two. Each trial is read once, and graded under both.
import type { Config } from "../config/config.ts";
import { entryOf } from "../model/collections.ts";
import type { PendingGrade } from "../model/grade.ts";
import type { Regrade, TrialGrading } from "./grade-trial.ts";
import { provenanceOf } from "./shards/provenance.ts";
import type { Verdicts } from "./verdicts.ts";

export function differOnlyInRules(a: Config, b: Config): boolean {
  return provenanceOf({ ...a, rules: {} }).grading === provenanceOf({ ...b, rules: {} }).grading;
}

/** Takes all that is already known of the trial. Only its measures follow from the rules, by whether it passed. */
export function byOtherRules({ measure }: TrialGrading, verdictOn: Verdicts): Regrade {
  const usual = new Map<string, ReturnType<Verdicts>>();
  return orNothing(({ view, ledger, verdict }) => {
    const found = verdictOn(view, ledger);
    const passes = found.verdict === "pass";
    if (passes !== (verdict === "pass")) return { ...found, ...measure(view, ledger, passes) };
    // Most trials break no rule, and share the answer.
    const isUsual = found.findings.length === 0 && found.nearMisses.length === 0;
    return isUsual ? entryOf(usual, JSON.stringify(found), () => found) : found;
  });
}

/** Takes only the fingerprint, which no config bears on. */
export function fromScratch(first: TrialGrading, second: TrialGrading): Regrade {
  return orNothing(({ trial, fingerprint }) => {
    // A run has one list of tools.
    second.kinds.tools = first.kinds.tools;
    return second.grade(trial.ifCallsTraced ? { ...trial, ifCallsTraced: undefined } : trial, { fingerprint });
  });
}

/** What goes wrong under the second config must not count against the first. A pass of its own will meet it again. */
function orNothing(regrade: Regrade): Regrade {
  return (first) => {
    try {
      return regrade(first);
    } catch {
      return undefined;
    }
  };
}

/** Takes the second config's grades out of the first's. Undefined unless every trial has one. */
export function takeSecondGrades(grades: readonly PendingGrade[]): PendingGrade[] | undefined {
  let isWhole = true;
  function take(grade: PendingGrade): PendingGrade {
    const { otherwise, source, ifCallsTraced: traced } = grade;
    isWhole &&= otherwise !== undefined;
    Object.assign(grade, { otherwise: undefined });
    const ifCallsTraced = traced && { signs: traced.signs, grade: take(traced.grade) };
    return Object.assign({ ...grade }, otherwise, { source, ifCallsTraced });
  }
  const taken = grades.map(take);
  return isWhole ? taken : undefined;
}
