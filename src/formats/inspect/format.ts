// What is read from Inspect's logs:
// - Logs: `.eval` (deflate, zstd or chunked) and `.json`.
// - Names: The suite is the task's name, the task is the sample's id, and the trial is the epoch, from 1.
// - Outcome: `C` or 1. `P` is 0.5, and passes only under `import.pass_mark`. A sample with an error or a `NaN` has
//   none.
// - Several scorers: They must agree, unless `import.scorer` names one. A value of a dictionary is `<scorer>.<key>`.
// - Calls: The messages, plus tool events that they lack, such as a sub-agent's. A scorer's calls are left out.
// - Tags: The sample's metadata, without long values.
// - Coverage: The log's sample ids and epochs must all be there. A log whose status is not `success` is inconclusive.
//
// The bundle's `grader` is the scorers' names, and its `environment` is the task's version.
import type { Format } from "../define.ts";

/** Inspect AI logs, as `.json` or `.eval`. */
export const inspect: Format = {
  name: "Inspect",
  markers: ["task_registry_name"],
  recognises: {
    document: (keys) => keys.has("eval") && keys.has("version") && (keys.has("status") || keys.has("plan")),
    archive: (names) =>
      names.has("_journal/start.json") ||
      (names.has("header.json") &&
        (names.has("summaries.json") || [...names].some((name) => /^samples\/.+_epoch_\d/.test(name)))),
  },

  open: async (options) => (await import("./read.ts")).inspectReader(options),
};
