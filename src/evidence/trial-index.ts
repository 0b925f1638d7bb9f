import { entryOf, groupBy } from "../model/collections.ts";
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
  readonly overlays: Trial[];
}

/** A name that holds a credential is the same name as its alias, which the judge's scores and review queue use. */
export function sameName(a: string | null, b: string | null): boolean {
  return a === b || (a !== null && b !== null && publicName(a) === publicName(b));
}

function keyOfTask(taskId: string, number?: number): string {
  return `task\0${publicName(taskId)}\0${number ?? ""}`;
}

function keyOfTrace(record: Identity): string {
  return `trace\0${publicName(traceKey(record) ?? "")}`;
}

/** Finds trials by any name that a record may give: a trace id, a task, or a task and a number. */
export class TrialIndex<T extends Heading> {
  readonly targets: Target<T>[] = [];
  readonly #byName = new Map<string, Target<T>[]>();

  constructor(traced: readonly T[], bare: readonly Trial[]) {
    const numbers = numbersFromFiles(traced, bare);
    for (const heading of traced) {
      const number = heading.trial ?? numbers.get(heading);
      // A trajectory with no number is its task's first trial, unless there are several.
      this.#add({ heading, isBare: false, number, overlays: [] }, number ?? 0);
    }
  }

  /** Without a number, a bare record is one repeat among others, which no outcome can name. */
  addBare(heading: Trial): void {
    this.#add({ heading, isBare: true, number: heading.trial, overlays: [] }, heading.trial);
  }

  /** Lets later records find a trial by the task and number that an overlay has given it. */
  addName(target: Target<T>, taskId: string, number: number | undefined): void {
    this.#enter(keyOfTask(taskId), target);
    if (number !== undefined) this.#enter(keyOfTask(taskId, number), target);
  }

  byTrace(record: Identity): Target<T> | undefined {
    return record.traceId === undefined ? undefined : this.#byName.get(keyOfTrace(record))?.[0];
  }

  /** The trials of the record's task and, if it has one, its number. */
  byTask(record: Identity): readonly Target<T>[] {
    const { suite, taskId, trial, traceId } = record;
    const named = taskId === null ? [] : (this.#byName.get(keyOfTask(taskId, trial)) ?? []);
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
    if (heading.traceId !== undefined) this.#enter(keyOfTrace(heading), target);
    if (heading.taskId !== null || !isBare) this.addName(target, taskIdOf(heading), number);
  }

  #enter(name: string, target: Target<T>): void {
    entryOf(this.#byName, name, () => []).push(target);
  }
}

/**
 * The repeats that have no number but their file's, as in `<task>/2.jsonl`. A task's outcomes must have exactly those
 * numbers, since files that count from 1 beside outcomes that count from 0 would each get their neighbour's.
 */
function numbersFromFiles(traced: readonly Heading[], bare: readonly Trial[]): Map<Heading, number> {
  const numbers = new Map<Heading, number>();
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
