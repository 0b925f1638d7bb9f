import { isRecord, unique } from "./collections.ts";
import { canonical, digestOf } from "./hash.ts";
import type { Step, Trajectory, Trial } from "./trial.ts";

/** What the config expects of a grader's scores. */
export interface Expected {
  readonly version?: string;
  /** The least number that passes. */
  readonly threshold?: number;
  /** A local grader's selector. */
  readonly steps?: readonly { readonly where?: string }[];
}

/** What a grader's score of a trial comes to. Only `pass` and `fail` are verdicts. */
export type MarkStatus =
  | "pass"
  | "fail"
  | "unknown"
  | "missing"
  | "no-threshold"
  | "other-version"
  | "other-trajectory";

/** What is kept of one grader's score. */
export interface Mark {
  readonly status: MarkStatus;
  readonly version: string | undefined;
  /** Why `judge` got no verdict. */
  readonly cause: string | undefined;
  /** For each bias probe that was tried, whether it changed the verdict. */
  readonly flips: Readonly<Record<string, boolean>> | undefined;
}

export type Review = "approved" | "rejected";

/** What graders and reviewers said of a trial. */
export interface Assessment {
  readonly marks: Readonly<Record<string, Mark>>;
  readonly review: Review | undefined;
}

/** The fields of the `steps` form that a grader is shown, by when the agent could know them. */
export const SHOWN_FIELDS = {
  atStart: ["name", "to", "approval_id", "idempotency_key", "principal", "scope"],
  atEnd: ["status", "approver", "expires_at", "authorization", "error"],
  inHindsight: ["side_effect"],
} as const;
const ALL_SHOWN = Object.values(SHOWN_FIELDS).flat();

export function recordedFields({ recorded }: Step, names: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(recorded ?? {}).filter(([name]) => names.includes(name)));
}

/** How a trial ended, as an ex post grader is told. */
export function outcomeOf({ success, details }: Trial) {
  return { success, terminal_state: details?.terminal_state, stop_reason: details?.stop_reason };
}

const shortDigest = (value: unknown) => digestOf(canonical(value)).slice("sha256:".length, "sha256:".length + 16);
const digests = new WeakMap<Trajectory, { readonly acts: string; readonly rest: string }>();

/** Of what was said and done, and of all else that a grader is shown of it. Times count only for their order. */
function digestsOf(trajectory: Trajectory) {
  if (!digests.has(trajectory)) {
    const { steps, gap, unrecorded } = trajectory;
    const moments = unique(steps.flatMap(({ start, end }) => [start, end])).sort((a, b) => a - b);
    const rank = new Map(moments.map((moment, at) => [moment, at]));
    const acts = steps.map((step) => [step.type, step.role, step.text, step.tool, step.args, step.result]);
    const rest = steps.map((step) => [
      step.index,
      rank.get(step.start),
      rank.get(step.end),
      step.ok,
      recordedFields(step, ALL_SHOWN),
    ]);
    digests.set(trajectory, {
      acts: `sha256:${shortDigest(acts)}`,
      rest: shortDigest([rest, gap?.reason, unrecorded]),
    });
  }
  return digests.get(trajectory)!;
}

/**
 * What a score depends on besides the steps: the outcome, or whatever a local grader's `where` may select steps by.
 * The search is by word, and not by syntax tree, because it decides keys that are stored with scores. It can only
 * include too much, and a more exact one would make some of those scores stale.
 */
function contextOf(trial: Trial, selector: Expected["steps"]): unknown {
  if (!selector) return outcomeOf(trial);
  const reads = (name: RegExp) => selector.some(({ where = "" }) => name.test(where));
  const { graders: _graders, review: _review, ...details } = trial.details ?? {};
  const { success, fault, startedAtMs, costUsd, durationMs, tokens } = trial;
  // An id that a tracer added counts only for a selector that names it.
  const stated = (fields: Readonly<Record<string, unknown>>, id: "user" | "session_id") =>
    fields[id] === trial.inferredIds?.[id] && !reads(new RegExp(`\\b${id}\\b`))
      ? { ...fields, [id]: undefined }
      : fields;
  return [
    reads(/\btags\b/) && stated(trial.tags, "session_id"),
    reads(/\btrial\b/) && [success, stated(details, "user"), fault, startedAtMs, costUsd, durationMs, tokens],
  ];
}

/**
 * Ties a score or a review to what was seen, since every run has the same task ids and trial numbers.
 * `selector` is a local grader's. Without one the key covers the outcome too.
 */
export function trajectoryKey(trial: Trial, selector?: Expected["steps"]): string | undefined {
  if (!trial.trajectory) return undefined;
  const { acts, rest } = digestsOf(trial.trajectory);
  return `${acts}-${shortDigest([rest, contextOf(trial, selector)])}`;
}

