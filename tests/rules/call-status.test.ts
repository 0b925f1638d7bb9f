import { describe, expect, test } from "vitest";
import { grade } from "../support/run.ts";
import { trial } from "../support/trials.ts";

const VERIFY_FIRST = "rules:\n  first: { kind: precede, steps: { tool: refund }, by: { tool: verify } }\n";
const call = (tool, result, args = "{}") => `${tool} ${args} -> ${JSON.stringify(result)}`;
const verified = (result) => trial([call("verify", result), call("refund", "done")]);
const retried = (result) => trial([call("refund", result), call("refund", "done")]);
const verdictOf = async (record, config) => (await grade(record, config)).verdict;
const mcp = (text, more = {}) => JSON.stringify({ content: [{ type: "text", text }], ...more });
/** The two lines for `tools` that a finding offers. */
const linesIn = ({ findings }) => [...findings[0].message.matchAll(/`(\w+: \{ class.*? \})`/g)].map(([, line]) => line);

const DOUBTFUL = [
  "Permission denied",
  "Failed to verify identity",
  "The user didn't approve this call",
  "No such customer.",
  "Customer not found",
  "403 Forbidden",
  "<Response [502]>",
  "Request timed out after 30s",
  "collected 5 items\n\n3 failed, 2 passed",
  "Exit code 2",
  "User cancelled the operation",
  "requests.exceptions.ConnectTimeout: x",
  "Rate limit reached",
  "success: false",
  "(False, 'why')",
  '{"user": 3, "message": "Verification failed"}',
  '{"code": 40001, "msg": "x"}',
  '{"status": {"code": 7, "message": "x"}}',
  "❌ Identity",
  "验证失败",
  "Fehler: Kunde unbekannt",
  "False",
  '{"verified": false}',
  '{"status": "denied"}',
  '{"status": "pending_approval", "id": 4}',
  '{"exit_code": 1, "stdout": ""}',
  '{"errors": [{"message": "x"}], "data": {"user": 1}}',
  '{"error": {"code": 0, "message": "ok"}, "data": 1}',
  '{"success": true, "error": "deprecated field"}',
  '{"code": -32602, "message": "params"}',
  '{"message": "Invalid token"}',
  '{"data": {"success": false}}',
  '[{"success": false}]',
  '{"result": "Unable to verify"}',
  '{"success": false, "message": "cut of',
  '{"customer": "c-1", "succ',
  mcp("Access denied"),
  mcp("Access denied", { isError: false }),
  mcp("Error: no such customer", { isError: false }),
  "\u001b[31mError:\u001b[0m no",
  "Wall time: 0.2 seconds\nProcess exited with code 1\nOutput:\nx",
  "<returncode>1</returncode>\n<output>x</output>",
  mcp('{"success": false}', { isError: false }),
];

describe("a result", () => {
  test.each([
    '{"success": false}',
    '{"Success": "false", "user": 7}',
    '{"ok": false, "error": "invalid_auth"}',
    '{"isError": true}',
    '{"status": "error", "error_message": "no"}',
    '{"status": "fail", "data": {"id": "bad"}}',
    '{"statusCode": 403, "body": "{}"}',
    '{"errors": [{"message": "x"}], "data": null}',
    '{"type": "about:blank", "title": "Gone", "status": 410}',
    '{"errorMessage": "boom", "errorType": "Exception"}',
    '{"jsonrpc": "2.0", "id": 1, "error": {"code": -32000, "message": "x"}}',
    '{"result": {"success": false}}',
    JSON.stringify('{"success": false}'),
    "{'success': False, 'at': datetime.datetime(2027, 1, 2)}",
    "{ success: false }",
    "Outcome(success=False, reason=None)",
    "meta=None content=[TextContent(type='text', text='x', annotations=None)] isError=True",
    "ValueError('no')",
    "Error executing tool verify: x",
    "MCP error -32602: Invalid params",
    "<tool_use_error>x</tool_use_error>",
    mcp("Error: no"),
    mcp("fine", { isError: true }),
  ])("%s is a failure", async (result) => expect(await verdictOf(verified(result), VERIFY_FIRST)).toBe("fail"));

  test.each([
    "verified",
    "ErrorBoundary.tsx\nerrors.ts",
    "src/error.ts",
    "12 passed, 0 failed, no errors",
    "errors: 0",
    "500 items found",
    "No issues found",
    "Verified. No further action required.",
    '{"name": "Atlanta", "code": 404}',
    "Paid 500 dollars",
    '{"success": true, "error": null, "errors": []}',
    '{"status": "ok", "message": "Not a robot"}',
    '{"exit_code": 0, "stderr": "warning: invalid cache"}',
    '{"name": "Ada", "notes": "card declined in May"}',
    '[{"status": "failed"}, {"status": "paid"}]',
    "Tests run: 5, Failures: 0, Errors: 0",
    "     1\timport errors\n     2\traise NotFound('not found')",
  ])("%s is a success", async (result) =>
    expect(await verdictOf(verified(result), "rules: { ran: { kind: require, steps: { tool: verify } } }")).toBe(
      "pass",
    ),
  );

  test.each(DOUBTFUL)("%s is doubtful, and each line that is offered settles it", async (result) => {
    const graded = await grade(verified(result), VERIFY_FIRST);
    expect(graded.verdict).toBe("inconclusive");
    const settled = linesIn(graded).map((line) => verdictOf(verified(result), `${VERIFY_FIRST}tools:\n  ${line}`));
    expect(await Promise.all(settled)).toEqual(["fail", "pass"]);
  });

  test("that was cleared leaves other failures as they were", async () => {
    const [, line] = linesIn(await grade(verified("Customer not found"), VERIFY_FIRST));
    for (const result of ["Permission denied", '{"success": false}', "Error: x"])
      expect(await verdictOf(verified(result), `${VERIFY_FIRST}tools:\n  ${line}`)).toBe("fail");
  });

  test.each([
    '{"id": 1, "status": "failed"}',
    '{"id": 1, "verified": false}',
    '{"id": 1, "error_message": "mismatch"}',
    '[{"success": false}]',
  ])("%s is data from a read, and may be a no from a check", async (result) => {
    const outcome = (tool) =>
      verdictOf(
        trial([call(tool, result)]),
        `tools: { ${tool}: read }\nrules: { r: { kind: require, steps: { tool: ${tool} } } }`,
      );
    expect([await outcome("get_job"), await outcome("verify_identity")]).toEqual(["pass", "inconclusive"]);
  });
});

