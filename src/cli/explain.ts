import { GateError } from "../model/error.ts";
import { explanationOf } from "../report/explanation.ts";
import { storyAsTerminal } from "../report/terminal.ts";
import { viewProblems, viewTask } from "../pipeline/explain.ts";
import { type Command, parseCommandLine } from "./command.ts";

export const explain: Command = {
  help: `Usage: trajectory-gate explain <path>... --task <id> [options]

Prints one trajectory, step by step and redacted, with each finding under its step.
Without --task, it lists what cannot be read, and names held-out files.

  --task <id>         The task: its id, or suite/id
  --trial <n>         Which of its trials (default: one that broke a rule, else one that did not pass)
  --baseline <path>   Align it with the baseline's most similar trial of the task, a passing one if there is one
  --config <file>     The config (default: trajectory-gate.yml, if there is one)
  --reveal            Show the steps as they were recorded, secrets included. Not for a CI log

Exits 0 whatever the trial's verdict, and 3 when there is no such trial.
`,
  async run(args) {
    const { values, positionals: paths } = parseCommandLine(args, {
      task: { type: "string" },
      trial: { type: "string" },
      baseline: { type: "string" },
      config: { type: "string" },
      reveal: { type: "boolean", default: false },
    });
    if (paths.length === 0 || values.task === undefined) {
      const problems = paths.length > 0 ? await viewProblems(paths, values.config) : [];
      const usage = "Name the results and a task: trajectory-gate explain <path>... --task <id>";
      throw new GateError("usage", [...problems, usage].join("\n"));
    }
    const { task, trial, config, reveal } = values;
    const query = { paths, task, trial, config, reveal, baseline: values.baseline };
    const { explained, baseline, others } = await viewTask(query);
    const named = others.slice(0, 20).map((one) => `${one.trial} (${one.verdict})`);
    const footer =
      named.length > 0 ? [{ kind: "footer" as const, text: `Other trials, for --trial: ${named.join(", ")}.` }] : [];
    const colour = process.stdout.isTTY && process.stdout.hasColors();
    process.stdout.write(storyAsTerminal(() => [...explanationOf(explained, baseline), ...footer], { colour }));
    return 0;
  },
};
