import type { Format } from "../define.ts";
import { holdsSpans } from "./shapes.ts";

/** OpenTelemetry spans, as OTLP/JSON, from Tempo or Jaeger, or as an SDK dumps them. */
export const otel: Format = {
  name: "OpenTelemetry",
  markers: ["resourceSpans", "scopeSpans", "instrumentationLibrarySpans", "spanId", "spanID"],
  recognises: { record: holdsSpans },
  // A collector writes logs and metrics to the same file.
  hasOtherRecords: true,
  open: async (options) => (await import("./read.ts")).otelReader(options),
};
