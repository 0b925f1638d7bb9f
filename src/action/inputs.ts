import * as z from "zod";
import { nameFilter, type NameFilter } from "../github/artifacts.ts";
import { DEFAULT_GATE } from "../github/own-artifacts.ts";
import { GateError } from "../model/error.ts";
import { suggestion } from "../model/text.ts";

const text = z.string();
const lines = text.transform((value) => value.split("\n").flatMap((line) => line.trim() || []));
// A comma also separates patterns, except within braces.
const patterns = text.transform((value) => value.split(/\n|,(?![^{]*})/).flatMap((part) => part.trim() || []));
const runId = text.regex(/^[1-9]\d*$/).transform(Number);
const flag = z.stringbool({ truthy: ["true"], falsy: ["false"], error: "Use true or false." });

function choice<const T extends readonly string[]>(...values: T) {
  return z.enum(values, { error: ({ input }) => suggestion(String(input), values) });
}

interface Input {
  readonly description: string;
  /** What `action.yml` declares, and what an empty value means. */
  readonly default?: string;
  readonly schema: z.ZodType<unknown, string>;
}

/** The Action's inputs. `action.yml` and the reference page are generated from this table. */
export const INPUTS = {
  artifacts: {
    description: "Name patterns of the artifacts that hold the results, one a line.",
    default: DEFAULT_GATE.artifacts[0],
    schema: patterns,
  },
  path: {
    description: "Local files, folders, globs or zips to read instead of artifacts, one a line.",
    schema: lines,
  },
  "run-id": {
    description: "The run whose artifacts to read. By default this run, or under `workflow_run` the one that ended.",
    schema: z.union([z.literal("").transform(() => undefined), runId], { error: "Give a workflow run's id." }),
  },
  "rerun-artifacts": {
    description: "Name patterns of the confirming rerun's artifacts, one a line. They are left out of `artifacts`.",
    schema: patterns,
  },
  baseline: {
    description:
      "`auto` takes recent runs of the base branch, and keeps a history of them. Otherwise `none`, or a run's id.",
    default: "auto",
    schema: z.union([z.enum(["auto", "none"]), runId], { error: "Use auto, none or a workflow run's id." }),
  },
  "baseline-path": {
    description: "Local paths of one baseline run to use instead, one a line.",
    schema: lines,
  },
  config: {
    description: "The config's path in the repository. Without a checkout it is read through the API.",
    default: DEFAULT_GATE.config,
    schema: text,
  },
  "config-from": {
    description:
      "With `base`, a pull request must pass under its base's config and under its own. With `head`, its own decides.",
    default: "base",
    schema: choice("base", "head"),
  },
  "accept-label": {
    description:
      "Applied after the last push, this label lets the pull request's own config decide, and turns removed tasks and a changed grader or environment into warnings.",
    default: "gate-change-accepted",
    schema: text,
  },
  stage: {
    description:
      "Decide a promotion to this stage. `artifacts`, `path` and `run-id` then name the release's eval results, and the step fails unless the decision is `promote`.",
    schema: text,
  },
  watch: {
    description: "With `stage`: the traffic ran in that stage itself, and `promote` means that it may stay there.",
    default: "false",
    schema: flag,
  },
  "release-commit": {
    description: "With `stage`: the full SHA of the commit whose evals are the release. By default the workflow's own.",
    schema: text.regex(/^([0-9a-f]{40}|[0-9a-f]{64})?$/, "Give a commit's full SHA."),
  },
  "live-path": {
    description: "With `stage`: local paths of all the canary's traces since the stage before began, one a line.",
    schema: lines,
  },
  "control-path": {
    description: "With `stage`: local paths of the control's traces over the same time, one a line.",
    schema: lines,
  },
  "drill-path": {
    description: "With `stage`: local paths of the records of rollback drills, one a line.",
    schema: lines,
  },
  name: {
    description:
      "Names the commit status, the check run and the comment, so that one repository can gate several agents.",
    default: DEFAULT_GATE.name,
    schema: text.max(100, "Use at most 100 characters."),
  },
  comment: {
    description: "When to comment on the pull request: `always`, `on-problem` or `never`.",
    default: "always",
    schema: choice("always", "on-problem", "never"),
  },
  status: {
    description: "Whether to set a commit status.",
    default: "true",
    schema: flag,
  },
  "check-run": {
    description: "Whether to create a check run, with annotations on the config.",
    default: "false",
    schema: flag,
  },
  "upload-report": {
    description: "Whether to upload the HTML report as an artifact, and link it from the comment and the summary.",
    default: "true",
    schema: flag,
  },
  advisory: {
    description: "Report the true verdict, but let the step and the status succeed. It has no effect with `stage`.",
    default: "false",
    schema: flag,
  },
  token: {
    description: "The token for GitHub's API.",
    default: "${{ github.token }}",
    schema: text.min(1, "Leave it out to use the workflow's own token."),
  },
} as const satisfies Record<string, Input>;

