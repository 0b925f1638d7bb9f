import { entryOf } from "../model/collections.ts";
import type { Expression } from "./expression.ts";
import { indexPools, type Pool } from "./pool.ts";
import type { Selector } from "./selector.ts";
import { and, both, isUndecided, type Truth } from "./truth.ts";
import { firstStartingAfter, type FollowUps, type StepView, type TrialView } from "./views.ts";

/** Below this, trying every step is quicker than indexing them. */
const WORTH_INDEXING = 16;

/** Where a subject's partner may stand. */
export type Side = "before" | "latest" | "after";

/** The steps of one trial that could serve a subject as its `by`, `reconcile` or `undo`. */
export class Partners implements FollowUps {
  readonly selector: Selector;
  /** Every step of the selected tool, class or role. */
  readonly picked: readonly StepView[];
  /** The pools that hold every step that could serve a subject. Undefined where there are too few to index. */
  readonly poolsFor: ((subject: StepView) => readonly Pool[]) | undefined;

  readonly #among: Expression | undefined;
  readonly #amongPools: ((subject: StepView) => readonly Pool[]) | undefined;
  #latest: Map<StepView, { readonly steps: StepView[]; readonly certain: Truth }> | undefined;

  /** `among` narrows the steps of which `latest` takes the most recent. */
  constructor(selector: Selector, view: TrialView, among?: Expression) {
    const picked = selector.picked(view);
    this.#among = among;
    this.selector = selector;
    this.picked = picked;
    if (picked.length < WORTH_INDEXING) return;
    if (among) {
      // An index leaves failed steps out, and one of those may be the most recent.
      const failed = { steps: picked.filter((step) => step.succeeded === false) };
      const poolsFor = indexPools(picked, among, view);
      this.#amongPools = (subject) => [...poolsFor(subject), failed];
    }
    const indexes = selector.alternatives.map(({ picks, where }) => {
      const steps = picked.filter((step) => picks(step.kind));
      return indexPools(steps, where, view);
    });
    this.poolsFor = (subject) => indexes.flatMap((poolsFor) => poolsFor(subject));
  }

  /** Only a step that succeeded can serve, and an approval only until it expires. */
  serves(step: StepView, subject: StepView): Truth {
    if (step.expiredBefore(subject)) return false;
    const { succeeded } = step;
    const serves = succeeded && both(succeeded, this.selector.matches(step, subject));
    return this.#among ? and(serves, () => this.#latestFor(subject).certain) : serves;
  }

  /** The picked steps on one side of the subject, nearest first. */
  around(subject: StepView, side: Side): readonly StepView[] {
    if (side === "latest") return this.#latestFor(subject).steps;
    if (side === "after") return this.picked.filter((step) => subject.precedes(step));
    return this.picked.filter((step) => step.precedes(subject)).reverse();
  }

  /** Candidates that finished before the subject began, nearest first. */
  *#before(subject: StepView, pools: readonly Pool[] = [{ steps: this.picked }]): Generator<StepView> {
    const cursors = pools.map(({ steps }) => ({ steps, at: firstStartingAfter(steps, subject.raw.start) - 1 }));
    const startOf = ({ steps, at }: (typeof cursors)[number]) => steps[at]?.raw.start ?? -Infinity;
    for (;;) {
      const nearest = cursors.reduce((a, b) => (startOf(b) > startOf(a) ? b : a));
      if (nearest.at < 0) return;
      const step = nearest.steps[nearest.at--]!;
      if (step.precedes(subject)) yield step;
    }
  }

  /** The most recent step before the subject, with those that ran beside it, and any later one that may be it. */
  #latestFor(subject: StepView) {
    this.#latest ??= new Map();
    return entryOf(this.#latest, subject, () => {
      const steps: StepView[] = [];
      let last: StepView | undefined;
      let doubt: Truth = true;
      for (const step of this.#before(subject, this.#amongPools?.(subject))) {
        if (last && step.precedes(last)) break;
        const counts = this.#among?.test(step.view, step, subject) ?? true;
        if (counts === false) continue;
        steps.push(step);
        if (isUndecided(counts)) doubt = counts;
        else last ??= step;
      }
      return { steps, certain: doubt };
    });
  }

  /** Candidates that began after the subject finished, and finished before `limit` began, in order. */
  *after(subject: StepView, limit?: StepView): Generator<StepView> {
    const pools = this.poolsFor?.(subject) ?? [{ steps: this.picked }];
    const cursors = pools.map(({ steps }) => ({ steps, at: firstStartingAfter(steps, subject.raw.end) }));
    const startOf = ({ steps, at }: (typeof cursors)[number]) => steps[at]?.raw.start ?? Infinity;
    while (cursors.length > 0) {
      const earliest = cursors.reduce((a, b) => (startOf(b) < startOf(a) ? b : a));
      const step = earliest.steps[earliest.at++];
      if (!step || (limit && step.raw.start >= limit.raw.start)) return;
      if (!limit || step.precedes(limit)) yield step;
    }
  }
}
