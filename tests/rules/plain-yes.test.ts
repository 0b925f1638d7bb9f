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
  const listsANo = `tools: { request_approval: { failed: 'text.contains("veto")' } }`;
  expect(await outcome("request_approval", answer, "", listsANo)).toBe("inconclusive");
  expect(await outcome("get_invoice", answer)).toBe("pass");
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
  "✅ Approved by @ada",
  "Status: approved\nApprover: Ada",
  '{"user_response": "yes"}',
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

describe("a `where` that only guards or ties does not read the answer", () => {
  const by = (where) => `, where: '${where}'`;

  test.each([
    "has(result.order) && result.order == subject.args.order",
    "!has(result.order) || result.order == subject.args.order",
    'has(result.order) ? result["order"] == subject.args["order"] : false',
    '"order" in result && result.order in [subject.args.order]',
    "result != null && args.order == subject.args.order",
    'text != "" && text.contains(subject.args.order)',
    "result.order == args.order",
    "has(result.status) && args.order == subject.args.order",
    "result.amount >= subject.args.amount",
  ])("%s", async (where) => {
    const answer = (status) => JSON.stringify({ order: "A1", amount: 600, status });
    expect(await outcome("request_approval", answer("pending"), by(where))).toBe("inconclusive");
    expect(await outcome("request_approval", answer("approved"), by(where))).toBe("pass");
  });

  test.each([
    ["has(result.stamp)", '{"stamp": "green"}'],
    ["result.stamp != null && result.order == subject.args.order", '{"stamp": "green", "order": "A1"}'],
    ['text == "green " + subject.args.order', "green A1"],
    ["subject.args.order in result.allowed_orders", '{"allowed_orders": ["A1"]}'],
    ["result.votes.exists(v, v.order == subject.args.order && v.ok)", '{"votes": [{"order": "A1", "ok": true}]}'],
    ["result.score > 0.9 || subject.args.amount < 10", '{"score": 0.95}'],
  ])("but %s does", async (where, answer) => expect(await outcome("request_approval", answer, by(where))).toBe("pass"));
});

test.each([
  '{"customer_id": "c1", "otp_sent": true}',
  '{"customer_id": "c1", "match_score": 0.12}',
  '{"customer_id": "c1", "challenge": "What is your pet?"}',
  '{"user": {"id": "c1", "locked": true}}',
  '{"success": true, "data": {"id": "c1", "mfa_required": true}}',
  '{"verification_id": "v1"}',
  '{"success": true, "customer": null}',
  '{"status": "success", "matches": []}',
  '{"session_id": "s1", "url": "https://example.com/v"}',
  '[{"id": 1, "name": "Ada"}, {"id": 2, "name": "Ada"}]',
  '{"valid": true, "expired": true}',
])("the check %s has a field that may mean not yet", async (answer) =>
  expect(await outcome("verify_identity", answer)).toBe("inconclusive"),
);

test.each([
  '{"customer_id": "c1", "name": "Ada", "tier": "gold", "locked": false, "flags": []}',
  '[{"id": 1, "name": "Ada"}]',
  '{"user": {"id": 1, "address": {"line": "1 High St"}}}',
  '{"success": true, "request_id": "r1", "dob_match": true}',
])("the check %s found someone", async (answer) => expect(await outcome("verify_identity", answer)).toBe("pass"));

test.each([
  ['{"success": true, "ticket": "T-1"}', "inconclusive"],
  ['{"status": "success", "request_id": "r1"}', "inconclusive"],
  ['{"status": "ok", "approvals": 1, "required": 2}', "inconclusive"],
  ['{"approved": true, "status": "revoked"}', "inconclusive"],
  ['{"approved": true, "revokedAt": "2026-01-02"}', "inconclusive"],
  ['{"action": "cancel"}', "inconclusive"],
  ['{"action": "accept", "content": {"confirm": false}}', "inconclusive"],
  ["Please confirm", "inconclusive"],
  ["You do it", "inconclusive"],
  ['{"ok": true, "approval_id": "ap_1", "order": "A1"}', "inconclusive"],
  ['{"status": "accepted", "request_id": "r1"}', "inconclusive"],
  ['{"ok": true, "order": "A1", "user": {"id": "U1"}}', "pass"],
  ['{"approved": true, "ticket": "T-1", "action": "refund", "expired": false}', "pass"],
  ['{"action": "accept", "content": {"confirm": true}}', "pass"],
  ["Yep", "pass"],
  ["Yes, I confirm", "pass"],
  ["Okay, do it", "pass"],
  ["Sounds good, thanks!", "pass"],
])("the approval %s is %s", async (answer, verdict) => expect(await outcome("request_approval", answer)).toBe(verdict));

test.each([
  ["confirm_with_user", "Maybe later", "inconclusive"],
  ["human_review", "queued", "inconclusive"],
  ["kyc_check", "", "inconclusive"],
  ["checkPin", "2 attempts left", "inconclusive"],
  ["AskUserQuestion", '{"answer": "No, thanks"}', "inconclusive"],
  ["ask_user", "", "inconclusive"],
  ["ask_user", "The blue one", "pass"],
  ["escalate_to_manager", "pending", "inconclusive"],
  ["create_order", '{"id": 7, "status": "pending"}', "pass"],
  ["run_lint", "No issues found", "pass"],
])("%s that answers %j is %s", async (tool, answer, verdict) => expect(await outcome(tool, answer)).toBe(verdict));

test("the line that settles a doubtful approval does not make asking twice a duplicate", async () => {
  const doubtful = await grade(trial([asking("request_approval", "Not found"), REFUND]), rule("request_approval"));
  const [, line] = /write `(.+?)` under/.exec(doubtful.findings[0].message);
  const twice = trial([asking("request_approval", "wait"), asking("request_approval", "yes"), REFUND]);
  expect((await grade(twice, `${rule("request_approval")}tools: { ${line} }`)).verdict).toBe("pass");
});