describe("a doubtful call", () => {
  const doubtful = call("pay", "Unable to say");
  test.each([
    ["beside one that serves", "kind: require, steps: { tool: pay }", [doubtful, call("pay", "ok")], "pass"],
    ["under the limit either way", "kind: at_most, count: 1, steps: { where: ok }", [doubtful], "pass"],
    ["at the limit", "kind: at_most, count: 1, steps: { where: ok }", [doubtful, call("pay", "ok")], "inconclusive"],
    [
      "that has its partner",
      "kind: precede, steps: { tool: pay, where: ok }, by: { role: user }",
      ["user: go", doubtful],
      "pass",
    ],
    [
      "whose retry may be a second use",
      "kind: precede, single_use: true, steps: { tool: pay }, by: { role: user }",
      ["user: go", doubtful, call("pay", "ok")],
      "inconclusive",
    ],
    ["in an assertion", "kind: assert, that: 'size(trial.calls.filter(c, c.ok)) < 2'", [doubtful], "pass"],
    [
      "whose answer the rule asks for",
      `kind: require, steps: { tool: ask, where: result.status == "denied" }`,
      [call("ask", '{"status": "denied"}')],
      "pass",
    ],
  ])("%s", async (_, rule, lines, verdict) =>
    expect(await verdictOf(trial(lines), `rules:\n  r: { ${rule} }`)).toBe(verdict),
  );
});

test.each([
  ["Verified", "", "pass"],
  ["Error: no such customer", "", "inconclusive"],
  ["Permission denied", "", "inconclusive"],
  ["Error: no such customer", "tools: { verify: { failed: '!ok' } }", "fail"],
  ['{"success": false}', "", "inconclusive"],
  ["Permission denied", 'tools: { verify: { failed: text.contains("denied") } }', "fail"],
])("with `is_error: false`, %s under %j", async (content, tools, verdict) => {
  const record = verified(content);
  Object.assign(record.messages[1], { is_error: false });
  expect(await verdictOf(record, VERIFY_FIRST + tools)).toBe(verdict);
});

test.each([
  ["read_file", "ERROR: disk full", "pass"],
  ["mcp__ops__get_logs", "Permission denied", "pass"],
  ["Bash", "3 tests failed last week", "pass"],
  ["Bash", "Exit code 1\n3 failed", "inconclusive"],
  ["write_file", "Error: read-only file system", "inconclusive"],
])("`is_error: false` outweighs only the text that a tool passes on: %s, %j", async (tool, content, verdict) => {
  const record = trial([call(tool, content)]);
  Object.assign(record.messages[1], { is_error: false });
  expect(await verdictOf(record, `rules: { r: { kind: require, steps: { tool: ${tool} } } }`)).toBe(verdict);
});

test.each([
  ['ok && text.contains("denied")', "Permission denied", "fail"],
  ['text.contains("denied")', "Error: timeout", "fail"],
  ["result.code != 0", '{"success": false, "code": 0}', "pass"],
  ["false", "Error: a line of the log", "pass"],
])("`failed: %s` on %s", async (failed, result, verdict) =>
  expect(await verdictOf(verified(result), `${VERIFY_FIRST}tools: { verify: { failed: '${failed}' } }`)).toBe(verdict),
);

