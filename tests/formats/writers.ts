// One script, written as each tool would write it. Each gives files by name.
import { zip } from "../support/zip.ts";
import type { Script } from "./script.ts";
import { TOOL_WRITERS } from "./tool-writers.ts";

const T0 = Date.parse("2027-01-02T10:00:00Z");
const iso = (second) => new Date(T0 + second * 1000).toISOString();
const json = JSON.stringify;
const outcomeOf = (trace_id) => ({ "outcomes.csv": `trace_id,task_id,success\n${trace_id},task,TRUE\n` });

function chat({ prompt, turns, answer }: Script, request, reply) {
  return [
    { role: "user", content: prompt },
    ...turns.flatMap((calls) => [
      { role: "assistant", content: "", tool_calls: calls.map(request) },
      ...calls.map(reply),
    ]),
    { role: "assistant", content: answer },
  ];
}

export const messagesOf = (script: Script) =>
  chat(
    script,
    ({ id, tool, args }) => ({ id, type: "function", function: { name: tool, arguments: json(args) } }),
    ({ id, result, failed }) => ({ role: "tool", tool_call_id: id, content: result, is_error: failed }),
  );

export const inspectHeader = (more = {}) => ({
  version: 2,
  status: "success",
  eval: {
    task: "shop",
    model: "scripted",
    task_version: 1,
    dataset: { sample_ids: ["task"] },
    config: { epochs: 1 },
    ...more,
  },
});

export const inspectSample = (script: Script, more = {}) => ({
  id: "task",
  epoch: 1,
  scores: { match: { value: "C" } },
  messages: chat(
    script,
    ({ id, tool, args }) => ({ id, function: tool, arguments: args }),
    ({ id, result, failed }) => ({
      role: "tool",
      tool_call_id: id,
      ...(failed ? { content: "", error: { type: "unknown", message: result } } : { content: result }),
    }),
  ),
  ...more,
});

/** The model's and the tools' spans in turn, a second apart. The calls of one response overlap. */
function spansOf({ prompt, turns, answer }: Script) {
  const model = (turn, content) => ({ id: `m${turn}`, start: 2 * turn, input: prompt, content });
  return [
    ...turns.flatMap((calls, turn) => [
      model(turn, undefined),
      ...calls.map((call, at) => ({ ...call, start: 2 * turn + 1 + at / 8 })),
    ]),
    model(turns.length, answer),
  ] as any[];
}

function openInference(span) {
  if (span.tool) {
    const output = span.failed ? {} : { "output.value": span.result };
    return { "openinference.span.kind": "TOOL", "tool.name": span.tool, "input.value": json(span.args), ...output };
  }
  const said = (key, role, content) =>
    content && { [`${key}.0.message.role`]: role, [`${key}.0.message.content`]: content };
  return {
    "openinference.span.kind": "LLM",
    ...said("llm.input_messages", "user", span.input),
    ...said("llm.output_messages", "assistant", span.content),
  };
}

export const atifOf = ({ prompt, turns, answer }: Script) => ({
  schema_version: "ATIF-v1.7",
  session_id: "s",
  agent: { name: "scripted", version: "1" },
  steps: [
    { source: "user", message: prompt },
    ...turns.map((calls) => ({
      source: "agent",
      message: "",
      tool_calls: calls.map(({ id, tool, args }) => ({ tool_call_id: id, function_name: tool, arguments: args })),
      observation: { results: calls.map(({ result, failed }) => ({ content: failed ? `Error: ${result}` : result })) },
    })),
    { source: "agent", message: answer },
  ].map((step, index) => ({ step_id: index + 1, ...step })),
});

export const harborResult = (more = {}) =>
  json({
    task_name: "task",
    trial_name: "task__a",
    task_id: { path: "task" },
    verifier_result: { rewards: { reward: 1 } },
    ...more,
  });

export function claudeLines({ prompt, turns, answer }: Script) {
  const line = (type, content, id?) => ({ type, message: { id, role: type, content } });
  return [
    line("user", prompt),
    // A line for each block, and a result may come before the response's next call.
    ...turns.flatMap((calls, turn) =>
      calls.flatMap(({ id, tool, args, result, failed }) => [
        line("assistant", [{ type: "tool_use", id, name: tool, input: args }], `msg_${turn}`),
        line("user", [{ type: "tool_result", tool_use_id: id, content: result, is_error: failed }]),
      ]),
    ),
    line("assistant", [{ type: "text", text: answer }], "msg_last"),
  ];
}

