import type { Fields, Reader } from "../define.ts";
import { fieldsOf, firstText, totalOf } from "../loose.ts";
import type { ImportOptions } from "../options.ts";
import { labelsOf } from "../spans/labels.ts";
import { nanoseconds, type Span } from "../spans/span.ts";
import type { AddPart } from "../spans/contents.ts";
import { traceReader } from "../spans/traces.ts";
import { announcesCall, readTurns } from "../messages/turns.ts";
import { RUN_AGAIN, Unreadable } from "../unreadable.ts";
import { everyRecordOf } from "../strict.ts";

/** By the name that an agent's span lists, the name that the tool's calls have. */
const HOSTED = new Map<unknown, string>([
  ...["web_search", "file_search", "code_interpreter", "image_generation", "tool_search", "shell"].map(
    (name) => [name, name] as const,
  ),
  ["web_search_preview", "web_search"],
  ["programmatic_tool_calling", "program"],
]);

export function openaiAgentsReader(options: ImportOptions): Reader {
  function partsOf(record: Fields, add: AddPart): void {
    const items = "object" in record && !Array.isArray(record.data) ? [record] : everyRecordOf(record.data, "spans");
    for (const item of items) {
      const isTrace = item.object === "trace";
      const traceId = firstText(isTrace ? item.id : item.trace_id);
      if (traceId === undefined) throw new Unreadable("has a span with no trace id", RUN_AGAIN);
      add({
        traceId,
        read: () =>
          isTrace
            ? {
                labels: labelsOf(fieldsOf(item.metadata), options.attributes),
                ids: { session_id: firstText(item.group_id) },
              }
            : { span: spanOf(item) },
      });
    }
  }

  return traceReader(partsOf, {
    alwaysTracesCalls: true,
    allowLostSpans: options.allow_missing_spans,
    passMark: options.pass_mark,
    listingOf: () => "spans",
  });
}

function spanOf(item: Fields): Span {
  const [id, start] = [firstText(item.id), nanoseconds(item.started_at)];
  if (id === undefined || start === undefined) throw new Unreadable("has a span with no id or start time", RUN_AGAIN);
  const data = fieldsOf(item.span_data);
  const usage = fieldsOf(data.usage ?? fieldsOf(data.response).usage ?? fieldsOf(data.data).usage);
  return {
    id,
    parentId: firstText(item.parent_id),
    // The SDK's spans have no parent in another process.
    parentIsLocal: true,
    start,
    end: nanoseconds(item.ended_at),
    failed: item.error != null,
    tokens: totalOf([usage.input_tokens ?? usage.prompt_tokens, usage.output_tokens ?? usage.completion_tokens]),
    usage,
    ...meaningOf(data, item.error),
  };
}

function meaningOf(data: Fields, error: unknown): Partial<Span> {
  const name = firstText(data.name) ?? "";
  switch (data.type) {
    case "function": {
      if (name === "") throw new Unreadable("has a function span with no name", RUN_AGAIN);
      // With sensitive data left out, both are null in Python and empty in JavaScript.
      const args = data.input === "" ? undefined : data.input;
      const result = data.output === "" && args === undefined ? undefined : data.output;
      const { message, data: detail } = fieldsOf(error);
      const cause = error == null ? undefined : (firstText(fieldsOf(detail).error, message) ?? "");
      return { call: { tool: name, args, result, error: cause } };
    }
    case "generation":
    case "response":
      return {
        kind: "model",
        model: firstText(data.model, fieldsOf(data.response).model),
        input: readTurns(data.input, "user"),
        output: readTurns(data.output ?? data.response, "assistant"),
        lacksReply: (data.output ?? data.response) == null,
        announcesCall: announcesCall(undefined, data.output),
      };
    case "handoff":
      return { event: { type: "handoff", to: firstText(data.to_agent) ?? "" } };
    case "guardrail":
      return { event: { type: "guardrail", name, status: data.triggered === true ? "blocked" : "passed" } };
    case "agent": {
      const tools: unknown[] = Array.isArray(data.tools) ? data.tools : [];
      const hostedTools = tools.flatMap((tool) => HOSTED.get(tool) ?? []);
      return { kind: "agent", hostedTools, hasHostedServer: tools.includes("hosted_mcp") };
    }
    default:
      return { kind: (fieldsOf(data.data).sdk_span_type ?? data.type) === "turn" ? "turn" : undefined };
  }
}
