import type { Format } from "../define.ts";
import { isRun, listedRuns } from "./shapes.ts";

/** LangSmith's runs: one to a record, nested in `child_runs`, or in the pages of its API. */
export const langSmith: Format = {
  name: "LangSmith",
  markers: ["dotted_order", "parent_run_id"],
  recognises: { record: (record) => isRun(record) || listedRuns(record) !== undefined },
  open: async (options) => (await import("./read.ts")).langSmithReader(options),
};
