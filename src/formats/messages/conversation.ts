import { type Gap, gapFor, joinGaps } from "../../model/gap.ts";
import { makeStep, type Step, type Trajectory } from "../../model/trial.ts";
import { OpenCalls } from "./open-calls.ts";
import { type Answer, approvalRecord, type Turn } from "./turn.ts";

/** Builds a trajectory from messages in the order they were sent, whichever API's they are. */
export class Conversation {
  readonly #steps: Step[] = [];
  readonly #open = new OpenCalls<Step>();
  #position = 0;
  #timeMs: number | undefined;
  #gap: Gap | undefined;
  /** Where the model's latest turn began. A turn may be several messages, and ends with a result or the user's words. */
  #modelTurn = -Infinity;
  #isModelsTurn = false;
  /** The ids, or else the tools, of the results that had no call. */
  #unasked: Set<string | undefined> | undefined;
  /** Some result came before its call, or after the model had gone on, so a result does not show where its call was. */
  #isOutOfTurn = false;
  #instructions: string[] | undefined;

  add(turn: Turn): void {
    this.nextMessage(turn.timeMs);
    if (turn.instructions !== "") this.instruct(turn.instructions);
    const { role, answers, requests, approvals, gap } = turn;
    // The model's turn lacks a part of itself. Any other may stand for everything before it, as a summary does.
    if (gap !== undefined) this.missing(gap, role === "assistant" ? "here" : "earlier");
    for (let index = 0; index < answers.length; index++) this.answer(answers[index]!);
    if (role !== "tool") this.say(role, turn.text);
    for (let index = 0; index < requests.length; index++) {
      const { id, tool, args, error, approvalId } = requests[index]!;
      const recorded = approvalId === undefined ? undefined : { type: "tool_call", approval_id: approvalId };
      const step = this.call(id, tool, args, recorded);
      if (error !== undefined) Object.assign(step, { ok: false, result: error });
    }
    for (let index = 0; index < approvals.length; index++) {
      const recorded = approvalRecord(approvals[index]!);
      const fields = { args: recorded.args, ok: recorded.status === "approved", timeMs: this.#timeMs, recorded };
      this.#steps.push(makeStep(this.#steps.length, "approval", this.#position + 2, fields));
    }
  }

  /** Starts a message. Its answers come first, then its text, then its calls, which are parallel. */
  nextMessage(timeMs?: number): void {
    this.#position += 3;
    this.#timeMs = timeMs;
  }

  /** A system prompt is no step. Some frameworks repeat it with every request. */
  instruct(text: string): void {
    if (!this.#instructions) this.#instructions = [text];
    else if (this.#instructions.at(-1) !== text) this.#instructions.push(text);
  }

  say(role: "user" | "assistant", text: string): void {
    if (text === "") return;
    this.#open.endBatch();
    this.#noteSpeaker(role === "assistant");
    this.#steps.push(makeStep(this.#steps.length, "message", this.#position + 1, { role, text, timeMs: this.#timeMs }));
  }

  call(id: string | undefined, tool: string, args: unknown, recorded?: Step["recorded"]): Step {
    const fields = { tool, args, timeMs: this.#timeMs, recorded };
    const step = makeStep(this.#steps.length, "tool_call", this.#position + 2, fields);
    this.#steps.push(step);
    this.#open.add(id, tool, step);
    this.#noteSpeaker(true);
    if (this.#unasked?.has(id ?? tool)) this.#isOutOfTurn = true;
    return step;
  }

  answer({ id, tool, result, failed, flaggedFine }: Answer): void {
    this.#noteSpeaker(false);
    const call = this.#open.take(id, tool);
    if (!call) return this.unasked(id ?? tool);
    if (call.start < this.#modelTurn) this.#isOutOfTurn = true;
    call.result = result ?? undefined;
    call.end = Math.max(call.start, this.#position);
    if (failed) call.ok = false;
    else if (flaggedFine) call.flaggedFine = true;
    if (call.timeMs !== undefined && this.#timeMs !== undefined) call.latencyMs = this.#timeMs - call.timeMs;
  }

  /** Notes a result with no call. A call is answered before the model's next turn, so it was made since the last one. */
  unasked(id: string | undefined): void {
    (this.#unasked ??= new Set()).add(id);
    this.missing("it has a tool result whose call was not recorded", "here");
  }

  /** Notes that steps are missing. `here` is from the model's latest turn to the end of this message. */
  missing(reason: string, where: "earlier" | "here" | "later" | "anywhere"): void {
    const from = where === "here" || where === "later" ? this.#modelTurn : -Infinity;
    const to = where === "here" || where === "earlier" ? this.#position + 3 : Infinity;
    this.#gap = joinGaps(this.#gap, gapFor(reason, from, to));
  }

  /** An empty conversation is one that was not recorded: even a silent agent was told something. */
  finish(tokens?: number, usage?: Trajectory["usage"]): Trajectory | undefined {
    if (this.#steps.length === 0) return undefined;
    const gap = this.#unasked && this.#isOutOfTurn ? gapFor(this.#gap?.reason) : this.#gap;
    return { steps: this.#steps, gap, instructions: this.#instructions?.join("\n"), tokens, usage };
  }

  #noteSpeaker(isModel: boolean): void {
    if (isModel && !this.#isModelsTurn) this.#modelTurn = this.#position + 2;
    this.#isModelsTurn = isModel;
  }
}
