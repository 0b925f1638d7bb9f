import type { GraderOptions } from "../../config/graders.ts";
import type { Config } from "../../config/config.ts";
import type { Grade } from "../../model/grade.ts";
import { blocks, type Check } from "../../model/report.ts";
import { quote } from "../../model/text.ts";
import type { GateRequest } from "../request.ts";
import type { Slice } from "../slices.ts";
import { checkCalibration } from "./calibration-checks.ts";
import { checkReviews, HOW_TO_REVIEW } from "./review.ts";
import { checkBias, checkScores, howToScore } from "./score-checks.ts";
import { waysOut } from "./unknowns.ts";
import { versionsIn } from "./versions.ts";

/** Adds the checks of graders and reviews, and withdraws the passes that rest on a grader that is not trusted. */
export function addGraderChecks(request: GateRequest, slices: readonly Slice[], checks: readonly Check[]): Check[] {
  const { config } = request;
  const grades = slices.find(({ name }) => name === "all")?.grades ?? [];
  if (grades.length === 0) return [...checks];
  let amended = [...checks];
  for (const [grader, options] of Object.entries(config.graders ?? {})) {
    const version = options.version ?? versionsIn(grades, grader)[0];
    const own = [
      ...checkScores(grades, grader, options),
      ...checkCalibration(request, slices, grader, { ...options, version }),
      ...checkBias(grades, grader),
    ];
    const objection = own.find(blocks);
    const advice = adviceOn(grades, grader, options);
    amended = amended.map((check) =>
      restsOn(check, grader, config) ? amend(check, grader, advice, objection, config) : check,
    );
    amended.push(...own);
  }
  return [...amended, ...checkReviews(request.config, slices, grades)];
}

function ruleOf(check: Check, { rules }: Config) {
  return check.slice === null && Object.hasOwn(rules, check.name) ? rules[check.name] : undefined;
}

function restsOn(check: Check, grader: string, config: Config): boolean {
  if (check.threshold) return `${check.name}.`.startsWith(`scores.${grader}.`);
  return ruleOf(check, config)?.grader === grader;
}

/** How to get the verdicts that a grader has not given. Undefined when it has given all. */
function adviceOn(grades: readonly Grade[], grader: string, options: GraderOptions): string | undefined {
  const open = grades
    .flatMap(({ judged }) => judged?.marks[grader] ?? [])
    .filter(({ standing }) => standing !== "pass" && standing !== "fail");
  if (open.length === 0) return undefined;
  const unscored = open.some(({ standing, cause }) => standing !== "unknown" || cause === undefined);
  return [...(unscored ? [howToScore(options)] : []), ...waysOut(open)].join(" ");
}

/** A failure stands either way: too many false passes are no reason to doubt a fail. */
function amend(
  check: Check,
  grader: string,
  advice: string | undefined,
  objection: Check | undefined,
  config: Config,
): Check {
  const rule = ruleOf(check, config);
  if (check.status === "pass" && objection) {
    const reason = `${quote(check.name)} rests on the grader ${quote(grader)}, which has not passed ${quote(objection.name)}.`;
    return { ...check, status: rule?.severity === "warn" ? "warn" : "inconclusive", reason, action: objection.action };
  }
  // The usual advice is about expressions for a rule, and about recording the metric for a threshold.
  const undecided = rule
    ? check.reason.startsWith(`${quote(check.name)} cannot be decided`)
    : check.status === "inconclusive";
  if (!undecided || advice === undefined) return check;
  const review = `A person can settle an unknown. ${HOW_TO_REVIEW}`;
  // A comparison may be open for other reasons too, so its own advice stays.
  const own = check.comparison && check.action;
  return { ...check, action: [advice, rule ? review : own].filter(Boolean).join(" ") };
}
