// What is read from Langfuse's exports:
// - Files: Pages of `/v2/observations` and `/v3/scores`, or a trace with its observations. A list whose last page is
//   absent is missing evidence.
// - Calls: `TOOL` observations, and calls that only the generations show. Level `ERROR` is a failure. Give tools the
//   type `TOOL`, since a plain `SPAN` may or may not be one.
// - Labels: The metadata of the trace, or of listed observations, under the names of OpenTelemetry. Also its tags,
//   release, user and session.
// - Outcome: The trace's score named `success`, or the one that `import.scorer` names.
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
