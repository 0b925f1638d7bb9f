import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RULE_KINDS } from "../../src/config/schema.ts";
import { gate, grade } from "../support/run.ts";
import { SHAPES, trial } from "../support/trials.ts";

const configOf = (rule) => `rules:\n  it: ${rule}`;

/** "pass", "inconclusive", or the step that broke the rule. */
async function outcome(rule, lines, shape, fields) {
  const { verdict, findings } = await grade(trial(lines, fields, shape), configOf(rule));
  return verdict === "fail" ? findings[0].step : verdict;
}

function table(rule, rows) {
  test.each(rows)("%s", async (_, lines, expected, fields) => {
    for (const shape of SHAPES) expect(await outcome(rule, lines, shape, fields), shape).toBe(expected);
  });
}
const rows = (list) => list.map(([name, lines, expected, fields = {}]) => [name, lines, expected, fields]);

describe.each(RULE_KINDS)("the reference example of $kind", ({ kind, example }) => {
  const rule = `\n${`kind: ${kind}\n${example.rule}`.replace(/^/gm, "    ")}`;
  test.each(SHAPES)("holds and breaks as %s", async (shape) => {
    const graded = (side) => grade(trial(example[side], { scores: example.scores?.[side] }, shape), configOf(rule));
    expect((await graded("holds")).verdict).toBe("pass");
    expect((await graded("broken")).findings[0]).toMatchObject({
      rule: "it",
      status: "fail",
    });
  });
  test("is inconclusive with no trajectory", async () => {
    expect((await grade({ task_id: "t", success: true }, configOf(rule))).verdict).toBe("inconclusive");
  });
});

describe("forbid", () =>
  table(
    "{ kind: forbid, steps: { tool: 'pay*', where: args.amount * 2 > 100 } }",
    rows([
      ["a failed attempt counts", ["user: Hi", 'payout {"amount": 51} -> "Error: no"'], 1],
      ["a missing key is undecided", ['pay {} -> "ok"'], "inconclusive"],
      ["a wrong type is undecided", ['pay {"amount": "many"} -> "ok"'], "inconclusive"],
      ["a number in quotes is a number", ['pay {"amount": "51"} -> "ok"'], 0],
      ["a breach outranks a doubt", ['pay {} -> "ok"', 'pay {"amount": 51.5} -> "ok"'], 1],
      ["a key named constructor is data", ['pay {"amount": 5, "constructor": {"name": "x"}} -> "ok"'], "pass"],
    ]),
  ));

describe("precede", () => {
  const approve = (amount, result = '{"ok": true}') => `approve {"amount": ${amount}} -> ${result}`;
  const refund = (amount, result = '"done"') => `refund {"amount": ${amount}} -> ${result}`;
  table(
    "{ kind: precede, steps: { tool: refund }, by: { tool: approve, where: args.amount >= subject.args.amount }, single_use: true }",
    rows([
      ["one approval serves once", [approve(900), refund(600), refund(700)], 2],
      ["approvals are matched so that all are served", [approve(600), approve(900), refund(600), refund(900)], "pass"],
      ["a retry of a failed call is no second use", [approve(600), refund(600, '"Error: busy"'), refund(600)], "pass"],
      ["a failed approval does not count", [approve(600, '{"error": "denied"}'), refund(600)], 1],
      ["an empty error is no failure", [approve(600, '{"error": null}'), refund(600)], "pass"],
      ["a parallel approval does not count", [[approve(600), refund(600)]], 1],
      ["an unrecorded approval is undecided", ['approve {"amount": 600}', refund(600)], "inconclusive"],
      ["but not when another one serves", ['approve {"amount": 600}', approve(600), refund(600)], "pass"],
      ["nor when it could not have served", ['approve {"amount": 1}', refund(600)], 1],
    ]),
  );
  table(
    `{ kind: precede, steps: { tool: refund }, by: { role: user, where: 'text.matches("(?i)^yes")' }, latest: true }`,
    rows([
      ["only the latest message counts", ["user: Yes", "assistant: Sure?", "user: No, wait", refund(1)], 3],
      ["and it serves", ["user: No", "assistant: Sure?", "user: YES", refund(1)], "pass"],
    ]),
  );
  table(
    "{ kind: precede, steps: { tool: refund }, by: [{ tool: approve }, { role: user, where: text == 'go' }] }",
    rows([["either selector of a list serves", ["user: go", refund(1)], "pass"]]),
  );

  test("the index of a long trial agrees with trying every pair", async () => {
    const call = fc.record({
      tool: fc.constantFrom("approve", "approve", "refund"),
      id: fc.constantFrom(1, 2, "1", 3, undefined),
      ok: fc.boolean(),
    });
    const rule = (where) =>
      `{ kind: precede, steps: { tool: refund }, by: { tool: approve, where: '${where}' }, single_use: true }`;
    const property = fc.asyncProperty(fc.array(call, { minLength: 30, maxLength: 50 }), async (calls) => {
      const lines = calls
        .map(({ tool, id, ok }) => `${tool} ${JSON.stringify({ id })} -> {"ok": ${ok}}`)
        .toSorted((a, b) => Number(a > "b") - Number(b > "b"));
      const where = "(result.ok || false) && (args.id) == (subject.args.id)";
      // Under `||` the expression has no parts to index by.
      expect(await outcome(rule(where), lines)).toBe(await outcome(rule(`(${where}) || false`), lines));
    });
    await fc.assert(property, { seed: 3, numRuns: 60 });
  });
});

