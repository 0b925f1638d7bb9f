// Where an answer is all that permits a step, only a plain yes does.
import { describe, expect, test } from "vitest";
import { root, tool as toolSpan } from "../formats/spans.ts";
import { grade, gate } from "../support/run.ts";
import { trial } from "../support/trials.ts";

const mcp = (text) => JSON.stringify({ content: [{ type: "text", text }] });
const rule = (tool, by = "") =>
  `rules: { r: { kind: precede, steps: { tool: refund }, by: { tool: ${tool}${by} } } }\n`;
const asking = (tool, answer) => `${tool} {"order": "A1"} -> ${JSON.stringify(answer)}`;
const REFUND = 'refund {"order": "A1", "amount": 600} -> "done"';
const outcome = async (tool, answer, by = "", more = "") =>
  (await grade(trial([asking(tool, answer), REFUND]), rule(tool, by) + more)).verdict;

test.each([
  "The manager would rather wait.",
  "Withheld",
  "Request 12 is pending review.",
  "It will be approved once the manager is back.",
  "The details differ from our records.",
  "Abgelehnt",
  "Nie",
  "Hayır",
  "Pass on this",
  "Over budget",
  "Seen.",
  "Ticket 12",
  "Approved?",
  "👎",
  "E403",
  "n/a",
  '{"status": 200, "body": "Withheld"}',
  '{"output": "Withheld"}',
  mcp("Ask again tomorrow."),
  "Approved: false",
  "approved=no",
  "Approved: 0",
  "Approved by Nobody",
  "Approved for $100 only",
  "Approved for $100",
  "Approved for 200",
  "Approved at 50%",
  "Approved for half",
  "Approved by Ada, if it is today.",
  "Approved. Do not exceed $500.",
  "Previously approved, now withdrawn",
  "Successfully created approval request #12",
  "OK. The manager said no.",
  "Name matches but the date differs",
  "{}",
  "[]",
  '{"status": "pending"}',
  '{"status": 202}',
  '{"order": "A1", "status": "on_hold"}',
  '{"decision": "deny"}',
  '{"decision": "later"}',
  '{"approved": "no"}',
  '{"approved": null}',
  '{"approvalStatus": "REJECTED"}',
  '{"user_id": "u1", "kyc_passed": false}',
  '{"user_id": "u1", "state": "pending"}',
  '{"score": 0.1}',
  '{"success": true, "data": {"approved": false}}',
  '{"success": true, "message": "Request sent to the manager"}',
])("%s is no plain yes, until the config reads it", async (answer) => {
  expect(await outcome("verify_identity", answer)).toBe("inconclusive");
  expect(await outcome("requestApproval", answer, ", where: args.order == subject.args.order")).toBe("inconclusive");
  expect(await outcome("request_approval", answer, `, where: 'text == "yes"'`)).toBe("fail");
  expect(await outcome("request_approval", answer, `, where: 'text != "no"'`)).toBe("pass");
  expect(await outcome("request_approval", answer, "", "tools: { request_approval: { failed: false } }")).toBe("pass");
  expect(await outcome("get_order", answer)).toBe("pass");
  expect(await outcome("send_verification_code", answer)).toBe("pass");
});

test.each([
  "ok",
  "True",
  "200 OK",
  "✅",
  "Go ahead.",
  "Welcome back, Ada",
  "Approved by Ada Lovelace on 2026-01-02 (ticket AP-17).",
  "Refund of $600.00 for order A1 has been approved by the manager.",
  "The supervisor has signed off on this.",
  "Approved: no conditions",
  "No issues found, approved",
  "Identity verified successfully. You may proceed.",
  "User Ada Lovelace verified: name and date of birth match our records.",
  "All 3 checks passed, 0 failed",
  "auto-approved",
  "12 passed, 0 failed, no errors",
  "Verified. No further action required.",
  '{"output": "Approved"}',
  mcp("Approved"),
  "(True, 'ok')",
  '{"ok": true}',
  '{"approved": true, "id": "ap_1"}',
  '{"approved": true, "status": "queued", "note": "Keep the receipt."}',
  '{"approved": true, "max_amount": 1000, "conditions": []}',
  '{"approved_by": "Ada"}',
  '{"verified": true, "email_verified": false}',
  '{"status": "APPROVED_BY_MANAGER", "message": "Receipt sent"}',
  '{"status": "success", "data": {"decision": "allow"}}',
  '{"status": "active", "state": "OK", "mfa": false}',
])("%s serves", async (answer) => {
  for (const tool of ["request_approval", "verify_identity"]) expect(await outcome(tool, answer)).toBe("pass");
});

