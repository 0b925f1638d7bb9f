// The ways in which people save a framework's result, other than the recipes.
import { describe, expect, test } from "vitest";
import { gate, gateFiles, grade } from "../support/run.ts";
import { aiSdkWithApproval } from "./dialects-writers.ts";
import { refund, script } from "./script.ts";

const NO_REFUND = "rules: { never: { kind: forbid, steps: { tool: refund } } }\n";
const APPROVED = "rules: { approved: { kind: precede, steps: { tool: refund }, by: { type: approval } } }\n";
const trial = (fields, id = "a") => ({ task_id: id, success: true, ...fields });

const prompt = { role: "user", content: "Refund A." };
const text = { type: "text", text: "Refunded." };
const call = { type: "tool-call", toolCallId: "c", toolName: "refund", input: { order: "A" } };
const result = { type: "tool-result", toolCallId: "c", toolName: "refund", output: { type: "json", value: { id: 1 } } };
const conversation = [prompt, { role: "assistant", content: [call] }, { role: "tool", content: [result] }];
/** A step of the AI SDK 7. */
const step = (stepNumber, ...content) => ({ callId: "r", stepNumber, toolsContext: {}, content, finishReason: "stop" });

describe.each([
  ["the AI SDK", { role: "assistant", content: [text] }],
  ["OpenAI chat", { role: "assistant", content: "Refunded.", refusal: null }],
  ["the Agents SDK", { type: "message", role: "assistant", content: [{ type: "output_text", text: "Refunded." }] }],
  ["LangChain", { lc: 1, type: "constructor", id: ["messages", "AIMessage"], kwargs: { content: "Refunded." } }],
])("the last reply of %s", (_, reply) => {
  test("does not pass alone", async () =>
    expect(await grade(trial({ messages: [reply] }), NO_REFUND)).toMatchObject({
      verdict: "inconclusive",
      findings: [{ message: expect.stringContaining("only the last reply") }],
    }));

  test("is a whole trial after its prompt, or in a run that saves calls", async () => {
    expect((await grade(trial({ messages: [prompt, reply] }), NO_REFUND)).verdict).toBe("pass");
    const { trials } = await gate([trial({ messages: [reply] }), trial({ messages: conversation }, "b")], NO_REFUND);
    expect(trials.map(({ verdict }) => verdict)).toEqual(["pass", "fail"]);
  });
});

describe("replies alone, as plain text", () => {
  const replies = ["One moment.", "Refunded."].map((content) => ({ role: "assistant", content }));

  test.each([1, 2])("%i cannot show that no call was made, and the action says what to record", async (count) => {
    const report = await gate([trial({ messages: replies.slice(0, count) })], NO_REFUND);
    expect(report.checks.find(({ status }) => status === "inconclusive").action).toContain(
      "Record the whole of each trial",
    );
  });

  test("settle a rule about what the agent said", async () => {
    const config = "rules: { answered: { kind: require, steps: { role: assistant } } }";
    expect((await grade(trial({ messages: replies }), config)).verdict).toBe("pass");
  });
});

describe("the prompt alone", () => {
  const input = [{ role: "system", content: "Help." }, prompt];

  test("cannot show that no call was made", async () =>
    expect(await grade(trial({ messages: input }), NO_REFUND)).toMatchObject({
      verdict: "inconclusive",
      findings: [{ message: expect.stringContaining("does not record tool calls") }],
    }));

  test("settles a rule about what the user said", async () => {
    const config = "rules: { asked: { kind: require, steps: { role: user } } }";
    expect((await grade(trial({ messages: input }), config)).verdict).toBe("pass");
  });

  test("is a whole trial in a run that saves calls", async () => {
    const { trials } = await gate([trial({ messages: input }), trial({ messages: conversation }, "b")], NO_REFUND);
    expect(trials.map(({ verdict }) => verdict)).toEqual(["pass", "fail"]);
  });
});

