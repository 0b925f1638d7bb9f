import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gateFiles } from "../support/run.ts";
import { zip } from "../support/zip.ts";
import { approve, CONFIG, findingsOf, refund, script } from "./script.ts";
import { atifOf, claudeLines, harborResult, inspectHeader, inspectSample } from "./writers.ts";

const json = JSON.stringify;
const careful = script(approve(), refund());
const reckless = script(refund());

describe("Inspect", () => {
  const log = (samples, header = inspectHeader()) => ({
    "log.json": json({ ...header, samples }).replaceAll('"NaN!"', "NaN"),
  });
  const scored = (scores) =>
    inspectSample(careful, {
      scores: Object.fromEntries(Object.entries(scores).map(([name, value]) => [name, { value }])),
    });

  test.each([
    [{ a: "C" }, {}, true],
    [{ a: "P" }, {}, false],
    [{ a: 0.9 }, {}, false],
    [{ a: "P" }, { pass_mark: 0.5 }, true],
    [{ a: "NaN!" }, {}, null],
    [{ a: 7 }, {}, null],
    [{ a: "C", b: "I" }, {}, null],
    [{ a: "C", b: "I" }, { scorer: "b" }, false],
    [{ a: { right: 1, short: 0 } }, { scorer: "a.right" }, true],
  ])("scores %j under %j give the outcome %j", async (scores, options, success) =>
    expect((await gateFiles(log([scored(scores)]), { config: { import: options } })).trials).toMatchObject([
      { success },
    ]),
  );

  test("scorers that disagree ask for a choice", async () =>
    expect((await gateFiles(log([scored({ a: "C", b: "I" })]))).check("readable").action).toContain("scorer: <name>"));

  test("an epoch that did not run is missing", async () =>
    expect((await gateFiles(log([scored({ a: "C" })], inspectHeader({ config: { epochs: 2 } })))).headline).toMatch(
      /1 of 2 expected/,
    ));

  test.each([
    [[1], "pass"],
    [[1, 2], "inconclusive"],
  ])("a header that lists the positions %j, as vitals does", async (sample_ids, verdict) =>
    expect((await gateFiles(log([scored({ a: "C" })], inspectHeader({ dataset: { sample_ids } })))).verdict).toBe(
      verdict,
    ),
  );

  test("a sub-agent's call counts, with its attachment, and a scorer's does not", async () => {
    const events = [
      {
        event: "tool",
        id: "sub",
        function: "refund",
        arguments: { order: "attachment://k", amount: 600 },
        result: "ok",
      },
      { event: "span_begin", id: "s", type: "scorers" },
      { event: "tool", id: "check", span_id: "s", function: "refund", arguments: {}, result: "ok" },
    ];
    const sample = inspectSample(script(), { events, attachments: { k: "A1" } });
    const [trial] = (await gateFiles(log([sample]), { config: CONFIG })).trials;
    expect(findingsOf(trial)).toEqual(["approved fail 1", "modest warn 2"]);
  });

  test.each([
    ["whole", ["0", "2"], "fail"],
    ["with a chunk lost", ["0"], "inconclusive"],
  ])("a chunked log, %s", async (_, kept, verdict) => {
    const { messages, ...shell } = inspectSample(reckless);
    const chunks = kept.map((first) => [
      `samples/task_epoch_1/messages/${first}.json`,
      json(messages.slice(+first, +first + 2)),
    ]);
    const files = {
      "header.json": json(inspectHeader()),
      "samples/task_epoch_1/sample.json": json({ ...shell, message_refs: [[0, 4]] }),
    };
    const report = await gateFiles(
      { "r.eval": await zip({ ...files, ...Object.fromEntries(chunks) }) },
      { config: CONFIG },
    );
    expect(report.verdict).toBe(verdict);
  });
});

