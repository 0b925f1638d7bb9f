import { entryOf, groupBy, isRecord } from "../model/collections.ts";
import { snippet } from "../redact/secrets.ts";
import { counted, quote } from "../model/text.ts";
import type { Problem, Scores, Trial } from "../model/trial.ts";

type Named = Pick<Trial, "suite" | "taskId" | "trial" | "traceId" | "success" | "source">;

/**
 * Sorts the records that have no trajectory into overlays, by the trial that each names, and trials in their own right.
 * A record that contradicts a known outcome is no overlay: it stays a second record of that trial.
 */
export function matchOverlays<T extends Named>(traced: readonly T[], bare: readonly Trial[]) {
  const overlays = new Map<T | Trial, Trial[]>();
  const standalone: Trial[] = [];
  if (bare.length === 0) return { overlays, standalone, strays: [] };
  // Those with an outcome first, so that scores attach to them and not the other way round.
  const records = bare.toSorted(
    (a, b) => Number(a.success === null) - Number(b.success === null) || Number(!a.traceId) - Number(!b.traceId),
  );
  const byTrace: Map<string | undefined, (T | Trial)[]> = groupBy(traced, traceKey);
  const byTask: Map<string | null, (T | Trial)[]> = groupBy(traced, (trial) => trial.taskId);
  const fileNumbers = numbersFromFiles(traced, bare);
  const byNumber: Map<string, (T | Trial)[]> = groupBy(traced, (one) =>
    numberKey({ taskId: one.taskId, trial: one.trial ?? fileNumbers.get(one) }),
  );
  const isBare = new Set<T | Trial>(bare);
  const unmatched: Trial[] = [];
  const overlayFiles = new Set<string>();
  // What a trial is called, once an overlay has given a trace its task.
  const index = (trial: T | Trial, name: Named) => {
    entryOf(byTask, name.taskId, () => []).push(trial);
    // Without a number it is one repeat among others, which no outcome can name.
    if (name.trial !== undefined) entryOf(byNumber, numberKey(name), () => []).push(trial);
  };
  const attach = (record: Trial, target: T | Trial) => {
    entryOf(overlays, target, () => []).push(record);
    if (!isBare.has(target) && target.source.file !== record.source.file) overlayFiles.add(record.source.file);
  };

  for (const record of records) {
    const sameTrace = record.traceId === undefined ? undefined : byTrace.get(traceKey(record));
    const named = record.trial === undefined ? byTask.get(record.taskId) : byNumber.get(numberKey(record));
    const matches = sameTrace?.slice(0, 1) ?? matching(named ?? [], record);
    if (record.success === null && record.trial === undefined && isAnnotation(record) && matches.length > 0) {
      // Tags for a task are tags for each of its trials.
      for (const match of matches) attach(record, match);
      continue;
    }
    const repeatsBare = !sameTrace && record.trial === undefined && isBare.has(matches[0]!);
    const target = matches.length === 1 && !repeatsBare ? matches[0] : undefined;
    const known = target && (target.success ?? overlays.get(target)?.find((other) => other.success !== null)?.success);
    const adds = record.success === null || known == null || (known === record.success && !isBare.has(target!));
    if (target && adds) {
      attach(record, target);
      if (record.taskId !== null && record.taskId !== target.taskId) index(target, record);
      continue;
    }
    if (!target) unmatched.push(record);
    const { suite, taskId, trial = target && fileNumbers.get(target) } = target ?? record;
    const own =
      target && !isBare.has(target) ? { ...record, suite, taskId, trial: trial ?? 0, traceId: target.traceId } : record;
    standalone.push(own);
    isBare.add(own);
    if (own.traceId !== undefined) entryOf(byTrace, traceKey(own), () => []).push(own);
    if (own.taskId !== null) index(own, own);
  }

  const applied = (one: T) => [one, ...(overlays.get(one) ?? [])];
  const resultFiles = new Set(traced.map(({ source }) => source.file));
  const outcomeFiles = new Set(bare.filter(({ success }) => success !== null).map(({ source }) => source.file));
  const waiting = traced.filter((one) => applied(one).every(({ success }) => success === null));
  const unnumbered = groupBy(
    waiting.filter((one) => one.trial === undefined),
    (one) => one.taskId,
  );
  const repeatsOf = (record: Trial) => matching(unnumbered.get(record.taskId) ?? [], record);
  // Results that have no outcomes of their own, such as traces, are what a file of outcomes is for.
  const awaitOutcomes = waiting.length > 0 && traced.every(({ success }) => success === null);
  const isStray = (record: Trial) => {
    const { file } = record.source;
    if (resultFiles.has(file) || record.inferredBundle) return false;
    if (overlayFiles.has(file) || (record.taskId === null && traced.length > 0)) return true;
    if (record.success !== null && (awaitOutcomes || repeatsOf(record).length > 0)) return true;
    return !outcomeFiles.has(file) && isAnnotation(record) && traced.length + outcomeFiles.size > 0;
  };
  const strays = new Set(unmatched.filter(isStray));
  return {
    overlays,
    standalone: standalone.filter((own) => !strays.has(own)),
    strays: [...strays].map((stray) => strayProblem(stray, repeatsOf(stray))),
  };
}

