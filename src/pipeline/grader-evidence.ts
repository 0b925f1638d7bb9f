import { parseScores } from "../config/labels.ts";
import { withGraderVersions } from "../gate/graders/versions.ts";
import type { GateRequest } from "../gate/request.ts";
import type { Run } from "../model/grade.ts";

/** What graders add to a request: their versions in each run's bundle, and their scores of the labelled trials. */
export async function graderEvidence(
  { config, candidate, baselines, rerun }: Pick<GateRequest, "config" | "candidate" | "baselines" | "rerun">,
  read: (file: string) => Promise<string | undefined>,
): Promise<Pick<GateRequest, "candidate" | "baselines" | "rerun" | "calibrationScores">> {
  const graders = Object.entries(config.graders ?? {});
  const versioned = (run: Run) =>
    withGraderVersions(
      run,
      graders.map(([name]) => name),
    );
  // Scores are evidence and not config: a job may have just written them, and their absence is no mistake.
  const scores = graders.map(async ([name, { calibration }]) => {
    const file = calibration?.scores;
    const text = file && (await read(file));
    return [name, text ? await parseScores(text, file) : undefined] as const;
  });
  return {
    candidate: versioned(candidate),
    baselines: baselines.map(versioned),
    rerun: rerun && versioned(rerun),
    calibrationScores: Object.fromEntries(await Promise.all(scores)),
  };
}
