import { groupBy, unique } from "../../model/collections.ts";
import { totalOf } from "../loose.ts";
import { NS_PER_MS, type Span } from "./span.ts";

/** The agent's spans of one trace, in the order in which they started. */
export class SpanTree {
  readonly spans: readonly Span[];
  readonly #byId: ReadonlyMap<string | undefined, Span>;

  constructor(recorded: readonly Span[]) {
    // Exporters that retry send a span twice.
    const distinct = onOneClock([...new Map(recorded.map((span) => [`${span.id} ${span.start}`, span])).values()]);
    this.#byId = new Map(distinct.map((span) => [span.id, span]));
    const isGrading = (span: Span) => [span, ...this.ancestors(span)].some(({ kind }) => kind === "grader");
    const length = ({ start, end = start }: Span) => end - start;
    this.spans = distinct
      .filter((span) => !isGrading(span))
      .sort((a, b) => Number(a.start - b.start) || Number(length(a) - length(b)));
  }

  /** Nearest first. */
  ancestors(span: Span): Span[] {
    const found = new Set<Span>();
    for (let next = span; (next = this.#byId.get(next.parentId)!) && next !== span && !found.has(next);)
      found.add(next);
    return [...found];
  }

  /** Whether it ran inside a tool, as a sub-agent does. */
  isDelegated(span: Span): boolean {
    return this.ancestors(span).some(({ call }) => call);
  }

  /** The spans that have something, leaving out wrappers that repeat what a span inside them has. */
  innermost(has: (span: Span) => unknown): Span[] {
    const having = this.spans.filter(has);
    const wrappers = new Set<Span>();
    for (const span of having) {
      for (const ancestor of this.ancestors(span)) {
        if (ancestor.call) break;
        wrappers.add(ancestor);
      }
    }
    return having.filter((span) => !wrappers.has(span));
  }

  /** A parent's usage repeats or sums that of the spans inside it, so the larger of the two counts, once. */
  total(usage: "tokens" | "costUsd"): number | undefined {
    const children = groupBy(this.spans, (span) => this.#byId.get(span.parentId));
    const sum = (spans: readonly Span[]): number => totalOf(spans.map(usageOf)) ?? 0;
    const usageOf = (span: Span): number => {
      const inside = children.get(span) ?? [];
      // What a tool spends is no part of the request to a model that it ran under.
      const apart = span.kind === "model" ? inside.filter(({ call }) => call) : [];
      return Math.max(span[usage] ?? 0, sum(inside.filter((child) => !apart.includes(child)))) + sum(apart);
    };
    return sum(children.get(undefined) ?? []) || undefined;
  }

  /** Whether some work was done, outside any request to a model, that may have been a call. */
  get hasUnexplainedWork(): boolean {
    const parents = new Set(this.spans.map((span) => span.parentId));
    const inModel = (span: Span) => this.ancestors(span).some(({ kind }) => kind === "model");
    return this.spans.some((span) => span.isUnexplained && !parents.has(span.id) && !inModel(span));
  }

  /** One absent parent may be the caller's, in another process. Any other is a span that was lost. */
  get hasLostSpans(): boolean {
    const tops = this.spans.filter((span) => !this.#byId.has(span.parentId));
    const orphans = tops.filter((span) => span.parentId !== undefined);
    if (orphans.some((span) => span.parentIsLocal)) return true;
    return orphans.length > 0 && unique(tops.map((span) => span.parentId)).length > 1;
  }
}

/**
 * OpenTelemetry's JavaScript SDK cuts each start down to a millisecond and adds the exact duration, so a span can seem
 * to end after the start of the next. Its ends are cut down too.
 */
function onOneClock(spans: Span[]): Span[] {
  const mixed = spans.every(({ start, end = 0n }) => start % NS_PER_MS === 0n && end % NS_PER_MS !== 0n);
  return mixed ? spans.map((span) => ({ ...span, end: span.end! - (span.end! % NS_PER_MS) })) : spans;
}
