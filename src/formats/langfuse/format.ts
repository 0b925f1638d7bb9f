import type { Format } from "../define.ts";
import { isEmptyPage, isExport } from "./shapes.ts";

/** Langfuse traces, observations and scores, as the UI downloads them or the API lists them. */
export const langfuse: Format = {
  name: "Langfuse",
  markers: ["parentObservationId", "parent_observation_id"],
  recognises: {
    record: (record) =>
      !("task_id" in record) &&
      (isExport(record) || isEmptyPage(record) || (Array.isArray(record.data) && record.data.some(isExport))),
  },

  open: async (options) => (await import("./read.ts")).langfuseReader(options),
};
