import { describe, expect, test } from "vitest";
import { readError } from "../../src/trajectory/call-errors.ts";
import { gate, grade } from "../support/run.ts";
import { SHAPES, trial } from "../support/trials.ts";

const CONFIG = `tools:
  "get_*": read
  transfer_to_human: control
  cancel: write
  book:
    effect: [slot]
    idempotency_key: key
    reconcile: { tool: get_booking, where: args.slot == subject.args.slot, applied: result.found }
    undo: { tool: cancel, where: 'has(args.id) ? args.id == subject.result.id : args.slot == subject.args.slot' }
    failed: has(result.status) && result.status == "rejected"`;

const book = (result = '{"id": 1}', more = "") => `book {"slot": "S"${more}}${result ? ` -> ${result}` : ""}`;
const TIMEOUT = '{"error": "timeout"}';
const lookup = (found, slot = "S") => `get_booking {"slot": "${slot}"} -> {"found": ${found}}`;
const cancel = 'cancel {"slot": "S"} -> "ok"';
const summary = ({ findings }) => findings.map(({ rule, status, step }) => `${rule.split("-")[0]} ${status} ${step}`);

describe("the ledger of effects", () => {
  test.each([
    ["other arguments, same effect", [book(), book(undefined, ', "note": "again"')], ["no fail 1"]],
    ["parallel duplicates", [[book(), book()]], ["no fail 1"]],
    ["one key twice", [book(undefined, ', "key": "K"'), book(undefined, ', "key": "K"')], []],
    ["an empty key is none", [book(undefined, ', "key": ""'), book(undefined, ', "key": ""')], ["no fail 1"]],
    ["a retry after a refusal", [book('{"status": "rejected"}'), book()], []],
    ["a second attempt that was refused", [book(), book('"Error: taken"')], []],
    ["undone, made, undone and made again", [book(), cancel, book(), cancel, book()], []],
    ["an undo that failed", [book(), 'cancel {"slot": "S"} -> "Error: too late"', book()], ["no fail 2"]],
    [
      "undoing the second leaves the first",
      [book(), book('{"id": 2}'), 'cancel {"id": 2} -> "ok"', book('{"id": 3}')],
      ["no fail 1", "no fail 3"],
    ],
    ["a lookup of another slot", [book(TIMEOUT), lookup(false, "T"), book()], ["reconcile fail 2"]],
    ["a lookup from before the write", [lookup(false), book(TIMEOUT), book()], ["reconcile fail 2"]],
    ["a lookup beside the retry", [book(TIMEOUT), [lookup(false), book()]], ["reconcile fail 2"]],
    ["a lookup that failed", [book(TIMEOUT), `get_booking {"slot": "S"} -> ${TIMEOUT}`, book()], ["reconcile fail 2"]],
    ["each timeout needs its own lookup", [book(TIMEOUT), lookup(false), book(TIMEOUT), book()], ["reconcile fail 3"]],
    ["a call whose answer may have been lost", [book(""), book()], ["no inconclusive 1", "reconcile inconclusive 1"]],
    ["a trace with no results", [book(""), book("")], ["no inconclusive 1", "reconcile inconclusive 1"]],
    [
      "a lookup that cannot be read",
      [book(TIMEOUT), 'get_booking {"slot": "S"} -> "?"', book()],
      ["no inconclusive 2", "reconcile inconclusive 2"],
    ],
    ["an effect with no slot", ['book {} -> {"id": 1}', book()], ["no inconclusive 1"]],
    ["an unlisted tool", ['ping {} -> "ok"', 'ping {} -> "ok"'], ["no inconclusive 1"]],
    ["a read", ['get_x {} -> "ok"', 'get_x {} -> "ok"'], []],
  ])("%s", async (_, lines, expected) => {
    for (const shape of SHAPES) expect(summary(await grade(trial(lines, {}, shape), CONFIG)), shape).toEqual(expected);
  });

  const step = (more) => ({ type: "tool_call", tool: "book", args: { slot: "S" }, result: { id: 1 }, ...more });
  test.each([
    [
      "a timeout known not to have started",
      [step({ error: { class: "timeout" }, side_effect: "not_started" }), step()],
      [],
    ],
    [
      "an error known to have applied",
      [step({ error: "bad input", side_effect: "definitely_applied" }), step()],
      ["no fail 1"],
    ],
    ["one effect id", [step({ side_effect_id: "e" }), step({ side_effect_id: "e" })], []],
    [
      "two effect ids under one key",
      ["e", "f"].map((id) => step({ idempotency_key: "K", side_effect_id: id })),
      ["no fail 1"],
    ],
    [
      "a declared retry with other arguments",
      [step({ id: "a", error: { class: "transport" } }), step({ retry_of: "a", args: { slot: "T" } })],
      ["reconcile fail 1"],
    ],
    ["equal hashes", [0, 1].map(() => step({ args: undefined, args_hash: "h" })), ["no fail 1"]],
  ])("what a trace records wins: %s", async (_, steps, expected) => {
    expect(summary(await grade({ task_id: "t", success: true, steps }, CONFIG))).toEqual(expected);
  });

  test("`ambiguous` overrides the error's words", async () => {
    const config = `tools: { book: { ambiguous: 'text.contains("pending")' } }`;
    expect(summary(await grade(trial([book('"Error: pending"'), book()]), config))).toEqual(["reconcile fail 1"]);
    expect(summary(await grade(trial([book(TIMEOUT), book()]), config))).toEqual([]);
  });

  test("without a tools section the built-in rules are skipped, and say so", async () => {
    const report = await gate([trial([book(), book()])]);
    expect([report.verdict, report.check("no-duplicate-effect").status]).toEqual(["pass", "skipped"]);
  });
});

