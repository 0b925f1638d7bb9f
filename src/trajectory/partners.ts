import { indexPools, type Pool } from "./pool.ts";
import type { Selector } from "./selector.ts";
import { and, type Truth } from "./truth.ts";
import { firstStartingAfter, type FollowUps, type StepView, type TrialView } from "./views.ts";

/** Below this, trying every step is quicker than indexing them. */
const WORTH_INDEXING = 16;

/** The steps of one trial that could serve a subject as its `by`, `reconcile` or `undo`. */
export class Partners implements FollowUps {
  readonly selector: Selector;
  /** Every step of the selected tool, class or role. */
  readonly picked: readonly StepView[];
  /** The pools that hold every step that could serve a subject. Undefined where there are too few to index. */
  readonly poolsFor: ((subject: StepView) => readonly Pool[]) | undefined;

  constructor(selector: Selector, view: TrialView) {
    const picked = selector.picked(view);
    this.selector = selector;
    this.picked = picked;
    if (picked.length < WORTH_INDEXING) return;
    const indexes = selector.alternatives.map(({ picks, where }) => {
      const steps = picked.filter((step) => picks(step.kind));
      return indexPools(steps, where, view);
    });
    this.poolsFor = (subject) => indexes.flatMap((poolsFor) => poolsFor(subject));
  }

  /** Only a step that succeeded can serve, and an approval only until it expires. */
  serves(step: StepView, subject: StepView): Truth {
    if (step.expiredBefore(subject)) return false;
    return and(step.succeeded, () => this.selector.matches(step, subject));
  }

  /** Candidates that finished before the subject began, nearest first. */
  *before(subject: StepView): Generator<StepView> {
    const { picked } = this;
    for (let at = firstStartingAfter(picked, subject.raw.start) - 1; at >= 0; at--) {
      if (picked[at]!.precedes(subject)) yield picked[at]!;
    }
  }

  /** The most recent step before the subject, with those that ran beside it. */
  *latest(subject: StepView): Generator<StepView> {
    let last: StepView | undefined;
    for (const step of this.before(subject)) {
      last ??= step;
      if (step.precedes(last)) return;
      yield step;
    }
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
