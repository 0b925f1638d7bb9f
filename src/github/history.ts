// - Who writes it. A run that could be a baseline adds itself, whatever its verdict, and uploads the result. It must
//   gate its own results: a gate under `workflow_run`, or with `run-id` or `stage`, writes none.
// - Who reads it. The gate takes the history of the nearest run that could be its baseline. It looks at no other run's
//   uploads, so a pull request or a fork cannot plant one. This costs one request.
// - When it is lost or damaged. The gate takes an older one, and adds the runs since. With none, main's next run
//   rebuilds it from the results of the last 30 runs or so, up to 120 artifacts and 1 GiB. Until then each pull request
//   rebuilds a shorter one from five runs besides its four baselines, and says so. Each of those runs costs a request,
//   and one for each artifact.
// - How long it lasts. It has the repository's retention, so it outlives results that have a short `retention-days`.
//   Each run on main renews it.
import { Disk } from "../evidence/disk.ts";
import { zipEntries } from "../evidence/zip.ts";
import { Unreadable } from "../formats/unreadable.ts";
import { parseHistory } from "../history/file.ts";
import type { History } from "../history/past-run.ts";
import { sumOf } from "../model/collections.ts";
import { GateError } from "../model/error.ts";
import type { Download } from "./artifact-runs.ts";
import { type Artifact, newestUploads } from "./artifacts.ts";
import { type BaseRuns, usable, type Wanted } from "./base-runs.ts";
import type { BaselineRun, BaselineSearch } from "./baseline.ts";
import { GitHubError, orFailure } from "./failure.ts";
import { historyKeyOf } from "./own-artifacts.ts";

export const HISTORY_FILE = "history.json";

/** The history that the nearest run kept, and the runs that it and the baseline leave out. */
export interface HistorySearch {
  readonly kept: { readonly history: History; readonly runId: number; readonly artifact: Artifact } | undefined;
  /** Nearest first. With no history, they are what it is rebuilt from. */
  readonly gap: readonly BaselineRun[];
  /** Whether GitHub withheld something that might have been a history. */
  readonly hadOutage: boolean;
}

const MOST_TRIES = 3;
/** Rebuilding must not use up the hour's requests, or the runner's disk. */
const MOST_ARTIFACTS = 120;
const MOST_BYTES = 2 ** 30;

/**
 * Walks back from the base until a trusted run has a history. Only those runs' own uploads are looked at, so a pull
 * request or a fork cannot plant one. It lists up to `furtherRuns` runs besides those that the baseline's search has.
 */
export async function findHistory(
  runs: BaseRuns,
  { found, ranked }: BaselineSearch,
  { matches, key, download, furtherRuns }: Wanted & { readonly download: Download; readonly furtherRuns: number },
): Promise<HistorySearch> {
  const gap: BaselineRun[] = [];
  let [tries, hadOutage] = [0, false];
  const tolerate = async <T>(work: Promise<T>) => {
    const result = await orFailure(work);
    if (!(result instanceof GitHubError)) return result;
    hadOutage ||= result.status !== 410;
    return undefined;
  };
  const unlisted = ranked.filter((entry) => usable(entry) && !runs.hasListed(entry));
  const tooFar = new Set(unlisted.slice(furtherRuns));
  for (const entry of ranked.filter((one) => usable(one) && !tooFar.has(one))) {
    const uploads = (await tolerate(runs.uploadsOf(entry))) ?? [];
    const [artifact] = uploads
      .filter(({ name, expired }) => historyKeyOf(name) === key && !expired)
      .sort((a, b) => b.createdMs - a.createdMs);
    const history =
      artifact && tries++ < MOST_TRIES ? await tolerate(download(artifact).then(unzipHistory)) : undefined;
    if (artifact && history) {
      return { kept: { history, runId: entry.run.id, artifact }, gap: affordable(gap), hadOutage };
    }
    const artifacts = newestUploads(uploads, matches);
    const isWhole = artifacts.length > 0 && !artifacts.some(({ expired }) => expired);
    if (isWhole && !found.some(({ run }) => run.id === entry.run.id)) gap.push({ ...entry, uploads, artifacts });
  }
  return { kept: undefined, gap: affordable(gap), hadOutage };
}

function affordable(gap: readonly BaselineRun[]): BaselineRun[] {
  return gap.filter((_, at) => {
    const artifacts = gap.slice(0, at + 1).flatMap((run) => run.artifacts);
    return artifacts.length <= MOST_ARTIFACTS && sumOf(artifacts, ({ bytes }) => bytes) <= MOST_BYTES;
  });
}

/** Undefined for a history that is damaged, or of a later release. */
async function unzipHistory(zip: string): Promise<History | undefined> {
  const disk = new Disk();
  try {
    const chunks = [];
    const [file] = await zipEntries(disk, zip, "history");
    for await (const chunk of file?.open() ?? []) chunks.push(chunk);
    return parseHistory(Buffer.concat(chunks).toString(), HISTORY_FILE);
  } catch (error) {
    if (error instanceof GateError || error instanceof Unreadable) return undefined;
    throw error;
  } finally {
    disk.close();
  }
}
