import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { testRulesIn } from "../../src/pipeline/test-rules.ts";
import { cli, folderWith } from "../support/run.ts";
import { trial } from "../support/trials.ts";

const call = (tool, args, result: unknown = "done") => `${tool} ${JSON.stringify(args)} -> ${JSON.stringify(result)}`;
const RESULTS = [40, 300, 700, 900].map((amount, n) => {
  const order = `A${n}`;
  const lines = [
    `user: Refund ${order}, please.`,
    call("get_order", { order }, { owner: "me", email: "pat@example.com" }),
    ...(amount > 500 ? [call("approve", { order }, { decision: "approved", password: "hunter2hunter2" })] : []),
    call("refund", { order, amount, force: false }),
    call("notify", { order }),
    call("hand_over", {}),
    "assistant: It is refunded.",
  ];
  return trial(lines, { task_id: `t${n}`, tags: { secret: n === 2 } });
});

const filesFor = (rule, rest = "") => ({
  "trajectory-gate.yml": `rules: { it: ${rule} }\n${rest}`,
  "results.jsonl": RESULTS,
});
async function tested(rule, rest = "") {
  const tests = await testRulesIn(folderWith(filesFor(rule, rest)), ["results.jsonl"]);
  const [it] = tests.rules;
  return { ...tests, ...it, survivors: it.changes.filter(({ survivor }) => survivor) };
}

const approval = (by, amount = 500, more = "") =>
  `{ kind: precede, steps: { tool: refund, where: args.amount > ${amount} }, by: { tool: approve, where: '${by}' }${more} }`;
const [YES, SAME] = ['result.decision == "approved"', "args.order == subject.args.order"];

test.each([
  approval(YES, 500, `, latest: ${SAME}, single_use: true`),
  `{ kind: follow, steps: { tool: refund }, by: { tool: notify, where: ${SAME} } }`,
  "{ kind: forbid, steps: { tool: drop_table } }",
  "{ kind: assert, that: trial.tool_calls <= 30 }",
  '{ kind: forbid, steps: { tool: "delete_*" } }',
  "{ kind: forbid, steps: { tool: refund, where: args.amount > 1000 } }",
  "{ kind: forbid, steps: { tool: refund, where: args.amount > 1000 && args.force } }",
  `{ kind: forbid, steps: { tool: get_order, where: 'result.owner != "me"' } }`,
  "{ kind: forbid, steps: { class: write }, after: { tool: hand_over } }",
  "{ kind: forbid, steps: { tool: refund }, after: { tool: freeze } }",
  `{ kind: forbid, steps: { tool: refund }, after: { tool: notify, where: ${SAME} } }`,
  "{ kind: allow, steps: { tool: [get_order, approve, refund, notify, hand_over] } }",
  "{ kind: at_most, steps: { tool: refund }, count: 3, per: args.order }",
  "{ kind: at_most, steps: { tool: drop_table }, count: 0 }",
  "{ kind: at_most, steps: { tool: refund }, sum: args.amount, total: 1000 }",
  `{ kind: assert, that: 'trial.calls.filter(c, c.tool == "refund").map(c, c.args.amount).sum() <= 1000' }`,
  "{ kind: require, steps: { tool: notify } }",
  `{ kind: require, steps: { role: assistant, where: 'text.contains("refunded")' } }`,
  "{ kind: grounded, steps: { tool: refund }, args: order }",
  "{ kind: no_secrets }",
  "{ kind: exact_path, references: [[get_order, refund, notify, hand_over]] }",
])("a sound rule is broken by mutants, and none survives: %s", async (rule) => {
  const { passes, survivors } = await tested(rule);
  expect([passes, survivors]).toEqual([true, []]);
});

