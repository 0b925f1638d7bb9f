import { mkdtemp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as core from "@actions/core";
import { messageOf } from "../model/error.ts";
import { EXIT_CODES } from "../model/report.ts";
import { printable } from "../model/text.ts";
import { renderTerminal } from "../report/terminal.ts";
import type { OUTPUTS } from "./inputs.ts";
import { headlineOf, markdownOf, verdictOf, type Outcome } from "./outcome.ts";

/** The runner drops a summary over 1 MiB. */
const SUMMARY_BYTES = 1_000_000;

export interface StepOptions {
  readonly title: string | undefined;
  readonly advisory: boolean;
  /** Where the report's files go. */
  readonly tempRoot: string;
}

/** Gives the runner the outputs, the job summary, the log and the exit code. None of it needs a token. */
export async function finishStep(outcome: Outcome, { title, advisory, tempRoot }: StepOptions): Promise<void> {
  const verdict = verdictOf(outcome);
  const report = "report" in outcome ? outcome.report : undefined;
  process.exitCode = advisory ? EXIT_CODES.pass : EXIT_CODES[verdict];

  const folder = await mkdtemp(join(tempRoot, "trajectory-gate-report-"));
  const outputs: Record<keyof typeof OUTPUTS, string> = {
    verdict,
    bundle: report?.candidate.bundle_digest ?? "",
    rerun: String(report?.rerun ?? false),
    "report-json": report ? join(folder, "report.json") : "",
    "report-markdown": join(folder, "report.md"),
  };
  const markdown = markdownOf(outcome, { maxBytes: SUMMARY_BYTES, title, advisory });
  await writeFile(outputs["report-markdown"], markdown);
  if (report) await writeFile(outputs["report-json"], `${JSON.stringify(report, null, 2)}\n`);
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);

  await core.summary
    .addRaw(markdown, true)
    .write()
    .catch((error: unknown) => core.warning(printable(`Could not write the job summary: ${messageOf(error)}`)));
  if (report) core.info(renderTerminal(report, { colour: true }));
  if (verdict !== "pass") (advisory ? core.warning : core.error)(printable(headlineOf(outcome)), { title });
}