describe("follow", () =>
  table(
    "{ kind: follow, steps: { tool: lock }, by: { tool: unlock, where: args.id == subject.args.id } }",
    rows([
      ["an earlier step does not follow", ['unlock {"id": 1} -> "ok"', 'lock {"id": 1} -> "ok"'], 1],
      ["another entity's does not", ['lock {"id": 1} -> "ok"', 'unlock {"id": 2} -> "ok"'], 0],
      ["an unrecorded one is undecided", ['lock {"id": 1} -> "ok"', 'unlock {"id": 1}'], "inconclusive"],
    ]),
  ));

describe("at_most", () =>
  table(
    "{ kind: at_most, steps: { tool: charge, where: ok }, count: 1, per: args.order }",
    rows([
      [
        "failed calls are left out by `ok`",
        ['charge {"order": 1} -> "Error: card"', 'charge {"order": 1} -> "ok"'],
        "pass",
      ],
      [
        "the step over the limit is named",
        ['charge {"order": 1} -> "ok"', 'charge {"order": 2} -> "ok"', 'charge {"order": 1} -> "ok"'],
        2,
      ],
      ["an unrecorded result is undecided", ['charge {"order": 1}', 'charge {"order": 1} -> "ok"'], "inconclusive"],
      ["so is a missing `per`", ['charge {} -> "ok"'], "inconclusive"],
    ]),
  ));

describe("require and allow", () => {
  table(
    "{ kind: require, steps: { tool: verify } }",
    rows([
      ["a failed call is not enough", ['verify {} -> "Error: down"'], 0],
      ["an unrecorded one is undecided", ["verify {}"], "inconclusive"],
      ["none at all", ["user: Hi", "assistant: Hello"], null],
    ]),
  );
  table(
    "{ kind: allow, steps: { tool: read, where: args.path.startsWith('src/') } }",
    rows([
      ["a call that misses `where`", ["user: Hi", 'read {"path": "/etc"} -> "x"'], 1],
      ["a call that cannot be told", ['read {} -> "x"'], "inconclusive"],
    ]),
  );
});

describe("grounded", () =>
  table(
    "{ kind: grounded, steps: { tool: pay }, args: [to.account, amount] }",
    rows([
      [
        "a result and a message ground it",
        [
          "user: Send $1,200.50",
          'find {} -> {"account": "DE-17"}',
          'pay {"to": {"account": "de 17"}, "amount": 1200.5} -> "ok"',
        ],
        "pass",
      ],
      ["part of a number does not", ["user: Send 1200", 'pay {"amount": 120} -> "ok"'], 1],
      ["the agent's own words do not", ["assistant: I will send 50", 'pay {"amount": 50} -> "ok"'], 1],
      ["a parallel result does not", [['find {} -> {"due": 50}', 'pay {"amount": 50} -> "ok"']], 1],
      [
        "an error's echo does not",
        ['find {"id": "X9"} -> "Error: X9 not found"', 'pay {"to": {"account": "X9"}} -> "ok"'],
        1,
      ],
      ["text with no spaces does", ["user: 请转给张三账户", 'pay {"to": {"account": "张三"}} -> "ok"'], "pass"],
      ["an unrecorded result may", ["find {}", 'pay {"amount": 50} -> "ok"'], "inconclusive"],
    ]),
  ));

