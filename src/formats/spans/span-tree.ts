import { groupBy, sumOf, unique } from "../../model/collections.ts";
import { canonical } from "../../model/hash.ts";
import { compareText } from "../../model/text.ts";
import { compareTimes, NS_PER_MS, type Span } from "./span.ts";

/** The agent's spans of one trace, in the order in which they started. Every walk is linear, however deep they nest. */
export class SpanTree {
  readonly spans: readonly Span[];
  /** The spans whose parent is not in the trace, or that have none. */
  readonly tops: readonly Span[];
  readonly #byId = new Map<string | undefined, Span>();
  /** Each span with its parent, parents first. */
  readonly #parents: ReadonlyMap<Span, Span | undefined>;
  readonly #enclosingCalls: ReadonlyMap<Span, Span | undefined>;

  constructor(recorded: readonly Span[]) {
    let distinct = this.#index(onOneClock(recorded));
    if (this.#byId.size < recorded.length) distinct = this.#index(onOneClock(withoutCopies(recorded)));
    this.#parents = parentsFirst(distinct, this.#byId);
    this.#enclosingCalls = this.#nearest(({ call }) => call);
    const isGrader = ({ kind }: Span) => kind === "grader";
    const graders = distinct.some(isGrader) ? this.#nearest(isGrader) : undefined;
    this.spans = distinct
      .filter((span) => !isGrader(span) && !graders?.has(span))
      .sort((a, b) => compareTimes(a.start, b.start) || compareTimes(a.end ?? a.start, b.end ?? b.start));
    this.tops = this.spans.filter((span) => !this.parentOf(span));
  }

  parentOf(span: Span): Span | undefined {
    return this.#parents.get(span);
  }

  /** The span of the nearest tool that it ran inside. */
  enclosingCall(span: Span): Span | undefined {
    return this.#enclosingCalls.get(span);
  }

  /** Whether it ran inside a tool, as a sub-agent does. */
  isDelegated(span: Span): boolean {
    return this.enclosingCall(span) !== undefined;
  }

  /** The spans that have something, leaving out wrappers that repeat what a span inside them has. */
  innermost(has: (span: Span) => unknown): Span[] {
    const having = this.spans.filter(has);
    if (having.length < 2) return having;
    const wrappers = new Set<Span>();
    for (const span of having) {
      for (let outer = this.parentOf(span); outer && !outer.call && !wrappers.has(outer); outer = this.parentOf(outer))
        wrappers.add(outer);
    }
    return having.filter((span) => !wrappers.has(span));
  }

  /** The spans that hold one that has something, at any depth. */
  around(has: (span: Span) => unknown): Set<Span> {
    const found = new Set<Span>();
    for (const span of this.spans.filter(has)) {
      for (let outer = this.parentOf(span); outer && !found.has(outer); outer = this.parentOf(outer)) found.add(outer);
    }
    return found;
  }

  /** The spans that have something, and are inside no other that has it, nor inside a tool. */
  outermost(has: (span: Span) => unknown): Span[] {
    const having = this.spans.filter(has);
    if (having.length === 0) return having;
    const outer = this.#nearest((span) => span.call ?? has(span));
    return having.filter((span) => !outer.has(span));
  }

  /** A parent's usage repeats or sums that of the spans inside it, so the larger of the two counts, once. */
  total(usage: "tokens" | "costUsd"): number | undefined {
    if (!this.spans.some((span) => span[usage])) return undefined;
    const children = groupBy(this.spans, (span) => this.parentOf(span));
    const totals = new Map<Span, number>();
    const sum = (spans: readonly Span[]) => sumOf(spans, (span) => totals.get(span) ?? span[usage] ?? 0);
    for (const span of [...this.#parents.keys()].reverse()) {
      const inside = children.get(span);
      if (!inside) continue;
      // What a tool spends is no part of the request to a model that it ran under.
      const isApart = ({ call }: Span) => span.kind === "model" && call !== undefined;
      const repeated = sum(inside.filter((child) => !isApart(child)));
      totals.set(span, Math.max(span[usage] ?? 0, repeated) + sum(inside.filter(isApart)));
    }
    return sum(this.tops) || undefined;
  }

  /** Whether some work was done, outside any request to a model, that may have been a call. */
  get hasUnexplainedWork(): boolean {
    if (!this.spans.some(({ untyped }) => untyped)) return false;
    const parents = new Set(this.spans.map((span) => span.parentId));
    const models = this.#nearest(({ kind }) => kind === "model");
    return this.spans.some((span) => span.untyped && !parents.has(span.id) && !models.get(span));
  }

  /** A span is exported when it ends, so a trace's root arrives last. A request or a call is seldom a process's first span. */
  get isInFlight(): boolean {
    const { tops } = this;
    const roots = tops.filter(
      ({ parentId, parentIsLocal, kind, call }) =>
        parentId === undefined || !(parentIsLocal ?? (call || kind === "model")),
    );
    return roots.length === 0 ? tops.length > 0 : roots.some(({ end }) => end === undefined);
  }

  /** Whether the run as a whole, or its last request to a model, failed. A tool may fail in a run that goes well. */
  get endedInError(): boolean {
    const root = this.tops.findLast(({ call, kind, event }) => !call && !event && kind !== "model");
    return root?.failed === true || this.lastRequest?.failed === true;
  }

  /** The agent's own last request to a model. */
  get lastRequest(): Span | undefined {
    return this.spans.findLast((span) => span.kind === "model" && !this.isDelegated(span));
  }

  /** One absent parent may be the caller's, in another process. Any other is a span that was lost. */
  get hasLostSpans(): boolean {
    if (this.spans.some(({ childIds }) => childIds?.some((id) => !this.#byId.has(id)))) return true;
    const tops = this.tops.filter((span) => !this.#byId.has(span.parentId) && !span.isMarkedRoot);
    const orphans = tops.filter((span) => span.parentId !== undefined);
    if (orphans.some((span) => span.parentIsLocal)) return true;
    return orphans.length > 0 && unique(tops.map((span) => span.parentId)).length > 1;
  }

  #index(spans: readonly Span[]): readonly Span[] {
    for (const span of spans) this.#byId.set(span.id, span);
    return spans;
  }

  /** For each span, its nearest ancestor that has something. */
  #nearest(has: (span: Span) => unknown): Map<Span, Span | undefined> {
    const nearest = new Map<Span, Span | undefined>();
    this.#parents.forEach((parent, span) => {
      const found = parent && (has(parent) ? parent : nearest.get(parent));
      if (found) nearest.set(span, found);
    });
    return nearest;
  }
}

/** Exporters that retry send a span twice, and some also send it when it starts. */
function withoutCopies(spans: readonly Span[]): readonly Span[] {
  const copies = groupBy(spans, ({ id, start }) => `${id} ${start}`).values();
  return Array.from(copies, (all) => {
    const ended = all.filter(({ end }) => end !== undefined);
    return ended.length > 1 ? fullestOf(ended) : (ended[0] ?? all.at(-1)!);
  });
}

/** One copy may lack the content that another has. Where they differ in more, none can be trusted. */
function fullestOf(copies: readonly Span[]): Span {
  const [fullest, ...others] = copies
    .map((span) => ({ span, facts: factsOf(span) }))
    .sort((a, b) => b.facts.length - a.facts.length || compareText(a.facts.join(), b.facts.join()));
  const { span, facts } = fullest!;
  const agree = others.every((other) => other.facts.every((fact) => facts.includes(fact)));
  return agree ? span : { ...span, gap: "two copies of one span differ; remove the file that is stale" };
}

function factsOf({ call, output, failed = false }: Span): string[] {
  const facts = { tool: call?.tool, args: call?.args, result: call?.result, output, failed };
  return Object.entries(facts).flatMap((fact) => (fact[1] == null ? [] : canonical(fact)));
}

/** A cycle of parents is cut where it is first closed. */
function parentsFirst(spans: readonly Span[], byId: ReadonlyMap<string | undefined, Span>) {
  const parents = new Map<Span, Span | undefined>();
  for (const span of spans) {
    const own = byId.get(span.parentId);
    if (!own || parents.has(own)) {
      if (!parents.has(span)) parents.set(span, own);
      continue;
    }
    const path = new Set<Span>();
    let next: Span | undefined = span;
    for (; next && !parents.has(next) && !path.has(next); next = byId.get(next.parentId)) path.add(next);
    let parent = next && parents.has(next) ? next : undefined;
    for (const child of [...path].reverse()) {
      parents.set(child, parent);
      parent = child;
    }
  }
  return parents;
}

/**
 * OpenTelemetry's JavaScript SDK cuts each start down to a millisecond and adds the exact duration, so a span can seem
 * to end after the start of the next. Its ends are cut down too.
 */
function onOneClock(spans: readonly Span[]): readonly Span[] {
  const mixed = spans.every(({ start, end = 0n }) => start % NS_PER_MS === 0n && end % NS_PER_MS !== 0n);
  return mixed ? spans.map((span) => ({ ...span, end: span.end! - (span.end! % NS_PER_MS) })) : spans;
}
