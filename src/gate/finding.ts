import type { Grade } from "../model/grade.ts";
import { type Check, type Status, type Verdict, worstStatus } from "../model/report.ts";

/** What every finding of a check says. Its `kind` tells which facts come with it, and picks its wording. */
export interface CheckFinding<Kind extends string = string> extends Pick<
  Check,
  "layer" | "slice" | "name" | "status" | "location" | "threshold" | "comparison" | "follows"
> {
  readonly kind: Kind;
  /** Set when a second run of the suite would settle it. */
  readonly asksRerun?: boolean;
  /** The grader whose scores it depends on. A pass is withdrawn if that grader fails its own checks. */
  readonly restsOn?: string;
}

type Fields = Pick<CheckFinding, "name"> & Partial<Omit<CheckFinding, "kind" | "status">>;

/** A finding with its facts. It is in the evidence layer and about the whole run, unless `fields` says otherwise. */
export function finding<Kind extends string, const Facts extends Fields>(
  kind: Kind,
  status: Status,
  fields: Facts,
): Facts & CheckFinding<Kind> {
  return { ...fields, layer: fields.layer ?? "evidence", slice: fields.slice ?? null, kind, status };
}

/** What a check expects of every trial or task, in phrases that the report makes its sentences of. */
export interface Expectation {
  /** Those that fall short. Tasks go by their names. */
  readonly short: { readonly trials: readonly Grade[] } | { readonly tasks: readonly string[] };
  /** Whose trials or tasks were looked at, if not the whole run's: a slice's name, say. */
  readonly of?: string;
  /** Completes "3 trials…". A pair has the singular first. */
  readonly fault: string | readonly [one: string, many: string];
  /** Completes "Every trial…". Without it, the report does not mention an expectation that is met. */
  readonly met?: string;
  /** What to do about those that fall short. */
  readonly action: string;
}

/** A finding that needs no wording of its own. It has `status` if any trial or task falls short. */
export function expectation<Kind extends string>(
  kind: Kind,
  status: Status,
  { short, of, fault, met, action, ...fields }: Fields & Expectation,
) {
  const isMet = ("trials" in short ? short.trials : short.tasks).length === 0;
  const expects: Expectation = { short, of, fault, met, action };
  return isMet && met === undefined ? [] : [finding(kind, isMet ? "pass" : status, { ...fields, expects })];
}

/** The union of the findings that some checks return. */
export type FindingOf<Checks extends (...input: never[]) => readonly CheckFinding[]> = ReturnType<Checks>[number];

/** Fail outranks inconclusive, and no layer offsets another. */
export function verdictOf(findings: readonly { readonly status: Status }[]): Verdict {
  const worst = worstStatus(findings);
  return worst === "fail" || worst === "inconclusive" ? worst : "pass";
}
