import { entryOf, groupBy, isRecord } from "../../model/collections.ts";
import { decoded } from "../loose.ts";
import type { SpanTree } from "./span-tree.ts";
import type { Span, ToolRun } from "./span.ts";
import type { Request, Turn } from "../messages/turns.ts";

/** Something that happened in a trace. Those at one instant follow `order`, and with the same order are parallel. */
export interface Moment {
  start: bigint;
  order: number;
  /** The span that recorded it, when it has one of its own. */
  readonly span?: Span;
  call?: ToolRun;
  readonly said?: { readonly role: "user" | "assistant"; readonly text: string };
}

/** Pydantic AI asks for a structured answer through a tool of this name, which never runs. */
const ANSWER_TOOL = /^final_result(_\w+)?$/;

/**
 * Joins the two views that a trace has of an agent: the spans of its tools, and the messages of its model.
 * Either may be partial. A call that is in both counts once, and one that is in either counts.
 */
export class Timeline {
  readonly moments: Moment[] = [];
  readonly #tree: SpanTree;
  readonly #orders: ReadonlyMap<Span, number>;
  /** By tool, the runs that no request has been matched with. */
  readonly #unclaimed: Map<string | undefined, Moment[]>;
  readonly #requested = new Map<string, Moment>();
  readonly #timesHeard = new Map<string, number>();

  constructor(tree: SpanTree) {
    this.#tree = tree;
    this.#orders = new Map(tree.spans.map((span, index) => [span, index]));
    this.#addRuns();
    this.#unclaimed = groupBy(this.moments, ({ call }) => call?.tool);
    const outputs = new Set(tree.innermost((span) => span.output));
    const inputs = new Set(tree.innermost((span) => span.input));
    let isFirst = true;
    for (const span of tree.spans) {
      if (inputs.has(span)) this.#addInput(span, isFirst);
      isFirst &&= !inputs.has(span) && !outputs.has(span);
      if (outputs.has(span)) this.#addOutput(span);
    }
    this.moments.sort((a, b) => Number(a.start - b.start) || a.order - b.order);
  }

