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
