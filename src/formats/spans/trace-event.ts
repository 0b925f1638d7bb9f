import type { Approval } from "../messages/turn.ts";
import { compareTimes, type Span, type ToolRun } from "./span.ts";

/** What is read from one span, in order. A reply that a running tool must have followed goes just before that run. */
export const PHASE = { prompt: 0, beforeRun: 1, run: 2, reply: 3 } as const;

/** Where an event stands in its trace. Events are sorted by each field in turn, and those in one place are parallel. */
export interface Place {
  readonly time: bigint;
  /** The index of a span, among the trace's spans in the order in which they started. */
  readonly span: number;
  readonly phase: (typeof PHASE)[keyof typeof PHASE];
  /** The index of a message in that span's prompt or reply. */
  readonly turn: number;
  /** A message's text comes before its calls. */
  readonly part: "text" | "calls";
}

export function comparePlaces(a: Place, b: Place): number {
  const partOrder = Number(a.part === "calls") - Number(b.part === "calls");
  return compareTimes(a.time, b.time) || a.span - b.span || a.phase - b.phase || a.turn - b.turn || partOrder;
}

/** Something that happened in a trace, and becomes a step: a call, an approval, words, or its span's own event. */
export interface TraceEvent {
  place: Place;
  /** The span that recorded it, when it has one of its own. */
  readonly span?: Span;
  call?: ToolRun;
  approval?: Approval;
  readonly said?: { readonly role: "user" | "assistant"; readonly text: string };
}
