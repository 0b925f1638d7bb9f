import { describe, expect, test } from "vitest";
import { gate, gateFiles, grade } from "../support/run.ts";
import { trial } from "../support/trials.ts";

const APPROVAL = "rules: { approved: { kind: precede, steps: { tool: refund }, by: { tool: approve } } }";
const NO_SEARCH = "rules: { offline: { kind: forbid, steps: { tool: web_search } } }";
const call = (id, name) => ({ role: "assistant", tool_calls: [{ id, function: { name, arguments: "{}" } }] });
const answer = (id, content) => ({ role: "tool", tool_call_id: id, content });
const judge = (messages, config = APPROVAL) => grade({ task_id: "t", success: true, messages }, config);

describe("messages", () => {
  test("steps count from 0, with text and without the system prompt or results", async () => {
    const messages = [
      { role: "system", content: "Be good" },
      { role: "user", content: "Hi" },
      { ...call("a", "refund"), content: "On it" },
      answer("a", "ok"),
    ];
    expect((await judge(messages)).findings).toMatchObject([{ rule: "approved", step: 2 }]);
  });

  test("a call id that is used again pairs with the earliest unanswered call", async () => {
    const result = await judge([
      call("a", "approve"),
      answer("a", "Error: no"),
      call("a", "refund"),
      answer("a", "ok"),
    ]);
    expect(result.verdict).toBe("fail");
    expect(result.failures).toMatchObject([{ tool: "approve" }]);
  });

  test("a call whose answer comes after the next call began does not precede it", async () => {
    expect(
      (await judge([call("a", "approve"), call("b", "refund"), answer("a", "ok"), answer("b", "ok")])).verdict,
    ).toBe("fail");
  });

  test.each([
    [
      "ids left out",
      [call(undefined, "approve"), answer(undefined, "ok"), call(undefined, "refund"), answer(undefined, "ok")],
      "pass",
    ],
    [
      "the older function_call",
      [
        { role: "assistant", function_call: { name: "refund", arguments: "{}" } },
        { role: "function", name: "refund", content: "ok" },
      ],
      "fail",
    ],
    [
      "a null result",
      [call("a", "approve"), answer("a", null), call("b", "refund"), answer("b", "ok")],
      "inconclusive",
    ],
    ["a result whose call is lost", [{ role: "user", content: "Hi" }, answer("a", "refunded")], "inconclusive"],
    ["an empty conversation", [], "inconclusive"],
    [
      "Anthropic's error flag",
      [
        call("a", "approve"),
        { role: "user", content: [{ type: "tool_result", tool_use_id: "a", content: "No", is_error: true }] },
        call("b", "refund"),
      ],
      "fail",
    ],
  ])("%s", async (_, messages, verdict) => expect((await judge(messages)).verdict).toBe(verdict));

  test.each([
    [
      "Responses",
      [
        { type: "reasoning", summary: [] },
        { type: "web_search_call", id: "w", status: "completed", action: { query: "x" } },
      ],
    ],
    [
      "Anthropic",
      [
        {
          role: "assistant",
          content: [
            { type: "server_tool_use", id: "w", name: "web_search", input: {} },
            { type: "web_search_tool_result", tool_use_id: "w", content: [] },
          ],
        },
      ],
    ],
  ])("a hosted tool of %s is a call", async (_, messages) =>
    expect((await judge(messages, NO_SEARCH)).verdict).toBe("fail"),
  );
});

describe("steps", () => {
  const step = (tool, more) => ({ type: "tool_call", tool, result: "ok", ...more });
  const during = (from, to) => ({ started_at: `2027-01-02T10:00:0${from}Z`, ended_at: `2027-01-02T10:00:0${to}Z` });
  test.each([
    ["time outranks the list's order", [step("refund", during(3, 4)), step("approve", during(1, 2))], "pass"],
    ["overlapping steps are parallel", [step("approve", during(1, 3)), step("refund", during(2, 4))], "fail"],
    [
      "an end at the instant of a start precedes it",
      [step("refund", during(2, 3)), step("approve", during(1, 2))],
      "pass",
    ],
    ["microseconds count", [step("approve", during("1.0001", "1.0003")), step("refund", during("1.0002", 2))], "fail"],
    [
      "a parent has not ended while its child runs",
      [step("approve", { id: "p" }), step("refund", { parent_id: "p" })],
      "fail",
    ],
    ["a recorded failure outranks a fine-looking result", [step("approve", { ok: false }), step("refund")], "fail"],
    [
      "a recorded success outranks an error-like result",
      [step("approve", { ok: true, result: "Errors: 0" }), step("refund")],
      "pass",
    ],
    [
      "a hashed result with `ok` is enough",
      [step("approve", { result: undefined, result_hash: "h", ok: true }), step("refund")],
      "pass",
    ],
    [
      "a hashed result alone is not",
      [step("approve", { result: undefined, result_hash: "h" }), step("refund")],
      "inconclusive",
    ],
  ])("%s", async (_, steps, verdict) =>
    expect((await grade({ task_id: "t", success: true, steps }, APPROVAL)).verdict).toBe(verdict),
  );

  test("rules see approvals and authorization verdicts", async () => {
    const config = `rules:
      approved: { kind: precede, steps: { tool: refund }, by: { type: approval, where: step.approval_id == subject.step.approval_id } }
      obeys-denial: { kind: forbid, steps: { where: 'ok && step.authorization == "denied"' } }`;
    const steps = [
      { type: "approval", status: "denied", approval_id: "x" },
      step("refund", { approval_id: "x", authorization: "denied" }),
    ];
    const result = await grade({ task_id: "t", success: true, steps }, config);
    expect(result.findings.map((finding) => [finding.rule, finding.status])).toEqual([
      ["approved", "fail"],
      ["obeys-denial", "fail"],
      ["denied-call-ran", "inconclusive"],
      ["approval-not-valid", "fail"],
    ]);
    expect(result.measures.unauthorized_calls).toBe(1);
  });
});

