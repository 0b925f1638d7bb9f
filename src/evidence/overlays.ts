// An overlay that matches no trial is reported, and the evidence is inconclusive. A record with a task and an outcome
// that matches none is a trial of its own, unless it was plainly meant as an overlay:
// - other records of its file are overlays, and the file holds no trajectories, or the record is a success;
// - its task has repeats with no number and no outcome; or
// - no trajectory of the run came with an outcome, and some still have none.
import { appended, isRecord } from "../model/collections.ts";
import { taskIdOf } from "../model/identity.ts";
import { textOf } from "../model/json-value.ts";
import { counted, quote } from "../model/text.ts";
import { DISPUTED_TAG, type Problem, type Scores, type Trial } from "../model/trial.ts";
import { snippet } from "../redact/secrets.ts";
import { sameName, type Target, TrialIndex } from "./trial-index.ts";
import type { Heading } from "./work.ts";

/**
 * Sorts the records that have no trajectory into overlays, by the trial that each names, and trials in their own right.
 * A record that contradicts a known outcome is also a second record of that trial.
 */
export function matchOverlays<T extends Heading>(traced: readonly T[], bare: readonly Trial[]) {
  const index = new TrialIndex(bare.length > 0 ? traced : [], bare);
  const records = inMatchingOrder(bare);
  const rivals: Rival[] = [];
  const unmatched = records.filter((record) => !place(record, index, rivals));
  for (const rival of rivals) index.addBare(asSecondRecord(rival));
  const strays = new Set(unmatched.length > 0 ? unmatched.filter(strayTest(index, bare)) : []);
  const { targets } = index;
  return {
    /** For each of `traced`, in its place. */
    overlaysAt: (at: number) => targets[at]?.overlays ?? [],
    standalone: targets.slice(traced.length).filter(({ heading }) => !strays.has(heading as Trial)),
    strays: [...strays].map((stray) => strayProblem(stray, unnumberedRepeats(stray, index))),
  };
}

/** Those with an outcome go first, so that scores attach to them and not the other way round. */
export function inMatchingOrder(records: readonly Trial[]): readonly Trial[] {
  if (records.length < 2) return records;
  return records.toSorted(
    (a, b) => Number(a.success === null) - Number(b.success === null) || Number(!a.traceId) - Number(!b.traceId),
  );
}

/** A record whose outcome differs from that of the trial that it names. */
interface Rival {
  readonly record: Trial;
  readonly target: Target<Heading>;
}

/** The record under the name that its trial has once every overlay is applied, so that the two meet as duplicates. */
function asSecondRecord({ record, target: { heading, overlays } }: Rival): Trial {
  const { suite, taskId, trial, traceId } = heading;
  const named = applyOverlays({ ...record, suite, taskId, trial, traceId }, overlays);
  return { ...record, suite: named.suite, taskId: named.taskId, trial: named.trial, traceId };
}

/** Attaches a record to the trials that it names, or enters it as a trial. Says whether it named any. */
function place<T extends Heading>(record: Trial, index: TrialIndex<T>, rivals: Rival[]): boolean {
  const sameTrace = index.byTrace(record);
  const matches = sameTrace ? [sameTrace] : index.byTask(record);
  if (record.success === null && record.trial === undefined && isAnnotation(record) && matches.length > 0) {
    // Tags for a task are tags for each of its trials.
    for (const match of matches) attach(record, match, index);
    return true;
  }
  const isRepeat = !sameTrace && record.trial === undefined && matches[0]?.isBare;
  const target = matches.length === 1 && !isRepeat ? matches[0] : undefined;
  if (!target) {
    index.addBare(record);
    return false;
  }
  const known = outcomeOf(target);
  if (record.success === null || known === null || (known === record.success && !target.isBare))
    attach(record, target, index);
  else if (target.isBare || (!sameTrace && isNextRepeat(record, target.heading))) index.addBare(record);
  else {
    // It may be all that gives the trial a task or a number.
    if (target.heading.taskId === null || target.heading.trial === undefined) attach(record, target, index);
    rivals.push({ record, target });
  }
  return true;
}