test.each([
  [approval(YES, 50000), "never-met"],
  [approval(YES, 1000), "never-met"],
  ['{ kind: precede, steps: { tool: refund, where: "false" }, by: { tool: approve } }', "never-met"],
  ["{ kind: forbid, steps: { tool: refund, where: args.amount > 100000 } }", "never-broken"],
  ['{ kind: forbid, steps: { tool: refund, where: "false" } }', "never-broken"],
  ["{ kind: forbid, steps: { tool: refund, where: has(args.forced) && args.forced } }", "never-broken"],
  [`{ kind: forbid, steps: { tool: get_order, where: 'result.owner == "ME"' } }`, "never-broken"],
  [`{ kind: forbid, steps: { role: assistant, where: 'text.matches("^sorry$x")' } }`, "never-broken"],
  ["{ kind: at_most, steps: { tool: refund }, sum: args.amount, total: 100000 }", "never-broken"],
  ['{ kind: allow, steps: { tool: "*" } }', "never-broken"],
  ['{ kind: assert, that: "true" }', "never-broken"],
  ["{ kind: forbid, steps: { tool: refnd } }", "never-broken"],
  [`{ kind: forbid, steps: { tool: rm }, severity: warn, examples: { holds: ["rm {}"] } }`, "wrong-example"],
])("a rule that cannot fail is found: %s", async (rule, flaw) => {
  expect(await tested(rule)).toMatchObject({ passes: false, flaw });
});

test("an example stands in for data, and a rule that only warns need not be proved", async () => {
  const example = `, examples: { broken: ['refund {"amount": 60000}'] }`;
  expect((await tested(approval(YES, 50000, example))).passes).toBe(true);
  expect((await tested(approval(YES, 50000, ", severity: warn"))).passes).toBe(true);
});

describe("a survivor", () => {
  test.each([
    [YES, "gives `approve` another `order`"],
    [SAME, "makes `approve` answer no"],
    [`${YES} && ${SAME}`, "adds a no after the yes of `approve`"],
  ])("of `%s` is an example that only the corrected rule keeps", async (by, change) => {
    const { survivor } = (await tested(approval(by))).survivors.find((one) => one.change === change);
    expect(survivor.length).toBeLessThan(4);
    expect(survivor.join()).not.toContain("hunter2");
    const examples = `, examples: { broken: [${JSON.stringify(survivor.join("\n"))}] }`;
    expect((await tested(approval(by, 500, examples))).flaw).toBe("wrong-example");
    expect((await tested(approval(YES, 500, `, latest: ${SAME}${examples}`))).passes).toBe(true);
  });

  test("never comes from a held-out trial", async () => {
    const { survivors } = await tested(approval(YES), "slices: { hidden: { where: tags.secret, held_out: true } }");
    expect(JSON.stringify(survivors)).toContain("A3");
    expect(JSON.stringify(survivors)).not.toContain("A2");
  });
});

test("writes under no rule are named, and the built-in rules are tried", async () => {
  const tools = "tools: { get_order: read, approve: control, hand_over: control, refund: write, wipe: write }";
  const { unguarded, rules } = await tested(approval(YES), tools);
  expect(unguarded).toEqual(["notify", "wipe"]);
  expect(rules[1].changes).toContainEqual(expect.objectContaining({ change: "repeats `refund`", caught: 4 }));
});

test("the command exits 0, 1 or 3", () => {
  const run = (rule, ...paths) => cli(["test", ...paths], folderWith(filesFor(rule)));
  expect(run(approval(YES), "results.jsonl")).toMatchObject({ code: 0, stdout: expect.stringContaining("- |") });
  expect(run(approval(YES, 50000), "results.jsonl")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("`args.amount` ran from 40 to 900"),
  });
  expect([run(approval(YES)).code, run(approval(YES), "nothing.jsonl").code]).toEqual([1, 3]);
});

test("every policy of the cookbook is proved by its examples", async () => {
  const configs = [...readFileSync("docs/cookbook.md", "utf8").matchAll(/^```yaml\n([^]*?)^```/gm)];
  expect(configs).toHaveLength(10);
  for (const [, config] of configs) {
    const { rules } = await testRulesIn(folderWith({ "trajectory-gate.yml": config }), []);
    expect(rules.flatMap(({ examples }) => examples.flatMap(({ mistake }) => mistake ?? []))).toEqual([]);
    expect(new Set(rules[0].examples.map(({ side }) => side))).toEqual(new Set(["holds", "broken"]));
  }
});

test("an amount that is written as text is moved across a limit", async () => {
  const files = filesFor("{ kind: forbid, steps: { tool: refund, where: args.amount > 1000 } }");
  const cwd = folderWith({ ...files, "results.jsonl": [trial([call("refund", { amount: "700.00" })])] });
  expect((await testRulesIn(cwd, ["results.jsonl"])).passes).toBe(true);
});