  #addRuns(): void {
    const inner = new Map<Span, ToolRun>();
    const own = this.#tree.spans.filter((span) => {
      const outer = span.call && this.#tree.ancestors(span).find(({ call }) => call);
      if (!outer || !isSameRun(outer.call!, span.call)) return span.call ?? span.event;
      inner.set(outer, span.call);
      return false;
    });
    const firstOfTurn = new Map<Span, Moment>();
    for (const span of own) {
      const call = span.call && filledIn(span.call, inner.get(span));
      const moment: Moment = { start: span.start, order: this.#orders.get(span)!, span, call };
      const parent = call && this.#tree.ancestors(span)[0];
      const { start, order } = parent?.kind === "turn" ? entryOf(firstOfTurn, parent, () => moment) : moment;
      this.moments.push({ ...moment, start, order });
    }
  }

  /** Each request to a model repeats the conversation so far, of which only what is new is taken. */
  #addInput(span: Span, isFirst: boolean): void {
    // A sub-agent's "user" is the agent, whose words approve nothing.
    const speaks = !this.#tree.isDelegated(span);
    const turns = span.input!;
    const times = new Map<string, number>();
    turns.forEach((turn, index) => {
      const order = this.#orders.get(span)! - 0.5 + (0.2 * index) / turns.length;
      for (const { id, result, failed } of turn.answers) {
        const moment = this.#requested.get(id ?? "");
        if (moment) moment.call = filledIn(moment.call!, { result, error: failed ? "" : undefined });
      }
      if (speaks && turn.role === "user" && turn.text) {
        const count = (times.get(turn.text) ?? 0) + 1;
        times.set(turn.text, count);
        if (count > (this.#timesHeard.get(turn.text) ?? 0)) {
          this.#timesHeard.set(turn.text, count);
          this.#say("user", turn.text, span.start, order);
        }
      }
      const unseen = turn.requests.filter(({ id }) => id !== undefined && !this.#requested.has(id));
      const runs = unseen.map((request) => this.#claim(request, ({ start }) => start <= span.start));
      const text = speaks && isFirst && turn.role === "assistant" ? turn.text : "";
      this.#addReply({ ...turn, text, requests: unseen }, runs, { start: span.start, order });
    });
  }

  #addOutput(span: Span): void {
    const speaks = !this.#tree.isDelegated(span);
    const turns = span.output!.filter(({ role }) => role === "assistant");
    const runs = turns.map((turn) =>
      turn.requests.map((request) => this.#claim(request, ({ start }) => start >= span.start)),
    );
    // Tools may start while a response streams, and an agent's span holds all its responses: each precedes its calls.
    let latest = { start: span.end ?? span.start, order: this.#orders.get(span)! + 0.2 };
    for (let index = turns.length - 1; index >= 0; index--) {
      for (const run of runs[index]!) {
        if (run && run.start <= latest.start)
          latest = { start: run.start, order: Math.min(latest.order, run.order - 0.1) };
      }
      const turn = turns[index]!;
      this.#addReply({ ...turn, text: speaks ? turn.text : "" }, runs[index]!, latest);
      latest = { ...latest, order: latest.order - 0.1 / turns.length };
    }
  }

  /** Calls asked for in one message are parallel, however they were then run: the model saw none of their results. */
  #addReply(turn: Turn, runs: readonly (Moment | undefined)[], at: Pick<Moment, "start" | "order">): void {
    if (turn.text) this.#say("assistant", turn.text, at.start, at.order);
    const [first] = runs.filter((run) => run !== undefined).sort((a, b) => a.order - b.order);
    const { start, order } = first ?? { start: at.start, order: at.order + 1e-6 };
    turn.requests.forEach((request, index) => {
      const run = runs[index];
      if (!run && ANSWER_TOOL.test(request.tool)) {
        if (!this.#requested.has(request.id ?? ""))
          this.#say("assistant", JSON.stringify(decoded(request.args)), start, order);
      }
      const moment = run ?? { start, order };
      Object.assign(moment, { start, order, call: filledIn(run?.call ?? { ...request, result: undefined }, request) });
      if (!run && !ANSWER_TOOL.test(request.tool)) this.moments.push(moment);
      if (request.id !== undefined) this.#requested.set(request.id, moment);
    });
  }

  #say(role: "user" | "assistant", text: string, start: bigint, order: number): void {
    this.moments.push({ start, order, said: { role, text } });
  }

  #claim({ id, tool }: Request, inTime: (run: Moment) => boolean): Moment | undefined {
    const runs = this.#unclaimed.get(tool) ?? [];
    const sameId = id === undefined ? -1 : runs.findIndex(({ call }) => call!.id === id);
    const at = sameId === -1 ? runs.findIndex((run) => (!id || !run.call!.id) && inTime(run)) : sameId;
    return at === -1 ? undefined : runs.splice(at, 1)[0];
  }
}

/** Two instrumentations of one call, such as a framework's and an MCP client's, nest their spans. */
function isSameRun(outer: ToolRun, inner: ToolRun | undefined): inner is ToolRun {
  if (outer.tool !== inner?.tool) return false;
  if (outer.id !== undefined && inner.id !== undefined) return outer.id === inner.id;
  const [a, b] = [decoded(outer.args), decoded(inner.args)];
  return a === undefined || b === undefined || JSON.stringify(a) === JSON.stringify(b);
}

function filledIn(run: ToolRun, other: Partial<ToolRun> = {}): ToolRun {
  // Some tracers print the arguments as Python does, where the model's own are JSON.
  const args = isRecord(decoded(run.args)) ? run.args : (other.args ?? run.args);
  return { ...run, args, result: run.result ?? other.result, error: run.error ?? other.error };
}
