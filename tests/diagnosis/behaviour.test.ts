import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { evaluate, renderMarkdown } from "../../src/index.ts";
import { taskLabel } from "../../src/report/task-labels.ts";
import { CORPUS, corpusFile } from "../support/corpus.ts";
import { cli, folderWith, gate, gateFiles } from "../support/run.ts";
import { outcomes, times, trial } from "../support/trials.ts";

const [GET, CHECK, PAY, TELL] = ["get {}", "check {}", 'pay {"force": false}', "tell {}"].map(
  (call) => `${call} -> "ok"`,
);
const USUAL = [GET, CHECK, PAY, TELL];

/** Twenty tasks of two trials. `vary` gives a trial's `lines` and other fields. */
const run = (vary = (_task, _n) => ({})) =>
  outcomes(times(20, 2), 2, (task, n) => {
    const { lines = USUAL, ...fields } = vary(task, n) || {};
    return { messages: trial(lines).messages, ...fields };
  });
const against = (candidate, config = "", baseline = run()) => gate(candidate, config, { baselines: [baseline] });
const failingWith = (lines, fields = {}) =>
  run((task, n) => n === 1 && task < 14 && { lines, success: false, ...fields });
const openPart = (markdown) => markdown.slice(0, markdown.indexOf("<details>"));

describe("a change in behaviour", () => {
  test.each([
    ["Calls `check`", [GET, PAY, TELL], 40, 26],
    ["Calls `undo`", [GET, CHECK, 'undo {} -> "ok"', PAY, TELL], 0, 14],
    ["Calls `pay` before `check`", [GET, PAY, CHECK, TELL], 0, 14],
    ["Has a failed call of `check`", [GET, 'check {} -> "Error: 500"', PAY, TELL], 0, 14],
    ["Calls `pay` more than once", [GET, CHECK, PAY, PAY, TELL], 0, 14],
    ["Calls `pay` with `force=true`", [GET, CHECK, 'pay {"force": true} -> "ok"', TELL], 0, 14],
    ["Calls no tool", ["assistant: No."], 0, 14],
  ])("is found once, however many facts it touches: %s", async (description, lines, before, after) => {
    const { behaviour_changes: changes } = await against(failingWith(lines));
    expect(changes).toMatchObject([
      { description, baseline: { count: before, trials: 40 }, candidate: { count: after, trials: 40 } },
    ]);
    // Fourteen tasks each have one such trial of four, and it is the candidate's.
    expect(changes[0].p).toBeCloseTo(2 / 2 ** 14, 12);
  });

  test("that goes with the drop leads one that is commoner and harmless", async () => {
    const candidate = run((task, n) => {
      const opening = task % 10 > 0 ? ['plan {} -> "ok"'] : [];
      return n === 1 && task < 12
        ? { lines: [...opening, GET, PAY, TELL], success: false }
        : { lines: [...opening, ...USUAL] };
    });
    const report = await against(candidate);
    expect(report.behaviour_changes.map(({ tool }) => tool)).toEqual(["check", "plan"]);
    expect(openPart(renderMarkdown(report))).toContain(
      "| Calls `check` | 40 of 40 | 28 of 40 | Failure when it is missing: 0 of 12 succeed without it, 28 of 28 with |",
    );
  });

  test("never blocks, and a pass has it in a fold", async () => {
    const report = await against(run(() => ({ lines: [GET, PAY, TELL] })));
    expect(report).toMatchObject({ verdict: "pass", behaviour_changes: [{ tool: "check" }], divergence: null });
    expect(renderMarkdown(report)).toContain("<summary>1 change in the agent's behaviour</summary>");
  });

  test("is not made of tasks that one side lacks, of rare facts, or of arguments with many values", async () => {
    const words = "abcdefghijklmnopqrstuvwxyz";
    const said = (prefix) => (task) => ({
      lines: [GET, `say {"word": "${task < 10 ? prefix : words[task]}"} -> "ok"`],
    });
    const added = run(() => ({ lines: ['other {} -> "ok"'] })).map((one) => ({
      ...one,
      task_id: `new-${one.task_id}`,
    }));
    expect((await against([...run(said("now")), ...added], "", run(said("then")))).behaviour_changes).toEqual([]);
    const rare = run((task, n) => n === 0 && task < 4 && { lines: [GET, PAY, TELL] });
    expect((await against(rare)).behaviour_changes).toEqual([]);
    expect(await gate(run())).toMatchObject({ behaviour_changes: [], divergence: null });
  });

  test("shows nothing of held-out tasks", async () => {
    const candidate = failingWith([GET, 'hidden_tool {} -> "ok"'], { reason: "hidden reason" });
    const report = await against(candidate, "slices: { all: { held_out: true } }");
    expect(report).toMatchObject({ verdict: "fail", behaviour_changes: [], divergence: null, failure_reasons: [] });
  });
});

