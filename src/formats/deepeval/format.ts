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
