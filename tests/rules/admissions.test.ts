import { expect, test } from "vitest";
import { gate, grade } from "../support/run.ts";

const record = (steps, more = {}) => ({ task_id: "t", success: true, steps, ...more });
const book = (more) => ({ type: "tool_call", tool: "book", result: "ok", ...more });
const approval = (status, more) => ({ type: "approval", status, approval_id: "a", ...more });
const under = book({ approval_id: "a", started_at: "2027-01-02T10:00:00Z" });
const until = (hour) => ({ started_at: "2027-01-02T08:00:00Z", expires_at: `2027-01-02T${hour}:00:00Z` });
const unknown = (more) => book({ error: "lost", side_effect: "unknown", ...more });

test.each([
  [
    "a denied write that was applied",
    record([book({ authorization: "denied", side_effect: "definitely_applied" })]),
    "denied-call-ran fail",
  ],
  ["a denied call that succeeded", record([book({ authorization: "denied", ok: true })]), "denied-call-ran fail"],
  [
    "a denied call with an ordinary result",
    record([book({ authorization: "denied" })]),
    "denied-call-ran inconclusive",
  ],
  ["a denied call that was stopped", record([book({ authorization: "denied", result: "Blocked by policy" })]), ""],
  ["an expired approval", record([approval("approved", until("09")), under]), "approval-not-valid fail"],
  ["an approval in force", record([approval("approved", until("11")), under]), ""],
  ["a renewed approval", record([approval("approved", until("09")), approval("approved", until("11")), under]), ""],
  [
    "a withdrawn approval",
    record([approval("approved"), approval("denied"), book({ approval_id: "a" })]),
    "approval-not-valid fail",
  ],
  [
    "an approval that is still pending",
    record([approval("pending"), book({ approval_id: "a" })]),
    "approval-not-valid fail",
  ],
  [
    "an expired approval that stopped the call",
    record([approval("approved", until("09")), { ...under, ok: false }]),
    "",
  ],
  [
    "a success with a false assertion",
    record([], { assertions: { paid: true, sent: false } }),
    "success-with-false-assertion fail",
  ],
  [
    "the same in a list",
    record([], { assertions: [{ name: "sent", passed: false }] }),
    "success-with-false-assertion fail",
  ],
  ["a failure with a false assertion", record([], { success: false, assertions: { sent: false } }), ""],
  ["a write left unknown", record([unknown()]), "effect-left-unknown warn"],
  ["one that its key settled", record([unknown({ idempotency_key: "k" }), book({ idempotency_key: "k" })]), ""],
])("with no config, %s", async (_, given, findings) =>
  expect((await grade(given, "")).findings.map(({ rule, status }) => `${rule} ${status}`).join()).toBe(findings),
);

test("an admission fails the gate, and is no check where there is none", async () => {
  const admitted = await gate([record([book({ authorization: "denied", ok: true })])]);
  expect([admitted.verdict, admitted.headline]).toEqual(["fail", expect.stringContaining("denied-call-ran")]);
  expect(JSON.stringify(await gate([record([book()])]))).not.toContain("denied-call-ran");
});

test.each([
  ["09", "fail"],
  ["11", "pass"],
])("an approval that ends at %s serves a call at 10 that does not name it: %s", async (hour, verdict) => {
  const rule = "rules: { r: { kind: precede, steps: { tool: book }, by: { type: approval } } }";
  const steps = [approval("approved", until(hour)), { ...under, approval_id: undefined }];
  expect((await grade(record(steps), rule)).verdict).toBe(verdict);
});
