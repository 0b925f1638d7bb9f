import { countOf, entryOf } from "../model/collections.ts";
import { listArtifacts, type Artifact, type NameFilter } from "./artifacts.ts";
import { PAGE_SIZE, type GitHub } from "./client.ts";
import { ancestorsOf } from "./commits.ts";
import { listRuns, startedByWriter, type WorkflowRun } from "./runs.ts";

/** A trusted run on a base branch. */
export interface BaseRun {
  readonly run: WorkflowRun;
  /** How many commits before the base it ran; Infinity when it is not among the base's nearest ancestors. */
  readonly distance: number;
}

/** Where those runs are looked for. */
export interface Lineage {
  readonly branches: readonly string[];
  readonly sha: string;
  /** The run being gated, which is never its own past. A checkout on a laptop has none. */
  readonly current: WorkflowRun | undefined;
  /** Leaves out the runs that had not ended by then. */
  readonly endedByMs?: number;
}

/** What one gate's results look like. */
export interface Wanted {
  readonly matches: NameFilter;
  /** The candidate's artifact names, by which to recognise earlier uploads. Empty when it has none. */
  readonly knownNames: () => Promise<readonly string[]>;
  /** The gate's key in the names of its own uploads. */
  readonly key: string;
}

export const POOLED_RUNS = 4;
const RUN_PAGES = 3;

/** A run that was cancelled, or is still going, may have uploaded only some of its shards. */
export function usable({ run, distance }: BaseRun): boolean {
  return run.finished && distance !== Infinity;
}

/** The trusted runs that lead up to one commit. Whether a run passed plays no part. */
export class BaseRuns {
  readonly github: GitHub;
  readonly lineage: Lineage;
  readonly #uploads = new Map<number, Promise<Artifact[]>>();
  #commits: Promise<string[]> | undefined;

  constructor(github: GitHub, lineage: Lineage) {
    this.github = github;
    this.lineage = lineage;
  }

  /** Those of one workflow, or the latest of all workflows, nearest first. */
  async list(workflowId: number | undefined): Promise<BaseRun[]> {
    const { github, lineage } = this;
    // GitHub's filters have returned wrong runs.
    const rank = (runs: readonly WorkflowRun[]) =>
      this.rank(runs.filter((run) => run.workflowId === (workflowId ?? run.workflowId)));
    const runsOn = async (branch: string, page = 1): Promise<WorkflowRun[]> => {
      const runs = await listRuns(github, workflowId, { branch, page });
      const enough = countOf(await rank(runs), ({ distance }) => distance !== Infinity) >= POOLED_RUNS;
      return enough || runs.length < PAGE_SIZE || page === RUN_PAGES
        ? runs
        : [...runs, ...(await runsOn(branch, page + 1))];
    };
    const [, ...lists] = await Promise.all([
      this.#ancestors(),
      // The exact filter finds the base's own runs however many have come since.
      listRuns(github, workflowId, { head_sha: lineage.sha }),
      ...lineage.branches.map((branch) => runsOn(branch)),
    ]);
    return rank(lists.flat());
  }

  /** The trusted ones among these runs, each once, nearest first. */
  async rank(runs: readonly WorkflowRun[]): Promise<BaseRun[]> {
    const { branches, current, endedByMs = Infinity } = this.lineage;
    const distances = new Map((await this.#ancestors()).map((sha, distance) => [sha, distance]));
    // A fork's branch can have any name, so the branch alone proves nothing.
    const trusted = (run: WorkflowRun) =>
      run.id !== current?.id && startedByWriter(run) && branches.some((branch) => branch === run.branch);
    return [...new Map(runs.map((run) => [run.id, run])).values()]
      .filter((run) => trusted(run) && (endedByMs === Infinity || (run.ended && run.updatedMs <= endedByMs)))
      .map((run) => ({ run, distance: distances.get(run.sha) ?? Infinity }))
      .sort((a, b) => a.distance - b.distance || b.run.createdMs - a.run.createdMs);
  }

  /** The first call for a run costs a request. */
  uploadsOf({ run }: BaseRun): Promise<Artifact[]> {
    return entryOf(this.#uploads, run.id, () => listArtifacts(this.github, run.id));
  }

  hasListed({ run }: BaseRun): boolean {
    return this.#uploads.has(run.id);
  }

  #ancestors(): Promise<string[]> {
    return (this.#commits ??= ancestorsOf(this.github, this.lineage.sha));
  }
}