describe("where a failing trial leaves a passing one", () => {
  test("is shown with the harness's reason, redacted, and then where the change is", async () => {
    const lines = ["user: I am ann@example.com", GET, 'look {} -> "ok"', CHECK, PAY];
    const other = (task, n) => ({ lines: n === 0 && task % 2 ? [GET, 'look {} -> "ok"', CHECK, PAY, TELL] : USUAL });
    const candidate = run((task, n) =>
      n === 1 && task < 14 ? { lines, success: false, reason: "ann@example.com was not told" } : other(task, 1),
    );
    const report = await against(candidate, "", run(other));
    expect(openPart(renderMarkdown(report))).toContain(`> \`\`\`diff
>   both       4  pay {"force":false} → ok
> - baseline   4  tell {} → ok
> + candidate     (no more steps)
> \`\`\`
>
> The harness says: \`[redacted] was not told\``);
  });

  test("passes over the order of keys and an idempotency key, and shows the part of an argument that differs", async () => {
    const pay = (key, amount) =>
      `pay {"note": "${"n".repeat(90)}", "amount": ${amount}} -> "ok"`.replace("{", `{"key": "${key}", `);
    const baseline = run(() => ({
      lines: ['get {"a": 1, "b": 2} -> "ok"', pay("k1", 1), 'tell {"amount": 5} -> "ok"'],
    }));
    const config = "tools: { get: read, tell: control, pay: { class: write, idempotency_key: key } }";
    const failing = (lines) => run(() => ({ lines, success: false }));
    const later = await against(
      failing(['get {"b": 2, "a": 1} -> "ok"', pay("k2", 1), 'tell {"amount": 6} -> "ok"']),
      config,
      baseline,
    );
    expect(later.divergence.excerpt.map(({ side, step }) => `${side} ${step}`)).toEqual([
      "both 1",
      "baseline 2",
      "candidate 2",
    ]);
    const inside = await against(failing(['get {"a": 1, "b": 2} -> "ok"', pay("k1", 9)]), config, baseline);
    expect(inside.divergence.excerpt.at(-1).text).toMatch(/^pay …n+","amount":9}/);
  });

  test("keeps a long number exact, and survives a result too deep to write out", async () => {
    const deep = `${"[".repeat(50_000)}${"]".repeat(50_000)}`;
    const steps = (id) => [
      { type: "tool_call", tool: "get", args: {}, result: deep },
      { type: "tool_call", tool: "pay", args: `{"id": ${id}}`, result: "ok" },
    ];
    const side = (id, success) => outcomes(times(8, success), 1, () => ({ steps: steps(id) }));
    const { divergence } = await against(side("12345678901234567891", 0), "", side("12345678901234567890", 1));
    expect(divergence.excerpt.at(-1).text).toBe('pay {"id": 12345678901234567891} → ok');
  });

  test("is the whole of explain --baseline, which takes a task's short label", () => {
    const id = `suite-${"long-".repeat(20)}name`;
    const named = (lines, fields) => trial(lines, { task_id: id, ...fields });
    const cwd = folderWith({
      "pr.jsonl": [named(["user: Hi", GET, PAY], { success: false, reason: "Not checked." })],
      "main.jsonl": [named(["user: Hi"], { trial: 0 }), named(["user: Hello", GET, CHECK, PAY], { trial: 1 })],
    });
    const { code, stdout } = cli(["explain", "pr.jsonl", "--baseline", "main.jsonl", "--task", taskLabel(id)], cwd);
    expect([code, stdout.split("\n")[1]]).toEqual([
      0,
      expect.stringContaining("the baseline's trial 1 (valid success)"),
    ]);
    expect(
      stdout
        .split("\n")
        .slice(2, 9)
        .map((line) => line.trim()),
    ).toEqual([
      "-   0  user: Hello",
      "+   0  user: Hi",
      "1  get {} → ok",
      "First difference:",
      "-   2  check {} → ok",
      '2  pay {"force":false} → ok',
      "The harness says: `Not checked.`",
    ]);
  });
});

test("explain --baseline follows a renamed task, and needs no outcomes", () => {
  const cwd = folderWith({
    "pr.jsonl": [trial([GET], { task_id: "new", success: undefined })],
    "main.jsonl": [trial([GET, PAY], { task_id: "old", success: undefined })],
    "trajectory-gate.yml":
      "evidence: { outcomes: false, renamed: { old: new } }\nrules: { safe: { kind: forbid, steps: { tool: rm } } }",
  });
  const { stdout } = cli(["explain", "pr.jsonl", "--baseline", "main.jsonl", "--task", "new"], cwd);
  expect(stdout).toMatch(/^`new` trial 0: kept the rules[^]*First difference: *\n *- +1 +pay/);
});

test("the harness's reasons and the changes come through shards, though no excerpt can", async () => {
  const cwd = folderWith({
    "pr.jsonl": failingWith([GET, PAY], { reason: "No check.\npassword=hunter22" }),
    "main.jsonl": run(),
  });
  for (const name of ["pr", "main"]) cli(["shard", `${name}.jsonl`, "--out", `${name}-shard.jsonl`], cwd);
  expect(readFileSync(`${cwd}/pr-shard.jsonl`, "utf8")).not.toContain("hunter22");
  const [raw, sharded] = await Promise.all(
    ["", "-shard"].map((kind) => evaluate({ cwd, paths: [`pr${kind}.jsonl`], baselines: [`main${kind}.jsonl`] })),
  );
  expect(raw.failure_reasons).toEqual(
    ["No check.", "password=[redacted]"].map((reason) => ({ reason, trials: 14, baseline_trials: 0 })),
  );
  expect(sharded).toMatchObject({
    failure_reasons: raw.failure_reasons,
    behaviour_changes: raw.behaviour_changes,
    divergence: null,
  });
});

test("the ways to fail add up on both sides, however many there are", async () => {
  const failing = (prefix) => run((task, n) => ({ lines: [`${prefix}_${task} {} -> "Error: 500"`], success: n === 0 }));
  const report = await against(failing("new"), "", failing("old"));
  const sum = (field) => report.clusters.reduce((total, cluster) => total + cluster[field], 0);
  expect([report.clusters.length, sum("baseline_trials"), sum("trials")]).toEqual([20, 20, 20]);
  expect(renderMarkdown(report)).toMatch(
    /\| Failed in other ways \| 20 \| 11 \|.*\n\| All failed trials \| 20 \| 20 \|/,
  );
});

test("long task ids are short in the comment, and stay apart", async () => {
  const idOf = ({ task_id: id }) => `${"a".repeat(80)}${id}${"z".repeat(80)}`;
  const renamed = (records) => records.map((record) => ({ ...record, task_id: idOf(record) }));
  const report = await against(renamed(run(() => ({ success: false }))), "", renamed(run()));
  const labels = new Set(renderMarkdown(report).match(/`a{20}[^`]*`/g));
  expect([labels.size >= 10, Math.max(...[...labels].map((label) => label.length))]).toEqual([true, 60]);
  expect(report.tasks.broken[0]).toBe(idOf({ task_id: "t0" }));
});

describe.skipIf(!CORPUS)("on real runs", () => {
  test("a model swap in tau2's telecom domain ends on resume_line", async () => {
    const [candidate, baseline] = ["gpt-4.1", "ft"].map((model) =>
      corpusFile(`tau2/sierra-sft-pairs/${model}_telecom_no-user_gpt-4.1_1trials.json`),
    );
    const comment = openPart(renderMarkdown(await gateFiles({}, { paths: [candidate], baselines: [baseline] })));
    expect(comment).toContain("---|\n| Ends on `resume_line` | 0 of 40 | 10 of 40 | Failure: 0 of 10 succeed with it");
    expect(comment).toContain("| Calls `check_network_status` | 32 of 40 | 17 of 40 |");
    expect(comment).toMatch(/…\n.*both.*resume_line.*\n.*- baseline.*check_status_bar.*\n.*\+ candidate.*STOP/);
  });
});
