// What is read from Harbor jobs and ATIF trajectories:
// - Trials: Each trial's `result.json`, with its `agent/trajectory.json`. The other files under `agent/`, `verifier/`
//   and `artifacts/` are ignored.
// - Outcome: The verifier's `reward`. A trial that was not verified has none.
// - Coverage: The job's `n_total_trials` must all be there.
// - Continuations and sub-agents: Joined to their trajectory, without copied steps. One that is absent leaves it
//   incomplete, and so do step numbers that skip. Steps marked `extra.is_sidechain` are a sub-agent's: their calls
//   count, in order of time, and their words are not the user's.
// - Failed calls: `extra.tool_result_is_error` on the result, or else on its step.
// - Calls: `tool_calls`. An agent that acts through its text records none.
//
// An ATIF file alone is one trial, whose trace id is its `session_id`.
import type { Format } from "../define.ts";
import { isJobResult, isTrajectory, isTrialResult } from "./shapes.ts";

/** ATIF trajectories, alone or in the folder of a Harbor job, whose results give them a task and an outcome. */
export const harbor: Format = {
  name: "Harbor and ATIF",
  markers: ["trial_name", "n_total_trials", "final_metrics"],
  recognises: { record: (record) => isTrajectory(record) || isTrialResult(record) || isJobResult(record) },

  open: async (options) => (await import("./read.ts")).harborReader(options),
};
