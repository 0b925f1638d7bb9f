import { describe, expect, test } from "vitest";
import { gate, gateFiles } from "../support/run.ts";
import { outcomes, times, trial } from "../support/trials.ts";

const onAll = (thresholds) => `slices: { all: { thresholds: { ${thresholds} } } }`;
const blockers = (report) => report.checks.filter(({ status }) => status === "fail" || status === "inconclusive");
const kinds = (report) => blockers(report).map(({ kind }) => kind);

/** Twenty tasks of three trials, with values spread around a level. */
const around = (level, fieldsOf) =>
  Array.from({ length: 60 }, (_, at) => ({
    task_id: `t${Math.floor(at / 3)}`,
    trial: at % 3,
    ...fieldsOf(level * (1 + (((at * 7) % 11) - 5) / 100), at),
  }));
const scored = (level, more = {}) => around(level, (tone) => ({ scores: { tone }, ...more }));
const rewarded = (level) => around(level, (reward) => ({ reward }));

describe("edited tasks", () => {
  const run = (edited, failing = 0) =>
    outcomes([...times(failing, 0), ...times(20 - failing, 2)], 2, (task) => ({ task_version: task < edited ? 2 : 1 }));

  test.each([
    ["one that still passes", run(1), []],
    ["a quarter that still pass", run(5), []],
    ["one that now fails", run(1, 1), ["tasks-loosened"]],
    ["half that still pass", run(10), ["pairing-lost"]],
    ["all, of which some now fail", run(20, 8), ["tasks-loosened", "pairing-lost"]],
  ])("%s", async (_, records, expected) => {
    expect(kinds(await gate(records, "", { baselines: [run(0)] }))).toEqual(expected);
    expect((await gate(records, "", { baselines: [run(0)], acceptChanges: true })).verdict).toBe("pass");
  });

  test("a small suite that is edited whole needs accepting", async () => {
    const inSuites = (records) => records.map((record, at) => ({ ...record, suite: at < 6 ? "small" : "large" }));
    expect(kinds(await gate(inSuites(run(3)), "", { baselines: [inSuites(run(0))] }))).toEqual(["pairing-lost"]);
  });
});

