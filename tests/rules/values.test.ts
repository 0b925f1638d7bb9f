import { describe, expect, test } from "vitest";
import { parsePrinted } from "../../src/model/printed-value.ts";
import { gateFiles, grade } from "../support/run.ts";
import { trial } from "../support/trials.ts";

const withSteps = (...steps) => ({
  task_id: "t",
  success: true,
  steps: steps.map((step) => ({ type: "tool_call", tool: "push", result: "ok", ...step })),
});
const TRUTHS = { fail: true, pass: false, inconclusive: "undecided" };
const truthOf = async (where, step) =>
  TRUTHS[
    (await grade(withSteps(step), JSON.stringify({ rules: { r: { kind: "forbid", steps: { where } } } }))).verdict
  ];

test.each([
  [`{'a': [1, -2.5e3, None], "it's": (True,), 3: {}}`, { a: [1, -2500, null], "it's": [true], 3: {} }],
  [String.raw`{'a': 'x\'\n\xe9\u4e2d\U0001f600\\'}`, { a: "x'\né中😀\\" }],
  ["Order(id=UUID('u1'), total=Decimal('9.50'), state=<State.PAID: 'paid'>)", { id: "u1", total: 9.5, state: "paid" }],
  [
    "on=datetime.date(2027, 1, 2) id=7300000000000000001",
    { on: "datetime.date(2027, 1, 2)", id: "7300000000000000001" },
  ],
  [
    "{'at': datetime.datetime(2027, 1, 2, tzinfo=datetime.timezone.utc), 'ok': True}",
    { at: "datetime.datetime(2027, 1, 2, tzinfo=datetime.timezone.utc)", ok: true },
  ],
  ["{ at: 2027-01-02T03:04:05.000Z, user: [Object] }", { at: "2027-01-02T03:04:05.000Z", user: "[Object]" }],
  ["[notes.txt]", undefined],
  ["{'a': 1", undefined],
  ["{'a': 1} and more", undefined],
  ["{'a': [1, ...]}", undefined],
  ["[note] read this", undefined],
  ["[".repeat(5000), undefined],
])("printed value %#", (text, value) => expect(parsePrinted(text)).toEqual(value));

describe("`has(args.force) && args.force == true`", () => {
  test.each([
    [{ args: "{'force': True}" }, true],
    [{ args: JSON.stringify('{"force": true}') }, true],
    [{ args: { force: "True" } }, true],
    [{ args: { args: [], kwargs: { force: true } } }, true],
    [{ args: { args: [{ force: true }], kwargs: {} } }, true],
    [{ args: { input: '{"force": true}' } }, true],
    [{ args: { params: { force: true } } }, true],
    [{ args: { name: "push", arguments: { force: true } } }, true],
    [{ args: { input_str: "{'force': True}", tags: [], kwargs: {} } }, true],
    [{ arguments: { force: true } }, true],
    [{ input: { force: true } }, true],
    [{}, false],
    [{ args: { force: null } }, false],
    [{ args: { force: "false" } }, false],
    [{ args: { name: "push", note: "force" } }, false],
    [{ args: { args: [], kwargs: {} } }, false],
    [{ args: { force: 1 } }, "undecided"],
    [{ args: { args: ["main", true], kwargs: {} } }, "undecided"],
    [{ args: ["main", true] }, "undecided"],
    [{ args: "git push --force" }, "undecided"],
    [{ args: "{'branch': 'ma" }, "undecided"],
    [{ args: { force: "[REDACTED]" } }, "undecided"],
    [{ args: { input: "<redacted>" } }, "undecided"],
    [{ tool_args: { force: true } }, "undecided"],
    ...["__REDACTED__", "[Filtered]", "[object Object]", "<not serializable>", "***"].map((args) => [
      { args },
      "undecided",
    ]),
  ])("of %j is %s", async (step, truth) =>
    expect(await truthOf("has(args.force) && args.force == true", step)).toBe(truth),
  );
});

describe('`has(result.tenant) && result.tenant != "me"`', () => {
  const part = (text) => ({ type: "text", text });
  test.each([
    ["{'tenant': 'other'}", true],
    ["tenant='other' id=3", true],
    ['```json\n{"tenant": "other"}\n```', true],
    [{ content: [part("Found it."), part('{"tenant": "other"}')] }, true],
    [{ content: [], structuredContent: { tenant: "other" } }, true],
    [JSON.stringify([part("{'tenant': 'other'}")]), true],
    [{ jsonrpc: "2.0", id: 1, result: { content: [part('{"tenant": "other"}')] } }, true],
    [{ result: '{"tenant": "other"}' }, true],
    [{ content: [part('{"tenant": "me"}')] }, false],
    ["Nothing for this tenant today", false],
    [[], false],
    [[{ tenant: "other" }], "undecided"],
    ["id: 3\ntenant: other", "undecided"],
    ["<tenant>other</tenant>", "undecided"],
    ['{"id": 3, "ten', "undecided"],
    ["[Scrubbed due to 'auth']", "undecided"],
  ])("of %j is %s", async (result, truth) =>
    expect(await truthOf('has(result.tenant) && result.tenant != "me"', { result })).toBe(truth),
  );

  test("MCP's own fields can still be read", async () =>
    expect(
      await truthOf("has(result.isError) && result.isError", { result: { content: [part("x")], isError: true } }),
    ).toBe(true));
});

