import * as z from "zod";
import { markOf, notesOf, reviewOf, type MarkStatus } from "../model/marks.ts";
import { quote } from "../model/text.ts";
import { defineRule } from "./define.ts";

const DOUBTS: Readonly<Record<Exclude<MarkStatus, "pass" | "fail">, string>> = {
  unknown: "gave no verdict",
  missing: "has not scored the trial",
  "no-threshold": "gave a number other than 0 or 1, and has no `threshold`",
  "other-version": "has changed since it scored the trial, so the score is stale",
  "other-trajectory": "scored another trajectory or outcome of the trial, so the score is stale",
};

export const graded = defineRule({
  kind: "graded",
  category: "planning",
  holdsWhen: "the model or human `grader` passed the trial. A missing, unknown or stale score is inconclusive",
  options: {
    grader: z.string().min(1).describe("A name under the trial's `scores`: see [graders](graders.md)."),
  },
  example: {
    rule: "grader: faithful",
    holds: ['refund {} -> "Error: declined"', "assistant: The refund was declined."],
    broken: ['refund {} -> "Error: declined"', "assistant: Your refund is on its way."],
    scores: { holds: { faithful: true }, broken: { faithful: false } },
  },
  compile({ grader }, { graders }) {
    const expected = graders?.[grader];
    const subject = `The grader ${quote(grader)}`;
    return {
      needs: { toHold: [], toBreak: [] },
      selectors: [],
      check(view, result) {
        const { trial, steps } = view;
        const { status } = markOf(trial, grader, expected);
        const { reason, steps: cited, decisions } = notesOf(trial, grader);
        result.applied = decisions !== 0;
        if (status === "pass") return;
        const why = typeof reason === "string" && reason !== "" ? ` (${quote(view.snippet(reason, 240))})` : "";
        // A person settles what the grader could not. Like the grader, they cannot remove a failure.
        const review = status === "unknown" ? reviewOf(trial) : undefined;
        if (status === "fail") {
          const step = Array.isArray(cited) ? steps.find(({ raw }) => raw.index === cited[0]) : undefined;
          result.breach(step, `${subject} failed the trial${why}.`);
        } else if (review === "rejected") {
          result.breach(undefined, `${subject} gave no verdict, and the review rejected the trial.`);
        } else if (review === undefined) {
          const undecided = `${subject} ${DOUBTS[status]}${status === "unknown" ? why : ""}`;
          result.undecided(undefined, { undecided });
        }
      },
    };
  },
});
