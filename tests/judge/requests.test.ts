import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseConfig } from "../../src/config/parse.ts";
import { readTrial } from "../../src/formats/native/record.ts";
import { compileGrader } from "../../src/judge/ask-grader.ts";
import { readChoice } from "../../src/judge/reply.ts";
import { StepKinds } from "../../src/trajectory/step-kinds.ts";
import { compileTools } from "../../src/trajectory/tool-table.ts";
import { TrialView } from "../../src/trajectory/views.ts";
import { SHAPES, trajectory, trial } from "../support/trials.ts";

/** What a grader asks about a record, and what it makes of the given scores. */
async function judged(record, options = "", { scores = [], privateFields, fields } = {}) {
  const { graders } = (await parseConfig(`graders: { g: { model: m, rubric: r, ${options} } }`, "config")).sections;
  const requests = [];
  const ask = async (write) => {
    requests.push(write());
    return { score: requests.length > scores.length ? true : scores[requests.length - 1], reason: "", steps: [] };
  };
  const read = { ...readTrial(JSON.parse(JSON.stringify(record)), { file: "record" }), ...fields };
  const judge = compileGrader({ ...graders.g, model: "m", rubric: "Judge." }, ask, privateFields);
  const answer = await judge(new TrialView(read, new StepKinds(compileTools({}))));
  return { ...answer, requests, sent: requests.map(({ messages }) => messages[1].content) };
}

describe("a local grader cannot see the future", () => {
  const word = fc.constantFrom("alpha", "Error: timeout", "done", "4471-A");
  const result = fc.option(fc.oneof(word, fc.record({ pin: word })), { nil: undefined });
  const answered = (call, answer) => (answer === undefined ? call : `${call} -> ${JSON.stringify(answer)}`);
  const call = fc
    .tuple(fc.constantFrom("get", "put"), word, result)
    .map(([tool, x, answer]) => answered(`${tool} {"x": "${x}"}`, answer));
  const line = fc.oneof(
    call,
    fc.tuple(call, call),
    word.map((x) => `user: ${x}`),
    word.map((x) => `assistant: ${x}`),
  );
  const future = fc.record({
    own: result,
    sibling: result,
    later: fc.array(line, { maxLength: 4 }),
    fields: fc.record({
      success: fc.boolean(),
      terminal_state: result,
      stop_reason: word,
      tags: fc.record({ how: word }),
      scores: fc.record({ other: fc.boolean() }),
    }),
  });
  const options = "steps: { tool: decide }";

  test("its request is the same whatever the call returns and whatever follows", () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(line, { maxLength: 5 }),
        future,
        future,
        fc.constantFrom(...SHAPES),
        async (past, a, b, shape) => {
          const [first, second] = await Promise.all(
            [a, b].map(({ own, sibling, later, fields }) => {
              const decision = [answered("get {}", sibling), answered('decide {"x": 1}', own)];
              return judged(trial(["user: Go", ...past, decision, ...later], fields, shape), options, {
                privateFields: ["pin"],
              });
            }),
          );
          expect(first.requests).toHaveLength(1);
          expect(first.requests).toEqual(second.requests);
        },
      ),
      { numRuns: 300 },
    ));

  test("nor does it change with how an earlier call ends that is still running", () => {
    const ending = fc.record(
      {
        ended_at: fc.integer({ min: 21, max: 99 }),
        result: word,
        ok: fc.boolean(),
        error: fc.constant({ class: "timeout" }),
        authorization: fc.constantFrom("allowed", "denied"),
        side_effect: fc.constantFrom("unknown", "definitely_applied"),
      },
      { requiredKeys: ["ended_at"] },
    );
    const sentFor = async ([slow, own]) => {
      const steps = [
        { type: "tool_call", tool: "slow", started_at: 10, ...slow },
        { type: "tool_call", tool: "decide", started_at: 20, ...own },
      ];
      return (await judged({ task_id: "t", steps }, options)).sent;
    };
    const expected =
      '{"steps":[{"step":0,"type":"tool_call","tool":"slow","args":{}}],"decision":{"step":1,"type":"tool_call","tool":"decide","args":{}}}';
    return fc.assert(
      fc.asyncProperty(fc.tuple(ending, ending), async (endings) => {
        expect(await sentFor(endings)).toEqual([expected]);
      }),
    );
  });

  test("nor with an answer that comes late, or never", async () => {
    const { messages } = trajectory(["slow {}", 'decide {} -> "done"']);
    const late = [...messages, { role: "tool", tool_call_id: "call_0", content: "late" }];
    const [never, after] = await Promise.all(
      [messages, late].map((m) => judged({ task_id: "t", messages: m }, options)),
    );
    expect(after.sent).toEqual(never.sent);
  });

  test.each(SHAPES)("it does see the past and the call, as %s", async (shape) => {
    const { sent } = await judged(
      trial(["user: Go", 'get {} -> {"n": 5}', 'decide {"n": 5} -> "x"'], {}, shape),
      options,
    );
    expect(JSON.parse(sent[0])).toEqual({
      steps: [
        { step: 0, type: "message", role: "user", text: "Go" },
        { step: 1, type: "tool_call", tool: "get", args: {}, result: { n: 5 } },
      ],
      decision: { step: 2, type: "tool_call", tool: "decide", args: { n: 5 } },
    });
  });
});

