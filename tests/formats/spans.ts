// Traces for tests, in each format of spans. Times are whole seconds, and a span lasts half of one.
const time = (seconds) => new Date(Date.UTC(2027, 0, 2) + seconds * 1000).toISOString();

export const span = (name, at, attributes = {}, more = {}) => ({
  trace_id: "t",
  span_id: `${name}-${at}`,
  parent_span_id: "root-0",
  name,
  start_time: time(at),
  end_time: time(at + 0.5),
  attributes,
  ...more,
});
export const lasting = (seconds, one) => ({ ...one, end_time: time(seconds) });
export const under = (parent, one) => ({ ...one, parent_span_id: parent.span_id });
export const root = (attributes = {}, more = {}) =>
  span(
    "root",
    0,
    { task_id: "a", success: true, ...attributes },
    { parent_span_id: null, end_time: time(99), ...more },
  );
export const tool = (name, at, args = {}, attributes = {}, more = {}) =>
  span(
    name,
    at,
    {
      "gen_ai.tool.name": name,
      "gen_ai.tool.call.arguments": JSON.stringify(args),
      "gen_ai.tool.call.result": "ok",
      ...attributes,
    },
    more,
  );
export const chat = (at, input, output, attributes = {}, more = {}) =>
  span(
    "chat",
    at,
    {
      "gen_ai.operation.name": "chat",
      "gen_ai.input.messages": input && JSON.stringify(input),
      "gen_ai.output.messages": output && JSON.stringify([output]),
      ...attributes,
    },
    more,
  );

export const user = (content, more = {}) => ({ role: "user", content, ...more });
export const says = (content) => ({ role: "assistant", content });
export const asks = (name, id, args = {}) => ({ role: "assistant", tool_calls: [{ id, name, args }] });
export const answers = (id, content = "ok") => ({ role: "tool", tool_call_id: id, content });

export const observation = (name, at, type, more = {}) => ({
  id: `${name}-${at}`,
  traceId: "t",
  name,
  type,
  startTime: time(at),
  endTime: time(at + 0.5),
  input: {},
  output: "Done.",
  ...more,
});
export const langfuseTrace = (observations, more = {}) => ({
  id: "t",
  timestamp: time(0),
  metadata: { task_id: "a", success: true },
  observations,
  ...more,
});

export const agentsSpan = (at, span_data, more = {}) => ({
  object: "trace.span",
  id: `span_${at}`,
  trace_id: "t",
  parent_id: at === 0 ? null : "span_0",
  started_at: time(at),
  ended_at: time(at === 0 ? 99 : at + 0.5),
  span_data,
  ...more,
});
export const agentsTrace = (spans, more = {}) => [
  { object: "trace", id: "t", metadata: { task_id: "a", success: "true" }, ...more },
  ...spans,
];
