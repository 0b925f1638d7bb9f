import type { Report } from "../model/report.ts";
import { shellCommand } from "../model/text.ts";
import { DEFAULT_CONFIG_FILE } from "../config/load.ts";
import { idOfRun } from "./artifact-runs.ts";
import type { Job } from "./job.ts";

/** The commands that fetch the same results and gate them, from a checkout of the tested commit. */
export function reproduceCommands({ inputs, runId }: Job, report: Report): string[] {
  const downloads: string[][] = [];
  const fetched = (id: number) => {
    const folder = `run-${id}`;
    downloads.push([
      "gh",
      "run",
      "download",
      String(id),
      ...inputs.artifacts.flatMap((pattern) => ["--pattern", pattern]),
      "--dir",
      folder,
    ]);
    return folder;
  };
  const paths = inputs.path.length > 0 ? inputs.path : [fetched(runId)];
  const baselines = report.baselines.flatMap(({ name }) => {
    const id = idOfRun(name);
    return id === undefined ? inputs["baseline-path"] : [fetched(id)];
  });
  const check = [
    ...paths,
    ...baselines.flatMap((path) => ["--baseline", path]),
    ...(inputs.config === DEFAULT_CONFIG_FILE ? [] : ["--config", inputs.config]),
  ];
  return [...downloads, ["npx", "trajectory-gate", "check", ...check]].map(shellCommand);
}
