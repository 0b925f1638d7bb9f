import { entryOf, isRecord } from "../../model/collections.ts";
import { canonical } from "../../model/hash.ts";
import { decoded } from "../loose.ts";
import type { Request } from "../messages/turn.ts";
import type { SpanTree } from "./span-tree.ts";
import type { Span, ToolRun } from "./span.ts";
import { PHASE, type Place, type TraceEvent } from "./trace-event.ts";

/** The events that have spans of their own, and the matching of a model's requests with the runs among them. */
export class ToolRuns {
  readonly events: TraceEvent[] = [];
  /** Each run is listed under its id, its arguments and its tool, and leaves a list when it is found claimed. */
  readonly #lists = new Map<string, TraceEvent[]>();
  readonly #claimed = new Set<TraceEvent>();
  /** The ids that the model's messages give to calls. */
  readonly #askedIds = new Set<string | undefined>();
  #count = 0;

  constructor(tree: SpanTree) {
    const inner = new Map<Span, ToolRun>();
    const repeats = new Set<Span>();
    const byId = new Map<string | undefined, Span>();
    for (const span of tree.spans) {
      const { call, input = [], output = [] } = span;
      for (const { requests } of [...input, ...output]) for (const { id } of requests) this.#askedIds.add(id);
      if (!call) continue;
      // Instrumentations that do not know of each other put their spans side by side, under the call's one id.
      const twin = call.id === undefined ? undefined : byId.get(call.id);
      const overlaps = twin && span.start < (twin.end ?? twin.start) && haveSameArguments(twin.call!, call);
      const outer = [tree.enclosingCall(span), overlaps ? twin : undefined].find(
        (other) => other && isSameRun(other.call!, call),
      );
      if (outer) {
        inner.set(outer, call);
        repeats.add(span);
      } else byId.set(call.id, span);
    }
    const placeOfTurn = new Map<Span, Place>();
    tree.spans.forEach((span, index) => {
      if (repeats.has(span) || !(span.call ?? span.event)) return;
      const own: Place = { time: span.start, span: index, phase: PHASE.run, turn: 0, part: "calls" };
      const parent = span.call && tree.parentOf(span);
      const place = parent?.kind === "turn" ? entryOf(placeOfTurn, parent, () => own) : own;
      this.#add({ place, span, call: span.call && filledIn(span.call, inner.get(span)) });
    });
  }

  get hasUnclaimed(): boolean {
    return this.#claimed.size < this.#count;
  }

  /** Takes the run that a request led to: the one with its id, or else one of its tool that is in time. */
  claim(request: Request, inTime: (start: bigint) => boolean): TraceEvent | undefined {
    const { id, tool } = request;
    const fits = ({ call, place }: TraceEvent) => (!id || !call!.id) && inTime(place.time);
    // The Responses API gives a call two ids, and a tracer may make up one of its own.
    const hasOtherId = ({ call, place }: TraceEvent) => !this.#askedIds.has(call!.id) && inTime(place.time);
    const isNamesake = ({ call }: TraceEvent) => isUnderPrefix(tool, call!.tool) || isUnderPrefix(call!.tool, tool);
    return (
      (id === undefined ? undefined : this.#take(`id ${tool}\0${id}`, () => true)) ??
      (id === undefined ? undefined : this.#take(`id ${id}`, isNamesake)) ??
      this.#take(`args ${signatureOf(request)}`, (run) => fits(run) || hasOtherId(run)) ??
      this.#take(`tool ${tool}`, fits)
    );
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
    this.#count++;
    for (const key of [`id ${tool}\0${id}`, `id ${id}`, `args ${signatureOf(call)}`, `tool ${tool}`])
      entryOf(this.#lists, key, () => []).push(event);
  }

  #take(key: string, fits: (run: TraceEvent) => boolean): TraceEvent | undefined {
    const runs = this.#lists.get(key) ?? [];
    while (runs[0] && this.#claimed.has(runs[0])) runs.shift();
    const run = runs.find((one) => !this.#claimed.has(one) && fits(one));
    if (run) this.#claimed.add(run);
    return run;
  }
}

/** Equal for calls of one tool with equal arguments, whether those are JSON text or a value. */
export function signatureOf({ tool, args }: Pick<Request, "tool" | "args">): string {
  return `${tool}\0${canonical(decoded(args) ?? null)}`;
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
export function filledIn(run: ToolRun, other: Partial<ToolRun> = {}): ToolRun {
  // Some tracers print the arguments as Python does, where the model's own are JSON.
  const args = isRecord(decoded(run.args)) ? run.args : (other.args ?? run.args);
  return { ...run, id: run.id ?? other.id, args, result: run.result ?? other.result, error: run.error ?? other.error };
}