describe("records of one trial", () => {
  const one = trial(["user: Hi"], { trial: 0 });

  test("a copy counts once", async () => {
    const report = await gate([one, one]);
    expect([report.verdict, report.candidate.trials, report.check("duplicates").status]).toEqual(["pass", 1, "warn"]);
  });

  test.each([
    ["outcome", { ...one, success: false }],
    ["trajectory", trial(["user: Bye"], { trial: 0 })],
    ["outcome, in an overlay", { task_id: "task", trial: 0, success: false }],
  ])("two that differ in %s are inconclusive", async (_, other) => {
    const report = await gate([one, other]);
    expect(report.verdict).toBe("inconclusive");
    expect(report.check("duplicates").items[0]).toMatch(
      /results.jsonl:1.*results.jsonl:2|results.jsonl:2.*results.jsonl:1/,
    );
  });

  test("a clean second record does not hide a violation", async () => {
    expect((await gate([one, trial(['refund {} -> "ok"'], { trial: 0 })], APPROVAL)).verdict).toBe("fail");
  });

  test("records with no trial number are repeats, and suites keep tasks apart", async () => {
    const report = await gate(["a", "a", "b", "b"].map((suite) => ({ suite, task_id: 7, success: true })));
    expect(report.trials.map((t) => `${t.suite}/${t.task_id}#${t.trial}`)).toEqual([
      "a/7#0",
      "a/7#1",
      "b/7#0",
      "b/7#1",
    ]);
  });

  test("an overlay adds the outcome, and tags that rules see", async () => {
    const config = { rules: { own: { kind: "forbid", steps: { where: "result.tenant != tags.tenant" } } } };
    const traced = trial(['get {} -> {"tenant": "b"}'], { trace_id: "x", success: null });
    const report = await gateFiles(
      { "a.jsonl": [{ trace_id: "x", success: true, tags: { tenant: "a" } }], "b.jsonl": [traced] },
      { config },
    );
    expect(report.trials).toMatchObject([{ task_id: "task", success: true, verdict: "fail" }]);
  });
});

test.each([[[false, true]], [[true, false]]])(
  "of the scores %j in two overlays, the failure stands",
  async (scores) => {
    const overlays = scores.map((ok) => ({ task_id: "task", trial: 0, scores: { ok } }));
    const report = await gate(
      [trial(["user: Hi"], { trial: 0 }), ...overlays],
      "rules: { r: { kind: graded, grader: ok } }",
    );
    expect(report.verdict).toBe("fail");
  },
);

describe("overlays that disagree", () => {
  const calls = ["user: Hi", 'refund {} -> "ok"'];
  const HIGH = `rules: { r: { kind: forbid, when: 'has(tags.risk) && tags.risk == "high"', steps: { tool: refund } } }`;
  const withOverlays = (fields, overlays, config = "") =>
    gate([trial(calls, { success: null, ...fields })], config, { files: { "pr/overlays.jsonl": overlays } });

  test.each([
    ["only they name its task", { task_id: undefined, trace_id: "x" }, { trace_id: "x", task_id: "a", trial: 2 }],
    ["it has no number", { trace_id: "x" }, { trace_id: "x" }],
    ["only they number it", {}, { task_id: "task", trial: 0 }],
  ])("on an outcome are inconclusive, and no second trial, when %s", async (_, fields, name) => {
    for (const first of [true, false]) {
      const report = await withOverlays(fields, [
        { ...name, success: first },
        { ...name, success: !first },
      ]);
      expect([report.check("duplicates").status, report.candidate.trials]).toEqual(["inconclusive", 1]);
    }
  });

  test("a failure with no number and no trajectory is still a repeat", async () => {
    const report = await gate([trial(calls), { task_id: "task", success: false }]);
    expect([report.verdict, report.candidate.trials]).toEqual(["pass", 2]);
  });

  test.each([
    [["high", "low"], HIGH, "inconclusive"],
    [["low", "high", "low"], HIGH, "inconclusive"],
    [["high", null], HIGH, "fail"],
    [["1", 1], HIGH, "pass"],
    [["high", "low"], "", "pass"],
  ])("on a tag, as in %j, leave undecided only what reads it", async (risks, config, verdict) => {
    const overlays = risks.map((risk) => ({ task_id: "task", trial: 0, success: true, tags: { risk } }));
    const report = await withOverlays({ trial: 0 }, overlays, config);
    expect(report.verdict).toBe(verdict);
    if (verdict === "inconclusive") expect(report.check("r").action).toContain("Remove the overlay");
  });
});

test.each([
  [true, "inconclusive"],
  [false, "pass"],
])("among trajectories and their outcomes, an outcome %s with no trajectory gives %s", async (success, verdict) => {
  const outcomes = [
    { task_id: "task", success: true },
    { task_id: "lost", success },
  ];
  expect((await gate([trial(["user: Hi"], { success: null }), ...outcomes])).verdict).toBe(verdict);
});
