import { taskOf } from "../model/trial.ts";
import type { Config } from "../config/config.ts";
import type { Verdict } from "../model/report.ts";
import type { Ledger } from "../trajectory/ledger.ts";
import type { TrialView } from "../trajectory/views.ts";
import { compileRules, type SharedRules } from "./apply-rules.ts";
import { excerptChooser } from "./excerpt-choice.ts";
import { compileNearMisses } from "./near-misses.ts";
import { unclassedIn } from "./unclassed.ts";

/** A failed outcome or a broken hard rule fails a trial, whatever else is unknown. */
export function verdictOf(success: boolean | null, brokeHardRule: boolean, hardRuleUndecided: boolean): Verdict {
  if (success === false || brokeHardRule) return "fail";
  return success === null || hardRuleUndecided ? "inconclusive" : "pass";
}

export type Verdicts = ReturnType<typeof compileVerdicts>;

/** The part of a grade that comes straight from the rules. */
export function compileVerdicts(config: Config, allExcerpts: boolean | undefined, shared: SharedRules | undefined) {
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