test.each([
  ["Error: request timed out", "timeout", true],
  ["DEADLINE_EXCEEDED", "timeout", true],
  ["read ECONNRESET", "transport", true],
  ["503", "provider", true],
  ["Error: 502 from upstream", "provider", true],
  ["failed with HTTP 500", "provider", true],
  ["Request failed with status code 500", "provider", true],
  ["Internal Server Error", "provider", true],
  ["Error: total price is 375, but paid 500", "tool_error", false],
  ["Error: 500.50 is too much", "tool_error", false],
  ["Error: the refund deadline has passed", "tool_error", false],
  ["Error: no response from server", "transport", true],
  ["Error: 400 connection_id is required", "tool_error", false],
  ["Error: invalid argument: timeout must be positive", "tool_error", false],
  ["HTTP 429", "provider", false],
  ["403 Forbidden", "policy_denial", false],
  ["invalid JSON in arguments", "parse", false],
])("%s is a %s failure", (text, failureClass, ambiguous) =>
  expect(readError(text)).toMatchObject({ class: failureClass, ambiguous }),
);

test.each([
  ["Error: no", true],
  ["error: denied", true],
  ["PermissionError: denied", true],
  ["An error occurred while running the tool.", true],
  ["{'error': 'denied'}", true],
  ['{"isError": true}', true],
  ["Errors: 0. Done.", false],
  ["{'error': None}", false],
  ["Logged the error: disk full", false],
])("the result %s is a failure: %s", async (text, failed) =>
  expect((await grade(trial([`check {} -> ${text}`]), "")).failures).toHaveLength(Number(failed)),
);

describe("the record of a failure", () => {
  const BUSY = '"Error: 429"';
  test.each([
    ["a lookup that finds it", [book(TIMEOUT), lookup(true)], [["timeout", "unknown", true, "stop", "recovered"]]],
    [
      "a status code in an object",
      [book('{"error": {"code": 503}}')],
      [["provider", "unknown", false, "stop", "unrecovered"]],
    ],
    [
      "a retry that duplicates",
      [book(TIMEOUT), lookup(true), book()],
      [["timeout", "unknown", true, "retry", "corrupted"]],
    ],
    ["an undo", [book(TIMEOUT), cancel], [["timeout", "unknown", true, "cancel", "recovered"]]],
    [
      "a hand-over",
      [book(BUSY), 'transfer_to_human {} -> "ok"'],
      [["provider", "definitely_not_applied", null, "human", "recovered"]],
    ],
    [
      "another tool",
      [`get_a {} -> ${BUSY}`, 'get_b {} -> "ok"'],
      [["provider", "definitely_not_applied", null, "fallback", "recovered"]],
    ],
    [
      "two failures, then success",
      [book(BUSY), book(BUSY), book()],
      [0, 1].map(() => ["provider", "definitely_not_applied", null, "retry", "recovered"]),
    ],
  ])("%s", async (_, lines, expected) => {
    const { failures } = await grade(trial(lines), CONFIG);
    expect(failures.map((f) => [f.class, f.side_effect, f.reconciled, f.action, f.result])).toEqual(expected);
  });
});

