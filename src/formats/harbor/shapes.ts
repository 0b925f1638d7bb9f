import type { Fields } from "../define.ts";

export function isTrajectory({ schema_version: version }: Fields): boolean {
  return typeof version === "string" && version.startsWith("ATIF-");
}

export function isTrialResult(record: Fields): boolean {
  return "trial_name" in record && "task_name" in record && ("verifier_result" in record || "task_checksum" in record);
}

export function isJobResult(record: Fields): boolean {
  return "n_total_trials" in record && "stats" in record;
}
