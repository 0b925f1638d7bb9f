import type { ImportedFormat } from "../define.ts";

/** Inspect AI logs, as `.json` or `.eval`. */
export const inspect: ImportedFormat = {
  layout: "imported",
  name: "Inspect",
  telltales: ["task_registry_name"],
  recognisesDocument: (keys) => keys.has("eval") && keys.has("version") && (keys.has("status") || keys.has("plan")),
  recognisesArchive: (names) =>
    names.has("_journal/start.json") ||
    (names.has("header.json") && (names.has("summaries.json") || [...names].some(isSample))),
  load: async () => (await import("./read.ts")).inspectReader,
};

export function isSample(name: string): boolean {
  return /^samples\/.+_epoch_\d+(\/sample)?\.json$/.test(name);
}
