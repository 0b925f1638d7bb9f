// One script, as Google ADK, DeepEval, LangSmith and Codex would write it.
import type { Script } from "./script.ts";

const json = JSON.stringify;
const iso = (second) => new Date(Date.parse("2027-01-02T10:00:00Z") + second * 1000).toISOString();
const content = (role, ...parts) => ({
  role,
  parts: parts.map((part) => ({ text: null, function_call: null, ...part })),
});

/** A model's request at each even second, and the calls that it asked for, overlapping, at the next. */
const timed = ({ turns }: Script) =>
  turns.flatMap((calls, turn) =>
    calls.map((call, at) => ({ ...call, start: iso(2 * turn + 1 + at / 8), end: iso(2 * turn + 1.9) })),
  );

export function adkCase({ prompt, turns, answer }: Script, more = {}) {
  const invocation_events = turns
    .flatMap((calls) => [
      content("model", ...calls.map(({ id, tool, args }) => ({ function_call: { id, name: tool, args } }))),
      content(
        "user",
        ...calls.map(({ id, tool, result, failed }) => ({
          function_response: { id, name: tool, response: failed ? { error: result } : result },
        })),
      ),
    ])
    .map((one) => ({ author: "shop", content: one }));
  const actual_invocation = {
    user_content: content("user", { text: prompt }),
    final_response: content("model", { text: answer }),
    intermediate_data: { invocation_events },
  };
  const expected_invocation = {
    ...actual_invocation,
    intermediate_data: { tool_uses: [{ name: "expected", args: {} }] },
  };
  return {
    eval_set_id: "shop",
    eval_id: "task",
    final_eval_status: 1,
    overall_eval_metric_results: [{ metric_name: "match", threshold: 0.5, score: 0.8, eval_status: 1 }],
    eval_metric_result_per_invocation: [{ actual_invocation, expected_invocation }],
    session_details: null,
    ...more,
  };
}

export const adkResult = (...eval_case_results) =>
  json({ eval_set_result_id: "r", eval_set_id: "shop", eval_case_results });

export function deepEvalCase(script: Script, more = {}) {
  const toolSpans = timed(script).map(({ id, tool, args, result, failed, start, end }) => ({
    uuid: id,
    name: tool,
    startTime: start,
    endTime: end,
    input: args,
    ...(failed ? { status: "ERRORED", error: result } : { status: "SUCCESS", output: result }),
  }));
  return {
    name: "task",
    input: script.prompt,
    actualOutput: script.answer,
    success: true,
    metricsData: [{ name: "Task Completion", threshold: 0.5, success: true, score: 0.9 }],
    trace: { uuid: "u", startTime: iso(0), endTime: iso(99), toolSpans },
    ...more,
  };
}

export const deepEvalRun = (testCases, more = {}) => json({ testCases, conversationalTestCases: [], ...more });

export function langSmithRuns(script: Script, more = {}): any[] {
  const root = {
    id: "abc",
    trace_id: "abc",
    name: "agent",
    run_type: "chain",
    start_time: iso(0),
    end_time: iso(99),
    inputs: { question: script.prompt },
    outputs: { answer: script.answer },
    extra: { metadata: { task_id: "task" } },
    feedback_stats: { correct: { n: 1, avg: 1 } },
    ...more,
  };
  const tools = timed(script).map(({ id, tool, args, result, failed, start, end }) => ({
    id,
    trace_id: "abc",
    parent_run_id: "abc",
    name: tool,
    run_type: "tool",
    start_time: start,
    end_time: end,
    inputs: args,
    ...(failed ? { error: result } : { outputs: { output: result } }),
  }));
  return [...tools, root];
}

export function codexRollout({ prompt, turns, answer }: Script, meta = {}, from = 0): any[] {
  const said = (role, text) => ["response_item", { type: "message", role, content: [{ type: "input_text", text }] }];
  return [
    ["session_meta", { id: "s", cli_version: "1", ...meta }],
    ["event_msg", { type: "task_started" }],
    said("user", "# AGENTS.md instructions for /shop\n\nBe brief."),
    said("user", prompt),
    ...turns.flatMap((calls) => [
      ...calls.map(({ id, tool, args }) => [
        "response_item",
        { type: "function_call", call_id: id, name: tool, arguments: json(args) },
      ]),
      ...calls.map(({ id, result, failed }) => [
        "response_item",
        {
          type: "function_call_output",
          call_id: id,
          output: `Exit code: ${failed ? 1 : 0}\nWall time: 1 seconds\nOutput:\n${result}`,
        },
      ]),
    ]),
    said("assistant", answer),
    ["event_msg", { type: "task_complete" }],
  ].map(([type, payload], ordinal) => ({ timestamp: iso(from + ordinal), ordinal, type, payload }));
}

export const junitReport = (cases: string, suite = 'name="pytest"') =>
  `<?xml version="1.0" encoding="utf-8"?><testsuites><testsuite ${suite}>${cases}</testsuite></testsuites>`;

export const TOOL_WRITERS = {
  "Google ADK": (script) => ({ "r.evalset_result.json": adkResult(adkCase(script)) }),
  "Google ADK, in a string": (script) => ({ "r.evalset_result.json": json(adkResult(adkCase(script))) }),
  DeepEval: (script) => ({ "test_run.json": deepEvalRun([deepEvalCase(script)]) }),
  LangSmith: (script) => ({ "r.jsonl": langSmithRuns(script) }),
  "a Codex rollout": (script) => ({
    "r.jsonl": codexRollout(script),
    "outcomes.csv": "trace_id,task_id,success\ns,task,TRUE\n",
  }),
  "LangSmith, with outcomes from JUnit": (script) => ({
    "r.jsonl": langSmithRuns(script, { feedback_stats: null }),
    "junit.xml": junitReport('<testcase classname="evals" name="test_agent[task]"/>'),
  }),
};
