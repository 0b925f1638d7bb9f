import type { Format } from "../define.ts";
import { isExport } from "./shapes.ts";

/** Langfuse traces with their observations, as the UI downloads them or the API lists them. */
export const langfuse: Format = {
  name: "Langfuse",
  markers: ["parentObservationId", "parent_observation_id"],
  recognises: {
    record: (record) =>
      !("task_id" in record) && (isExport(record) || (Array.isArray(record.data) && record.data.some(isExport))),
  },

  open: async (options) => (await import("./read.ts")).langfuseReader(options),
};
