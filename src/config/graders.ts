import * as z from "zod";
import { oneOrMore, stepSelector } from "../trajectory/selector.ts";
import { share } from "./thresholds.ts";
import { onDemand } from "./on-demand.ts";

/** The `judge` command sets these itself, and its guarantees rest on them. */
const RESERVED_PARAMETERS = ["model", "messages", "stream", "n", "tools"];

const falsePassLimit = () =>
  share.refine((value) => value >= 0.001 && value < 1, "expected at least 0.001, and less than 1");

function graderSchema() {
  const text = z.string().min(1);
  const calibration = z.strictObject({
    labels: text.describe("A JSON Lines or CSV file that gives trials a `label` of pass or fail."),
    scores: text.optional().describe("What `judge` wrote for the labelled trials."),
    max_false_pass: falsePassLimit().default(0.1).describe("The upper 95% bound on false passes may be this high."),
  });
  return z
    .strictObject({
      model: text.optional().describe("Leave it and `rubric` out for a grader that your own harness runs."),
      endpoint: text
        .regex(/^[a-z][\w-]*$/i, "expected a name such as gemini. Its URL goes in TRAJECTORY_GATE_GEMINI_BASE_URL")
        .optional()
        .describe("Picks the variables TRAJECTORY_GATE_<NAME>_BASE_URL and _API_KEY, in place of the OPENAI_ ones."),
      rubric: oneOrMore(text).optional().describe("Files, or shipped rubrics such as builtin:decision-supported."),
      steps: stepSelector.optional().describe("Grades each such step on what came before it."),
      threshold: z.number().optional().describe("The least score that passes. With `steps`, a share of the steps."),
      parameters: z.record(text, z.unknown()).optional().describe("More fields of the request, such as temperature."),
      max_characters: z.int().min(1).optional().describe("A longer request is unknown. By default 400,000."),
      version: z.union([text, z.number()]).transform(String).optional().describe("Of your own harness's grader."),
      calibration: calibration.optional(),
    })
    .superRefine((grader, context) => {
      const refuse = (key: string, message: string) => context.addIssue({ code: "custom", path: [key], message });
      if (grader.model === undefined) {
        if (grader.rubric ?? grader.endpoint ?? grader.steps ?? grader.parameters ?? grader.max_characters)
          refuse("model", "a grader that `judge` runs needs a model. Add it.");
        return;
      }
      if (!grader.rubric) refuse("rubric", "a model needs a rubric. Name a file, or builtin:decision-supported.");
      if (grader.version !== undefined) refuse("version", "a model grader's version is its digest. Remove this.");
      if (grader.threshold !== undefined && !(grader.steps && grader.threshold > 0 && grader.threshold <= 1))
        refuse("threshold", "this is the share of `steps` that must pass: above 0, and at most 1.");
      const reserved = RESERVED_PARAMETERS.find((key) => grader.parameters && key in grader.parameters);
      if (reserved) refuse("parameters", `"${reserved}" cannot be set here. Remove it.`);
    });
}

export type GraderOptions = z.output<ReturnType<typeof graderSchema>>;

export const graderSections = {
  graders: onDemand(() => z.record(z.string().min(1), graderSchema()))
    .nullish()
    .transform((graders) => graders ?? undefined),
};

export const graderSliceOptions = {
  review: z.boolean().optional().describe("Every trial of the slice needs a person's review."),
  max_false_pass: onDemand(falsePassLimit)
    .optional()
    .describe("Replaces each calibrated grader's limit on this slice."),
};
