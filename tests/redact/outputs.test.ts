import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { test as onGitHub, zip } from "../action/scenario.ts";
import { fakeModel, verdict, workspace } from "../judge/fake-model.ts";
import { ask, BUNDLE, config as stagedConfig } from "../promotion/canary.ts";
import { pullEvent } from "../support/fake-github/runner.ts";
import { cli, folderWith, gate } from "../support/run.ts";
import { jsonl } from "../support/trials.ts";
import { CREDENTIALS, ENCODINGS, keyOf, LABELS, madeUp } from "./planted.ts";

/** Where a trial can hold text. */
const FIELDS = ["user", "assistant", "argument", "key", "result", "error", "tag", "state", "reason"];

/** What names a trial, or a part of one. */
const NAMES = ["task", "suite", "trace", "version", "tool", "fault", "score", "component", "group"];

const STYLES = [...Object.values({ ...CREDENTIALS, ...LABELS }), (value) => `Basic ${btoa(`me:${value}`)}`];
const WRITERS = STYLES.flatMap((write) => Object.values(ENCODINGS).map((encode) => (value) => encode(write(value))));
const [shuffled] = fc.sample(fc.shuffledSubarray(WRITERS, { minLength: WRITERS.length }), { seed: 15, numRuns: 1 });

/** Every planted value. */
const planted = [];
function plant(write) {
  planted.push(madeUp(planted.length));
  return write(planted.at(-1));
}

/** Between them, the records hold every style in every encoding. Each breaks a rule at every step, so all is shown. */
const RECORDS = Array.from({ length: Math.ceil(WRITERS.length / FIELDS.length) }, (_, n) => {
  const writer = (at) => shuffled[(n * FIELDS.length + at) % shuffled.length];
  const text = Object.fromEntries(FIELDS.map((field, at) => [field, plant(writer(at))]));
  const credentials = Object.values(CREDENTIALS);
  const name = Object.fromEntries(NAMES.map((field, at) => [field, plant(credentials[(n + at) % credentials.length])]));
  const [password, passport] = [plant(String), plant(String)];
  return {
    task_id: n === 0 ? "first" : `${n} ${name.task}`,
    suite: n % 8 === 1 ? name.suite : undefined,
    trial: 0,
    trace_id: `${n} ${name.trace}`,
    task_version: name.version,
    success: false,
    scores: n < 9 ? { [name.score]: 1 } : {},
    tags: { note: text.tag, fault: name.fault, group: name.group, password, passport },
    terminal_state: { note: text.state },
    graders: { other: { reason: text.reason } },
    bundle: n === 0 ? { ...BUNDLE, model: name.component } : BUNDLE,
    steps: [
      { type: "message", role: "user", text: text.user },
      { type: "message", role: "user", text: `I am ${passport}, try ${password}` },
      { type: "tool_call", tool: "send", args: { body: text.argument }, result: text.result },
      { type: "tool_call", tool: name.tool, args: { [text.key]: 1 }, error: { message: text.error } },
      { type: "message", role: "assistant", text: text.assistant },
    ],
  };
});

const SECTIONS = {
  redact: ["passport"],
  tools: { "*": { schema: { additionalProperties: false } } },
  slices: { group: { group_by: "tags.group" }, note: { group_by: "tags.note" } },
  rules: {
    "no-calls": { kind: "forbid", steps: {} },
    "no-talk": { kind: "forbid", steps: { type: "message" } },
    "no-leaks": { kind: "no_secrets", results: true },
    sourced: { kind: "grounded", steps: { tool: "send" }, args: ["body"] },
    counted: { kind: "assert", that: "int(tags.note) > 0" },
  },
};
const FILES = { "results/run.jsonl": RECORDS, "trajectory-gate.yml": stringify(SECTIONS) };