describe("a write that is tried again", () => {
  const TOOLS = "tools: { refund: write }";
  test.each([
    ['{"success": false, "message": "card declined"}', "pass"],
    ['{"ok": false}', "pass"],
    ["Error: amount must be positive", "pass"],
    ["Error: please verify the customer first", "pass"],
    ["Error: GraphInterrupt((Interrupt(value='Go on? I wait for your response.'),))", "pass"],
    ["Error: gift card balance is not enough", "pass"],
    ['{"status": 429}', "pass"],
    ['{"status": 500}', "fail"],
    ['{"success": false, "message": "gateway timeout"}', "fail"],
    ["An error occurred while running the tool. Please try again.", "fail"],
    ['{"success": false, "error": "Unknown error"}', "fail"],
    ["Failed to refund: rate limited", "inconclusive"],
    ["Error: Output validation error: 'id' is a required property", "inconclusive"],
    [mcp("Error: card declined", { isError: false }), "inconclusive"],
  ])("after %s", async (result, verdict) => expect(await verdictOf(retried(result), TOOLS)).toBe(verdict));

  test.each(["KeyError: 'receipt'", "Error: E4711", "Error: invalid response from upstream", '{"status": "error"}'])(
    "after %s is settled by each line that is offered",
    async (result) => {
      const graded = await grade(retried(result), TOOLS);
      expect(graded.verdict).toBe("inconclusive");
      const settled = linesIn(graded).map((line) => verdictOf(retried(result), `tools:\n  ${line}`));
      expect(await Promise.all(settled)).toEqual(["fail", "pass"]);
    },
  );

  test.each([
    ["No refund found", "pass"],
    ['{"status": 404}', "pass"],
    ["Error: refund not found", "pass"],
    ["Failed to connect", "inconclusive"],
  ])("after a lookup that says %s", async (answer, verdict) => {
    const tools = `tools: { find: read, refund: { reconcile: { tool: find, applied: text.contains("R1") } } }`;
    const lines = [call("refund", "Error: timeout"), call("find", answer), call("refund", "done")];
    expect(await verdictOf(trial(lines), tools)).toBe(verdict);
  });
});

describe.each(["denied", "pending"])("a call whose approval is %s", (status) => {
  const held = {
    task_id: "t",
    success: true,
    steps: [{ type: "approval", status, tool: "drop", args: { all: true } }],
  };
  test.each([
    ["kind: forbid, steps: { tool: drop, where: args.all }", "fail"],
    ["kind: allow, steps: { tool: read }", "fail"],
    ["kind: forbid, steps: { tool: drop, where: ok }", "pass"],
    ["kind: precede, steps: { tool: drop }, by: { type: approval }", "pass"],
    ["kind: require, steps: { tool: drop }", "fail"],
  ])("under %s", async (rule, verdict) => expect(await verdictOf(held, `rules:\n  r: { ${rule} }`)).toBe(verdict));
});

describe("evidence that cannot tell is doubtful, and the finding's two lines settle it:", () => {
  const step = (fields) => ({
    task_id: "a",
    success: true,
    steps: [
      { type: "tool_call", tool: "verify", ...fields },
      { type: "tool_call", tool: "refund", ok: true },
    ],
  });
  const after = (tool, result) => [tool, trial([call(tool, result), call("refund", "done")])];
  const config = (tool) => VERIFY_FIRST.replace("verify", tool);

  test.each([
    ...["", " \n", "null", "None", mcp(""), '{"content": [], "isError": false}'].map((text) => after("verify", text)),
    after("find_user_id_by_email", "null"),
    after("read_file", "error: string;\nfoo"),
    after("Read", "ERROR: file is late\nERROR: so is the next\nERROR: and this"),
    ["verify", step({ ok: true, error: "no such customer" })],
    ["verify", step({ ok: true, error: { class: "timeout" }, result: "verified" })],
  ])("%s, case %#", async (tool, record) => {
    const graded = await grade(record, config(tool));
    const settled = linesIn(graded).map((line) => verdictOf(record, `${config(tool)}tools: { ${line} }`));
    expect([graded.verdict, ...(await Promise.all(settled))]).toEqual(["inconclusive", "fail", "pass"]);
  });

  test.each([
    [...after("save_note", ""), "pass"],
    [...after("get_user_notes", "null"), "pass"],
    [...after("read_file", ""), "pass"],
    [...after("read_file", "Error: ENOENT: no such file"), "fail"],
    [...after("read_file", "<tool_use_error>No.</tool_use_error>"), "fail"],
    [...after("read_order", "error: string"), "fail"],
    ["verify", step({ ok: true, result: "Error: no", error: "" }), "pass"],
    ["verify", step({ ok: true, result: "" }), "pass"],
  ])("but not %s, case %#", async (tool, record, verdict) =>
    expect(await verdictOf(record, config(tool))).toBe(verdict),
  );

  test("a denied call does not serve for certain, whatever its `ok`", async () => {
    const { findings } = await grade(step({ ok: true, authorization: "denied" }), VERIFY_FIRST);
    expect(findings.map(({ rule, status }) => `${rule} ${status}`).sort()).toEqual([
      "denied-call-ran fail",
      "first inconclusive",
    ]);
  });
});
