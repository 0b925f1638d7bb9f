import { isRecord } from "./collections.ts";
import { canonical, digestOf } from "./hash.ts";
import type { Trial } from "./trial.ts";

/** What the config expects of a grader's scores. */
export interface Expected {
  readonly version?: string;
  /** The least number that passes. */
  readonly threshold?: number;
}

/** A grader's word on a trial. Only `pass` and `fail` are verdicts. */
export type Standing = "pass" | "fail" | "unknown" | "missing" | "no-threshold" | "other-version" | "other-trajectory";

/** What is kept of one grader's score. */
export interface Mark {
  readonly standing: Standing;
  readonly version: string | undefined;
  /** For each bias probe that was tried, whether it changed the verdict. */
  readonly flips: Readonly<Record<string, boolean>> | undefined;
}

export type Review = "approved" | "rejected";

/** What graders and reviewers said of a trial. */
export interface Judged {
  readonly marks: Readonly<Record<string, Mark>>;
  readonly review: Review | undefined;
}

const keys = new WeakMap<object, string>();

/** Ties a score or a review to what was seen, since every run has the same task ids and trial numbers. */
export function trajectoryKey({ trajectory }: Trial): string | undefined {
  if (!trajectory) return undefined;
  if (!keys.has(trajectory)) {
    const seen = trajectory.steps.map((step) => [step.type, step.role, step.text, step.tool, step.args, step.result]);
    keys.set(trajectory, digestOf(canonical(seen)).slice(0, "sha256:".length + 16));
  }
  return keys.get(trajectory);
}

/** What a record says under `graders.<name>`, beside the score. */
export function notesOf({ details }: Trial, grader: string): Readonly<Record<string, unknown>> {
  const notes = isRecord(details?.graders) ? details.graders[grader] : undefined;
  return isRecord(notes) ? notes : {};
}

const YES = new Set(["true", "1", "yes", "pass", "passed", "approve", "approved"]);
const NO = new Set(["false", "0", "no", "fail", "failed", "reject", "rejected"]);

/** A person's yes or no, however it is spelt. Undefined for anything else. */
export function yesOrNo(value: unknown): boolean | undefined {
  const word = (typeof value === "string" ? value : canonical(value)).trim().toLowerCase();
  return YES.has(word) ? true : NO.has(word) ? false : undefined;
}

function isOfAnother(trial: Trial, key: unknown): boolean {
  return typeof key === "string" && trial.trajectory !== undefined && key !== trajectoryKey(trial);
}

/** Undefined while a review is pending, and when it was of another run's trajectory. */
export function reviewOf(trial: Trial): Review | undefined {
  const review = trial.details?.review;
  if (review == null) return undefined;
  const { status, trajectory } = isRecord(review) ? review : { status: review, trajectory: undefined };
  const approved = isOfAnother(trial, trajectory) ? undefined : yesOrNo(status);
  return approved === undefined ? undefined : approved ? "approved" : "rejected";
}

export function markOf(trial: Trial, grader: string, expected: Expected = {}): Mark {
  const notes = notesOf(trial, grader);
  const version = ["string", "number"].includes(typeof notes.version) ? String(notes.version) : undefined;
  const score = trial.scores && Object.hasOwn(trial.scores, grader) ? trial.scores[grader] : undefined;
  const standing = (): Standing => {
    if (score === undefined) return "missing";
    if (version !== undefined && version !== (expected.version ?? version)) return "other-version";
    if (isOfAnother(trial, notes.trajectory)) return "other-trajectory";
    if (score === null || Number.isNaN(score)) return "unknown";
    if (typeof score === "boolean") return score ? "pass" : "fail";
    // A 3 may be out of 3 or out of 10.
    if (expected.threshold === undefined && score !== 0 && score !== 1) return "no-threshold";
    return score >= (expected.threshold ?? 1) ? "pass" : "fail";
  };
  return { standing: standing(), version, flips: isRecord(notes.flips) ? (notes.flips as Mark["flips"]) : undefined };
}

/** Undefined for the usual trial, which no grader of the config and no reviewer has seen. */
export function judgedOf(trial: Trial, graders: Readonly<Record<string, Expected>> | undefined): Judged | undefined {
  const review = reviewOf(trial);
  if (!graders && !review) return undefined;
  const marks = Object.entries(graders ?? {}).map(([name, expected]) => [name, markOf(trial, name, expected)] as const);
  return { marks: Object.fromEntries(marks), review };
}

/** Each grader's version is a component of the bundle, beside the harness's own `grader`. */
export function graderComponent(grader: string): string {
  return `grader.${grader}`;
}
