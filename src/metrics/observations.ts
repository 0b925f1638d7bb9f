import quickselect from "quickselect";
import type { Grade } from "../model/grade.ts";
import type { Observe } from "./define.ts";

/** Few enough grades to stay in the processor's cache while every column is filled from them. */
const BLOCK = 128;

/** In a column: the trial should have a number and has none. NaN is for a trial that the metric is not about. */
export const LACKING = Infinity;

/**
 * A run's trials as columns of numbers. Its slices overlap, and reading a number from a grade costs ten times as much as
 * adding it up, so each is read once for all of them. Only a few columns are kept at a time, to save memory.
 */
export class Observations {
  readonly grades: readonly Grade[];
  /** For each trial, the place of its task among the tasks. */
  readonly tasks: Uint32Array;
  readonly scores: readonly Grade["scores"][];
  readonly #isDecided: Uint8Array;
  readonly #buffers: Float64Array[] = [];
  #columns = new Map<Observe, Float64Array>();
  #scratch: Float64Array | undefined;
  /** The numbers that were last ranked, since a median is followed by the higher quantiles. */
  #ranking: { observe: Observe; rows: Uint32Array; values: Float64Array; from: number } | undefined;

  /** `grades` has each task's trials together. */
  constructor(grades: readonly Grade[]) {
    this.grades = grades;
    this.scores = grades.map((grade) => grade.scores);
    this.tasks = new Uint32Array(grades.length);
    this.#isDecided = new Uint8Array(grades.length);
    for (let row = 0, task = 0; row < grades.length; row++) {
      if (row > 0 && grades[row]!.task !== grades[row - 1]!.task) task++;
      this.tasks[row] = task;
      this.#isDecided[row] = Number(grades[row]!.verdict !== "inconclusive");
    }
  }

  /** Where some of the grades are, given in the same order. */
  rowsOf(some: readonly Grade[]): Uint32Array {
    const rows = new Uint32Array(some.length);
    for (let at = 0, row = -1; at < some.length; at++) rows[at] = row = this.grades.indexOf(some[at]!, row + 1);
    return rows;
  }

  decidedAmong(rows: Uint32Array): Uint32Array {
    const decided = new Uint32Array(rows.length);
    let count = 0;
    for (let at = 0; at < rows.length; at++) if (this.#isDecided[rows[at]!]) decided[count++] = rows[at]!;
    return count === rows.length ? rows : decided.subarray(0, count);
  }

  countTasks(rows: Uint32Array): number {
    let count = Math.min(1, rows.length);
    for (let at = 1; at < rows.length; at++) if (this.tasks[rows[at]!] !== this.tasks[rows[at - 1]!]) count++;
    return count;
  }

  /** Makes these columns in one pass over the grades, in the place of the earlier ones. */
  read(observes: readonly Observe[]): void {
    const { grades } = this;
    const spare = this.#buffers;
    this.#columns = new Map(observes.map((observe, at) => [observe, (spare[at] ??= new Float64Array(grades.length))]));
    for (let from = 0; from < grades.length; from += BLOCK)
      for (const [observe, column] of this.#columns) fill(column, grades, observe, from);
  }

  column(observe: Observe): Float64Array {
    if (!this.#columns.has(observe)) this.read([observe]);
    return this.#columns.get(observe)!;
  }

  /** The number at `rank`, from 1, among those that these rows have. */
  ranked(observe: Observe, rows: Uint32Array, rank: number): number {
    if (this.#ranking?.observe !== observe || this.#ranking.rows !== rows) {
      const scratch = (this.#scratch ??= new Float64Array(this.grades.length));
      this.#ranking = {
        observe,
        rows,
        values: scratch.subarray(0, gather(this.column(observe), rows, scratch)),
        from: 0,
      };
    }
    const { values, from } = this.#ranking;
    // What came before the last rank that was found is no greater than it.
    quickselect(values as unknown as number[], rank - 1, rank > from ? from : 0, values.length - 1);
    return values[(this.#ranking.from = rank - 1)]!;
  }
}

/** Copies the numbers that these rows have, and counts them. */
function gather(column: Float64Array, rows: Uint32Array, into: Float64Array): number {
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const value = column[rows[at]!]!;
    if (!Number.isNaN(value)) into[count++] = value;
  }
  return count;
}

function fill(column: Float64Array, grades: readonly Grade[], observe: Observe, from: number): void {
  for (let row = from, to = Math.min(from + BLOCK, grades.length); row < to; row++) {
    const value = observe(grades[row]!);
    column[row] = value === null ? LACKING : (value ?? NaN);
  }
}
