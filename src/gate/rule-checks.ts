import { listRules, type RuleInfo } from "../config/rule-list.ts";
import { countOf, entryOf } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import type { Check, Example, RuleReport } from "../model/report.ts";
import { counted, quote, shorten } from "../model/text.ts";
import type { Baseline } from "./baseline.ts";
import { MOST_ITEMS, trialLabel, trialName } from "./checks.ts";
import type { GateRequest } from "./request.ts";
import { checkHazards } from "./rule-hazards.ts";
import type { RunView } from "./run-view.ts";
import { applyWaivers, waiverToPaste } from "./waivers.ts";

const MOST_EXAMPLES = 5;

interface Tally {
  applied: number;
  readonly violations: Grade[];
  readonly undecided: Grade[];
}

function tally(grades: Iterable<Grade>): (rule: string) => Tally {
  const tallies = new Map<string, Tally>();
  const of = (rule: string) => entryOf(tallies, rule, () => ({ applied: 0, violations: [], undecided: [] }));
  for (const grade of grades) {
    for (const rule of grade.applied) of(rule).applied++;
    for (const { rule, status } of grade.findings) {
      const trials = status === "inconclusive" ? of(rule).undecided : of(rule).violations;
      if (trials.at(-1) !== grade) trials.push(grade);
    }
  }
  return of;
}

/** `lossTolerated` says that `min_coverage` allows for the trials that rules could not decide. */
export function checkRules(request: GateRequest, run: RunView, baseline: Baseline, lossTolerated: boolean) {
  const { config } = request;
  const { locate } = config;
  const [now, before] = [tally(run.grades), tally([...baseline.tasks.values()].flat())];
  const reports: [string, RuleReport][] = [];
  const checks: Check[] = [];
  for (const rule of listRules(config)) {
    const { name, layer, category } = rule;
    const base = { layer, slice: null, name, location: rule.builtIn ? undefined : locate(["rules", name]) };
    const { applied, violations, undecided } = now(name);
    const inBaseline = before(name).violations;
    const { waived, checks: waiverChecks } = applyWaivers(request, name, violations, inBaseline);
    if (rule.builtIn && !config.tools) {
      checks.push(
        { ...base, status: "skipped", reason: "It needs a `tools` section, to know which calls write." },
        ...waiverChecks,
      );
      continue;
    }
    if (run.grades.length === 0) {
      checks.push({ ...base, status: "skipped", reason: "There are no trials." });
      continue;
    }
    const open = violations.filter((grade) => !waived.has(grade));
    const found: Pick<Check, "status" | "reason" | "action" | "items">[] = [];
    if (open.length > 0) found.push(brokenCheck(request, rule, open, waived.size, inBaseline));
    if (undecided.length > 0) found.push(undecidedCheck(rule, undecided, lossTolerated));
    if (open.length === 0 && waived.size > 0) {
      found.push({
        status: "warn",
        reason: `${counted(waived.size, "trial")} broke ${quote(name)} under a waiver.`,
        items: labels(violations),
      });
    }
    const hazard = rule.builtIn ? undefined : checkHazards(request.config, name, run.tools, found.length + applied > 0);
    if (hazard) found.push(hazard);
    if (found.length === 0)
      found.push({ status: "pass", reason: `No trial broke it; it applied to ${applied} of ${run.grades.length}.` });
    checks.push(...found.map((check) => ({ ...base, ...check })), ...waiverChecks);

    const shown = [...open, ...waived, ...undecided];
    reports.push([
      name,
      {
        layer,
        category,
        applied,
        violations: violations.length,
        corrupt_successes: rule.hard ? countOf(violations, (grade) => grade.success === true) : 0,
        inconclusive: undecided.length,
        waived: waived.size,
        baseline_violations: baseline.runs.length > 0 ? inBaseline.length : null,
        // One for each task shows more than five trials of the first.
        examples: shown
          .filter((grade, at) => grade.task !== shown[at - 1]?.task)
          .slice(0, MOST_EXAMPLES)
          .map((grade) => exampleOf(grade, name)),
      },
    ]);
  }
  return { rules: Object.fromEntries(reports), checks };
}

function labels(grades: readonly Grade[]): string[] {
  return grades.slice(0, MOST_ITEMS).map(trialLabel);
}

function exampleOf(grade: Grade, rule: string): Example {
  return { ...trialName(grade), ...grade.findings.find((finding) => finding.rule === rule)!, source: grade.source };
}

function brokenCheck(
  request: GateRequest,
  rule: RuleInfo,
  open: readonly Grade[],
  waived: number,
  inBaseline: readonly Grade[],
) {
  const where =
    request.baselineName === undefined ? "also in the baseline" : `also on ${branchName(request.baselineName)}`;
  const description = rule.builtIn ? undefined : request.config.rules[rule.name]?.description;
  const known = new Set(inBaseline.map((grade) => grade.task));
  const inherited = open.filter((grade) => known.has(grade.task));
  const reason = [
    `${counted(open.length, "trial")} broke ${quote(rule.name)}`,
    waived > 0 ? `, beyond the ${waived} waived` : "",
    inherited.length > 0 ? ` (${inherited.length === open.length ? "" : `${inherited.length} `}${where})` : "",
    description ? `: ${quote(shorten(description.trim(), 200))}` : ".",
  ].join("");
  const waive = `To carry those that are ${where} for now, add under \`waivers\`: ${quote(waiverToPaste(rule.name, inherited, request.today))}`;
  const fix = "Fix the agent at the step shown. If that path is acceptable, change the rule.";
  const items = open
    .slice(0, MOST_ITEMS)
    .map((grade) => `${trialLabel(grade)}${known.has(grade.task) ? ` (${where})` : ""}`);
  return { status: rule.severity, reason, items, action: inherited.length > 0 ? `${fix} ${waive}` : fix };
}

function branchName(name: string): string {
  return /^[a-z]+$/.test(name) ? name : quote(name);
}

function undecidedCheck(rule: RuleInfo, undecided: readonly Grade[], lossTolerated: boolean) {
  // Coverage counts only the trials that a hard rule left without a verdict.
  const tolerated = rule.severity === "warn" || (lossTolerated && rule.hard);
  const { message } = exampleOf(undecided[0]!, rule.name);
  return {
    status: tolerated ? ("warn" as const) : ("inconclusive" as const),
    reason: `${quote(rule.name)} cannot be decided for ${counted(undecided.length, "trial")}. ${message}`,
    items: labels(undecided),
    action: rule.builtIn
      ? "Record every call's arguments and result, and describe the tool under `tools`."
      : "Record what the rule reads. Where it may rightly be absent, guard the expression with `ok &&` or `has(...)`.",
  };
}
