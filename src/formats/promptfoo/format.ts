import type { ImportedFormat } from "../define.ts";

/** promptfoo's output, as JSON or JSON Lines. */
export const promptfoo: ImportedFormat = {
  layout: "imported",
  name: "promptfoo",
  telltales: ["evalId", "promptIdx", "gradingResult"],
  recognisesDocument: (keys) =>
    keys.has("results") &&
    (keys.has("evalId") || keys.has("shareableUrl") || ["version", "timestamp", "stats"].every((key) => keys.has(key))),
  recognisesRecord: (record) => "namedScores" in record && "provider" in record && "success" in record,
  load: async () => (await import("./read.ts")).promptfooReader,
};
