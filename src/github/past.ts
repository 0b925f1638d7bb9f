import type { Config } from "../config/config.ts";
import { gradeRuns, historyAfter, withEvidence } from "../evaluate.ts";
import type { RunInput } from "../evidence/evidence.ts";
import type { History, Origin } from "../history/past-run.ts";
import { dayOf } from "../model/days.ts";
import { type Download, fetchRun } from "./artifact-runs.ts";
import { BaseRuns, type Lineage, type Wanted } from "./base-runs.ts";
import { type BaselineRun, type BaselineSearch, findBaselines } from "./baseline.ts";
import type { GitHub } from "./client.ts";
import { findHistory, type HistorySearch } from "./history.ts";
import type { WorkflowRun } from "./runs.ts";

// The Action and `fetch` both come through here, so that an eval job plans its trials on what the gate job will see.

export interface PastRequest extends Lineage, Wanted {
  /** The change's own config, and the base's where that differs. */
  readonly configs: { readonly head: Config; readonly base?: Config };
  readonly download: Download;
  /** How many more runs may be looked into for a history, or to rebuild one. */
  readonly furtherRuns: number;
  /** Says how to replace expired results of this run. */
  readonly refresh: (run: WorkflowRun) => string;
}

/** What the base branch's runs say. */
export interface Past extends HistorySearch {
  readonly search: BaselineSearch;
  /** In the order of `search.found`. */
  readonly baselines: readonly RunInput[];
  /** The kept history, with the runs of the gap added. */
  readonly history: History | undefined;
}

/** For any run but one that keeps the history. */
export const FURTHER_RUNS = 5;

export function originOf({ id, sha, createdMs }: WorkflowRun): Origin {
  return { run: String(id), commit: sha, at: new Date(createdMs).toISOString() };
}

export async function gatherPast(github: GitHub, request: PastRequest): Promise<Past> {
  const { configs, download, refresh } = request;
  const { runs, search } = await searchBase(github, request);
  const fetch = ({ run, artifacts }: BaselineRun) => fetchRun(download, `run ${run.id}`, artifacts, refresh(run));
  const [baselines, found] = await Promise.all([
    Promise.all(search.found.map(fetch)),
    findHistory(runs, search, request),
  ]);

  let history = found.kept?.history;
  const gap = await Promise.all(found.gap.map(async (entry) => ({ run: entry.run, candidate: await fetch(entry) })));
  // One at a time and oldest first, as each would have added itself, under the config that the base has.
  for (const { run, candidate } of gap.toReversed()) {
    const inputs = { candidate: { ...candidate, baseline: true }, baselines: [] };
    const graded = await withEvidence(".", (open) => gradeRuns(open, inputs, configs.base ?? configs.head));
    history = historyAfter(graded, { history, today: dayOf(Date.now()) }, originOf(run));
  }
  return { ...found, search, baselines, history };
}

/**
 * The gate replays an adaptive run's plan, so it needs the past that the eval job fetched. A run of the base that
 * ended in between would change that. So only those that had ended when the gated run began count, if there are any.
 */
async function searchBase(github: GitHub, request: PastRequest) {
  const { current, configs } = request;
  const among = async (runs: BaseRuns) => ({ runs, search: await findBaselines(runs, request) });
  if (current && configs.head.statistics.adaptive) {
    const settled = await among(new BaseRuns(github, { ...request, endedByMs: current.createdMs }));
    if (settled.search.found.length > 0) return settled;
  }
  return among(new BaseRuns(github, request));
}