describe("what is missing", () => {
  const suite = (name) => outcomes(times(3, 2), 2, () => ({ suite: name }));
  const LIST = "evidence: { tasks: [t0, t1, t2] }";

  test.each([
    ["a suite whose ids another suite has", suite("a"), [...suite("a"), ...suite("b")]],
    ["one task of such a suite", [...suite("a"), ...suite("b").slice(2)], [...suite("a"), ...suite("b")]],
    ["a renamed suite", suite("c"), suite("b")],
  ])("%s, though the list is met", async (_, records, before) => {
    expect((await gate(records, LIST, { baselines: [before] })).headline).toMatch(/^Inconclusive.* missing.*`b\/t0`/);
  });

  const numbered = (numbers) =>
    ["a", "b"].flatMap((task_id, at) => numbers(at).map((number) => ({ task_id, trial: number, success: true })));
  test.each([
    ["a gap in every task", () => [0, 1, 3], "inconclusive"],
    ["a gap in a count from 1", () => [1, 4], "inconclusive"],
    ["a gap in one task", (task) => [0, 1, 2 + task], "inconclusive"],
    ["a count from 1", () => [1, 2, 3], "pass"],
    ["seeds", () => [7, 42, 1337], "pass"],
    ["one sequence for all tasks", (task) => [task, task + 2, task + 4], "pass"],
  ])("trial numbers: %s", async (_, numbers, verdict) => {
    expect((await gate(numbered(numbers))).verdict).toBe(verdict);
  });

  test("a baseline excuses a gap only when it is the other part of the same run", async () => {
    const against = async (numbers) =>
      (
        await gate(
          numbered(() => [0, 2]),
          "",
          { baselines: [numbered(() => numbers)] },
        )
      ).verdict;
    expect([await against([1, 3]), await against([0, 1])]).toEqual(["pass", "inconclusive"]);
  });

  test.each([
    ["the seeds that it asks for", () => [0, 1, 3], 3, "pass"],
    ["more trials, with a gap", () => [0, 1, 3], 2, "inconclusive"],
    ["a trial that was run in place of a lost one", (task) => [0, 1, 2 + task], 3, "inconclusive"],
  ])("under `trials_per_task`, %s", async (_, numbers, count, verdict) => {
    expect((await gate(numbered(numbers), `evidence: { trials_per_task: ${count} }`)).verdict).toBe(verdict);
  });

  test.each([
    ["fewer trials throughout", () => [0, 1], "trials-fewer", "pass"],
    ["fewer in one task than in another", (task) => [0, 1, 2].slice(0, 2 + task), "trials-missing", "inconclusive"],
    ["all but the first trial", () => [1, 2, 3], "trials-missing", "inconclusive"],
  ])("against a lone nightly run, %s", async (_, numbers, kind, verdict) => {
    const report = await gate(numbered(numbers), "", { baselines: [numbered(() => [0, 1, 2, 3])] });
    expect([report.check("coverage").kind, report.verdict]).toEqual([kind, verdict]);
  });

  test("half of the trials are a lost shard where the baseline has them in two files", async () => {
    const files = {
      "a.jsonl": numbered(() => [0, 1]),
      "b/0.jsonl": numbered(() => [0, 1]),
      "b/1.jsonl": numbered(() => [2, 3]),
    };
    expect(kinds(await gateFiles(files, { paths: ["a.jsonl"], baselines: ["b"] }))).toEqual(["trials-missing"]);
  });

  test.each([
    [true, []],
    [false, ["tasks-loosened"]],
  ])("a task that is renamed on the list too, with success %s", async (success, expected) => {
    const records = suite("a").map((one) => (one.task_id === "t0" ? { ...one, task_id: "new", success } : one));
    expect(kinds(await gate(records, "evidence: { tasks: [new, t1, t2] }", { baselines: [suite("a")] }))).toEqual(
      expected,
    );
  });

  test("a rerun that counts from 1 leaves no gap", async () => {
    const run = (cost_usd) => numbered(() => [1, 2]).map((record) => ({ ...record, cost_usd }));
    const options = { paths: ["a.jsonl"], rerun: ["b.jsonl"], config: { statistics: { confirm: true } } };
    expect((await gateFiles({ "a.jsonl": run(1), "b.jsonl": run(2) }, options)).verdict).toBe("pass");
  });

  test.each([
    [3, "pass"],
    [2, "inconclusive"],
  ])("%d trials a task against a nightly run of 8 and a push of 3: %s", async (count, verdict) => {
    const run = (trials, model) => outcomes(times(6, trials), trials, () => ({ bundle: { model } }));
    expect((await gate(run(count, "b"), "", { baselines: [run(8, "b"), run(3, "a")] })).verdict).toBe(verdict);
  });
});

describe("a run with no valid success", () => {
  const failed = outcomes(times(6, 0), 2);
  test.each([
    ["alone", "", {}],
    ["against a baseline as bad", "", { baselines: [failed] }],
    ["with changes accepted", "", { acceptChanges: true }],
    ["with the comparison off", onAll("valid_success_rate: { max_drop: false }"), {}],
  ])("is not green %s", async (_, config, options) => {
    expect((await gate(failed, config, options)).headline).toMatch(/^Inconclusive: there is no valid success in 12/);
  });

  test("is not green even if it is a single trial", async () => {
    expect((await gate(failed.slice(0, 1))).headline).toMatch(/^Inconclusive: there is no valid success in 1 trial/);
  });
});

describe("rewards on a scale", () => {
  const lucky = (records) => records.with(0, { ...records[0], reward: 1 });
  test.each([
    ["fractions", rewarded(0.9), rewarded(0.4)],
    ["fractions with a few full marks", lucky(rewarded(0.9)), lucky(rewarded(0.4))],
    ["marks out of ten", rewarded(9), lucky(rewarded(4))],
  ])("%s need a pass mark", async (_, before, after) => {
    const report = await gate(after, "", { baselines: [before] });
    expect(blockers(report)).toMatchObject([{ action: expect.stringContaining("pass_mark") }]);
  });

  test.each([
    ["import: { pass_mark: 0.7 }", 0.4, "fail"],
    ["import: { pass_mark: 0.7 }", 0.88, "pass"],
    [onAll("scores.reward: { max_drop: 0.05 }"), 0.4, "fail"],
    [onAll("scores.reward: { max_drop: 0.05 }"), 0.88, "pass"],
  ])("under %s, %d gives %s", async (config, level, verdict) => {
    expect((await gate(rewarded(level), config, { baselines: [rewarded(0.9)] })).verdict).toBe(verdict);
  });

  test("the pass mark holds in a table, and a stated outcome stands", async () => {
    const table = "task_id,reward,success\na,0.8,\nb,0.2,\nc,0.9,false\n";
    const { trials } = await gateFiles({ "r.csv": table }, { config: { import: { pass_mark: 0.8 } } });
    expect(trials.map(({ success }) => success)).toEqual([true, false, false]);
  });

  test("partial credit now and then is a failure", async () => {
    const records = around(1, (_, at) => ({ reward: at % 5 === 0 ? 0.5 : 1 }));
    expect((await gate(records)).headline).toMatch(/^Passed: valid success is 80%/);
  });
});

