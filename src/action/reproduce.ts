import type { RunInput } from "../evidence/evidence.ts";
import { reproduceCommands } from "../pipeline/reproduce.ts";
import type { Results } from "../pull-request/change.ts";
import type { Baselines } from "./baselines.ts";
import type { Job } from "./job.ts";

interface Used {
  readonly results: Results;
  readonly baselines: Baselines["runs"];
  /** Whether the label accepted the change. */
  readonly accepted: boolean;
}

/** The commands that fetch the same results and gate them, from a checkout of the tested commit. */
export function reproduceOnCheckout({ inputs, runId }: Job, { results, baselines, accepted }: Used): string[] {
  // With no results there is nothing to fetch.
  if (results.absent) return [];
  const downloads: string[][] = [];
  const download = (id: number, run: RunInput, folder = `run-${id}`) => {
    // A pattern cannot leave out the rerun's artifacts, so each is then named.
    const which =
      inputs["rerun-artifacts"].length > 0
        ? run.inputs.flatMap(({ name }) => (name === undefined ? [] : ["--name", name]))
        : inputs.artifacts.flatMap((pattern) => ["--pattern", pattern]);
    downloads.push(["gh", "run", "download", String(id), ...which, "--dir", folder]);
    return [folder];
  };
  return reproduceCommands({
    paths: inputs.path.length > 0 ? inputs.path : download(runId, results.candidate),
    baselines: baselines.map((run) => (run.runId === undefined ? inputs["baseline-path"] : download(run.runId, run))),
    rerun: results.rerun ? download(runId, results.rerun, `rerun-${runId}`) : [],
    config: inputs.config,
    acceptChanges: accepted,
    downloads,
  });
}
