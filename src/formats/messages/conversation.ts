import { entryOf } from "../../model/collections.ts";
import { makeStep, type Step, type Trajectory } from "../../model/trial.ts";

/** A tool's answer, and what ties it to its call. */
interface Answer {
  readonly id: unknown;
  readonly tool?: unknown;
  readonly result: unknown;
  readonly failed?: boolean;
}

/** Builds a trajectory from messages in the order they were sent, whichever API's they are. */
export class Conversation {
  readonly #steps: Step[] = [];
  // Ids repeat within real trials, so an answer belongs to the earliest unanswered call with its id.
  readonly #unanswered = new Map<unknown, Step[]>();
  #position = 0;
  #timeMs: number | undefined;
  #gap: string | undefined;

  /** Starts a message. Its answers come first, then its text, then its calls, which are parallel. */
  nextMessage(timeMs?: number): void {
    this.#position += 3;
    this.#timeMs = timeMs;
  }

  say(role: "user" | "assistant", text: string): void {
    if (text === "") return;
    this.#steps.push(makeStep(this.#steps.length, "message", this.#position + 1, { role, text, timeMs: this.#timeMs }));
  }

  call(id: unknown, tool: string, args: unknown): void {
    const step = makeStep(this.#steps.length, "tool_call", this.#position + 2, { tool, args, timeMs: this.#timeMs });
    this.#steps.push(step);
    entryOf(this.#unanswered, keyOf(id), () => []).push(step);
  }

  answer({ id, tool, result, failed }: Answer): void {
    const call = this.#take(keyOf(id), tool);
    if (!call) {
      this.#gap = "it has a tool result whose call was not recorded";
      return;
    }
    call.result = result ?? undefined;
    call.end = Math.max(call.start, this.#position);
    // Harnesses leave their flag unset on results that are plainly errors, so only a raised one is believed.
    if (failed) call.ok = false;
    if (call.timeMs !== undefined && this.#timeMs !== undefined) call.latencyMs = this.#timeMs - call.timeMs;
  }

  /** Notes that something happened here which cannot be read as a step. */
  missing(reason: string): void {
    this.#gap ??= reason;
  }

  /** An empty conversation is one that was not recorded: even a silent agent was told something. */
  finish(): Trajectory | undefined {
    return this.#steps.length === 0 ? undefined : { steps: this.#steps, gap: this.#gap };
  }

  #take(key: string | undefined, tool: unknown): Step | undefined {
    const sameId = this.#unanswered.get(key);
    if (key !== undefined && sameId) {
      if (sameId.length === 1) this.#unanswered.delete(key);
      return sameId.shift();
    }
    // With an id on one side only, or on neither, order and the tool's name are all there is to go by.
    for (const calls of key === undefined ? this.#unanswered.values() : [this.#unanswered.get(undefined) ?? []]) {
      const at = calls.findIndex((call) => typeof tool !== "string" || call.tool === tool);
      if (at !== -1) return calls.splice(at, 1)[0];
    }
    return undefined;
  }
}

function keyOf(id: unknown): string | undefined {
  return typeof id === "number" ? String(id) : typeof id === "string" && id !== "" ? id : undefined;
}
