import { makeStep, type Step, type Trajectory } from "../../model/trial.ts";
import { OpenCalls } from "./open-calls.ts";
import { type Answer, approvalRecord, type Turn } from "./turn.ts";

/** Builds a trajectory from messages in the order they were sent, whichever API's they are. */
export class Conversation {
  readonly #steps: Step[] = [];
  readonly #open = new OpenCalls<Step>();
  #position = 0;
  #timeMs: number | undefined;
  #gap: string | undefined;
  #instructions: string[] | undefined;

  add(turn: Turn): void {
    this.nextMessage(turn.timeMs);
    if (turn.instructions !== "") this.instruct(turn.instructions);
    if (turn.gap !== undefined) this.missing(turn.gap);
    const { role, answers, requests, approvals } = turn;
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
    this.#steps.push(makeStep(this.#steps.length, "message", this.#position + 1, { role, text, timeMs: this.#timeMs }));
  }

  call(id: string | undefined, tool: string, args: unknown, recorded?: Step["recorded"]): Step {
    const fields = { tool, args, timeMs: this.#timeMs, recorded };
    const step = makeStep(this.#steps.length, "tool_call", this.#position + 2, fields);
    this.#steps.push(step);
    this.#open.add(id, tool, step);
    return step;
  }

  answer({ id, tool, result, failed, flaggedFine }: Answer): void {
    const call = this.#open.take(id, tool);
    if (!call) return this.missing("it has a tool result whose call was not recorded");
    call.result = result ?? undefined;
    call.end = Math.max(call.start, this.#position);
    if (failed) call.ok = false;
    else if (flaggedFine) call.flaggedFine = true;
    if (call.timeMs !== undefined && this.#timeMs !== undefined) call.latencyMs = this.#timeMs - call.timeMs;
  }

  /** Notes that something happened here which cannot be read as a step. */
  missing(reason: string): void {
    this.#gap ??= reason;
  }

  /** An empty conversation is one that was not recorded: even a silent agent was told something. */
  finish(tokens?: number, usage?: Trajectory["usage"]): Trajectory | undefined {
    if (this.#steps.length === 0) return undefined;
    return { steps: this.#steps, gap: this.#gap, instructions: this.#instructions?.join("\n"), tokens, usage };
  }
}
