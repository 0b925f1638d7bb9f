// What is read from LangSmith's runs:
// - Files: Runs as lines or a list, nested under `child_runs`, or in the API's pages. Not Parquet.
// - Labels: The root's metadata, under the names of OpenTelemetry, and its tags. With no `task_id`, the task is the
//   dataset's example.
// - Outcome: The root's feedback named `success`, `correct`, `correctness`, `pass` or `passed`, or by `import.scorer`.
//   All its feedback is scores.
// - Calls: Runs of type `tool`, and calls that only the model's messages show. A `traceable` function with no type may
//   or may not be one.
import type { Format } from "../define.ts";
import { isRun, listedRuns } from "./shapes.ts";

/** LangSmith's runs: one to a record, nested in `child_runs`, or in the pages of its API. */
export const langSmith: Format = {
  name: "LangSmith",
  markers: ["dotted_order", "parent_run_id"],
  recognises: { record: (record) => isRun(record) || listedRuns(record) !== undefined },
  open: async (options) => (await import("./read.ts")).langSmithReader(options),
};
