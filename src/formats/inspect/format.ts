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
