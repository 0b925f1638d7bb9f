// What is read from DeepEval's test runs:
// - Files: Test runs, and `.deepeval/.latest_test_run.json`. That copy of a run counts once.
// - Task: `task_id` in the case's metadata, or its `name`. Give one: a name such as `test_case_3` changes when cases
//   move. Cases that share a name are told apart by their input.
// - Outcome: `success`. A case has none if no metric judged it, or if it failed only because a metric crashed. Each
//   metric is a score.
// - Calls: The trace's tool spans, or `tools_called`. With neither they are unknown, so pass `[]` for no calls.
// - Cost and time: `token_cost` and `completion_time`, not those of the metrics.
import type { Format } from "../define.ts";

const BESIDE_CASES = ["conversationalTestCases", "metricsScores", "testPassed"];

/** DeepEval's test runs, from its results folder or from `.deepeval`. */
export const deepEval: Format = {
  name: "DeepEval",
  markers: ["conversationalTestCases", "metricsData", "testRunData"],
  recognises: {
    document: (keys) => keys.has("testRunData") || (keys.has("testCases") && BESIDE_CASES.some((key) => keys.has(key))),
  },
  open: async (options) => (await import("./read.ts")).deepEvalReader(options),
};