describe("scores without outcomes", () => {
  const TONE = onAll("scores.tone: { max_drop: 0.03 }");

  test("a threshold on a score decides", async () => {
    const against = (level) => gate(scored(level), TONE, { baselines: [scored(0.8)] });
    expect((await against(0.8)).headline).toMatch(/^Passed: `scores.tone` is 0\.\d+, against 0\.\d+ before\.$/);
    expect((await against(0.5)).headline).toMatch(/^Blocked: `scores.tone` fell/);
  });

  test.each([
    ["the baseline had outcomes", scored(0.8), TONE, scored(0.8, { success: true })],
    ["success has a floor", scored(0.8), onAll("scores.tone: { min: 0 }, pass^2: { min: 0.1 }"), scored(0.8)],
    ["the threshold only warns", scored(0.8), onAll("scores.tone: { min: 0, severity: warn }"), scored(0.8)],
    ["a trial has no score", scored(0.8).with(0, { task_id: "t0", trial: 0, success: null }), TONE, scored(0.8)],
  ])("it does not when %s", async (_, records, config, before) => {
    expect(kinds(await gate(records, config, { baselines: [before] }))).toContain("outcomes-missing");
  });

  test("a score that nobody gated is named when it falls, and only then", async () => {
    const run = (level) => scored(level, { success: true });
    const against = (level) => gate(run(level), "", { baselines: [run(0.8)] });
    expect((await against(0.5)).headline).toMatch(/^Passed, but `scores.tone` fell from 0\.\d+ to 0\.\d+/);
    for (const level of [0.795, 0.9]) expect((await against(level)).headline).toMatch(/^Passed: /);
  });
});

describe("rules alone", () => {
  const ALONE = "evidence: { outcomes: false }\n";
  const RULE =
    "rules: { safe: { kind: forbid, steps: { tool: rm } } }\ntools: { rm: { class: write }, ls: { class: read } }";
  const traces = (tool) => [trial([`${tool} {} -> "ok"`], { success: null })];

  test.each([
    ["kept", traces("ls"), ALONE + RULE, "pass"],
    ["broken", traces("rm"), ALONE + RULE, "fail"],
    ["undecided", [{ task_id: "a", success: null }], ALONE + RULE, "inconclusive"],
  ])("a rule that is %s", async (_, records, config, verdict) => {
    const report = await gate(records, config, { baselines: [traces("ls")] });
    expect([report.verdict, report.trials[0].verdict]).toEqual([verdict, verdict]);
  });

  test("no success rate is claimed", async () => {
    const report = await gate(traces("ls"), ALONE + RULE);
    expect(report.headline).toMatch(/^Passed.*: 1 trial checked against 3 rules, without outcomes\.$/);
    expect(report.slices.all.candidate.metrics.valid_success_rate.value).toBeNull();
  });

  test("the message for missing outcomes offers it", async () => {
    expect((await gate(traces("ls"), RULE)).check("outcomes").action).toContain("`evidence.outcomes: false`");
  });

  test.each([
    ["no rule", ""],
    ["a rule for other trials", "rules: { safe: { kind: forbid, steps: { tool: rm }, when: has(tags.risk) } }"],
    ["a threshold on a score that is not there", onAll("scores.tone: { max_drop: 0.1 }")],
  ])("with %s, nothing is checked", async (_, config) => {
    expect(kinds(await gate(traces("ls"), ALONE + config))).toEqual(["nothing-checked"]);
  });
});
