// What is read from promptfoo's output:
// - Files: JSON (versions 2 and 3) and JSON Lines. Only JSON has the traces.
// - Task id: `metadata.task_id`, else the description, else a digest of the vars. Never the position.
// - Outcome: `success`. A provider's error, or a grader's, is no outcome.
// - Calls: The test's trace; `metadata.toolCalls` (`name`, `input`, `output`, and `is_error`, `isError` or `error`),
//   taken as sequential; `metadata.messages`; the Codex provider's items; or calls that are the output.
// - Tags and scores: The test's metadata; `score` and the named scores.
import type { Format } from "../define.ts";

/** promptfoo's output, as JSON or JSON Lines. */
export const promptfoo: Format = {
  name: "promptfoo",
  markers: ["evalId", "promptIdx", "gradingResult"],
  recognises: {
    document: (keys) =>
      keys.has("results") &&
      (keys.has("evalId") ||
        keys.has("shareableUrl") ||
        ["version", "timestamp", "stats"].every((key) => keys.has(key))),
    record: (record) => "namedScores" in record && "provider" in record && "success" in record,
  },

  open: async (options) => (await import("./read.ts")).promptfooReader(options),
};
