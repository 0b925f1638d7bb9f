import { entryOf, isRecord } from "../../model/collections.ts";
import { canonical } from "../../model/hash.ts";
import { decoded } from "../loose.ts";
import type { Request, Turn } from "../messages/turn.ts";
import type { SpanTree } from "./span-tree.ts";
import { compareTimes, type Span, type ToolRun } from "./span.ts";
import { PHASE, type Place, type TraceEvent } from "./trace-event.ts";

type KeyOf = (call: Pick<ToolRun, "id" | "tool" | "args">) => string;

const byToolAndId: KeyOf = ({ tool, id }) => `${tool}\0${id}`;
const byId: KeyOf = ({ id }) => String(id);
const byTool: KeyOf = ({ tool }) => tool;

/** The events that have spans of their own, and the matching of a model's requests with the runs among them. */
export class ToolRuns {
  readonly events: TraceEvent[] = [];
  readonly #runs: { readonly event: TraceEvent; readonly call: ToolRun }[] = [];
  /** The runs under each kind of key, listed when a request first needs them. A run leaves a list when it is found claimed. */
  readonly #lists = new Map<KeyOf, Map<string, TraceEvent[]>>();
  readonly #claimed = new Set<TraceEvent>();
  /** The ids that the model's messages give to calls. */
  readonly #askedIds = new Set<string | undefined>();

  constructor(tree: SpanTree) {
    const inner = new Map<Span, Span[]>();
    const repeats = new Set<Span>();
    const spanOfId = new Map<string | undefined, Span>();
    for (const span of tree.spans) {
      const { call, input, output } = span;
      if (input) this.#noteIds(input);
      if (output) this.#noteIds(output);
      if (!call) continue;
      // Instrumentations that do not know of each other put their spans side by side, under the call's one id.
      const twin = call.id === undefined ? undefined : spanOfId.get(call.id);
      const overlaps = twin && span.start < (twin.end ?? twin.start) && haveSameArguments(twin.call!, call);
      const outer = ifSameRun(tree.enclosingCall(span), call) ?? (overlaps ? ifSameRun(twin, call) : undefined);
      if (outer) {
        entryOf(inner, outer, () => []).push(span);
        repeats.add(span);
      } else spanOfId.set(call.id, span);
    }
    const placeOfTurn = new Map<Span, Place>();
    tree.spans.forEach((span, index) => {
      if (repeats.has(span) || !(span.call ?? span.event)) return;
      const own: Place = { time: span.start, span: index, phase: PHASE.run, turn: 0, part: "calls" };
      const parent = span.call && tree.parentOf(span);
      const place = parent?.kind === "turn" ? entryOf(placeOfTurn, parent, () => own) : own;
      const inside = inner.get(span);
      const attempts = inside ? attemptsIn(span, inner) : [];
      if (attempts.length < 2)
        return this.#add({ place, span, call: inside ? filledIn(span.call!, inside.at(-1)!.call!) : span.call });
      const { tool, id, args } = span.call!;
      attempts.forEach((attempt, at) => {
        // The model asked for the first, and was told how the last went.
        const call = filledIn(
          { ...attempt.call!, tool, id: at === 0 ? id : undefined },
          at === attempts.length - 1 ? { ...span.call, id: undefined } : { args },
        );
        const event = { place: at === 0 ? place : { ...own, time: attempt.start, turn: at }, span: attempt, call };
        this.#add(event);
        if (at > 0 && event.call) this.#claimed.add(event);
      });
    });
  }

  get hasUnclaimed(): boolean {
    return this.#claimed.size < this.#runs.length;
  }

