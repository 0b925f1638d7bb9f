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

/** The union of the findings that some checks return. */
export type FindingOf<Checks extends (...input: never[]) => readonly CheckFinding[]> = ReturnType<Checks>[number];

/** Fail outranks inconclusive, and no layer offsets another. */
export function verdictOf(findings: readonly { readonly status: Status }[]): Verdict {
  const worst = worstStatus(findings);
  return worst === "fail" || worst === "inconclusive" ? worst : "pass";
}
