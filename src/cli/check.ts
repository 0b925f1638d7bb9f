import { GateError } from "../model/error.ts";
import { EXIT_CODES } from "../model/report.ts";
import { renderJunit } from "../report/junit.ts";
import { renderMarkdown } from "../report/markdown.ts";
import { renderTerminal } from "../report/terminal.ts";
import { evaluate } from "../evaluate.ts";
import { type Command, parseCommandLine, threadsFrom } from "./command.ts";
import { distinctTargets, refuseToOverwrite, STANDARD_OUTPUT, writeOutput } from "../io/output.ts";
import { showProgress } from "./progress.ts";

export const check: Command = {
  help: `Usage: trajectory-gate check <path>... [options]

Gates eval results. A path is a file, folder, glob or zip.

  --baseline <path>   One baseline run. Repeat it, newest first, to pool runs of one bundle
  --config <file>     The config (default: trajectory-gate.yml, if there is one)
  --accept-changes    Removed tasks and a changed grader or environment are intended
  --rerun <path>      The confirming second run, under statistics.confirm
  --threads <n>       The most threads to grade on (default: one for each core, up to 4)
  --json <file>       Write the report as JSON
  --trials <file>     Write a line of JSON for each trial
  --markdown <file>   Write the report as Markdown
  --html <file>       Write one page, with plots and a viewer of trajectories
  --junit <file>      Write the checks as JUnit XML

"-" as an output file is standard output, and then nothing else goes there.
Exits 0 for pass, 1 for fail, 2 for inconclusive, and 3 when it cannot run.
`,
  async run(args) {
    const { values, positionals: paths } = parseCommandLine(args, {
      baseline: { type: "string", multiple: true },
      config: { type: "string" },
      "accept-changes": { type: "boolean" },
      rerun: { type: "string", multiple: true },
      threads: { type: "string" },
      json: { type: "string" },
      trials: { type: "string" },
      markdown: { type: "string" },
      html: { type: "string" },
      junit: { type: "string" },
    });
    if (paths.length === 0) throw new GateError("usage", "Name the results to check: trajectory-gate check <path>...");
    const targets = distinctTargets(values.json, values.trials, values.markdown, values.html, values.junit);

    const trials: string[] = [];
    let html = "";
    const progress = showProgress();
    const report = await evaluate({
      paths,
      baselines: values.baseline,
      rerun: values.rerun,
      config: values.config,
      acceptChanges: values["accept-changes"],
      onTrial: values.trials === undefined ? undefined : (trial) => trials.push(`${JSON.stringify(trial)}\n`),
      onHtml: values.html === undefined ? undefined : (page) => (html = page),
      threads: threadsFrom(values.threads),
      onProgress: progress.tick,
    }).finally(progress.done);
    refuseToOverwrite(targets, report, [...paths, ...(values.baseline ?? []), ...(values.rerun ?? [])]);
    if (values.json !== undefined) writeOutput(values.json, [`${JSON.stringify(report, null, 2)}\n`]);
    if (values.trials !== undefined) writeOutput(values.trials, trials);
    if (values.markdown !== undefined) writeOutput(values.markdown, [renderMarkdown(report)]);
    if (values.html !== undefined) writeOutput(values.html, [html]);
    if (values.junit !== undefined) writeOutput(values.junit, [renderJunit(report)]);

    const stream = targets.includes(STANDARD_OUTPUT) ? process.stderr : process.stdout;
    stream.write(renderTerminal(report, { colour: stream.isTTY && stream.hasColors() }));
    return EXIT_CODES[report.verdict];
  },
};