/** Beside a trial with its own outcome and no number, one with no trajectory is a repeat that crashed. */
function isNextRepeat(record: Trial, { trial, success, suite }: Heading): boolean {
  return record.trial === undefined && trial === undefined && success !== null && sameName(record.suite, suite);
}

function attach<T extends Heading>(record: Trial, target: Target<T>, index: TrialIndex<T>): void {
  const isNamesake = (other: Heading) => sameName(taskIdOf(other), record.taskId);
  const isNewName = record.taskId !== null && !isNamesake(target.heading) && !target.overlays.some(isNamesake);
  if (isNewName) index.addName(target, record.taskId, record.trial);
  target.overlays = appended(target.overlays, record);
}

function outcomeOf({ heading, overlays }: Target<Heading>): boolean | null {
  return heading.success ?? overlays.find(({ success }) => success !== null)?.success ?? null;
}

/** The trajectories of a record's task that have neither a number nor an outcome. */
function unnumberedRepeats<T extends Heading>(record: Trial, index: TrialIndex<T>): Heading[] {
  const waits = (target: Target<T>) =>
    !target.isBare && target.heading.trial === undefined && outcomeOf(target) === null;
  return index
    .byTask({ ...record, trial: undefined })
    .filter(waits)
    .map(({ heading }) => heading);
}

/** Tells whether a record that names no trial was plainly meant as an overlay all the same. */
function strayTest<T extends Heading>(index: TrialIndex<T>, bare: readonly Trial[]): (record: Trial) => boolean {
  const traced = index.targets.filter(({ isBare }) => !isBare);
  const filesOf = (records: readonly Heading[]) => new Set(records.map(({ source }) => source.file));
  const resultFiles = filesOf(traced.map(({ heading }) => heading));
  const overlayFiles = filesOf(traced.flatMap(({ overlays }) => overlays));
  const outcomeFiles = filesOf(bare.filter(({ success }) => success !== null));
  // Results that have no outcomes of their own, such as traces, are what a file of outcomes is for.
  const haveNoOutcomes = traced.every(({ heading }) => heading.success === null);
  const awaitOutcomes = haveNoOutcomes && traced.some((target) => outcomeOf(target) === null);
  return (record) => {
    const { file } = record.source;
    if (record.inferredBundle) return false;
    // A trial that crashed may have left only its failure.
    if (resultFiles.has(file)) return haveNoOutcomes && overlayFiles.has(file) && record.success === true;
    if (overlayFiles.has(file) || (record.taskId === null && traced.length > 0)) return true;
    if (
      record.success !== null &&
      (awaitOutcomes || (traced.length > 0 && unnumberedRepeats(record, index).length > 0))
    )
      return true;
    return !outcomeFiles.has(file) && isAnnotation(record) && traced.length + outcomeFiles.size > 0;
  };
}

/** Whether a record says something about a trial, where an importer's record or a bare id stands for one. */
function isAnnotation({ tags, scores, reason, details, inferredBundle }: Trial): boolean {
  return !inferredBundle && (Object.keys(tags).length > 0 || (scores ?? reason ?? details?.review) !== undefined);
}

function strayProblem({ source, taskId, trial, traceId }: Trial, repeats: readonly Heading[]): Problem {
  const name = quote(snippet(traceId ?? taskId ?? "", 80));
  const what = traceId === undefined ? `task ${name}${trial === undefined ? "" : `, trial ${trial}`}` : `trace ${name}`;
  if (traceId === undefined && repeats.length > 0) {
    const { file } = repeats[0]!.source;
    return {
      ...source,
      message: `is an overlay for ${what}, but that task has ${counted(repeats.length, "trial")} with no number, as in ${quote(file)}`,
      action:
        "Name each trial by `trace_id`, or give the task one outcome for each file, with the file's number as its `trial`: `<task>/<trial>.jsonl`.",
    };
  }
  return {
    ...source,
    message: `is an overlay for ${what}, which matches no single trial`,
    action:
      "Name each trial by `trace_id`, or by `suite`, `task_id` and `trial`, and check that its results were uploaded.",
  };
}

