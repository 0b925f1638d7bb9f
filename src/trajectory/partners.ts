import { entryOf, groupBy } from "../model/collections.ts";
import type { Expression } from "./expression.ts";
import { NAMES } from "./scope.ts";
import type { Selector } from "./selector.ts";
import { firstStartingAfter, type StepView, type TrialView } from "./views.ts";
import { and, type Truth } from "./truth.ts";

/** Below this, trying every step is quicker than indexing them. */
const WORTH_INDEXING = 16;

/** The steps of one trial that could serve a subject as its `by`, `reconcile` or `undo`. */
export class Partners {
  readonly selector: Selector;
  /** Every step of the selected tool, class or role. */
  readonly picked: readonly StepView[];
  /** For each selector of the list, the steps that could serve a subject. */
  readonly #pools: readonly ((subject: StepView) => readonly StepView[])[];

  constructor(selector: Selector, view: TrialView) {
    const picked = selector.picked(view);
    this.selector = selector;
    this.picked = picked;
    this.#pools =
      picked.length < WORTH_INDEXING
        ? [() => picked]
        : selector.alternatives.map(({ picks, where }) =>
            index(
              picked.filter((step) => picks(step.kind)),
              where,
              view,
            ),
          );
  }

  /** Only a step that succeeded can serve. */
  serves(step: StepView, subject: StepView): Truth {
    return and(step.succeeded, () => this.selector.matches(step, subject));
  }

  /** Candidates that finished before the subject began, nearest first. */
  *before(subject: StepView): Generator<StepView> {
    for (const poolFor of this.#pools) yield* earlier(poolFor(subject), subject);
  }

  /** The most recent step before the subject, with those that ran beside it. */
  *latest(subject: StepView): Generator<StepView> {
    let last: StepView | undefined;
    for (const step of earlier(this.picked, subject)) {
      last ??= step;
      if (step.precedes(last)) return;
      yield step;
    }
  }

  /** Candidates that began after the subject finished, and finished before `limit` began, in order. */
  *after(subject: StepView, limit?: StepView): Generator<StepView> {
    for (const poolFor of this.#pools) {
      const pool = poolFor(subject);
      for (let at = firstStartingAfter(pool, subject.raw.end); at < pool.length; at++) {
        const step = pool[at]!;
        if (limit && step.raw.start >= limit.raw.start) break;
        if (!limit || step.precedes(limit)) yield step;
      }
    }
  }
}

function* earlier(steps: readonly StepView[], subject: StepView): Generator<StepView> {
  for (let at = firstStartingAfter(steps, subject.raw.start) - 1; at >= 0; at--) {
    if (steps[at]!.precedes(subject)) yield steps[at]!;
  }
}

/**
 * Keeps long trials linear. It leaves out only steps that cannot serve: those that failed, those for which a part of
 * `where` is false for any subject, and those on the wrong side of a part such as `args.id == subject.args.id`.
 */
function index(
  picked: readonly StepView[],
  where: Expression | undefined,
  view: TrialView,
): (subject: StepView) => StepView[] {
  const parts = where?.conjuncts ?? [];
  const ownParts = parts.filter((part) => !part.reads("subject"));
  const viable = picked.filter(
    (step) => step.succeeded !== false && ownParts.every((part) => part.test(view, step) !== false),
  );
  const joins = parts.flatMap((part) => {
    const sides = part.equality ?? [];
    const own = sides.find((side) => !side.reads("subject"));
    const theirs = sides.find((side) => side.reads("subject") && !side.reads(...NAMES.step));
    return own && theirs ? [{ theirs, buckets: groupBy(viable, (step) => keyOf(own, view, step)) }] : [];
  });
  // The join that tells most steps apart.
  const join = joins.sort((a, b) => b.buckets.size - a.buckets.size)[0];
  if (!join) return () => viable;
  const unkeyed = join.buckets.get(undefined) ?? [];
  const pools = new Map<string, StepView[]>();
  return (subject) => {
    const key = keyOf(join.theirs, view, subject);
    if (key === undefined) return viable;
    return entryOf(pools, key, () => [...(join.buckets.get(key) ?? []), ...unkeyed].sort(byStart));
  };
}

function byStart(a: StepView, b: StepView): number {
  return a.raw.start - b.raw.start || a.raw.index - b.raw.index;
}

/** Equal values have equal keys. Undefined where that cannot be promised. */
function keyOf(side: Expression, view: TrialView, step: StepView): string | undefined {
  const answer = side.value(view, step, step);
  if (!("value" in answer)) return undefined;
  const { value } = answer;
  return typeof value === "string" || typeof value === "number" || typeof value === "bigint" ? `${value}` : undefined;
}