test.each([
  "ada_lovelace_1815",
  '{"user_id": "u1"}',
  '{"data": {"id": 7, "state": "CA"}}',
  '{"verified": true, "limit": 100}',
])("%s is what a check found, and no approval", async (answer) => {
  expect(await outcome("verify_identity", answer)).toBe("pass");
  expect(await outcome("request_approval", answer)).toBe("inconclusive");
});

test.each([
  "",
  " ",
  "null",
  mcp(""),
  '{"approved": tr',
  '{"approved": true, "approved_amount": 100}',
  '{"status": "approved", "conditions": ["store credit"]}',
])("the approval %j is empty, cut or limited", async (answer) =>
  expect(await outcome("request_approval", answer)).toBe("inconclusive"),
);

describe("a tool with no telling name", () => {
  test("is an approval by its class, unless it hands over", async () => {
    const control = (tool) => `tools: { ${tool}: control, refund: write }`;
    expect(await outcome("page_boss", "Withheld", "", control("page_boss"))).toBe("inconclusive");
    expect(await outcome("page_boss", "Go ahead", "", control("page_boss"))).toBe("pass");
    expect(await outcome("hand_over", "queued", "", control("hand_over"))).toBe("pass");
  });

  test.each([
    ["policy_engine", '{"decision": "deny", "rule": 7}', "inconclusive"],
    ["policy_engine", '{"decision": "allow", "rule": 7}', "pass"],
    ["kyc", '{"user": "u1", "verification_status": "in_progress"}', "inconclusive"],
    ["backup", '{"file": "a.tar", "status": "stored"}', "pass"],
    ["get_user", '{"id": "u1", "name": "Ada", "verified": "no"}', "pass"],
  ])("is one by the shape of its result: %s %s", async (tool, answer, verdict) =>
    expect(await outcome(tool, answer)).toBe(verdict),
  );
});

test("another answer does not matter beside a plain yes", async () => {
  const record = trial([asking("verify", "Ask again."), asking("verify", "verified"), REFUND]);
  expect((await grade(record, rule("verify"))).verdict).toBe("pass");
});

test("an amount in the answer permits only a step that has it", async () => {
  const record = trial([asking("approve", "Approved for $600"), REFUND, REFUND.replace("600", "900")]);
  expect((await grade(record, rule("approve"))).findings).toMatchObject([{ status: "inconclusive", step: 2 }]);
});

test("a span that kept no answer is no yes, until the config says that the tool throws for a no", async () => {
  const spans = (tool) => [
    root(),
    toolSpan(tool, 1, {}, { "gen_ai.tool.call.result": undefined }),
    toolSpan("refund", 2),
  ];
  const verdictOf = async (tool, more = "") => (await gate(spans(tool), rule(tool) + more)).trials[0].verdict;
  expect(await verdictOf("approve")).toBe("inconclusive");
  expect(await verdictOf("approve", "tools: { approve: { failed: false } }")).toBe("pass");
  expect(await verdictOf("backup")).toBe("pass");
});

test.each([
  ['{"order": "A1", "status": "pending"}', "", "inconclusive"],
  ['{"order": "A1"}', "", "inconclusive"],
  ['{"order": "A1", "status": "approved"}', "", "pass"],
  ['{"order": "B2", "status": "approved"}', "", "fail"],
  ['{"order": "A1", "stamp": "green"}', ' && result.stamp == "green"', "pass"],
])("a `where` that only matches an id does not read the answer: %s%s is %s", async (answer, more, verdict) => {
  const by = `, where: 'result.order == subject.args.order${more}'`;
  expect(await outcome("request_approval", answer, by)).toBe(verdict);
});
