import { gapFor } from "../../model/gap.ts";
import { countOf, groupBy, isRecord } from "../../model/collections.ts";
import type { Trajectory } from "../../model/trial.ts";
import type { Fields } from "../define.ts";
import { recordsOf } from "../loose.ts";
import { readMessages } from "../messages/read.ts";
import { readTurns } from "../messages/turns.ts";
import { withAiSdkSteps } from "./partial-messages.ts";
import type { StepRecord } from "./step-schema.ts";
import { readSteps } from "./steps.ts";

type Calls = readonly { readonly tool: string | undefined }[];

/** A record's `steps` win over its `messages`, but a call that only the messages show is not passed over. */
export function trajectoryOf(steps: readonly StepRecord[] = [], messages: unknown[] = []): Trajectory | undefined {
  const stated = readSteps(steps);
  if (!stated) return withAiSdkSteps(readMessages(messages), messages);
  const asked = readTurns(messages, "user")?.flatMap(({ requests }) => requests) ?? [];
  if (hasAll(stated.steps, asked)) return stated;
  return {
    ...stated,
    gap: gapFor("its `messages` hold calls that its `steps` lack; record them there too, or give only one"),
  };
}

/** The `messages` beside an AI SDK result's `steps` are either the whole conversation or what came before the steps. */
export function trajectoryOfAiSdk(result: Fields, steps: unknown[], messages: unknown[] = []): Trajectory | undefined {
  // Version 7 keeps the results of calls that were approved since the last run beside the steps.
  const run = [...recordsOf(result.initialResponseMessages), ...steps];
  const [own, told] = [readMessages(run), readMessages(messages)];
  const calls = own?.steps.filter(({ tool }) => tool !== undefined) ?? [];
  if (!told) return withAiSdkSteps(own, run);
  const isWhole = told.steps.at(-1)?.role === "assistant" && hasAll(told.steps, calls);
  // An approval that the steps do not show ended an earlier run, whose tokens they lack.
  const isResumed = approvalsIn(told) > (isWhole ? approvalsIn(own) : 0);
  if (isWhole) return isResumed ? withoutUsage(told) : { ...told, tokens: own?.tokens, usage: own?.usage };
  const all = [...messages, ...run];
  const joined = withAiSdkSteps(readMessages(all), all);
  return joined && isResumed && told.tokens === undefined ? withoutUsage(joined) : joined;
}

const approvalsIn = (trajectory?: Trajectory) => countOf(trajectory?.steps ?? [], ({ type }) => type === "approval");
const withoutUsage = (trajectory: Trajectory): Trajectory => ({ ...trajectory, tokens: undefined, usage: undefined });

/** Anthropic's and Bedrock's APIs take the system prompt beside the messages, and so harnesses save it there. */
export function withSystemPrompt(trajectory: Trajectory | undefined, system: unknown): Trajectory | undefined {
  if (!trajectory || system == null) return trajectory;
  const texts = [system].flat().map((part) => (isRecord(part) ? part.text : part));
  const prompts = [trajectory.instructions, ...texts].filter((text) => typeof text === "string");
  return { ...trajectory, instructions: prompts.join("\n") || undefined };
}

export function hasAll(held: Calls, wanted: Calls): boolean {
  if (wanted.length === 0) return true;
  const byTool = groupBy(held, ({ tool }) => tool);
  return wanted.every(({ tool }) => byTool.get(tool)?.pop());
}
