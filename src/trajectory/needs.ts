import type { Unrecorded } from "../model/trial.ts";

/** The parts of a trajectory that a rule depends on. Where one was not recorded, the rule is undecided. */
export interface Needs {
  /** A breach could hide in these, so the rule cannot hold without them. */
  readonly toHold: readonly Unrecorded[];
  /** Their absence would look like a breach, so the rule cannot be broken without them. */
  readonly toBreak: readonly Unrecorded[];
}

const NAMES: Readonly<Record<Unrecorded, string>> = {
  tool_calls: "tool calls",
  user: "what the user said",
  assistant: "what the agent said",
};

export function whyUnrecorded(part: Unrecorded): string {
  return `the trial does not record ${NAMES[part]}: docs/formats.md says how to turn that on`;
}