/** Each output must show that it hid something, and hold no planted value, nor the start of one. */
function expectNoLeak(outputs, assert = expect) {
  for (const [name, output] of Object.entries(outputs)) {
    const text = typeof output === "string" ? output : JSON.stringify(output);
    const leaks = planted.flatMap((value) => {
      const at = Math.max(text.indexOf(value.slice(0, 8)), text.indexOf(btoa(`me:${value}`).slice(0, 12)));
      return at === -1 ? [] : text.slice(Math.max(0, at - 80), at + 20);
    });
    assert.soft(leaks.slice(0, 5), name).toEqual([]);
    assert.soft(text.includes("[redacted"), `${name} holds a mask`).toBe(true);
  }
}

const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

describe("no planted secret reaches", () => {
  test("what check, shard and explain write, or their errors", () => {
    const cwd = folderWith({ ...FILES, "base/run.jsonl": RECORDS.map((record) => ({ ...record, success: true })) });
    const formats = ["json", "markdown", "html", "junit", "trials"].flatMap((name) => [`--${name}`, `out/${name}`]);
    const checked = cli(["check", "results", "--baseline", "base", ...formats], cwd);
    cli(["shard", "results", "--out", "out/shard"], cwd);
    expect([checked.code, readdirSync(join(cwd, "out")).length]).toEqual([1, 6]);
    expectNoLeak({
      ...filesIn(join(cwd, "out")),
      terminal: checked.stdout + checked.stderr,
      explain: cli(["explain", "results", "--task", "first"], cwd).stdout,
      error: cli(["explain", "results", "--task", `no such ${keyOf(0)}`], cwd).stderr,
    });
  });

  test("a promotion's report or its cases", async () => {
    const live = RECORDS.map((record) => ({ ...record, bundle: BUNDLE }));
    const { cases, ...report } = await ask("full", { live, yaml: stagedConfig(SECTIONS) });
    expect(cases).toHaveLength(RECORDS.length);
    expectNoLeak({ cases, report });
  });

  test("the judge's requests, scores, cache or review queue", async () => {
    const model = await fakeModel(() => verdict("unknown", `It sent ${keyOf(0)}.`));
    const graders = {
      fair: { model: "m", rubric: "rubric.md" },
      local: { model: "m", rubric: "rubric.md", steps: { tool: "send" } },
    };
    const slices = { group: { ...SECTIONS.slices.group, review: true } };
    const yaml = stringify({ ...SECTIONS, slices, graders });
    const { judge, read, cwd, run } = workspace(model, {
      ...FILES,
      "rubric.md": "Be fair.",
      "trajectory-gate.yml": yaml,
    });
    const { records, stderr } = await judge("--review", "review.csv", "--cache", "cache");
    expect(model.requests).toHaveLength(2 * RECORDS.length);
    const cache = readdirSync(join(cwd, "cache"), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"));
    expectNoLeak({ requests: model.requests, scores: [records, stderr, cache], review: read("review.csv") });

    // The scores name their trials by aliases, and still find them.
    const report = JSON.parse((await run("check", "results", "--json", "-")).stdout);
    expect(report.checks.filter(({ name }) => name === "readable")).toMatchObject([{ status: "pass" }]);
  });

  onGitHub("the Action's log, annotations, comment, summary, outputs or files", async ({ github, expect }) => {
    await github.land({ "trajectory-gate.yml": FILES["trajectory-gate.yml"] });
    const event = pullEvent(github, github.repo.openPull());
    github.repo.upload(event.run, "eval-1", await zip({ [`${keyOf(0)}.jsonl`]: jsonl(RECORDS) }));
    const { verdict, log, outputs, summary, html, markdown, report } = await github.gate(event);
    expect([verdict, log.includes("::error")]).toEqual(["fail", true]);
    const comment = github.comment;
    expectNoLeak({ log: [log, outputs, github.status], summary, html, markdown, report, comment }, expect);
  });
});

describe("tasks whose ids hold keys", () => {
  const ids = [1, 2].map(keyOf);
  const run = (tool) =>
    ids.map((id) => ({ task_id: id, success: true, steps: [{ type: "tool_call", tool, result: "" }] }));

  test("stay two in a shard, pair with a raw baseline, and match the config's list and waivers", async () => {
    const yaml = stringify({
      evidence: { tasks: ids },
      rules: { safe: { kind: "forbid", steps: { tool: "rm" } } },
      waivers: [{ rule: "safe", tasks: [ids[0]], owner: "team", reason: "Known.", expires: "2027-02-01" }],
    });
    const cwd = folderWith({ "run.jsonl": run("rm"), "trajectory-gate.yml": yaml });
    const shard = cli(["shard", "run.jsonl", "--out", "-"], cwd).stdout;
    const [raw, sharded] = await Promise.all(
      [run("rm"), shard].map((one) => gate(one, yaml, { baselines: [run("ls")] })),
    );
    const outline = ({ checks }) => checks.map(({ name, status, comparison }) => [name, status, comparison?.tasks]);
    expect(outline(sharded)).toEqual(outline(raw));
    expect(sharded.trials.map((trial) => trial.task_id)).toEqual(raw.trials.map((trial) => trial.task_id));
    expect(new Set(raw.trials.map((trial) => trial.task_id)).size).toBe(2);
    expect(raw.checks.find(({ comparison }) => comparison)?.comparison.tasks).toBe(2);
    expect(raw.checks.filter(({ status }) => status === "inconclusive")).toEqual([]);
    expect(raw.rules.safe).toMatchObject({ waived: 1 });
  });

  test("explain finds one by its id or its alias, and shows the originals only when asked", () => {
    const cwd = folderWith({
      "run.jsonl": run("ls").map((record) => ({
        ...record,
        steps: [{ type: "message", role: "user", text: `password=${madeUp(3)}` }],
      })),
    });
    const explain = (...args) => cli(["explain", "run.jsonl", "--task", ...args], cwd).stdout;
    const shown = explain(ids[1]);
    expect(shown).toContain("password=[redacted]");
    expect(explain(/\[redacted \w{12}\]/.exec(shown)[0], "--reveal")).toContain(`password=${madeUp(3)}`);
  });
});

test("hidden groups pair between runs, under numbers that no guess can be tested against", async () => {
  const run = (customers) =>
    customers.map((customer) => ({ task_id: customer.length, success: true, tags: { customer } }));
  const yaml = "redact: [customer]\nslices: { c: { group_by: tags.customer } }";
  const [one, other] = await Promise.all(
    [
      ["Ann", "Bruno"],
      ["Zoe", "Aaron"],
    ].map((names) => gate(run(names), yaml, { baselines: [run(names.toReversed())] })),
  );
  expect(Object.keys(one.slices)).toEqual(["all", "c=[redacted 1]", "c=[redacted 2]"]);
  expect(other.slices).toEqual(one.slices);
  const cwd = folderWith({ "run.jsonl": run(["Ann", "Bruno"]), "trajectory-gate.yml": yaml });
  const shard = cli(["shard", "run.jsonl", "--out", "-"], cwd).stdout;
  expect((await gate(shard, yaml, { baselines: [run(["Bruno", "Ann"])] })).slices).toEqual(one.slices);
  expect(JSON.stringify(one)).not.toContain(createHash("sha256").update("Ann").digest("hex").slice(-8));
});

test("a listed field that comes in an overlay is hidden by explain and the HTML report", () => {
  const steps = [
    { type: "message", role: "user", text: "I am ZX-40417" },
    { type: "tool_call", tool: "rm", result: "ok" },
  ];
  const cwd = folderWith({
    "results/run.jsonl": [{ task_id: "a", success: true, steps }],
    "results/tags.jsonl": [{ task_id: "a", tags: { passport: "ZX-40417" } }],
    "trajectory-gate.yml": "redact: [passport]\nrules: { safe: { kind: forbid, steps: { tool: rm } } }",
  });
  const html = cli(["check", "results", "--html", "-"], cwd).stdout;
  for (const output of [html, cli(["explain", "results", "--task", "a"], cwd).stdout])
    expect([output.includes("I am [redacted]"), output.includes("ZX-40417")]).toEqual([true, false]);
});
