// What is read from Google ADK's results:
// - Files: JSON, or JSON inside a string, as many releases wrote it.
// - Names: The suite is the eval set, and the task is the `eval_id`.
// - Outcome: `final_eval_status`, or the status of the metric that `import.scorer` names. `NOT_EVALUATED` is none. Each
//   metric is a score.
// - Calls: The session's events, or else the actual invocations. Never the expected ones.
import type { Format } from "../define.ts";

/** The `*.evalset_result.json` files of Google's ADK, in snake_case or as its web server sends them, in camelCase. */
export const adk: Format = {
  name: "Google ADK",
  markers: ["eval_set_result_id", "eval_case_results", "evalCaseResults"],
  recognises: {
    document: (keys) => keys.has("eval_case_results") || keys.has("evalCaseResults"),
    // Many releases encoded the whole result twice, so that the file is one JSON string.
    text: (_name, start) => /^\s*"\{[^]{0,1000}\\"eval_?(set_?result_?id|case_?results)\\"/i.test(start),
    record: (record) => ("final_eval_status" in record || "finalEvalStatus" in record) && !("task_id" in record),
  },
  open: async (options) => (await import("./read.ts")).adkReader(options),
};