  /** Takes the run that a request led to: the one with its id, or else one of its tool that is in time. */
  claim(request: Request, inTime: (start: bigint) => boolean): TraceEvent | undefined {
    const { id, tool } = request;
    const fits = ({ call, place }: TraceEvent) => (!id || !call!.id) && inTime(place.time);
    // The Responses API gives a call two ids, and a tracer may make up one of its own.
    const hasOtherId = ({ call, place }: TraceEvent) => !this.#askedIds.has(call!.id) && inTime(place.time);
    const isNamesake = ({ call }: TraceEvent) => isUnderPrefix(tool, call!.tool) || isUnderPrefix(call!.tool, tool);
    return (
      (id === undefined ? undefined : this.#take(byToolAndId, request, () => true)) ??
      (id === undefined ? undefined : this.#take(byId, request, isNamesake)) ??
      this.#take(signatureOf, request, (run) => fits(run) || hasOtherId(run)) ??
      this.#take(byTool, request, fits)
    );
  }

  #noteIds(turns: readonly Turn[]): void {
    for (const { requests } of turns) for (const { id } of requests) this.#askedIds.add(id);
  }

  #add(event: TraceEvent): void {
    const { call } = event;
    this.events.push(event);
    if (!call) return;
    const { id, tool, args } = call;
    if (call.state === "awaits-approval") {
      event.call = undefined;
      event.approval = { status: "pending", callId: id, tool, args };
      return;
    }
    this.#runs.push({ event, call });
  }

  #take(keyOf: KeyOf, request: Request, fits: (run: TraceEvent) => boolean): TraceEvent | undefined {
    const lists = entryOf(this.#lists, keyOf, () => {
      const made = new Map<string, TraceEvent[]>();
      for (const { event, call } of this.#runs) entryOf(made, keyOf(call), () => []).push(event);
      return made;
    });
    const runs = lists.get(keyOf(request)) ?? [];
    while (runs[0] && this.#claimed.has(runs[0])) runs.shift();
    const run = runs.find((one) => !this.#claimed.has(one) && fits(one));
    if (run) this.#claimed.add(run);
    return run;
  }
}

/** The records of a call inside its own span that ran one after another. Two or more are retries, and each may have acted. */
function attemptsIn(outer: Span, inner: ReadonlyMap<Span, readonly Span[]>): Span[] {
  const endOf = ({ start, end }: Span) => end ?? start;
  let attempts = [outer];
  while (attempts.length === 1) {
    const inside = (inner.get(attempts[0]!) ?? []).toSorted((a, b) => compareTimes(endOf(a), endOf(b)));
    attempts = [];
    for (const span of inside) if (attempts.length === 0 || span.start >= endOf(attempts.at(-1)!)) attempts.push(span);
  }
  return attempts;
}

/** Equal for calls of one tool with equal arguments, whether those are JSON text or a value. */
export function signatureOf({ tool, args }: Pick<Request, "tool" | "args">): string {
  return `${tool}\0${canonical(decoded(args) ?? null)}`;
}

function ifSameRun(other: Span | undefined, call: ToolRun): Span | undefined {
  return other && isSameRun(other.call!, call) ? other : undefined;
}

/** Two instrumentations of one call, such as a framework's and an MCP client's, nest their spans. */
function isSameRun(outer: ToolRun, inner: ToolRun): boolean {
  const hasOneId = outer.id !== undefined && outer.id === inner.id;
  if (outer.tool !== inner.tool) {
    const isNamesake = isUnderPrefix(outer.tool, inner.tool) || isUnderPrefix(inner.tool, outer.tool);
    return isNamesake && (hasOneId || haveSameArguments(outer, inner));
  }
  return outer.id !== undefined && inner.id !== undefined ? hasOneId : haveSameArguments(outer, inner);
}

/** A framework may know a tool under its server's name, as `mcp__shop__refund`. */
function isUnderPrefix(long: string, short: string): boolean {
  return long.endsWith(short) && /(__|[./:])$/.test(long.slice(0, -short.length));
}

/** As far as they were recorded. */
function haveSameArguments(a: ToolRun, b: ToolRun): boolean {
  return a.args == null || b.args == null || signatureOf(a) === signatureOf({ ...b, tool: a.tool });
}

/** A run, with what it lacks taken from another record of the same call. */
export function filledIn(run: ToolRun, other: Partial<ToolRun>): ToolRun {
  // Some tracers print the arguments as Python does, where the model's own are JSON.
  const args = other.args == null || other.args === run.args || isRecord(decoded(run.args)) ? run.args : other.args;
  const { tool, state } = run;
  return {
    state,
    tool,
    id: run.id ?? other.id,
    args,
    result: run.result ?? other.result,
    error: run.error ?? other.error,
  };
}
