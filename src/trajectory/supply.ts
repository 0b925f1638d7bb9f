import { entryOf, firstWhere } from "../model/collections.ts";
import type { Partners, Side } from "./partners.ts";
import type { Pool } from "./pool.ts";
import type { StepView } from "./views.ts";

/** The partners that have not been taken yet. In a long trial, each is found in logarithmic time. */
export class Supply {
  readonly #partners: Partners;
  readonly #side: Side;
  // Made on first use: most rules take no partner, and most trials are too short to index.
  #taken: Set<StepView> | undefined;
  #shelves: Map<Pool, Shelf> | undefined;
  /** The places that were emptied, so that putting steps back costs no more than taking them did. */
  readonly #emptied: [Shelf, number][] = [];

  constructor(partners: Partners, side: Side) {
    this.#partners = partners;
    this.#side = side;
  }

  take(step: StepView): void {
    (this.#taken ??= new Set()).add(step);
  }

  putAllBack(): void {
    if (!this.#taken) return;
    this.#taken.clear();
    for (const [shelf, at] of this.#emptied.splice(0)) shelf.fill(at);
  }

  /** The first step left that `fits` the subject. Under an inequality the tightest fit is tried first, else the nearest. */
  find(subject: StepView, fits: (step: StepView, subject: StepView) => boolean): StepView | undefined {
    const side = this.#side;
    const pools = side === "latest" ? undefined : this.#partners.poolsFor?.(subject);
    if (!pools) {
      for (const step of this.#partners.around(subject, side))
        if (!this.#taken?.has(step) && fits(step, subject)) return step;
      return undefined;
    }
    const isAfter = side === "after";
    const now = isAfter ? subject.raw.end : -subject.raw.start;
    for (const pool of pools) {
      const shelf = entryOf((this.#shelves ??= new Map<Pool, Shelf>()), pool, () => new Shelf(pool, isAfter));
      for (let at = shelf.next(shelf.startFor(subject), now); at >= 0; at = shelf.next(at + 1, now)) {
        const step = shelf.stepAt(at);
        if (this.#taken?.has(step)) {
          shelf.empty(at);
          this.#emptied.push([shelf, at]);
        } else if (fits(step, subject)) return step;
      }
    }
    return undefined;
  }
}

/**
 * A pool sorted by rank, under a segment tree of the greatest time in each range. Times are negated when partners
 * must come before, so that on either side a step fits when its time is greater than the subject's.
 */
class Shelf {
  readonly #pool: Pool;
  readonly #items: readonly { readonly step: StepView; readonly rank: number; readonly time: number }[];
  readonly #leaves: number;
  readonly #tree: Float64Array;

  constructor(pool: Pool, isAfter: boolean) {
    this.#pool = pool;
    this.#items = pool.steps
      .map((step) => ({ step, rank: pool.bound?.rankOf(step) ?? 0, time: isAfter ? step.raw.start : -step.raw.end }))
      .sort((a, b) => a.rank - b.rank || a.time - b.time);
    this.#leaves = 2 ** Math.ceil(Math.log2(Math.max(1, pool.steps.length)));
    this.#tree = new Float64Array(2 * this.#leaves).fill(-Infinity);
    for (let at = 0; at < pool.steps.length; at++) this.fill(at);
  }

  stepAt(at: number): StepView {
    return this.#items[at]!.step;
  }

  /** The first place whose rank is enough for the subject. */
  startFor(subject: StepView): number {
    const isEnough = this.#pool.bound?.demandOf(subject);
    if (!isEnough) return 0;
    return firstWhere(0, this.#items.length, (at) => isEnough(this.#items[at]!.rank));
  }

  /** The first filled place, at `from` or later, whose time is greater than `now`. -1 when there is none. */
  next(from: number, now: number, node = 1, low = 0, high = this.#leaves): number {
    if (high <= from || this.#tree[node]! <= now) return -1;
    if (high - low === 1) return low;
    const middle = (low + high) >> 1;
    const found = this.next(from, now, 2 * node, low, middle);
    return found >= 0 ? found : this.next(from, now, 2 * node + 1, middle, high);
  }

  fill(at: number): void {
    this.#set(at, this.#items[at]!.time);
  }

  empty(at: number): void {
    this.#set(at, -Infinity);
  }

  #set(at: number, time: number): void {
    const tree = this.#tree;
    tree[this.#leaves + at] = time;
    for (let node = (this.#leaves + at) >> 1; node > 0; node >>= 1)
      tree[node] = Math.max(tree[2 * node]!, tree[2 * node + 1]!);
  }
}