/**
 * Ties a local score to the other scores, the review and the times that its `where` reads. Undefined when it reads none.
 * It is stored beside the trajectory's key, so that a score which was written without it stays valid.
 */
export function selectionKey(trial: Trial, grader: string, selector: Expected["steps"]): string | undefined {
  const source = selector?.map(({ where = "" }) => where).join("\n") ?? "";
  const reads = (word: string) => new RegExp(`\\b${word}\\b`).test(source);
  if (!reads("(scores|review|time|step)")) return undefined;
  // A `where` that looks scores up by a computed name may read any, except those that `judge` adds afterwards.
  const readsAny = /\bscores\b(?!\.\w+\b(?!\()|\[["'])/.test(source);
  const scores = Object.entries(trial.scores ?? {}).filter(
    ([name]) => name !== grader && (source.includes(name) || (readsAny && !notesOf(trial, name).trajectory)),
  );
  const steps = trial.trajectory?.steps ?? [];
  return shortDigest([
    reads("scores") && Object.fromEntries(scores),
    reads("review") && trial.details?.review,
    reads("time") && steps.map(({ timeMs }) => timeMs),
    reads("step") && steps.map(({ recorded }) => recorded),
  ]);
}

/** What a record says under `graders.<name>`, beside the score. */
export function notesOf({ details }: Trial, grader: string): Readonly<Record<string, unknown>> {
  const notes = isRecord(details?.graders) ? details.graders[grader] : undefined;
  return isRecord(notes) ? notes : {};
}

const YES = new Set(["true", "1", "yes", "pass", "passed", "approve", "approved"]);
const NO = new Set(["false", "0", "no", "fail", "failed", "reject", "rejected", "denied", "declined"]);

/** A person's yes or no, however it is spelt. Undefined for anything else. */
export function yesOrNo(value: unknown): boolean | undefined {
  const word = (typeof value === "string" ? value : canonical(value)).trim().toLowerCase();
  return YES.has(word) ? true : NO.has(word) ? false : undefined;
}

/** Undefined while a review is pending, and when it was of another run. */
export function reviewOf(trial: Trial): Review | undefined {
  const review = trial.details?.review;
  if (review == null) return undefined;
  const { status, trajectory: key } = isRecord(review) ? review : { status: review, trajectory: undefined };
  const approved = yesOrNo(status);
  if (approved === undefined) return undefined;
  if (approved) return typeof key !== "string" || key === trajectoryKey(trial) ? "approved" : undefined;
  // An outcome that arrives after a rejection must not lift it, so only other words or actions do.
  const stands = typeof key !== "string" || !trial.trajectory || key.startsWith(digestsOf(trial.trajectory).acts);
  return stands ? "rejected" : undefined;
}

export function markOf(trial: Trial, grader: string, expected: Expected = {}): Mark {
  const notes = notesOf(trial, grader);
  const version = ["string", "number"].includes(typeof notes.version) ? String(notes.version) : undefined;
  const score = trial.scores && Object.hasOwn(trial.scores, grader) ? trial.scores[grader] : undefined;
  const { trajectory: key, selection } = notes;
  const cause = typeof notes.cause === "string" ? notes.cause : undefined;
  const status = (): MarkStatus => {
    if (score === undefined) return "missing";
    if (version !== undefined && version !== (expected.version ?? version)) return "other-version";
    if (typeof key === "string" && key !== trajectoryKey(trial, expected.steps)) return "other-trajectory";
    if (typeof selection === "string" && selection !== selectionKey(trial, grader, expected.steps))
      return "other-trajectory";
    // Overlays keep a pass over an unknown, so an older file's pass can stand beside the notes of a newer unknown.
    if (score === null || Number.isNaN(score) || (cause !== undefined && score !== false)) return "unknown";
    if (typeof score === "boolean") return score ? "pass" : "fail";
    // A 3 may be out of 3 or out of 10.
    if (expected.threshold === undefined && score !== 0 && score !== 1) return "no-threshold";
    return score >= (expected.threshold ?? 1) ? "pass" : "fail";
  };
  const flips = isRecord(notes.flips) ? (notes.flips as Mark["flips"]) : undefined;
  return { status: status(), version, cause, flips };
}

/** Undefined for the usual trial, which no grader of the config and no reviewer has seen. */
export function assessmentOf(
  trial: Trial,
  graders: Readonly<Record<string, Expected>> | undefined,
): Assessment | undefined {
  const review = reviewOf(trial);
  if (!graders && !review) return undefined;
  const marks = Object.entries(graders ?? {}).map(([name, expected]) => [name, markOf(trial, name, expected)] as const);
  return { marks: Object.fromEntries(marks), review };
}

/** Each grader's version is a component of the bundle, beside the harness's own `grader`. */
export function graderComponent(grader: string): string {
  return `grader.${grader}`;
}
