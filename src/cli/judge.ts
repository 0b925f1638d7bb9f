import { existsSync, rmSync, statSync } from "node:fs";
import type { Config } from "../config/config.ts";
import { holdsReviews, reviewQueue } from "../judge/review-queue.ts";
import { Asker } from "../judge/asker.ts";
import { endpointOf } from "../judge/endpoints.ts";
import { formatLocation, GateError } from "../model/error.ts";
import { EXIT_CODES } from "../model/report.ts";
import { counted, quote } from "../model/text.ts";
import { judgeTrials } from "../judge/score-trials.ts";
import { openCheckout } from "../pipeline/checkout.ts";
import { readText } from "../config/load.ts";
import { readTrialsToJudge } from "../judge/trials-to-judge.ts";
import { type Command, parseCommandLine } from "./command.ts";
import { describePlan, explainUnknowns, progressLines, say, summarise } from "./judge-summary.ts";
import { jsonLine, STANDARD_OUTPUT } from "../io/output.ts";
import { refuseToOverwrite, writeTargets } from "./outputs.ts";

const OPTIONS = {
  out: { type: "string" },
  config: { type: "string" },
  review: { type: "string" },
  probe: { type: "string", default: "0" },
  "max-requests": { type: "string", default: "2000" },
  "max-tokens": { type: "string" },
  "dry-run": { type: "boolean", default: false },
  concurrency: { type: "string", default: "4" },
  timeout: { type: "string", default: "120" },
  retries: { type: "string", default: "3" },
  cache: { type: "string", default: ".trajectory-gate-cache" },
  "retry-unknown": { type: "boolean", default: false },
} as const;

type NumberOption = "probe" | "max-requests" | "max-tokens" | "concurrency" | "timeout" | "retries";

export const judge: Command = {
  help: `Usage: trajectory-gate judge <path>... --out <file> [options]

Runs the config's model graders, and writes their scores as an overlay. Gate it together with the results.
It calls chat completions at OPENAI_BASE_URL (by default OpenAI's), with OPENAI_API_KEY. A grader with
"endpoint: name" uses TRAJECTORY_GATE_NAME_BASE_URL and TRAJECTORY_GATE_NAME_API_KEY.

  --out <file>          Where to write the overlay; "-" is standard output
  --config <file>       The config (default: trajectory-gate.yml)
  --review <file>       Write a CSV of the trials that need a person
  --probe <n>           Judge n trials again in other words, and count the verdicts that flip
  --max-requests <n>    Send no more than this, not counting retries (default: ${OPTIONS["max-requests"].default})
  --max-tokens <n>      Send no request that would take the run past this many tokens
  --dry-run             Say how many requests and tokens it would take, and send nothing
  --concurrency <n>     Requests at a time (default: ${OPTIONS.concurrency.default})
  --timeout <seconds>   For each attempt (default: ${OPTIONS.timeout.default})
  --retries <n>         After a rate limit, a server error or a timeout (default: ${OPTIONS.retries.default})
  --cache <folder>      Where answers are kept (default: ${OPTIONS.cache.default})
  --retry-unknown       Ask again where the cached answer is unknown

Exits 0 whatever the scores are, 2 when some results cannot be read, and 3 when it cannot run.
`,
  async run(args) {
    const { values, positionals: paths } = parseCommandLine(args, OPTIONS);
    const { out, review, "dry-run": dryRun } = values;
    if (paths.length === 0) throw usage("Name the results to judge: trajectory-gate judge <path>... --out <file>");
    const number = (name: NumberOption, least: number, digits = 6) => {
      const given = values[name];
      if (given === undefined) return Infinity;
      if (/^\d+$/.test(given) && given.length <= digits && Number(given) >= least) return Number(given);
      throw usage(`--${name} needs a whole number from ${least} to ${"9".repeat(digits)}.`);
    };
    const probed = number("probe", 0);
    const limits = {
      maxRequests: number("max-requests", 0),
      maxTokens: number("max-tokens", 0, 12),
      concurrency: number("concurrency", 1),
      timeoutMs: number("timeout", 1) * 1000,
      retries: number("retries", 0),
    };
    const checkout = await openCheckout(values.config);
    const { config, project, cwd } = checkout;
    if (!dryRun) checkOutputs(config, out, review);
    const endpoints = new Map(
      Object.entries(config.graders ?? {})
        .filter(([, { model }]) => model !== undefined)
        .map(([name, options]) => [name, endpointOf(name, options, process.env)]),
    );
    const outputs = [out, review]
      .filter((target) => target !== undefined)
      .filter((target) => target !== STANDARD_OUTPUT && existsSync(target));
    if (
      review !== undefined &&
      statSync(review, { throwIfNoEntry: false })?.isFile() &&
      holdsReviews((await readText(project, review)) ?? "")
    )
      throw new GateError("usage", "this is not an untouched review queue. Write to another file.", { file: review });
    // Earlier scores may be among the paths, as in `results/*`: they are passed over, and replaced.
    await refuseToOverwrite({ scores: out, review }, { checkout, paths, files: [] });

    const { trials, problems } = await readTrialsToJudge(paths, outputs, config, cwd);
    for (const problem of problems) say(`${quote(formatLocation(problem))} ${problem.message}. ${problem.action}`);
    if (trials.length === 0) return EXIT_CODES.inconclusive;

    const asker = new Asker({
      ...limits,
      endpoints,
      dryRun,
      cacheFolder: values.cache,
      retryUnknown: values["retry-unknown"],
      onProgress: dryRun ? undefined : progressLines(),
    });
    const judged = await judgeTrials(trials, config, (grader) => asker.askFor(grader), probed);
    const fault = asker.setupFault();
    // Nothing is written, so that a missing key cannot replace good scores with unknowns.
    if (fault) {
      const { key, url } = endpoints.get(fault.grader)!.variables;
      throw usage(`${fault.error}\nCheck ${key}, ${url}, and the model and parameters of ${quote(fault.grader)}.`);
    }
    if (dryRun) process.stdout.write(describePlan(asker.tally, limits));
    else if (out !== undefined) {
      await writeTargets({ scores: out }, { scores: () => judged.overlay.map(jsonLine) });
      summarise(judged, asker.tally);
    }
    for (const [grader, answers] of judged.answers) for (const line of explainUnknowns(grader, answers)) say(line);
    if (review !== undefined && !dryRun) await writeQueue(review, reviewQueue(judged.trials, config));
    return problems.length > 0 ? EXIT_CODES.inconclusive : 0;
  },
};

async function writeQueue(file: string, { csv, trials }: ReturnType<typeof reviewQueue>): Promise<void> {
  if (trials > 0) await writeTargets({ review: file }, { review: () => [csv] });
  // The gate would read a table with no rows as cut off. The earlier queue holds no reviews, so it can go.
  else if (file !== STANDARD_OUTPUT && statSync(file, { throwIfNoEntry: false })?.isFile()) rmSync(file);
  say(
    trials > 0
      ? `${counted(trials, "trial needs", "trials need")} review, in ${quote(file)}.`
      : "No trial needs review.",
  );
}

function usage(message: string): GateError {
  return new GateError("usage", message);
}

/** Without a model grader, there is only a review queue to write. */
function checkOutputs(config: Config, out: string | undefined, review: string | undefined): void {
  const graders = Object.values(config.graders ?? {});
  const hasModel = graders.some(({ model }) => model !== undefined);
  if (hasModel && !out) throw usage("Say where to write the scores: --out results/scores.jsonl");
  if (!hasModel && (out !== undefined || review === undefined))
    throw usage("The config has no grader with a `model`. Add one under `graders`, or pass only --review.");
}
