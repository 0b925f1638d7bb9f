import type { Gap } from "../model/gap.ts";
import { quote } from "../model/text.ts";
import type { StepType, Trajectory, Unrecorded } from "../model/trial.ts";
import type { Undecided } from "./truth.ts";

/** A part of a trajectory that a record may lack altogether. */
export type Part = Unrecorded | Exclude<StepType, "message" | "tool_call">;

/** The parts of a trajectory that a rule depends on. Where one was not recorded, the rule is undecided. */
export interface Needs {
  /** A breach could hide in these, so the rule cannot hold without them. */
  readonly toHold: readonly Part[];
  /** Their absence would look like a breach, so the rule cannot be broken without them. */
  readonly toBreak: readonly Part[];
}

const NAMES: Readonly<Record<Unrecorded, string>> = {
  tool_calls: "tool calls",
  user: "what the user said",
  assistant: "what the agent said",
};

function isSpoken(part: Part): part is Unrecorded {
  return part === "tool_calls" || part === "user" || part === "assistant";
}

/** The first of these parts that the trajectory does not record. */
export function firstLacking(trajectory: Trajectory, parts: readonly Part[]): Part | undefined {
  for (let at = 0; at < parts.length; at++) if (lacks(trajectory, parts[at]!)) return parts[at];
  return undefined;
}

export function lacks({ unrecorded, steps, stepTypes }: Trajectory, part: Part): boolean {
  if (isSpoken(part)) return unrecorded?.includes(part) === true;
  // Some frameworks record a refusal and leave no trace of an approval that was given.
  const showsOne = steps.some(({ type, recorded }) => type === part && recorded?.status !== "denied");
  return !showsOne && !stepTypes?.includes(part);
}

export function whyUnrecorded(part: Part): Undecided {
  if (isSpoken(part))
    return {
      undecided: `the trial does not record ${NAMES[part]}: \`trajectory-gate docs formats\` says how to turn that on`,
      cause: "partial-record",
    };
  return {
    undecided: `the trial's format may leave out \`${part}\` steps: record them in the \`steps\` form, or select a tool call instead`,
  };
}

export function whyIncomplete({ reason }: Gap): Undecided {
  return { undecided: `the trajectory is incomplete: ${reason}`, cause: "partial-record" };
}

export function whyUnseen(tool: string): Undecided {
  return {
    undecided: `the calls of a hosted ${quote(tool)} show only in the model's responses: write those too (see \`trajectory-gate docs formats\`), or set \`import.allow_missing_spans\` to gate without them`,
  };
}
