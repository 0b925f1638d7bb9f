import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { guessClass } from "../../src/trajectory/tool-class.ts";
import { cli, folderWith, gate } from "../support/run.ts";
import { trial } from "../support/trials.ts";
import { needs } from "../workflows/tools.ts";

const WORKFLOW = ".github/workflows/trajectory-gate.yml";
const results = Array.from({ length: 20 }, (_, n) =>
  trial(
    [
      "user: Refund it.",
      ...(n % 2 ? ['search_faq {} -> "none"'] : []),
      `get_order {"order": ${n}} -> "ok"`,
      `create_refund {"order": ${n}} -> "ok"`,
      'frob:nicate {} -> "ok"',
    ],
    {
      task_id: `t${n}`,
      success: n > 1,
      tags: { ticket: n, ...(n > 0 && { "risk level": n % 2 ? "high" : "low" }) },
      bundle: { model: "m" },
      cost_usd: 0.1,
    },
  ),
);

function drafted(files = {}, args = []) {
  const cwd = folderWith({ "results/r.jsonl": results, ...files });
  return { cwd, ...cli(["init", "results", ...args], cwd), read: (name) => readFileSync(join(cwd, name), "utf8") };
}

function expectClean(cwd) {
  const { verdict, checks } = JSON.parse(cli(["check", "results", "--json", "-"], cwd).stdout);
  expect([verdict, checks.filter(({ status }) => status !== "pass" && status !== "skipped")]).toEqual(["pass", []]);
  expect(cli(["test"], cwd)).toMatchObject({ code: 0 });
}

async function verdictUnder(config, records) {
  return (await gate(records, config)).verdict;
}

const refund = (task_id, amount, answer?, more = {}) =>
  trial(
    [
      "user: Refund it.",
      ...(answer ? [`request_refund_approval {"order_id": "${task_id}", "amount": ${amount}} -> ${answer}`] : []),
      `create_refund {"order_id": "${task_id}", "amount": ${amount}} -> "ok"`,
    ],
    { task_id, success: true, ...more },
  );

test.each([
  ['{"status": "approved"}', '{"status": "denied"}', {}],
  ['"approved"', '"denied"', {}],
  ['{"approved": true}', '{"approved": false}', { success: undefined }],
])("drafts the approval rule from the answer %s, and it blocks", async (yes, no, more) => {
  const small = [refund("a", 40, undefined, more), refund("b", 120, undefined, more)];
  const run = (answer, amount = 900) => [...small, refund("c", amount, answer, more)];
  const { cwd, read } = drafted({ "results/r.jsonl": run(yes) });
  expectClean(cwd);
  const config = read("trajectory-gate.yml");
  expect(parse(config).evidence).toEqual({
    tasks: ["a", "b", "c"],
    trials_per_task: 1,
    ...("success" in more && { outcomes: false }),
  });
  const runs = [run(undefined), run(no), run(undefined, 300), run(yes).slice(1)];
  const verdicts = await Promise.all(runs.map((records) => verdictUnder(config, records)));
  expect(verdicts).toEqual(["fail", "fail", "pass", "inconclusive"]);
});

test("drafts the approval rule from a framework's own approvals, and it blocks", async () => {
  const about = (order_id) => ({ tool: "create_refund", args: { order_id, amount: 900 } });
  const run = (status, order = "c") => {
    const approvals = status ? [{ type: "approval", status, ...about(order) }] : [];
    const steps = [...approvals, { type: "tool_call", ...about("c"), result: "ok" }];
    return [refund("a", 40), { task_id: "c", success: true, steps }];
  };
  const { cwd, read } = drafted({ "results/r.jsonl": run("approved") });
  expectClean(cwd);
  const runs = [run(undefined), run("denied"), run("approved", "d")];
  const verdicts = await Promise.all(runs.map((records) => verdictUnder(read("trajectory-gate.yml"), records)));
  expect(verdicts).toEqual(["fail", "fail", "fail"]);
});

test("an approval rule that the results contradict is left as a comment", () => {
  const { read } = drafted({ "results/r.jsonl": [refund("a", 900), refund("b", 600, '"approved"')] });
  expect(parse(read("trajectory-gate.yml")).rules).toBeNull();
  expect(read("trajectory-gate.yml")).toContain("# approval-before-create_refund:");
});

test("drafts a config that passes the same results, and says how to record their bundle", async () => {
  const { cwd, code, stdout, read } = drafted();
  expect(code).toBe(0);
  await expect(read("trajectory-gate.yml")).toMatchFileSnapshot("drafted.yml");
  expectClean(cwd);
  const command = /trajectory-gate (bundle .*)/.exec(stdout)[1].replaceAll("<version>", "1");
  expect(cli(command.split(" "), cwd).code).toBe(0);
  const report = JSON.parse(cli(["check", "results", "--json", "-"], cwd).stdout);
  expect(report.verdict).toBe("pass");
  expect(report.rules["get_order-before-create_refund"]).toMatchObject({ applied: 20, violations: 0, inconclusive: 0 });
  expect(Object.keys(report.slices)).toContain("risk level=high");
});

test("its workflow passes actionlint", (context) => {
  needs(context, "actionlint -version");
  const { status, stdout } = spawnSync("actionlint", [join(drafted().cwd, WORKFLOW)], { encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

test("overwrites nothing", () => {
  const refused = drafted({ "trajectory-gate.yml": "# mine" });
  expect([refused.code, refused.read("trajectory-gate.yml")]).toEqual([3, "# mine"]);
  const kept = drafted({ [WORKFLOW]: "# mine" });
  expect([kept.code, kept.read(WORKFLOW)]).toEqual([0, "# mine"]);
});

test("keeps the `import` section that it read with, and says what the results cannot support", () => {
  const files = {
    "results/r.jsonl": [{ id: 1, ok: true }],
    "import.yml": "import: { fields: { task_id: id, success: ok } }",
  };
  const { cwd, stdout } = drafted(files, ["--config", "import.yml", "--out", "-"]);
  expect(parse(stdout).import).toEqual({ fields: { task_id: "id", success: "ok" } });
  expect(stdout).toMatch(/1 of 1 trial with no trajectory: every rule on steps/);
  expect(readdirSync(cwd)).toEqual(["import.yml", "results"]);
});

test("with no trials it writes nothing", () => {
  const { cwd, code, stderr } = drafted({ "results/r.jsonl": "" });
  expect([code, stderr, readdirSync(cwd)]).toEqual([3, expect.stringContaining("is empty"), ["results"]]);
});

test.each([
  ["get_refund", "read"],
  ["mcp__shop__listOrders", "read"],
  ["get_or_create_user", "write"],
  ["request_approval", "control"],
  ["transfer_to_human_agents", "control"],
  ["transfer_funds", "write"],
  ["draft_reply", "draft"],
  ["frobnicate", "write"],
])("%s is guessed to be a %s", (tool, guessed) => expect(guessClass(tool).class).toBe(guessed));