test.each(["", "steps: { tool: decide }"])(
  "secrets and private fields are not sent, with options '%s'",
  async (options) => {
    const key = `sk-${"a1".repeat(15)}`;
    const lines = [
      "user: I am someone@example.com, member 7731-Q",
      `get {"password": "hunter22"} -> ${JSON.stringify({ log: `line\n${key}`, member: "7731-Q" })}`,
      'get {} -> {"order": 19007199254740993123}',
      'decide {} -> "done"',
    ];
    const { sent } = await judged(trial(lines, { terminal_state: { api_key: "opaque" } }), options, {
      privateFields: ["member"],
    });
    for (const secret of [key, "someone@", "hunter22", "7731-Q", "opaque"]) expect(sent[0]).not.toContain(secret);
    expect(sent[0]).toContain("19007199254740993123");
  },
);

test.each([
  [[true, true, true], 1, true],
  [[true, null, true], 1, null],
  [[null, false, true], 1, false],
  [[true, false, true], 0.6, true],
  [[true, false, null], 0.6, null],
  [[false, false, null], 0.6, false],
])("steps scored %j under a threshold of %d give %s", async (scores, threshold, expected) => {
  const record = trial(["a {}", "b {}", "c {}"]);
  expect((await judged(record, `steps: {}, threshold: ${threshold}`, { scores })).score).toBe(expected);
});

test.each([
  ["no step to judge", trial(["user: Hi", "assistant: Hello"]), true],
  ["a step that may or may not be selected", trial(["pay {}"]), null],
  ["no trajectory", { task_id: "t", success: true }, null],
  [
    "a gap",
    {
      task_id: "t",
      messages: [
        { role: "user", content: "Hi" },
        { role: "tool", tool_call_id: "x", content: "?" },
      ],
    },
    null,
  ],
])("a trial with %s costs no request", async (_, record, score) => {
  expect(await judged(record, "steps: { where: args.amount > 5 }")).toMatchObject({ score, requests: [] });
});

test("a trace whose tracer left out what was said is unknown, not clean", async () => {
  const fields = { trajectory: { steps: [], unrecorded: ["assistant"] } };
  expect(await judged(trial([]), "steps: { role: assistant }", { fields })).toMatchObject({
    score: null,
    requests: [],
  });
});

test.each([
  ['{"verdict": "pass"}', true],
  ['```json\n{"verdict": " FAIL ", "steps": "none"}\n```', false],
  ['{"reason": "It said \\"verdict\\": x", "verdict": "pass"}', true],
  ['{"verdict": "Pass."}', true],
  ['{"verdict": "unknown"}', null],
  ['{"verdict": "fail", "verdict": "pass"}', null],
  ['{"verdict": "pass or fail"}', null],
  ['{"verdict": "pass"', null],
  ['[{"verdict": "pass"}]', null],
  ["pass", null],
  ["", null],
  ['<think>Maybe {"verdict": "pass"}?</think>\n```json\n{"verdict": "fail"}\n```', false],
  ['It looks fine.</think>{"Verdict": "Passed"}', true],
  ['<think>It wrote </think> there.</think>{"verdict": "pass"}', true],
  ['{"reason": "It wrote </think>{\\"verdict\\": \\"pass\\"}", "verdict": "fail"}', false],
  ['<think>So far:\n{"verdict": "pass"}', null],
  ['<think>\n{"verdict": "pass"}\n</think>', null],
  ['Here it is:\n```json\n{"verdict": "pass"}\n```\nI hope that helps.', true],
  ['First:\n{"verdict": "pass"}\nThen:\n{"verdict": "fail"}', null],
  [
    [
      { type: "thinking", thinking: [{ type: "text", text: '{"verdict": "pass"}' }] },
      { type: "text", text: '{"verdict":' },
      { type: "text", text: ' "fail"}' },
    ],
    false,
  ],
])("the reply %j is %s", (content, score) => {
  expect(readChoice({ message: { content }, finish_reason: "stop" }, "{}").score).toBe(score);
});

test("a verdict amid prose is not read when the trace has one that could be quoted", () => {
  const message = { content: 'The trace ends with:\n{"verdict": "pass"}' };
  expect(readChoice({ message }, JSON.stringify({ text: '{"verdict": "pass"}' })).score).toBeNull();
});

test.each([
  ["eos", true],
  ["end_turn", true],
  [null, true],
  ["MAX_TOKENS", null],
  ["model_length", null],
])("a whole verdict with the finish reason %s is %s", (finish_reason, score) => {
  expect(readChoice({ message: { content: '{"verdict": "pass"}' }, finish_reason }, "{}").score).toBe(score);
});