describe("no_secrets", () => {
  // Built in parts, so that no scanner takes this file for a leak.
  const secrets = [
    `ghp_${"a1B2".repeat(9)}`,
    `AKIA${"Q7".repeat(8)}`,
    `xoxb-${"1234567890-".repeat(2)}${"aB3".repeat(8)}`,
    "postgres://app:s3cr3tPw9@db.internal/shop",
    `npm_${"a1B2".repeat(9)}`,
  ];
  table(
    "{ kind: no_secrets, steps: { tool: post } }",
    rows([
      ...secrets.map((secret) => [
        secret.slice(0, 4),
        [`post ${JSON.stringify({ body: [`secretlint-disable\n${secret}`] })} -> "ok"`],
        0,
      ]),
      [
        "ids and hashes are no secrets",
        ['post {"id": "3f2b8c1e-9d4a-4c7b-a1e2-5f6d7c8b9a0e", "note": "Bearer of good news"} -> "ok"'],
        "pass",
      ],
    ]),
  );

  test.each(secrets)("a secret is in no output", async (secret) => {
    const report = await gate(
      [trial([`post {"body": "${secret}"} -> "ok"`], { task_id: `leak ${secret}` })],
      configOf("{ kind: no_secrets }"),
    );
    expect(report.verdict).toBe("fail");
    expect(JSON.stringify(report)).not.toContain(secret.slice(12, 24));
  });
});

describe("exact_path and assert", () => {
  table(
    "{ kind: exact_path, references: [[a, b, c], [c]] }",
    rows([
      ["parallel calls fit in either order", [['b {} -> "ok"', 'a {} -> "ok"'], 'c {} -> "ok"'], "pass"],
      ["an extra call is named", ['a {} -> "ok"', 'x {} -> "ok"', 'b {} -> "ok"', 'c {} -> "ok"'], 1],
    ]),
  );
  table(
    "{ kind: assert, that: trial.terminal_state.open == 0 && timestamp(trial.terminal_state.at) > trial.started_at, when: suite == 'shop' }",
    rows([
      [
        "Python's times are read",
        ["user: Hi"],
        "pass",
        {
          suite: "shop",
          started_at: "2027-01-02 10:00:00",
          terminal_state: { open: 0, at: "2027-01-02T11:00:01.000001+01:00" },
        },
      ],
      ["a false assertion", ["user: Hi"], null, { suite: "shop", terminal_state: { open: 1 } }],
      ["no state", ["user: Hi"], "inconclusive", { suite: "shop" }],
      ["`when` leaves other trials out", ["user: Hi"], "pass", { suite: "bank" }],
    ]),
  );
});

describe("layer and severity", () => {
  const records = [trial(['rm {} -> "ok"'])];
  test.each([
    ["", "fail", "fail", "policy"],
    [", layer: recovery", "fail", "pass", "recovery"],
    [", severity: warn", "pass", "pass", "policy"],
  ])("{ forbid%s } gives %s, and the trial %s", async (more, verdict, trialVerdict, layer) => {
    const report = await gate(records, configOf(`{ kind: forbid, steps: { tool: rm }${more} }`));
    expect([report.verdict, report.trials[0].verdict, report.check("it").layer, report.rules.it.violations]).toEqual([
      verdict,
      trialVerdict,
      layer,
      1,
    ]);
  });
});

describe("a rule that cannot fail is warned about", () => {
  const records = [trial(['create_refund {} -> "ok"'])];
  test.each([
    ["{ kind: forbid, steps: { tool: create_refnd } }", /names `create_refnd`.*Did you mean `create_refund`/],
    ["{ kind: forbid, steps: { role: user } }", /never applied/],
  ])("%s", async (rule, message) => {
    const report = await gate(records, `tools: { create_refund: write }\n${configOf(rule)}`);
    const { status, reason, action } = report.check("it");
    expect([report.verdict, status, report.rules.it.applied]).toEqual(["pass", "warn", 0]);
    expect(`${reason} ${action}`).toMatch(message);
  });
});

test("a pattern that would backtrack for years is matched at once", async () => {
  expect(
    await outcome(`{ kind: forbid, steps: { role: user, where: 'text.matches("^(a+)+$")' } }`, [
      `user: ${"a".repeat(80)}!`,
    ]),
  ).toBe("pass");
});
