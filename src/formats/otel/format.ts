// What is read from OpenTelemetry traces:
// - Containers: OTLP/JSON, the collector's JSON Lines, Tempo, Jaeger, and SDK span dumps. Not OTLP protobuf.
// - Conventions: GenAI, OpenInference, and the attributes of the AI SDK, Google ADK, Pydantic AI, Traceloop, Langfuse,
//   LangSmith and MLflow.
// - Labels: `task_id`, `task_version`, `suite`, `trial`, `success`, `reward`, `cost_usd`, `fault`, `reason`, `tags.*`,
//   `scores.*` and `bundle.*`. Each takes the prefix `eval.`, which a span that has `task_id` may leave out.
//   `import.attributes` names others.
// - Trials: One for each trace that has a task id, or a span of a model, a tool or an agent. Its spans may come in any
//   order and from any file.
// - User and session: `user.id` or `enduser.id` is the trial's `user`. `session.id` or `gen_ai.conversation.id` is its
//   tag `session_id`.
// - Stop reason: `error`, when the root span or the last request to a model failed.
// - Trace ids: Lower-case hex, also where the file has base64, `0x…` or an integer.
// - Calls: Tool spans, and calls that only the model's messages show. A call that two instrumentations record counts
//   once. Spans under an evaluator are left out.
// - User messages: The run's input, and what is added to the conversation. A new prompt that a node or another model
//   wrote leaves rules on the user's words inconclusive.
// - Failed calls: An error status, an `exception` event unless the status is OK, or a tool message that is flagged as
//   an error.
// - Order: By time, to the nanosecond. Calls that overlap, or that one response asked for, are parallel.
// - Usage: A parent's tokens and its children's count once.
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
