import { constants } from "node:os";
import { resolve } from "node:path";
import { GateError } from "../model/error.ts";
import { isWithin } from "../model/paths.ts";
import { printable, quote } from "../model/text.ts";
import { openFetched } from "../pipeline/fetched.ts";
import { runRounds } from "../rounds/drive.ts";
import { OutFolder } from "../rounds/folder.ts";
import { Interrupted } from "../rounds/processes.ts";
import { CHECK_OPTIONS, CHECK_OPTIONS_HELP, prepareCheck } from "./check.ts";
import { type Command, parseCommandLine } from "./command.ts";

const USAGE = "trajectory-gate run --out <folder> [options] -- <command>";

export const run: Command = {
  help: `Usage: ${USAGE}

Calls your eval harness, round by round, for the trials that the verdict needs, and then checks the folder.
Run it again after an interruption, and it goes on where it stopped. The command gets these variables:

  TRAJECTORY_GATE_PLAN   A JSON file that lists the trials to run, each {suite, task_id, trial}
  TRAJECTORY_GATE_OUT    A new, empty folder for their results

  --out <folder>      Where all the results are kept
  --concurrency <n>   Call the command once a trial, n at a time. It then also gets TRAJECTORY_GATE_TASK_ID,
                      TRAJECTORY_GATE_SUITE and TRAJECTORY_GATE_TRIAL
${CHECK_OPTIONS_HELP}`,
  async run(args) {
    const { out, concurrency, values, command } = readArguments(args);
    const { checkout, options, targets, finish } = await prepareCheck([out], values);
    const baselines = options.baselines?.flat() ?? [];
    refuseOverlap(out, baselines);
    const full = options.full === true || targets.history !== undefined;
    const mayEndEarly = checkout.config.statistics.adaptive === true && !full;
    const stopsAtViolation = mayEndEarly && !openFetched(checkout.cwd, baselines)?.full;

    const folder = new OutFolder(out);
    try {
      const harness = { checkout, out: folder, command, concurrency, stopsAtViolation, say };
      const ownFiles = Object.values(targets).filter((target) => target !== undefined);
      const whyStopped = await runRounds(harness, { ...options, full }, ownFiles);
      if (whyStopped !== undefined) say(whyStopped);
      // Once it is resumed, a run that stopped short would be in the history twice.
      return await finish({ keepsHistory: whyStopped === undefined });
    } catch (error) {
      if (!(error instanceof Interrupted)) throw error;
      say(`${error.message} Run this again to go on: no trial that has a result is repeated.`);
      return 128 + constants.signals[error.signal];
    } finally {
      folder.close();
    }
  },
};

function readArguments(args: string[]) {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const command = args.slice(end + 1);
  if (!command[0]) throw new GateError("usage", `Put your harness's command after "--": ${USAGE}`);
  const own = { out: { type: "string" }, concurrency: { type: "string" } } as const;
  const { values, positionals } = parseCommandLine(args.slice(0, end), { ...CHECK_OPTIONS, ...own });
  const { out, concurrency } = values;
  if (positionals.length > 0) throw new GateError("usage", `${quote(positionals[0]!)} is no option. Write: ${USAGE}`);
  if (!out) throw new GateError("usage", `Say where the results go: ${USAGE}`);
  if (concurrency !== undefined && !/^[1-9]\d{0,2}$/.test(concurrency))
    throw new GateError("usage", "--concurrency takes a number from 1 to 999.");
  return { out, concurrency: concurrency === undefined ? undefined : Number(concurrency), values, command };
}

/** All that is in the folder counts as this run's results. */
function refuseOverlap(out: string, baselines: readonly string[]): void {
  const overlaps = baselines.some((path) => isWithin(out, resolve(path)) || isWithin(path, resolve(out)));
  if (!overlaps && !isWithin(out, process.cwd())) return;
  const other = overlaps ? "a baseline" : "the working directory";
  throw new GateError("usage", `this overlaps with ${other}. Give the results a folder of their own.`, { file: out });
}

function say(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}
