import { isDenial } from "../messages/result.ts";
import type { Approval, Request } from "../messages/turn.ts";
import { signatureOf } from "./tool-runs.ts";
import { comparePlaces, type Place, type TraceEvent } from "./trace-event.ts";

/** The approvals of a trace. A call, its pause, the decision and the run may each be in a different span. */
export class Pauses {
  readonly #events: Set<TraceEvent>;
  readonly #byApproval = new Map<string, TraceEvent>();

  /** `events` are the trace's, which this adds to and takes from. */
  constructor(events: Set<TraceEvent>) {
    this.#events = events;
  }

  /** Takes an approval from a message. Later prompts repeat it, and may bring its decision. */
  add(approval: Approval, place: Place): void {
    const key = approval.id ?? approval.callId ?? keyOfApproval(approval);
    const event = this.#byApproval.get(key);
    const earlier = event?.approval;
    if (earlier && (approval.status === "pending" || earlier.status === approval.status)) return;
    if (event) this.#events.delete(event);
    const latest = { place, approval: earlier ? { ...earlier, status: approval.status } : approval };
    this.#events.add(latest);
    this.#byApproval.set(key, latest);
  }

  /** A call that waits for approval, or was denied it, has not run. One that was approved ran after that. */
  settle(): void {
    const pauses = this.#byCall();
    if (pauses.size === 0) return;
    const calls = new Map<string, TraceEvent>();
    for (const event of this.#events) {
      const key = event.call && keyOf(event.call);
      // Of several calls with one id, one that has a span is the one that ran.
      if (key !== undefined && !calls.get(key)?.span) calls.set(key, event);
    }
    for (const [key, pause] of pauses) {
      const call = calls.get(key);
      if (call) this.#settle(pause, call);
    }
  }

  #byCall(): Map<string, TraceEvent> {
    const pauses = new Map<string, TraceEvent>();
    for (const event of this.#events) {
      // The Agents SDK gives a call that was denied a tool's span, though the tool did not run.
      if (event.call && isDenial(event.call.result)) {
        const { id, tool, args } = event.call;
        Object.assign(event, { call: undefined, approval: { status: "denied", callId: id, tool, args } });
      }
      if (!event.approval) continue;
      const key = keyOfApproval(event.approval);
      // A tool's span may show the pause, and a message its decision.
      const earlier = pauses.get(key);
      if (earlier?.span) this.#events.delete(earlier);
      pauses.set(key, event);
    }
    return pauses;
  }

  #settle(pause: TraceEvent, call: TraceEvent): void {
    // A tool that paused for approval is run again only once it has it.
    if (pause.span && call.span && pause.span.start < call.span.start)
      pause.approval = { ...pause.approval!, status: "approved" };
    if (pause.approval!.status !== "approved") {
      if (!call.span && call.call!.result === undefined) this.#events.delete(call);
    } else if (comparePlaces(call.place, pause.place) <= 0) {
      if (!call.span) call.place = pause.place;
      pause.place = { ...call.place, part: "text" };
    }
  }
}

function keyOf(call: Pick<Request, "tool" | "args"> & { readonly id?: string }): string {
  return call.id === undefined ? signatureOf(call) : `${call.id}\0${call.tool}`;
}

function keyOfApproval({ callId, tool = "", args }: Approval): string {
  return keyOf({ id: callId, tool, args });
}
