import type { Fields, ImportedFormat } from "../define.ts";

/** ATIF trajectories, alone or in the folder of a Harbor job, whose results give them a task and an outcome. */
export const harbor: ImportedFormat = {
  layout: "imported",
  name: "Harbor and ATIF",
  telltales: ["trial_name", "n_total_trials", "final_metrics"],
  recognisesRecord: (record) => isTrajectory(record) || isTrialResult(record) || isJobResult(record),
  load: async () => (await import("./read.ts")).harborReader,
};

export function isTrajectory({ schema_version: version }: Fields): boolean {
  return typeof version === "string" && version.startsWith("ATIF-");
}

export function isTrialResult(record: Fields): boolean {
  return "trial_name" in record && "task_name" in record && ("verifier_result" in record || "task_checksum" in record);
}

function isJobResult(record: Fields): boolean {
  return "n_total_trials" in record && "stats" in record;
}
