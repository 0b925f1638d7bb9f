import { groupBy } from "../../model/collections.ts";
import type { Mark } from "../../model/marks.ts";
import { counted, quote } from "../../model/text.ts";
import type { Answer, Cause } from "../../judge/reply.ts";

const RECORD_REQUEST =
  "Record the user's messages and judge those results: for Claude Code, use the session files in `~/.claude/projects`, since a stream leaves out the prompt.";

const WAYS_OUT: Readonly<Record<Cause, string>> = {
  undecided:
    "Where the model gave no verdict, make the rubric say what decides such cases, or ask again with `trajectory-gate judge --retry-unknown`.",
  "undecided-without-request": `The model gave no verdict on trials that do not record what the user said. ${RECORD_REQUEST}`,
  unanswered: "Mend what kept the requests from being answered, and run `trajectory-gate judge` again.",
  "too-long": "Raise the grader's `max_characters`, or shorten the tool results, and judge again.",
  incomplete: "Record each trial's whole trajectory, and judge those results.",
  unrecorded:
    "Record the tool calls and what the agent said (docs/formats.md says how to turn that on), and judge those results.",
  "no-request": RECORD_REQUEST,
  selection: "Record what the grader's `steps.where` reads, or guard it with `has(...)`, and judge again.",
};

/** Undefined for a verdict. */
export function causeOf({ score, cause = "undecided" }: Answer): Cause | undefined {
  return score === null ? cause : undefined;
}

/** What would turn these marks' unknowns into verdicts. Running `judge` again as it was mends only one cause. */
export function waysOut(marks: readonly Pick<Mark, "standing" | "cause">[]): string[] {
  const causes = new Set(marks.flatMap(({ standing, cause }) => (standing === "unknown" ? [cause] : [])));
  return Object.entries(WAYS_OUT).flatMap(([cause, wayOut]) => (causes.has(cause) ? [wayOut] : []));
}

/** A line for each cause of a grader's unknowns, but for failed requests, which are counted across graders. */
export function explainUnknowns(grader: string, answers: readonly Answer[]): string[] {
  return [...groupBy(answers, causeOf)].flatMap(([cause, alike]) => {
    if (cause === undefined || cause === "unanswered") return [];
    const count = counted(alike.length, "trial is", "trials are");
    return `${quote(grader)}: ${count} unknown (${quote(alike[0].reason)}). ${WAYS_OUT[cause]}`;
  });
}