export const WRITERS = {
  "native JSON Lines": (script) => ({ "r.jsonl": [{ task_id: "task", success: true, messages: messagesOf(script) }] }),
  CSV: (script) => ({
    "r.csv": `task_id,success,messages\ntask,1,"${json(messagesOf(script)).replaceAll('"', '""')}"\n`,
  }),
  "tau-bench": (script) => ({ "r.json": json([{ task_id: "task", reward: 1, traj: messagesOf(script) }]) }),
  tau2: (script) => ({
    "r.json": json({
      info: {},
      simulations: [{ task_id: "task", reward_info: { reward: 1 }, messages: messagesOf(script) }],
    }),
  }),
  "Inspect JSON": (script) => ({ "r.json": json({ ...inspectHeader(), samples: [inspectSample(script)] }, null, 2) }),
  "Inspect .eval in an artifact": async (script) => {
    const log = await zip({
      "header.json": json(inspectHeader()),
      "samples/task_epoch_1.json": json(inspectSample(script)),
    });
    return { "artifact.zip": await zip({ "logs/r.eval": log }) };
  },
  promptfoo: (script) => ({
    "r.jsonl": [
      {
        provider: { id: "scripted" },
        testCase: { description: "task" },
        namedScores: {},
        success: true,
        response: { output: script.answer, metadata: { messages: messagesOf(script) } },
      },
    ],
  }),
  Jaeger: (script) => {
    const spans = spansOf(script).map((span) => ({
      traceID: "abc",
      spanID: span.id,
      operationName: span.tool ?? "llm",
      startTime: (T0 + span.start * 1000) * 1000,
      duration: 500_000,
      tags: Object.entries({
        ...openInference(span),
        ...(span.failed && { error: true, "otel.status_description": span.result }),
      }).map(([key, value]) => ({ key, value })),
    }));
    return { "r.json": json({ data: [{ traceID: "abc", spans: spans.reverse() }] }), ...outcomeOf("abc") };
  },
  "Python's span dump": (script) => {
    const spans = spansOf(script).map((span) => ({
      name: span.tool ?? "llm",
      context: { trace_id: "0xABC", span_id: span.id },
      start_time: iso(span.start),
      end_time: iso(span.start + 0.5),
      status: span.failed ? { status_code: "ERROR", description: span.result } : { status_code: "UNSET" },
      attributes: openInference(span),
    }));
    return { "r.txt": spans.map((span) => json(span, null, 4)).join("\n"), ...outcomeOf("abc") };
  },
  Langfuse: (script) => {
    const observations = spansOf(script).map((span) => ({
      id: span.id,
      traceId: "t",
      startTime: iso(span.start),
      endTime: iso(span.start + 0.5),
      ...(span.tool
        ? { type: "TOOL", name: `running tool: ${span.tool}`, input: json(span.args) }
        : { type: "GENERATION", input: [{ role: "user", content: span.input }] }),
      ...(span.failed ? { level: "ERROR", statusMessage: span.result } : { output: span.result ?? span.content }),
    }));
    const trace = {
      id: "t",
      timestamp: iso(0),
      metadata: json({ task_id: "task" }),
      scores: [{ name: "success", value: 1 }],
    };
    return { "r.json": json({ trace: { ...trace, observations }, observations }) };
  },
  "Responses rollouts": ({ prompt, turns, answer }: Script) => {
    const output = turns.flatMap((calls) => [
      ...calls.map(({ id, tool, args }) => ({ type: "function_call", call_id: id, name: tool, arguments: json(args) })),
      ...calls.map(({ id, result, failed }) => ({
        type: "function_call_output",
        call_id: id,
        output: failed ? `Error: ${result}` : result,
      })),
    ]);
    const response = { output: [...output, { type: "message", role: "assistant", content: answer }] };
    return { "r.jsonl": [{ responses_create_params: { input: prompt }, response, reward: 1, instance_id: "task" }] };
  },
  "a Claude Code session": (script) => ({
    "r.jsonl": [
      { type: "summary", summary: "A refund" },
      ...claudeLines(script).map((line, index) => ({
        ...line,
        sessionId: "s",
        uuid: `u${index}`,
        timestamp: iso(index),
      })),
    ],
    ...outcomeOf("s"),
  }),
  ...TOOL_WRITERS,
  Harbor: (script) => ({
    "job/task__a/result.json": harborResult(),
    "job/task__a/agent/trajectory.json": json(atifOf(script)),
  }),
};
