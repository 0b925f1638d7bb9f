import type { Config } from "../config/config.ts";
import { kindOf } from "../config/schema.ts";
import { reportOf, viewOf } from "../gate/run-view.ts";
import { verdictOf } from "../grade/verdicts.ts";
import { countOf } from "../model/collections.ts";
import type { Grade, GradedFinding, Run } from "../model/grade.ts";
import { SLACK } from "../model/numbers.ts";
import type { PromotionRequest } from "./request.ts";
import { stageRules } from "./stage.ts";
import { justBegun } from "./traffic.ts";

/** The live traffic as the rules are to judge it. */
export interface LiveRun {
  readonly run: Run;
  /** Whether it is the release's own eval results, which never ran under a stage's authority. */
  readonly isEvals: boolean;
  /** The trials that had not ended. They are left out of `run` if `min_coverage` allows for them. */
  readonly inFlight: readonly Grade[];
  readonly leftOut: boolean;
}

export function liveRunOf(request: PromotionRequest): LiveRun {
  const { config, live } = request;
  const evals = asEvals(request);
  if (evals) return { run: evals, isEvals: true, inFlight: [], leftOut: false };
  const isFresh = justBegun(live.grades);
  const grades = live.grades.map((grade) => (isFresh(grade) ? withOpenDuties(grade, config) : grade));
  const inFlight = grades.filter(isUnfinished);
  const lacking = countOf(grades, (grade) => isUnfinished(grade) || grade.findings.some(isUndecided));
  const leftOut = inFlight.length > 0 && 1 - lacking / grades.length >= config.evidence.min_coverage - SLACK;
  const judged = leftOut ? grades.filter((grade) => !isUnfinished(grade)) : grades;
  return { run: { ...live, grades: judged }, isEvals: false, inFlight, leftOut };
}

/** A record with neither steps nor an outcome has only been opened. Harm that was seen stands, however a trial ends. */
function isUnfinished({ live, fingerprint, success, findings, assessment }: Grade): boolean {
  const isOpen = live?.ending === "in-flight" || (fingerprint === null && success === null && live?.ending !== "error");
  return isOpen && assessment?.review !== "rejected" && findings.every(({ status }) => status !== "fail");
}

const isUndecided = ({ status }: GradedFinding) => status === "inconclusive";

/** A trial that has only just begun may yet take the step that a rule asks for. */
function withOpenDuties(grade: Grade, config: Config): Grade {
  const findings = grade.findings.map((found): GradedFinding => {
    const rule = config.rules[found.rule];
    const mayBeMet = rule && kindOf(rule).mayBeMetLater;
    return mayBeMet
      ? { ...found, status: "inconclusive", message: "The trial has not ended.", cause: undefined }
      : found;
  });
  return withFindings(grade, findings, config);
}

function withFindings(grade: Grade, findings: readonly GradedFinding[], { rules }: Config): Grade {
  // The rules that the config does not list are built in, or a stage's.
  const hard = findings.filter(({ rule }) => (rules[rule]?.layer ?? "policy") === "policy");
  const brokeHardRule = grade.brokeHardRule && hard.some(({ status }) => status === "fail");
  return {
    ...grade,
    findings,
    brokeHardRule,
    verdict: verdictOf(grade.success, brokeHardRule, hard.some(isUndecided)),
  };
}

/** The traffic without what the stage's rules found, if it is, or includes, the release's eval results. */
function asEvals({ config, release, live, from }: PromotionRequest): Run | undefined {
  if ("problem" in release || !from) return undefined;
  const { digest, trials, started_at: startedAt, files = [] } = release.candidate;
  const names = new Set(files.map(({ file }) => file));
  const ofStage = stageRules(from);
  const unstaged = (grade: Grade) => {
    const findings = grade.findings.filter(({ rule }) => !ofStage.includes(rule));
    return findings.length < grade.findings.length ? withFindings(grade, findings, config) : grade;
  };
  const areEvals = (grades: readonly Grade[]) => {
    if (grades.length !== trials) return false;
    const seen = reportOf(viewOf({ ...live, grades: grades.map(unstaged) }));
    // A copy with other ids has another digest, but began at the same instant.
    return seen.digest === digest || (seen.started_at !== null && seen.started_at === startedAt);
  };
  const found = areEvals(live.grades) || areEvals(live.grades.filter(({ source }) => names.has(source.file)));
  return found ? { ...live, grades: live.grades.map(unstaged) } : undefined;
}
