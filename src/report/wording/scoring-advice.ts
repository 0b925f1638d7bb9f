import type { MissingScores, ProbeCount } from "../../gate/graders/scores.ts";

const RECORD_REQUEST =
  "Record the user's messages and judge those results: for Claude Code, use the session files in `~/.claude/projects`, since a stream leaves out the prompt.";

/** For each reason why `judge` got no verdict, what would get one. */
export const WAYS_OUT = {
  undecided:
    "Where the model gave no verdict, make the rubric say what decides such cases, or ask again with `trajectory-gate judge --retry-unknown`.",
  "undecided-without-request": `The model gave no verdict on trials that do not record what the user said. ${RECORD_REQUEST}`,
  unanswered: "Mend what kept the requests from being answered, and run `trajectory-gate judge` again.",
  "too-long": "Raise the grader's `max_characters`, or shorten the tool results, and judge again.",
  incomplete: "Record each trial's whole trajectory, and judge those results.",
  unrecorded:
    "Record the tool calls and what the agent said (`trajectory-gate docs formats` says how to turn that on), and judge those results.",
  "no-request": RECORD_REQUEST,
  selection: "Record what the grader's `steps.where` reads, or guard it with `has(...)`, and judge again.",
};

export function waysOut(causes: readonly string[]): string[] {
  return Object.entries(WAYS_OUT).flatMap(([cause, wayOut]) => (causes.includes(cause) ? [wayOut] : []));
}

export function howToScore(byHarness: boolean): string {
  return byHarness
    ? "Have your harness score every trial with one version of the grader, as true, false, or a number with a `threshold`."
    : "Run `trajectory-gate judge` on these results, with any files of outcomes, under this config. Gate its output with them, in place of earlier scores.";
}

export function howToGetVerdicts({ unscored, byHarness, causes }: MissingScores): string[] {
  return [...(unscored ? [howToScore(byHarness)] : []), ...waysOut(causes)];
}

/** "padded 1 of 20, confident 0 of 20". */
export function describeFlips(probes: readonly ProbeCount[], name: (probe: string) => string = String): string {
  return probes.map(({ probe, flipped, tried }) => `${name(probe)} ${flipped} of ${tried}`).join(", ");
}
