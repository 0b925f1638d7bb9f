import { historyAfter, type GateSettings, type GradedRuns } from "../evaluate.ts";
import { GitHubError } from "../github/failure.ts";
import { HISTORY_FILE } from "../github/history.ts";
import { originOf, type Past } from "../github/past.ts";
import { startedByWriter } from "../github/runs.ts";
import { historyText } from "../history/file.ts";
import { counted } from "../model/text.ts";
import type { Job } from "./job.ts";
import { artifactService, keep } from "./uploads.ts";

/** Only a trusted run that gates its own results keeps the history: no other run's uploads are ever read for one. */
export async function keepsHistory({ inputs, subject, trigger, runId, run }: Job): Promise<boolean> {
  const own = await run;
  const isOwnRun = runId === trigger.runId && trigger.branch !== null && !(own instanceof GitHubError);
  return isOwnRun && startedByWriter(own) && !subject.proposed && !inputs.stage && artifactService() !== undefined;
}

/** Uploads the history with this run added, whatever its verdict. `past` is undefined on the gate's first run. */
export async function keepHistory(
  job: Job,
  graded: GradedRuns,
  settings: Pick<GateSettings, "history" | "baselineOrigins" | "today">,
  past: Past | undefined,
  accepted: boolean,
): Promise<void> {
  const run = await job.run;
  // A shorter history would hide the whole one, which the next run may reach again.
  if (run instanceof GitHubError || (past?.hadOutage && !past.kept)) return;
  const history = historyAfter(graded, settings, originOf(run), accepted);
  if (history.runs.length > 0)
    await keep(job, "history", { file: HISTORY_FILE, bytes: Buffer.from(historyText(history)) });
}

export function historyNotes({ kept, gap, hadOutage, baselines }: Past): string[] {
  if (kept || (gap.length === 0 && !hadOutage)) return [];
  const runs = counted(gap.length + baselines.length, "earlier run");
  return [
    hadOutage
      ? `The history could not be read from GitHub, so only ${runs} counted. Re-run the gate job to use all of it.`
      : `No history was found, so it was rebuilt from ${runs}.`,
  ];
}