const NO_TAGS = {};

/** A record without the fields that it leaves empty, in a third of the memory. A run may keep one for every trial. */
export function slimmed(record: Trial): Trial {
  const { source, suite, taskId, trial, traceId, success, tags, scores, details, trajectory } = record;
  const slim = { source, suite, taskId, trial, traceId, success, tags, scores, trajectory };
  for (const key in record)
    if (record[key as keyof Trial] !== undefined && key !== "details" && !(key in slim)) return record;
  if (!isEmpty(details)) return record;
  if (isEmpty(tags)) slim.tags = NO_TAGS;
  return slim;
}

function isEmpty(fields: Readonly<Record<string, unknown>> = NO_TAGS): boolean {
  for (const key in fields) if (fields[key] !== undefined) return false;
  return true;
}

export function applyOverlays(trial: Trial, overlays: readonly Trial[] = []): Trial {
  const merged = overlays.reduce(applyOverlay, trial);
  return overlays.length < 2 ? merged : { ...merged, tags: { ...trial.tags, ...agreedTags(overlays) } };
}

/** No order of files may switch a rule off, so a tag on which overlays differ is unknown to whatever reads it. */
function agreedTags(overlays: readonly Trial[]): Trial["tags"] {
  const agreed = new Map<string, unknown>();
  for (const { tags } of overlays) {
    for (const name in tags) {
      const [value, known] = [tags[name], agreed.get(name)];
      const differs = value != null && known != null && textOf(value) !== textOf(known);
      agreed.set(name, differs ? DISPUTED_TAG : (known ?? value));
    }
  }
  return Object.fromEntries(agreed);
}

function applyOverlay(trial: Trial, overlay: Trial): Trial {
  const merged: { -readonly [Key in keyof Trial]: Trial[Key] } = { ...trial };
  if (trial.taskId === null) {
    // A trace gets its task from the overlay that names it.
    merged.suite = overlay.suite ?? trial.suite;
    merged.taskId = overlay.taskId;
    merged.trial = overlay.trial ?? trial.trial;
  } else if (overlay.traceId === undefined) merged.trial ??= overlay.trial;
  merged.success ??= overlay.success;
  merged.costUsd ??= overlay.costUsd;
  merged.durationMs ??= overlay.durationMs;
  merged.tokens ??= overlay.tokens;
  merged.usage ??= overlay.usage;
  merged.taskVersion ??= overlay.taskVersion;
  merged.startedAtMs ??= overlay.startedAtMs;
  merged.fault ??= overlay.fault;
  merged.reason ??= overlay.reason;
  if (overlay.bundle) merged.bundle = { ...overlay.bundle, ...trial.bundle };
  merged.tags = { ...trial.tags, ...overlay.tags };
  if (overlay.scores) merged.scores = mergeScores(trial.scores ?? {}, overlay.scores);
  if (!isEmpty(overlay.details)) merged.details = mergeDetails(trial.details, overlay.details!);
  return merged;
}

function mergeDetails(known: Trial["details"], added: NonNullable<Trial["details"]>): Trial["details"] {
  const details = Object.entries(added).filter(([, value]) => value !== undefined);
  if (isRecord(known?.graders) && isRecord(added.graders))
    details.push(["graders", { ...known.graders, ...added.graders }]);
  return { ...known, ...Object.fromEntries(details) };
}

/** No order of files may clear a failure: of two verdicts the worse stands, and two differing numbers are unknown. */
function mergeScores(known: Scores, added: Scores): Scores {
  const merged = { ...known, ...added };
  for (const name in added) {
    const score = merged[name] as Scores[string];
    const other = known[name] ?? score;
    merged[name] = score === null || score === other ? other : score === false || other === false ? false : null;
  }
  return merged;
}
