import type { Format } from "../define.ts";
import { isJobResult, isTrajectory, isTrialResult } from "./shapes.ts";

/** ATIF trajectories, alone or in the folder of a Harbor job, whose results give them a task and an outcome. */
export const harbor: Format = {
  name: "Harbor and ATIF",
  markers: ["trial_name", "n_total_trials", "final_metrics"],
  recognises: { record: (record) => isTrajectory(record) || isTrialResult(record) || isJobResult(record) },

  open: async (options) => (await import("./read.ts")).harborReader(options),
};
