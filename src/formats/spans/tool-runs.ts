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
  #count = 0;

  constructor(tree: SpanTree) {
    const inner = new Map<Span, ToolRun>();
    const repeats = new Set<Span>();
    for (const span of tree.spans) {
      const outer = span.call && tree.enclosingCall(span);
      if (!outer || !isSameRun(outer.call!, span.call)) continue;
      inner.set(outer, span.call);
      repeats.add(span);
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
    return (
      (id === undefined ? undefined : this.#take(`id ${tool}\0${id}`, () => true)) ??
      this.#take(`args ${signatureOf(request)}`, fits) ??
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
    for (const key of [`id ${tool}\0${id}`, `args ${signatureOf(call)}`, `tool ${tool}`])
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
function isSameRun(outer: ToolRun, inner: ToolRun | undefined): inner is ToolRun {
  if (!inner) return false;
  const sameArgs = () => signatureOf(outer) === signatureOf({ ...inner, tool: outer.tool });
  // The framework may know the tool under its server's name, as `mcp__shop__refund`.
  const prefix = outer.tool.endsWith(inner.tool) ? outer.tool.slice(0, -inner.tool.length) : undefined;
  if (prefix !== "") return prefix !== undefined && /(__|[./:])$/.test(prefix) && outer.args != null && sameArgs();
  if (outer.id !== undefined && inner.id !== undefined) return outer.id === inner.id;
  return outer.args === undefined || inner.args === undefined || sameArgs();
}

/** A run, with what it lacks taken from another record of the same call. */
export function filledIn(run: ToolRun, other: Partial<ToolRun> = {}): ToolRun {
  // Some tracers print the arguments as Python does, where the model's own are JSON.
  const args = isRecord(decoded(run.args)) ? run.args : (other.args ?? run.args);
  return { ...run, id: run.id ?? other.id, args, result: run.result ?? other.result, error: run.error ?? other.error };
}