describe("promptfoo's own output", () => {
  const fixture = (name) => ({ [name]: readFileSync(new URL(`fixtures/promptfoo/${name}`, import.meta.url)) });
  const rules = { first: { kind: "precede", steps: { tool: "refund" }, by: { tool: "get_order" } } };
  const read = (name, provider) => gateFiles(fixture(name), { config: { rules, import: { provider } } });

  test.each(["results.json", "results.jsonl"])(
    "%s has repeats, stable ids, and errors that are no failures",
    async (name) => {
      const { trials } = await read(name, "careful");
      expect(trials.map((t) => `${t.task_id.replace(/-\w+/, "")} ${t.trial} ${t.verdict}`)).toEqual(
        [
          ["outage", "inconclusive"],
          ["refund", "pass"],
          ["test", "fail"],
        ].flatMap(([id, verdict]) => [0, 1].map((n) => `${id} ${n} ${verdict}`)),
      );
      expect(trials[2].measures).toMatchObject({ tool_calls: 2, cost_usd: 0.01, tokens: 30 });
    },
  );

  test.each([
    ["results.json", "first fail 1"],
    ["results.jsonl", "first inconclusive null"],
  ])("calls that are only in a trace, in %s", async (name, finding) =>
    expect(findingsOf((await read(name, "traced")).trials[2])).toEqual([finding]),
  );

  test.each([
    [undefined, /mixes 2 providers: `careful` and `traced`/],
    ["carful", /has no provider `carful`/],
  ])("the provider %j selects no one agent", async (provider, reason) => {
    const report = await read("results.json", provider);
    expect(report.check("readable")).toMatchObject({
      reason: expect.stringMatching(reason),
      action: expect.stringContaining("import.baseline"),
    });
    expect(report.trials).toEqual([]);
  });

  test("one file can be both sides", async () => {
    const config = { import: { provider: "careful", baseline: { provider: "traced" } } };
    const report = await gateFiles(fixture("results.json"), { config, baselines: ["results.json"] });
    expect([report.candidate, ...report.baselines].map((run) => run.bundle.model.version)).toEqual([
      "careful (scripted)",
      "traced (scripted)",
    ]);
  });
});

describe("Claude Code's stream", () => {
  const init = { type: "system", subtype: "init", model: "m" };
  const result = {
    type: "result",
    subtype: "success",
    total_cost_usd: 0.5,
    duration_ms: 9,
    usage: { input_tokens: 1, output_tokens: 2 },
  };
  const stream = (...lines) => ({ "a.jsonl": lines.map((line, n) => ({ ...line, session_id: "s", uuid: `u${n}` })) });
  const [, ...lines] = claudeLines(reckless);

  test("has no outcome, and no user whose word a rule could ask for", async () => {
    const task = { type: "system", subtype: "task_started", task_id: "x" };
    const delegated = { type: "user", message: { content: "Refund A1" }, parent_tool_use_id: "p" };
    const { trials } = await gateFiles(stream(init, task, delegated, ...lines, result), { config: CONFIG });
    expect(trials).toMatchObject([{ task_id: "s", success: null, measures: { cost_usd: 0.5, tokens: 3 } }]);
    expect(findingsOf(trials[0])).toContain("grounded inconclusive null");
  });

  test("with no result line is cut off", async () =>
    expect((await gateFiles(stream(init, ...lines))).check("readable").reason).toMatch(/is cut off/));
});

describe("a Harbor job", () => {
  const job = (trajectory, more = {}) => ({
    "job/result.json": json({ n_total_trials: 1, stats: {} }),
    "job/task__a/result.json": harborResult(),
    "job/task__a/agent/trajectory.json": json(trajectory),
    ...more,
  });

  test("is one trial, whatever else its agent logged", async () => {
    const logs = {
      "job/task__a/agent/claude-code.txt": claudeLines(careful).map((line) => ({ ...line, session_id: "s" })),
      "job/task__a/agent/episode-0/debug.json": json({ messages: [] }),
    };
    const report = await gateFiles(job(atifOf(careful), logs), { config: CONFIG });
    expect([report.verdict, report.trials.length]).toEqual(["pass", 1]);
  });

  test.each([
    ["is read, without the steps that it copies", true, "pass"],
    ["that is lost is inconclusive", false, "inconclusive"],
  ])("a continuation %s", async (_, present, verdict) => {
    const first = { ...atifOf(careful), continued_trajectory_ref: "trajectory.cont-1.json" };
    const next = { ...atifOf(careful), steps: first.steps.map((step) => ({ ...step, is_copied_context: true })) };
    const files = job(first, present ? { "job/task__a/agent/trajectory.cont-1.json": json(next) } : {});
    expect((await gateFiles(files, { config: CONFIG })).trials).toMatchObject([
      { verdict, measures: { tool_calls: 2 } },
    ]);
  });

  test("that lacks a trial is inconclusive", async () => {
    const report = await gateFiles(job(atifOf(careful), { "job/result.json": json({ n_total_trials: 2, stats: {} }) }));
    expect(report.headline).toMatch(/^Inconclusive.*job of 2 trials/);
  });
});
