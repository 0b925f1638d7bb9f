import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import * as core from "@actions/core";
import { jsonDocument, jsonLine, writeOutputs } from "../io/output.ts";
import { messageOf } from "../model/error.ts";
import { DECISION_EXIT_CODES } from "../model/promotion.ts";
import { blocks, EXIT_CODES } from "../model/report.ts";
import { printable, shorten } from "../model/text.ts";
import { redactAll } from "../redact/outputs.ts";
import { storyAsTerminal } from "../report/terminal.ts";
import { htmlReport } from "../pipeline/html-report.ts";
import type { OUTPUTS } from "./inputs.ts";
import { headlineOf, markdownOf, storyFor, verdictOf, type Outcome } from "./outcome.ts";

/** The runner drops a summary over 1 MiB. */
const SUMMARY_BYTES = 1_000_000;

/** The runner shows ten of a level for a step, and the headline is one. */
const MOST_ANNOTATIONS = 9;

export interface StepOptions {
  readonly title: string | undefined;
  readonly advisory: boolean;
  /** Whether a promotion was asked for. */
  readonly staged: boolean;
  /** Where the report's files go. */
  readonly tempRoot: string;
}

/** Gives the runner the outputs, the job summary, the log and the exit code. None of it needs a token. */
export async function finishStep(outcome: Outcome, options: StepOptions): Promise<void> {
  const { title, advisory, staged, tempRoot } = options;
  const verdict = verdictOf(outcome);
  const report = "report" in outcome ? outcome.report : undefined;
  const promotion = "report" in outcome ? outcome.promotion : undefined;
  const code = promotion ? DECISION_EXIT_CODES[promotion.decision] : EXIT_CODES[verdict];
  process.exitCode = advisory ? EXIT_CODES.pass : code;
  const cases = (promotion?.cases ?? []).map(jsonLine);

  const folder = await mkdtemp(join(tempRoot, "trajectory-gate-report-"));
  const outputs: Record<keyof typeof OUTPUTS, string> = {
    verdict,
    decision: promotion?.decision ?? (staged ? "hold" : ""),
    bundle: (promotion?.release ?? report?.candidate)?.bundle_digest ?? "",
    "rollback-to": promotion?.rollback_to ? JSON.stringify(promotion.rollback_to.bundle) : "",
    "regression-cases": cases.length > 0 ? join(folder, "regression-cases.jsonl") : "",
    rerun: String(report?.rerun ?? false),
    "report-json": report ? join(folder, "report.json") : "",
    "report-markdown": join(folder, "report.md"),
    "report-html": report ? join(folder, "report.html") : "",
  };
  const markdown = markdownOf(outcome, { maxBytes: SUMMARY_BYTES, title, advisory });
  const files = [
    { target: outputs["report-markdown"], pieces: [markdown] },
    { target: outputs["report-json"], pieces: jsonDocument(report) },
    { target: outputs["regression-cases"], pieces: cases },
  ];
  await writeOutputs(files.filter(({ target }) => target !== ""));
  if ("report" in outcome) {
    // It reads the results again, and trouble with that must not cost the verdict.
    await htmlReport(outcome.report, storyFor(outcome), outcome.sources)
      .then((html) => writeOutputs([{ target: outputs["report-html"], pieces: [html] }]))
      .catch((error: unknown) => {
        outputs["report-html"] = "";
        warn(`Could not write the HTML report: ${messageOf(error)}`);
      });
  }
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);

  await core.summary
    .addRaw(markdown, true)
    .write()
    .catch((error: unknown) => warn(`Could not write the job summary: ${messageOf(error)}`));
  if ("report" in outcome) core.info(storyAsTerminal(storyFor(outcome), { colour: true }));
  if (verdict !== "pass") (advisory ? core.warning : core.error)(printable(headlineOf(outcome)), { title });
  for (const check of (report?.checks ?? []).filter((one) => blocks(one) && one.location).slice(0, MOST_ANNOTATIONS)) {
    const { file, line } = check.location!;
    const message = printable(shorten([check.reason, check.action].filter(Boolean).join(" "), 4000));
    (advisory ? core.warning : core.error)(message, { title: printable(check.name), file, startLine: line });
  }
}

export function warn(message: string): void {
  core.warning(printable(redactAll(message)));
}
