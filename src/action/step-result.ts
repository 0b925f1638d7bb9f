import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import * as core from "@actions/core";
import { jsonDocument, jsonLine, writeOutputs } from "../io/output.ts";
import { messageOf } from "../model/error.ts";
import { DECISION_EXIT_CODES } from "../model/promotion.ts";
import { blocks, EXIT_CODES } from "../model/report.ts";
import { printable, shorten } from "../model/text.ts";
import { storyAsTerminal } from "../report/terminal.ts";
import { htmlReport } from "../pipeline/html-report.ts";
import type { OUTPUTS } from "./inputs.ts";
import type { Setting } from "./job.ts";
import { warn } from "./log.ts";
import { headlineOf, markdownOf, storyFor, verdictOf, type Outcome, type Reported } from "./outcome.ts";
import { keep } from "./uploads.ts";

/** The runner drops a summary over 1 MiB. */
const SUMMARY_BYTES = 1_000_000;

/** The runner shows ten of a level for a step, and the headline is one. */
const MOST_ANNOTATIONS = 9;

export interface StepOptions {
  /** Undefined when the inputs are invalid. */
  readonly setting: Setting | undefined;
  /** Whether a promotion was asked for. */
  readonly staged: boolean;
  /** Where the report's files go. */
  readonly tempRoot: string;
}

/**
 * Gives the runner the outputs, the job summary, the log and the exit code. None of it needs the `token` input.
 * Resolves to the address of the uploaded HTML report, if there is one.
 */
export async function finishStep(outcome: Outcome, options: StepOptions): Promise<string | undefined> {
  const { setting, staged, tempRoot } = options;
  const { name: title, advisory = false } = setting?.inputs ?? {};
  const verdict = verdictOf(outcome);
  const report = "report" in outcome ? outcome.report : undefined;
  const promotion = "report" in outcome ? outcome.promotion : undefined;
  const code = promotion ? DECISION_EXIT_CODES[promotion.decision] : EXIT_CODES[verdict];
  process.exitCode = advisory ? EXIT_CODES.pass : code;
  const cases = (promotion?.cases ?? []).map(jsonLine);

  const folder = await mkdtemp(join(tempRoot, "trajectory-gate-report-"));
  const page = "report" in outcome ? await writePage(outcome, join(folder, "report.html"), setting) : undefined;
  const outputs: Record<keyof typeof OUTPUTS, string> = {
    verdict,
    decision: promotion?.decision ?? (staged ? "hold" : ""),
    bundle: (promotion?.release ?? report?.candidate)?.bundle_digest ?? "",
    "rollback-to": promotion?.rollback_to ? JSON.stringify(promotion.rollback_to.bundle) : "",
    "regression-cases": cases.length > 0 ? join(folder, "regression-cases.jsonl") : "",
    rerun: String(report?.rerun ?? false),
    next: String(report?.next.length ?? 0),
    "report-json": report ? join(folder, "report.json") : "",
    "report-markdown": join(folder, "report.md"),
    "report-html": page?.file ?? "",
    "report-url": page?.url ?? "",
  };
  const markdown = markdownOf(outcome, { maxBytes: SUMMARY_BYTES, title, advisory, reportUrl: page?.url });
  const files = [
    { target: outputs["report-markdown"], pieces: [markdown] },
    { target: outputs["report-json"], pieces: jsonDocument(report) },
    { target: outputs["regression-cases"], pieces: cases },
  ];
  await writeOutputs(files.filter(({ target }) => target !== ""));
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);

  await core.summary
    .addRaw(markdown, true)
    .write()
    .catch((error: unknown) => warn(`Could not write the job summary: ${messageOf(error)}`));
  if ("report" in outcome) core.info(storyAsTerminal(storyFor(outcome), { colour: true }));
  const annotate = advisory ? core.warning : core.error;
  if (verdict !== "pass") annotate(printable(headlineOf(outcome)), { title });
  const located = (report?.checks ?? []).filter((check) => blocks(check) && check.location && !check.follows);
  for (const check of located.slice(0, MOST_ANNOTATIONS)) {
    const { file, line } = check.location!;
    const message = printable(shorten([check.reason, check.action].filter(Boolean).join(" "), 4000));
    annotate(message, { title: printable(check.name), file, startLine: line });
  }
  return page?.url;
}

/** Making the page reads the results again, and trouble with that must not cost the verdict. */
async function writePage(outcome: Reported, file: string, setting: Setting | undefined) {
  let html: string;
  try {
    html = await htmlReport(outcome.report, storyFor(outcome), outcome.sources);
    await writeOutputs([{ target: file, pieces: [html] }]);
  } catch (error) {
    warn(`Could not write the HTML report: ${messageOf(error)}`);
    return undefined;
  }
  if (!setting?.inputs["upload-report"]) return { file };
  const { expiresMs = Infinity } = outcome;
  const expiry = expiresMs > Date.now() && expiresMs !== Infinity ? { expiresMs } : {};
  const upload = { file: "report.html", bytes: Buffer.from(html), isPage: true, ...expiry };
  return { file, url: await keep(setting, "report", upload) };
}