export const OUTPUTS = {
  verdict: "`pass`, `fail` or `inconclusive`; `error` when the gate could not run.",
  decision: "With `stage`: `promote`, `hold` or `rollback`. It is `hold` when the gate could not run.",
  bundle: "The digest of the bundle that was gated; empty when none is known.",
  "rollback-to": "On `rollback`, the whole bundle to restore, as JSON; empty when the evidence names none.",
  "regression-cases": "With `stage`: the path of the live trials that broke a rule, redacted; empty when none did.",
  rerun: "`true` when `statistics.confirm` asks for one more run of the whole suite.",
  next: "Under `statistics.adaptive`, how many more trials the gate asks for. The JSON report lists them.",
  "report-json": "The path of the report as JSON; empty when the gate could not run.",
  "report-markdown": "The path of the whole report as Markdown.",
  "report-html": "The path of the HTML report, with plots and trajectories; empty when the gate could not run.",
  "report-url": "The address of the uploaded HTML report; empty when it was not uploaded.",
} as const;

const PROMOTION_INPUTS = ["release-commit", "live-path", "control-path", "drill-path"] as const;

export type Inputs = { readonly [Name in keyof typeof INPUTS]: z.output<(typeof INPUTS)[Name]["schema"]> };

export function resultsFilter(inputs: Inputs): NameFilter {
  return nameFilter(inputs.artifacts, inputs["rerun-artifacts"]);
}

/** Reads and checks every input. `read` gives the empty string for one that is not set. */
export function parseInputs(read: (name: string) => string): Inputs {
  const entries = Object.entries<Input>(INPUTS).map(([name, input]) => {
    // Only the runner can fill in the token's default.
    const value = read(name) || (name === "token" ? "" : (input.default ?? ""));
    const { data, error } = input.schema.safeParse(value);
    if (error) throw new GateError("usage", `The input "${name}" cannot be "${value}". ${error.issues[0]?.message}`);
    return [name, data];
  });
  const inputs = Object.fromEntries(entries) as Inputs;
  if (inputs.artifacts.length === 0) throw new GateError("usage", 'The input "artifacts" needs a pattern.');
  if (inputs["baseline-path"].length > 0 && typeof inputs.baseline === "number") {
    throw new GateError("usage", 'The inputs "baseline" and "baseline-path" both name a baseline. Keep one.');
  }
  // An empty `stage`, as from an unset variable, must not let a merge gate's pass stand for a promotion.
  const stray = PROMOTION_INPUTS.find((name) => inputs[name].length > 0) ?? (inputs.watch ? "watch" : undefined);
  if (stray && !inputs.stage) throw new GateError("usage", `The input "${stray}" is for promotions. Set "stage" too.`);
  if (inputs["release-commit"] && (inputs["run-id"] !== undefined || inputs.path.length > 0)) {
    throw new GateError("usage", 'The input "release-commit" names the release, as "run-id" and "path" do. Keep one.');
  }
  // A deploy job that forgets its `if:` is stopped only by this step's failure.
  return inputs.stage ? { ...inputs, advisory: false } : inputs;
}
