import { GateError } from "../model/error.ts";
import { EXIT_CODES } from "../model/report.ts";
import { renderJunit } from "../report/junit.ts";
import { renderMarkdown } from "../report/markdown.ts";
import { renderTerminal } from "../report/terminal.ts";
import { evaluateIn } from "../evaluate.ts";
import { fileIdentity, jsonDocument, jsonLine } from "../io/output.ts";
import { statOf } from "../io/stat.ts";
import { openCheckout } from "../pipeline/checkout.ts";
import { openFetched } from "../pipeline/fetched.ts";
import type { EvaluateOptions } from "../pipeline/options.ts";
import { type Command, parseCommandLine, threadsFrom } from "./command.ts";
import { printReport, refuseToOverwrite, writeTargets } from "./outputs.ts";
import { showProgress } from "./progress.ts";
import { holdsHistory, refuseToLoseRuns } from "./stored-history.ts";

/** `run` takes these too. */
export const CHECK_OPTIONS = {
  baseline: { type: "string", multiple: true },
  "baseline-path": { type: "string", multiple: true },
  history: { type: "string" },
  "history-out": { type: "string" },
  commit: { type: "string" },
  full: { type: "boolean" },
  config: { type: "string" },
  "accept-changes": { type: "boolean" },
  rerun: { type: "string", multiple: true },
  threads: { type: "string" },
  json: { type: "string" },
  trials: { type: "string" },
  markdown: { type: "string" },
  html: { type: "string" },
  junit: { type: "string" },
} as const;

export const CHECK_OPTIONS_HELP = `  --baseline <path>   One run of the base branch. Repeat it, newest first, for up to 30. Or a folder that fetch wrote
  --baseline-path <path>  One of several paths that together are the newest baseline run. Repeat it for each
  --history <file>    The past runs that a history file remembers, besides any --baseline
  --history-out <file>  Write that history with this run added. Without --history, add to this file
  --commit <sha>      The commit that this run tested, for the history to name it and tell it from others
  --full              Accept only a full run, under statistics.adaptive. --history-out implies it
  --config <file>     The config (default: trajectory-gate.yml, if there is one)
  --accept-changes    Removed tasks and a changed grader or environment are intended
  --rerun <path>      The confirming second run, under statistics.confirm
  --threads <n>       The most threads to grade on (default: 2, or 1 on one core)
  --json <file>       Write the report as JSON
  --trials <file>     Write a line of JSON for each trial
  --markdown <file>   Write the report as Markdown
  --html <file>       Write one page, with plots and a viewer of trajectories
  --junit <file>      Write the checks as JUnit XML

"-" as an output file is standard output, and then nothing else goes there.
Exits 0 for pass, 1 for fail, 2 for inconclusive, and 3 when it cannot run.
`;

export const check: Command = {
  help: `Usage: trajectory-gate check <path>... [options]

Gates eval results. A path is a file, folder, glob or zip.

${CHECK_OPTIONS_HELP}`,
  async run(args) {
    const { values, positionals: paths } = parseCommandLine(args, CHECK_OPTIONS);
    if (paths.length === 0) throw new GateError("usage", "Name the results to check: trajectory-gate check <path>...");
    return (await prepareCheck(paths, values)).finish();
  },
};

type Values = ReturnType<typeof parseCommandLine<typeof CHECK_OPTIONS>>["values"];

/** Loads the config and refuses bad options. `finish` then gates the results, writes the outputs and gives the exit code. */
export async function prepareCheck(paths: readonly string[], values: Values) {
  const baselines = [...(values["baseline-path"] ? [values["baseline-path"]] : []), ...(values.baseline ?? [])];
  const { rerun = [], json, trials, markdown, html, junit } = values;
  const threads = threadsFrom(values.threads);
  const targets = { report: json, trials, markdown, html, junit, history: values["history-out"] };
  const checkout = await openCheckout(values.config);
  const stored = targets.history !== undefined && holdsHistory(targets.history) ? targets.history : undefined;
  // A fetched folder brings its own history.
  const history = values.history ?? (stored && !openFetched(checkout.cwd, baselines.flat()) ? stored : undefined);
  const updates =
    history !== undefined && targets.history !== undefined && fileIdentity(history) === fileIdentity(targets.history);
  const inputs = [...paths, ...baselines.flat(), ...rerun];
  await refuseToOverwrite(targets, {
    checkout,
    paths: inputs,
    files: history === undefined || updates ? inputs : [...inputs, history],
  });

  const options: EvaluateOptions = {
    paths,
    baselines,
    rerun,
    // The first run of all starts the file that it is told to keep up.
    history: updates && !statOf(history)?.size ? undefined : history,
    commit: values.commit,
    full: values.full,
    config: values.config,
    acceptChanges: values["accept-changes"],
    threads,
  };

  async function finish({ keepsHistory = true } = {}): Promise<number> {
    const lines: string[] = [];
    let [page, remembered] = ["", ""];
    const progress = showProgress();
    const report = await evaluateIn(checkout, {
      ...options,
      onHistory: targets.history === undefined ? undefined : (text) => (remembered = text),
      onTrial: trials === undefined ? undefined : (trial) => lines.push(jsonLine(trial)),
      onHtml: html === undefined ? undefined : (made) => (page = made),
      onProgress: progress.tick,
    }).finally(progress.done);
    const written = { ...targets, history: keepsHistory ? targets.history : undefined };
    if (written.history !== undefined && !updates) await refuseToLoseRuns(written.history, remembered);
    await writeTargets(written, {
      report: () => jsonDocument(report),
      trials: () => lines,
      markdown: () => [renderMarkdown(report)],
      html: () => [page],
      history: () => [remembered],
      junit: () => [renderJunit(report)],
    });
    printReport(targets, (options) => renderTerminal(report, options));
    return EXIT_CODES[report.verdict];
  }
  return { checkout, options, targets, finish };
}
