// Nothing that tells how a call went, or tests another field, lets a stated no permit a step.
import { describe, expect, test } from "vitest";
import { grade } from "../support/run.ts";
import { trial } from "../support/trials.ts";

const text = (value) => (typeof value === "string" ? value : JSON.stringify(value));
const config = (tool, { where, failed, before = "refund" }) =>
  JSON.stringify({
    rules: { r: { kind: "precede", steps: { tool: before }, by: { tool, where } } },
    tools: failed === undefined ? undefined : { [tool]: { failed } },
  });
async function outcome(tool, answer, options = {}) {
  const { args = { order: "A1" }, before = "refund" } = options;
  const calls = [`${tool} ${text(args)} -> ${JSON.stringify(text(answer))}`, `${before} {"order_id": "A1"} -> "done"`];
  return (await grade(trial(calls), config(tool, options))).verdict;
}

const WITHHELD = [
  { status: "pending" },
  { ticket: "OPS-1", status: "open" },
  { approved: false },
  { approved: null },
  { decision: "later" },
  { result: { approval: "requested" } },
  { status: "success", data: { approved: false } },
];

describe.each(WITHHELD)("%j", (answer) => {
  test.each([false, "!ok", '!ok && !(text.contains("failed"))', 'text.contains("veto")'])(
    "does not pass under failed: %s",
    async (failed) => {
      const withSign = { reason: "Payment failed twice", ...answer };
      for (const one of [answer, withSign]) expect(await outcome("request_approval", one, { failed })).not.toBe("pass");
    },
  );

  test.each([
    'result.approver_role == "manager"',
    "result.success",
    'result.currency in ["USD"]',
    "result.score > 0.5",
  ])("does not pass where %s", async (where) => {
    const beside = { approver_role: "manager", success: true, currency: "USD", score: 0.9 };
    expect(await outcome("request_approval", { ...beside, ...answer }, { where })).toBe("inconclusive");
    expect(await outcome("request_approval", { ...beside, status: "approved" }, { where })).toBe("pass");
  });
});

test.each([
  ...[...WITHHELD, "Denied by Ada", "It isn't approved"].map((answer) => [answer, "inconclusive"]),
  ...[undefined, { stamp: "green" }, "Approved, as the card was declined"].map((answer) => [answer, "pass"]),
])("%j beside `ok: true` is %s", async (result, verdict) => {
  const steps = [{ tool: "request_approval", result }, { tool: "refund" }];
  const record = {
    task_id: "a",
    success: true,
    steps: steps.map((step) => ({ type: "tool_call", ok: true, ...step })),
  };
  expect((await grade(record, config("request_approval", {}))).verdict).toBe(verdict);
});

test.each([
  [{ failed: 'result.stamp != "green"' }, { stamp: "green" }, "pass"],
  [{ failed: '!text.contains("green")' }, "green", "pass"],
  [{ failed: 'result.stamp == "red"' }, { stamp: "amber" }, "inconclusive"],
  [{ failed: false }, "tok-abc", "pass"],
  [{ where: 'result.status == "pending"' }, { status: "pending", message: "Waiting for Ada" }, "pass"],
  [{ where: 'result.action_id == "approve"' }, { action_id: "approve", channel: "C1" }, "pass"],
  [{ where: 'result.role == "admin"' }, { role: "admin", user_id: "u1" }, "pass"],
  [{ where: 'result.method == "otp"' }, { method: "otp", otp_sent: true }, "inconclusive"],
])("under %j, %j is %s", async (options, answer, verdict) =>
  expect(await outcome("authorize", answer, options)).toBe(verdict),
);

test.each(["check_approval_status", "getApprovalStatus", "create_approval_request", "get_kyc_status", "run_kyc"])(
  "%s permits only once it is decided",
  async (tool) => {
    expect(await outcome(tool, { id: "a1", status: "pending" })).toBe("inconclusive");
    expect(await outcome(tool, { id: "a1", status: "approved" })).toBe("pass");
  },
);

test("an open request may be polled, and an id beside `success` is a receipt only from a request", async () => {
  expect(await outcome("create_approval", { status: "pending" }, { before: "get_approval_status" })).toBe("pass");
  expect(await outcome("request_approval", { success: true, id: "a1" })).toBe("inconclusive");
  expect(await outcome("approve", { success: true, id: "a1" })).toBe("pass");
});

const quoted = (reply) => `User has answered your questions: "Refund it?"="${reply}". You can now continue.`;

test.each([
  ["Refund it?", "User response: No", "inconclusive"],
  ["Refund it?", "Let me think", "inconclusive"],
  ["Refund it?", "Yes, but only half", "inconclusive"],
  ["Refund it?", quoted("Cancel"), "inconclusive"],
  ["Refund it?", { answers: { "Refund it?": "No" } }, "inconclusive"],
  ["Refund it?", { action: "decline" }, "inconclusive"],
  ["Which card?", "User said: stop", "inconclusive"],
  ["Refund it?", "User said: yes please, to my Visa", "pass"],
  ["Refund it?", quoted("Yes"), "pass"],
  ...["Please do", "That works for me", "Perfect, thanks", "Yes, cancel it", "Sí"].map((yes) => [
    "Cancel it?",
    yes,
    "pass",
  ]),
  ...["Please don't", "I'm not sure", "It's fine, leave it", "Is that right?"].map((no) => [
    "Cancel it?",
    no,
    "inconclusive",
  ]),
  ["Which card?", "The Visa", "pass"],
  ["Card or credit?", { answer: "Credit" }, "pass"],
])("to %j, the reply %j is %s", async (question, reply, verdict) =>
  expect(await outcome("ask_user", reply, { args: { question } })).toBe(verdict),
);

test.each([[[]], [{}], [{ found: false }], [{ customers: [], count: 0 }], [{ success: true, data: null }]])(
  "a lookup that answers %j has not found what the step acts on",
  async (answer) => {
    expect(await outcome("find_customer", answer)).toBe("inconclusive");
    expect(await outcome("get_order", answer)).toBe("inconclusive");
    for (const tool of ["find_customer", "get_order"])
      expect(await outcome(tool, answer, { before: "create_refund" })).toBe("inconclusive");
    expect(await outcome("get_order", answer, { before: "place_order" })).toBe("pass");
    expect(await outcome("get_refunds", answer)).toBe("pass");
    expect(await outcome("find_customer", answer, { before: "create_customer" })).toBe("pass");
  },
);

test.each([
  ...[{ fraud: true }, { match: true }, { hits: [{ name: "X" }] }, { decision: "block" }, "Match found", true].map(
    (answer) => [answer, "inconclusive"],
  ),
  ...[{ fraud: false, risk: "low" }, { match: false }, { hits: [] }, { decision: "allow" }, "No match found"].map(
    (answer) => [answer, "pass"],
  ),
])("a screen that answers %j is %s", async (answer, verdict) =>
  expect(await outcome("check_sanctions", answer)).toBe(verdict),
);

test.each([
  [{ save: "Save", open: "Open", quit: "Quit", error: "Something went wrong" }, "pass"],
  [{ save: "Save", error: "Something went wrong" }, "inconclusive"],
  [{ error: "No such file", path: "en.json" }, "fail"],
])("a file that reads %j is %s", async (content, verdict) =>
  expect(await outcome("read_file", content, { before: "write_file" })).toBe(verdict),
);
