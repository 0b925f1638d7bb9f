import { appended, entryOf, groupBy } from "../model/collections.ts";
import { type Identity, taskIdOf, traceKey } from "../model/identity.ts";
import type { Trial } from "../model/trial.ts";
import { publicName } from "../redact/outputs.ts";
import type { Heading } from "./work.ts";

/** A trial that a record may name. */
export interface Target<T extends Heading> {
  readonly heading: T | Trial;
  /** It is itself a record with no trajectory. */
  readonly isBare: boolean;
  /** Its own number, or else the one in its file's name. */
  readonly number: number | undefined;
  overlays: readonly Trial[];
}

/** A name that holds a credential is the same name as its alias, which the judge's scores and review queue use. */
export function sameName(a: string | null, b: string | null): boolean {
  return a === b || (a !== null && b !== null && publicName(a) === publicName(b));
}

function keyOfTrace(record: Identity): string {
  return publicName(traceKey(record) ?? "");
}

/** The trials of one task: all of them, and those of each number. */
interface Named<T extends Heading> {
  all: readonly Target<T>[];
  readonly byNumber: Target<T>[][];
}

const NONE: readonly never[] = [];

/** Finds trials by any name that a record may give: a trace id, a task, or a task and a number. */
export class TrialIndex<T extends Heading> {
  readonly targets: Target<T>[] = [];
  readonly #byTrace = new Map<string, Target<T>>();
  /** Has only the tasks that some record names. */
  readonly #byTask = new Map<string, Named<T>>();

  constructor(traced: readonly T[], bare: readonly Trial[]) {
    for (const { taskId } of bare)
      if (taskId !== null) entryOf(this.#byTask, publicName(taskId), () => ({ all: NONE, byNumber: [] }));
    const numbers = numbersFromFiles(traced, bare);
    for (const heading of traced) {
      const number = heading.trial ?? numbers.get(heading);
      // A trajectory with no number is its task's first trial, unless there are several.
      this.#add({ heading, isBare: false, number, overlays: NONE }, number ?? 0);
    }
  }

  /** Without a number, a bare record is one repeat among others, which no outcome can name. */
  addBare(heading: Trial): void {
    this.#add({ heading, isBare: true, number: heading.trial, overlays: NONE }, heading.trial);
  }

  /** Lets later records find a trial by the task and number that an overlay has given it. */
  addName(target: Target<T>, taskId: string, number: number | undefined): void {
    const named = this.#byTask.get(publicName(taskId));
    if (!named) return;
    named.all = appended(named.all, target);
    if (number !== undefined) named.byNumber[number] = appended(named.byNumber[number], target);
  }

  byTrace(record: Identity): Target<T> | undefined {
    return record.traceId === undefined ? undefined : this.#byTrace.get(keyOfTrace(record));
  }

  /** The trials of the record's task and, if it has one, its number. */
  byTask(record: Identity): readonly Target<T>[] {
    const { suite, taskId, trial, traceId } = record;
    const ofTask = taskId === null ? undefined : this.#byTask.get(publicName(taskId));
    const named = (trial === undefined ? ofTask?.all : ofTask?.byNumber[trial]) ?? NONE;
    const inSuite = named.filter(({ heading }) => sameName(heading.suite, suite));
    const anySuite = ({ heading }: Target<T>) =>
      suite === null || (heading.suite === null && taskIdOf(heading) === heading.traceId);
    const matches = inSuite.length > 0 ? inSuite : named.filter(anySuite);
    // Two trace ids that differ are two trials, whatever else they share.
    return traceId !== undefined && matches[0]?.heading.traceId !== undefined ? [] : matches;
  }

  #add(target: Target<T>, number: number | undefined): void {
    const { heading, isBare } = target;
    this.targets.push(target);
    if (heading.traceId !== undefined) entryOf(this.#byTrace, keyOfTrace(heading), () => target);
    if (heading.taskId !== null || !isBare) this.addName(target, taskIdOf(heading), number);
  }
}

/**
 * The repeats that have no number but their file's, as in `<task>/2.jsonl`. A task's outcomes must have exactly those
 * numbers, since files that count from 1 beside outcomes that count from 0 would each get their neighbour's.
 */
function numbersFromFiles(traced: readonly Heading[], bare: readonly Trial[]): Map<Heading, number> {
  const numbers = new Map<Heading, number>();
  if (traced.every(({ trial }) => trial !== undefined)) return numbers;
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
