// A framework's result has several lists of messages, and most hold only a part of the conversation.
import { gapFor, joinGaps } from "../../model/gap.ts";
import { isRecord } from "../../model/collections.ts";
import { type Step, type Trajectory, type Trial, withUnrecorded } from "../../model/trial.ts";
import type { Fields } from "../define.ts";
import { isAiSdkStep } from "../messages/dialects/ai-sdk.ts";

const ONLY_REPLY = "its `messages` hold only the last reply; save the whole conversation, from the prompt on";
const LATE_START = "its first steps are missing; save all of `result.steps`";
const LOST_ANSWER =
  "the agent went on after asking for approval, and its steps lack the answer; save the last result whole, with the `messages` that it was given";

const SHOWS_CALLS = ["message-call"] as const;

const isFrom = (role: string) => (message: unknown) => isRecord(message) && message.role === role;

/** Adds what the AI SDK's steps tell about their own completeness, when `messages` has such steps. */
export function withAiSdkSteps(trajectory: Trajectory | undefined, messages: unknown[]): Trajectory | undefined {
  const at = messages.findIndex(isAiSdkStep);
  if (!trajectory || at === -1) return trajectory;
  const first = messages[at] as Fields;
  const startsLate = Number(first.stepNumber) > 0 && !messages.slice(0, at).some(isFrom("assistant"));
  const lost = startsLate ? LATE_START : goesOnUnanswered(trajectory.steps) ? LOST_ANSWER : undefined;
  const gap = joinGaps(trajectory.gap, gapFor(lost));
  // From version 7, which has this key, a step that shows no approval asked for none.
  return { ...trajectory, gap, ...("toolsContext" in first && { stepTypes: ["approval"] }) };
}

/** The SDK asks the model again only once every approval is answered, and runs the approved calls outside any step. */
function goesOnUnanswered(steps: readonly Step[]): boolean {
  const waits = steps.findIndex(({ recorded }) => recorded?.status === "pending");
  const isModels = ({ role, type, recorded }: Step) =>
    role === "assistant" || (type === "tool_call" && recorded?.approval_id === undefined);
  return waits !== -1 && steps.slice(waits).some(isModels);
}

/**
 * A model's reply with no prompt is either a whole trial that made no call, or the end of one that made many.
 * A prompt alone is either a trial that crashed, or only the input that the agent was given.
 * Each is taken for whole only when another trial of the run shows that calls are saved.
 */
export function allowingForOneSide(
  trajectory: Trajectory | undefined,
  messages: readonly unknown[] = [],
): Pick<Trial, "trajectory" | "callSigns" | "ifCallsTraced"> {
  if (trajectory?.steps.some(({ type }) => type === "tool_call")) return { trajectory, callSigns: SHOWS_CALLS };
  const partial = trajectory && asOneSide(trajectory, messages);
  return partial ? { trajectory: partial, ifCallsTraced: { signs: SHOWS_CALLS, trajectory } } : { trajectory };
}

function asOneSide(trajectory: Trajectory, messages: readonly unknown[]): Trajectory | undefined {
  const { steps, instructions, gap } = trajectory;
  if (messages.length > 0 && steps.every(({ role }) => role === "user") && !messages.some(isFrom("assistant")))
    return withUnrecorded(trajectory, { tool_calls: true, assistant: true });
  const areReplies = steps.every(({ role }) => role === "assistant") && instructions === undefined;
  if (!areReplies || messages.length === 0 || messages.some(isFrom("user")) || messages.some(isAiSdkStep))
    return undefined;
  return steps.length === 1 && messages.some(isModelsOwn)
    ? { ...trajectory, gap: joinGaps(gap, gapFor(ONLY_REPLY)) }
    : withUnrecorded(trajectory, { tool_calls: true, user: true });
}

/** Whether it is as an API or a framework returns it. Plain text under a role is all that the harness means to show of the agent's words. */
function isModelsOwn(message: unknown): boolean {
  if (!isRecord(message)) return false;
  return typeof message.content !== "string" || Object.keys(message).length > 2;
}