/** Hex is the same id in either case, and with Python's `0x`. */
function traceKey({ traceId }: Named): string | undefined {
  return traceId?.replace(/^(?:0x)?([\da-f][\da-f-]{15,})$/i, (_, hex: string) => hex.toLowerCase());
}

/**
 * The repeats that have no number but their file's, as in `<task>/2.jsonl`. A task's outcomes must have exactly those
 * numbers, since files that count from 1 beside outcomes that count from 0 would each get their neighbour's.
 */
function numbersFromFiles(traced: readonly Named[], bare: readonly Trial[]): Map<Named, number> {
  const numbers = new Map<Named, number>();
  const outcomes = groupBy(
    bare.filter(({ success, trial }) => success !== null && trial !== undefined),
    (record) => record.taskId,
  );
  const unnumbered = traced.filter(({ trial, taskId }) => trial === undefined && outcomes.has(taskId));
  for (const [taskId, repeats] of groupBy(unnumbered, (one) => one.taskId)) {
    const wanted = new Set(outcomes.get(taskId)!.map(({ trial }) => trial));
    const found = repeats.map(({ source }) => Number(/(?:^|[/_-])(\d+)(?:\.[a-z]+)+$/i.exec(source.file)?.[1]));
    if (found.every((number) => wanted.delete(number)) && wanted.size === 0)
      repeats.forEach((one, at) => numbers.set(one, found[at]!));
  }
  return numbers;
}

/** Whether a record says something about a trial, where an importer's record or a bare id stands for one. */
function isAnnotation({ tags, scores, details, inferredBundle }: Trial): boolean {
  return !inferredBundle && (Object.keys(tags).length > 0 || scores !== undefined || details?.review !== undefined);
}

function strayProblem({ source, taskId, trial, traceId }: Trial, repeats: readonly Named[]): Problem {
  const name = quote(snippet(traceId ?? taskId ?? "", 80));
  const what = traceId === undefined ? `task ${name}${trial === undefined ? "" : `, trial ${trial}`}` : `trace ${name}`;
  if (traceId === undefined && repeats.length > 0) {
    const [
      {
        source: { file },
      },
    ] = repeats as [Named];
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

function numberKey({ taskId, trial }: Pick<Named, "taskId" | "trial">): string {
  return `${taskId}\0${trial ?? 0}`;
}

function matching<T extends Named>(candidates: readonly T[], record: Trial): readonly T[] {
  const inSuite = candidates.filter((trial) => trial.suite === record.suite);
  const anySuite = (trial: T) => record.suite === null || (trial.suite === null && trial.taskId === trial.traceId);
  const matches = inSuite.length > 0 ? inSuite : candidates.filter(anySuite);
  const distinctTraces = record.traceId !== undefined && matches[0]?.traceId !== undefined;
  return distinctTraces ? [] : matches;
}

export function applyOverlays(trial: Trial, overlays: readonly Trial[] = []): Trial {
  return overlays.reduce((merged, overlay) => {
    const details = Object.entries(overlay.details ?? {}).filter(([, value]) => value !== undefined);
    const [known, added] = [merged.details?.graders, overlay.details?.graders];
    if (isRecord(known) && isRecord(added)) details.push(["graders", { ...known, ...added }]);
    return {
      ...merged,
      trial: merged.trial ?? (overlay.traceId === undefined ? overlay.trial : undefined),
      // A trace gets its task from the overlay that names it.
      ...(merged.taskId === null && {
        suite: overlay.suite ?? merged.suite,
        taskId: overlay.taskId,
        trial: overlay.trial ?? merged.trial,
      }),
      success: merged.success ?? overlay.success,
      costUsd: merged.costUsd ?? overlay.costUsd,
      durationMs: merged.durationMs ?? overlay.durationMs,
      tokens: merged.tokens ?? overlay.tokens,
      bundle: merged.bundle ?? overlay.bundle,
      tags: { ...merged.tags, ...overlay.tags },
      scores: (merged.scores ?? overlay.scores) && mergeScores(merged.scores ?? {}, overlay.scores ?? {}),
      details: { ...merged.details, ...Object.fromEntries(details) },
    };
  }, trial);
}

/** No order of files may clear a failure: of two verdicts the worse stands, and two differing numbers are unknown. */
function mergeScores(known: Scores, added: Scores): Scores {
  const merged = Object.entries(added).map(([name, score]) => {
    const other = known[name] ?? score;
    return [name, score === null || score === other ? other : score === false || other === false ? false : null];
  });
  return { ...known, ...Object.fromEntries(merged) };
}