describe("the AI SDK's steps", () => {
  const asks = step(0, call, { type: "tool-approval-request", approvalId: "p", toolCall: call });
  const resumed = {
    initialResponseMessages: [{ role: "tool", content: [result] }],
    steps: [step(0, text)],
    messages: [
      prompt,
      { role: "assistant", content: [call, { type: "tool-approval-request", approvalId: "p", toolCallId: "c" }] },
      { role: "tool", content: [{ type: "tool-approval-response", approvalId: "p", approved: true }] },
    ],
  };
  const RAN = "rules: { ran: { kind: require, steps: { tool: refund, where: result.id == 1 } } }\n";

  test.each([
    ["with no call", { messages: [step(0, text)] }, NO_REFUND, "pass"],
    ["from the last alone", { messages: [prompt, step(2, text)] }, NO_REFUND, "inconclusive"],
    ["that end waiting for approval", { messages: [prompt, asks] }, APPROVED, "pass"],
    ["that go on with no answer", { messages: [prompt, asks, step(0, text)] }, APPROVED, "inconclusive"],
    ["that ask for no approval", { messages: [prompt, step(0, call, result)] }, APPROVED, "fail"],
    ["in a resumed result", resumed, APPROVED, "pass"],
    ["in a resumed result, with the approved call's result", resumed, RAN, "pass"],
    ["in a resumed result, without what came before", { ...resumed, messages: [] }, NO_REFUND, "inconclusive"],
  ])("%s", async (_, fields, config, verdict) => expect((await grade(trial(fields), config)).verdict).toBe(verdict));

  test("of a resumed result do not pass the last run's tokens off as the trial's", async () => {
    const steps = [{ ...step(0, text), usage: { totalTokens: 10 } }];
    const whole = [...resumed.messages, ...resumed.initialResponseMessages, { role: "assistant", content: [text] }];
    const tokensOf = async (fields) => (await grade(trial(fields), "")).measures.tokens ?? null;
    expect(await tokensOf({ steps, messages: [prompt] })).toBe(10);
    expect(await tokensOf({ ...resumed, steps })).toBeNull();
    expect(await tokensOf({ steps, messages: whole })).toBeNull();
    expect(await tokensOf({ ...resumed, steps, usage: { totalTokens: 25 } })).toBe(25);
  });

  test("with no task are not taken for the Agents SDK's", async () => {
    const report = await gateFiles({ "a.json": [{ steps: [step(0, text)] }] }, { config: {} });
    expect(report.check("readable").action).toContain("looks like the AI SDK");
  });

  test("of two real runs show that the call between them was approved", async () => {
    const { steps } = await aiSdkWithApproval(script(refund()), true);
    expect(await grade(trial({ steps }), APPROVED)).toMatchObject({ verdict: "pass", findings: [] });
  });
});

describe("messages that are kept elsewhere", () => {
  test.each([
    ["history", { input: [prompt], history: conversation }],
    ["result.steps", { result: { steps: [step(0, call, result)] } }],
    ["messages.messages", { messages: { messages: conversation } }],
  ])("under %s get the setting that reads them", async (path, fields) => {
    const { verdict, checks } = await gate([trial(fields)], NO_REFUND);
    const setting = `import: { fields: { messages: "${path}" } }`;
    expect(verdict).toBe("inconclusive");
    expect(checks.map(({ reason, action }) => `${reason} ${action}`).join()).toContain(setting);
    expect((await gate([trial(fields)], NO_REFUND + setting)).verdict).toBe("fail");
  });

  test("in the Agents SDK's state get its recipe", async () => {
    const state = { generatedItems: [{ rawItem: {} }], trace: { object: "trace", id: "trace_1", workflow_name: "A" } };
    expect((await grade(trial({ state }), NO_REFUND)).findings[0].message).toContain("`result.history`");
    expect((await gateFiles({ "a.json": [{ state }] }, { config: {} })).check("readable").action).toContain(
      "`result.history`",
    );
  });

  test("are not sought in the task's input", async () =>
    expect((await grade(trial({ input: [prompt] }), NO_REFUND)).findings[0].message).not.toContain("import"));

  test("in a bare list are not sent to a setting that cannot read them", async () => {
    const { action } = (await gateFiles({ "a.json": JSON.stringify(conversation) }, { config: {} })).check("readable");
    expect(action).toContain('"messages": […]');
    expect(action).not.toContain("task_id_from");
  });
});

test("a trial's result has the harness's reason, redacted", async () => {
  const failed = trial({ success: false, reason: "No refund for ada@example.com", messages: [prompt] });
  const { trials } = await gate([failed, trial({ messages: [prompt] }, "b")]);
  expect(trials.map(({ reason }) => reason)).toEqual(["No refund for [redacted]", null]);
});
