import type { CheckContext } from "../gate/context.ts";
import type { BehaviourCounts } from "../model/diagnosis.ts";
import type { Side } from "../model/drilldown.ts";
import type { Grade } from "../model/grade.ts";
import { hypergeometric, phi } from "../stats/distributions.ts";
import { exactTest, type TaskCounts } from "../stats/paired-rates.ts";
import type { Catalogue } from "./behaviours.ts";

/** Past this variance the normal curve is as good as the exact test, and the tasks need not be kept. */
const EXACT_UP_TO = 40;

/** One task's trials whose calls were recorded. Each side has some. */
export type PairedTrials = Readonly<Record<Side, readonly Grade[]>>;

/** A slice's pairs leave out what an adaptive run added because a task had failed, which would look like a change. */
export function pairedTrials({ slices }: CheckContext): PairedTrials[] {
  const pairs = slices.find(({ name }) => name === "all")?.pairs ?? [];
  const recorded = (grade: Grade) => grade.behaviour !== undefined;
  return pairs
    .map(({ candidate, baselineRuns }) => ({
      candidate: candidate.filter(recorded),
      baseline: baselineRuns.flat().filter(recorded),
    }))
    .filter(({ candidate, baseline }) => candidate.length > 0 && baseline.length > 0);
}

/** How one behaviour falls on the two sides. If nothing changed, chance alone deals it out within each task. */
export class Tally {
  /** The candidate's trials that show it, less the number that chance would give. */
  excess = 0;
  #variance = 0;
  /** Those in which some trials show it and some do not. The others say nothing of a change. */
  readonly #tasks: TaskCounts[] = [];

  add(b: number, n: number, c: number, m: number): void {
    const [shown, all] = [b + c, n + m];
    if (n === 0 || m === 0 || shown === all) return;
    this.excess += c - (shown * m) / all;
    this.#variance += (n * m * shown * (all - shown)) / (all * all * (all - 1));
    if (this.#variance <= EXACT_UP_TO) this.#tasks.push({ b, n, c, m });
  }

  /** The size of the change, in standard deviations. */
  get z(): number {
    return this.#variance > 0 ? Math.abs(this.excess) / Math.sqrt(this.#variance) : 0;
  }

  /** Two-sided. */
  get p(): number {
    if (this.#variance > EXACT_UP_TO)
      return Math.min(1, 2 * phi((0.5 - Math.abs(this.excess)) / Math.sqrt(this.#variance)));
    // So small a change is far from any level at which it is tested.
    if (this.z < 1) return 1;
    const { drop, rise } = exactTest(this.#tasks);
    return Math.min(1, 2 * Math.min(drop, rise));
  }

  /** Whether so many trials show it that some way of dealing them out would be significant at this level. */
  canReach(level: number): boolean {
    let [fewest, most] = [2, 2];
    for (const { b, n, c, m } of this.#tasks) {
      const { chances } = hypergeometric(n + m, b + c, m);
      [fewest, most] = [fewest * chances[0]!, most * chances.at(-1)!];
      if (Math.min(fewest, most) <= level) return true;
    }
    return this.#variance > EXACT_UP_TO;
  }
}

/** One side's counts of every behaviour: in the task at hand, and in all so far. */
class SideCounter {
  readonly inTask: Int32Array;
  readonly #count: Int32Array;
  readonly #successes: Int32Array;
  #trials = 0;
  #allSuccesses = 0;

  constructor(size: number) {
    [this.inTask, this.#count, this.#successes] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
  }

  add(places: readonly number[], success: number, seen: Set<number>): void {
    this.#trials++;
    this.#allSuccesses += success;
    for (const place of places) {
      if (this.inTask[place]!++ === 0) seen.add(place);
      this.#count[place]!++;
      this.#successes[place]! += success;
    }
  }

  countsOf(place: number, reverse: number | undefined): BehaviourCounts {
    const [count, successes] = [this.#count[place]!, this.#successes[place]!];
    return {
      count,
      trials: reverse === undefined ? this.#trials : count + this.#count[reverse]!,
      successes_with: successes,
      successes_without: reverse === undefined ? this.#allSuccesses - successes : this.#successes[reverse]!,
    };
  }
}

/** Counts every behaviour of the catalogue in one pass over the trials. */
export function tallyBehaviours(tasks: readonly PairedTrials[], { all, shownBy, reverseOf }: Catalogue) {
  const tallies = all.map(() => new Tally());
  const [before, after] = [new SideCounter(all.length), new SideCounter(all.length)];
  for (const { baseline, candidate } of tasks) {
    const seen = new Set<number>();
    for (const grade of baseline) before.add(shownBy(grade.behaviour!), Number(grade.verdict === "pass"), seen);
    for (const grade of candidate) after.add(shownBy(grade.behaviour!), Number(grade.verdict === "pass"), seen);
    for (const place of seen) {
      const [b, c, reverse] = [before.inTask[place]!, after.inTask[place]!, reverseOf(place)];
      if (reverse === undefined) tallies[place]!.add(b, baseline.length, c, candidate.length);
      else tallies[place]!.add(b, b + before.inTask[reverse]!, c, c + after.inTask[reverse]!);
    }
    for (const place of seen) before.inTask[place] = after.inTask[place] = 0;
  }
  return all.map((behaviour, place) => ({
    behaviour,
    tally: tallies[place]!,
    baseline: before.countsOf(place, reverseOf(place)),
    candidate: after.countsOf(place, reverseOf(place)),
  }));
}