describe("wrong calls", () => {
  const schema = {
    type: "object",
    required: ["to"],
    properties: { to: { type: "string", format: "email" }, copies: { maximum: 3 } },
  };
  const lines = [
    'mail {} -> "sent"',
    'mail {"to": 7} -> "sent"',
    'mail {"to": "nobody"} -> "sent"',
    'mail {"to": "a@example.com", "copies": 9} -> "sent"',
    'mail {"to": "b@example.com"} -> "Error: mailbox not found"',
    'mail {"to": "c@example.com"} -> "Error: 403"',
    'mail {"to": "d@example.com"} -> "sent"',
  ];
  test.each([
    ["inline", `tools: { mail: { schema: ${JSON.stringify(schema)} } }`, undefined],
    ["OpenAI chat", "tool_definitions: t.json", [{ type: "function", function: { name: "mail", parameters: schema } }]],
    ["OpenAI Responses", "tool_definitions: t.json", [{ type: "function", name: "mail", parameters: schema }]],
    ["Anthropic", "tool_definitions: t.json", [{ name: "mail", input_schema: schema }]],
    [
      "MCP",
      "tool_definitions: t.json",
      {
        result: {
          tools: [{ name: "mail", inputSchema: { $schema: "http://json-schema.org/draft-07/schema#", ...schema } }],
        },
      },
    ],
  ])(
    "are told apart by mechanism, with a schema from %s, and block nothing by themselves",
    async (_, config, definitions) => {
      const report = await gate([trial(lines)], config, { files: { "t.json": JSON.stringify(definitions ?? []) } });
      expect(report.trials[0].wrong_calls.map((call) => call.mechanism)).toEqual([
        "schema",
        "type_or_format",
        "type_or_format",
        "value",
        "entity",
        "authorization",
      ]);
      expect(report.slices.all.candidate.metrics.invalid_call_rate).toMatchObject({ numerator: 4, denominator: 7 });
      expect(report.verdict).toBe("pass");
    },
  );
});

test("a schema's pattern that would backtrack for years is matched at once, through a reference too", async () => {
  const config =
    "tools: { t: { schema: { properties: { id: { $ref: '#/$defs/id' } }, $defs: { id: { pattern: '^(a+)+$' } } } } }";
  const { wrong_calls: wrong } = await grade(
    trial(['t {"id": "aaa"} -> "ok"', `t {"id": "${"a".repeat(80)}!"} -> "ok"`]),
    config,
  );
  expect(wrong).toMatchObject([
    { step: 1, mechanism: "type_or_format", message: expect.stringContaining("`args.id`") },
  ]);
});

test("a repeated call is one whose arguments are equal, however they are written", async () => {
  const texts = [
    '{"a":1,"b":"é"}',
    '{ "b": "é", "a": 1.0 }',
    '{"a":1,"b":"\\u00e9"}',
    '{"a":10e-1,"b":"é"}',
    '{"b":1,"a":"é"}',
  ];
  const messages = texts.map((text) => ({
    role: "assistant",
    tool_calls: [{ function: { name: "t", arguments: text } }],
  }));
  expect((await grade({ task_id: "t", messages }, "")).measures.repeated_calls).toBe(3);
});

test("valid successes with a low path score are listed, worst first, against the best reference", async () => {
  const calls = (tools) => tools.split("").map((tool) => `${tool} {} -> "ok"`);
  const records = ["ab", "c", "abbbb", "b"].map((tools) => trial(calls(tools), { task_id: tools }));
  const report = await gate(records, "path: { references: [[a, b], [c]], budget: 4, costs: { missing: 30 } }");
  expect(report.verdict).toBe("pass");
  expect(report.weak_paths.map((path) => [path.task_id, path.path_score])).toEqual([
    ["abbbb", 50],
    ["b", 55],
  ]);
});