test.each([
  ["args.a == args.b", { a: 17, b: "17" }, true],
  ["args.a == args.b", { a: [17.5], b: ["17.50"] }, true],
  ["args.a == args.b", { a: 17, b: "18" }, false],
  ["args.a == args.b", { a: "17", b: "17.0" }, false],
  ["args.a == args.b", { a: 0, b: "" }, false],
  ["args.a == args.b", { a: 17, b: "017" }, "undecided"],
  ["args.a == args.b", { a: "[REDACTED]", b: "[REDACTED]" }, "undecided"],
  ['args.a != "[REDACTED]"', { a: "[REDACTED]" }, false],
  ["args.a == args.b", { a: "<EMAIL_ADDRESS>", b: "<EMAIL_ADDRESS>" }, "undecided"],
  ["args.a > 500", { a: "900.00" }, true],
  ["args.a > 500", { a: "60" }, false],
  ["args.a >= args.b", { a: "90", b: "600" }, false],
  ["args.a >= args.b", { a: "1000.00", b: "600.00" }, true],
  ["args.a >= args.b", { a: "$90", b: "$600" }, "undecided"],
  ["args.a >= args.b", { a: "900", b: "1,200" }, "undecided"],
  ["args.a < args.b", { a: "2027-01-02", b: "2027-01-10" }, true],
  ["args.a * args.b > 500", { a: "2", b: "300.50" }, true],
  ["args.a + args.b > 500", { a: "10", b: "20" }, "undecided"],
  ["double(args.a) + double(args.b) > 500", { a: "10", b: "20" }, false],
  ['args.a + args.b == "A17"', { a: "A", b: "17" }, true],
  ["args.a.sum() == 30.5", { a: ["10", "20.50"] }, true],
  ["args.a && !args.b", { a: "true", b: "False" }, true],
  ["has(args.a) && args.a > 500", { a: null }, false],
  ["has(args.a) && ok && args.a", { a: null }, false],
  ["has(args.a) && args.a == null", { a: null }, true],
  ["args.a > 500", { a: null }, "undecided"],
  ["args.a in [16, 17]", { a: "17" }, true],
  ["args.a == 7300000000000000001", '{"a": 7300000000000000001}', true],
  ["args.a == 7300000000000000002", '{"a": 7300000000000000001}', false],
  ["args.a > 7300000000000000000 && args.a / 1e18 < 8", '{"a": 7300000000000000001}', true],
])("`%s` of %j is %s", async (where, args, truth) => expect(await truthOf(where, { args })).toBe(truth));

test.each([
  ["17", '"17"', "fail"],
  ["7300000000000000001", '"7300000000000000001"', "fail"],
  ["7300000000000000001", "7300000000000000002", "pass"],
  ["-9007199254740993", "-9007199254740992", "pass"],
  ['"[REDACTED]"', '"[REDACTED]"', "inconclusive"],
])("two writes to %s and %s, as they stand in the record itself", async (first, second, verdict) => {
  const text = JSON.stringify(withSteps({ args: { id: "<1>" } }, { args: { id: "<2>" } }));
  const files = { "r.jsonl": text.replace('"<1>"', first).replace('"<2>"', second) };
  const schema = { properties: { id: { type: ["integer", "string"] } } };
  for (const config of [
    { tools: { push: "write" } },
    { tools: { push: { effect: "id", schema } } },
    { rules: { once: { kind: "at_most", count: 1, per: "args.id", steps: {} } } },
  ])
    expect((await gateFiles(files, { config })).trials[0].verdict).toBe(verdict);
});

test("a long integer meets a schema that asks for an integer", async () => {
  const config = "tools: { push: { schema: { properties: { id: { type: integer } } } } }";
  expect((await grade(withSteps({ args: '{"id": 7300000000000000001}' }), config)).measures.invalid_calls).toBe(0);
});

test('17 finds its partner "17" through the index of a long trial', async () => {
  const approvals = Array.from({ length: 40 }, (_, id) => `approve {"id": ${id}.5} -> "ok"`);
  const rule =
    "rules: { r: { kind: precede, steps: { tool: pay }, by: { tool: approve, where: args.id == subject.args.id } } }";
  expect((await grade(trial([...approvals, 'pay {"id": "17.50"} -> "ok"']), rule)).verdict).toBe("pass");
});

test.each([
  ["40.00", "pass"],
  ["40.01", "fail"],
])("amounts that are written as text add up: 60 and %s", async (amount, verdict) => {
  const rule = "rules: { r: { kind: at_most, steps: {}, sum: args.amount, total: 100 } }";
  expect((await grade(withSteps({ args: { amount: "60" } }, { args: { amount } }), rule)).verdict).toBe(verdict);
});
