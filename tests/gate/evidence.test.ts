import { describe, expect, test } from "vitest";
import { gate } from "../support/run.ts";
import { outcomes, times, trial } from "../support/trials.ts";

const full = outcomes(times(10, 4));
const without = (records, task, trialNumber) =>
  records.filter((r) => !(r.task_id === task && (trialNumber === undefined || r.trial === trialNumber)));
const withBundle = (bundle, records = full) => records.map((record) => ({ ...record, bundle }));
const BUNDLE = { model: "m-1", prompt: "3.1.0", tools: "3.2.0", policy: "7.0.0", grader: "4.0.0" };

describe("coverage", () => {
  test.each([
    ["a task of the list", without(full, "t3"), "evidence: { tasks: tasks.txt }", [], /4 of 40 .*`t3`/],
    ["a task of the baseline", without(full, "t3"), "", [full], /4 of 40 .*`t3`/],
    ["a trial, by the commonest count", without(full, "t3", 1), "", [], /1 of 40 .*`t3`/],
    ["trials, by the config", full, "evidence: { trials_per_task: 5 }", [], /10 of 50/],
    ["trials, by the baseline", outcomes(times(10, 2), 2), "", [full, full], /20 of 40/],
  ])("missing %s is inconclusive", async (_, records, config, baselines, reason) => {
    const files = { "tasks.txt": `\ufeff# the suite\r\n\r\n${full.map((r) => ` ${r.task_id} `).join("\r\n")}  # last` };
    const report = await gate(records, config, { baselines, files });
    expect(report.verdict).toBe("inconclusive");
    expect(report.check("coverage").reason).toMatch(reason);
  });

  test("an unknown outcome is neither a failure nor a success", async () => {
    const report = await gate(full.with(0, { ...full[0], success: null }));
    const { metrics } = report.slices.all.candidate;
    expect(report.verdict).toBe("inconclusive");
    expect(metrics.valid_success_rate).toMatchObject({ numerator: 39, denominator: 39 });
    expect(metrics.evidence_coverage).toMatchObject({ numerator: 39, denominator: 40 });
  });

  test.each([
    [0.95, "pass"],
    [0.96, "inconclusive"],
  ])("with min_coverage %d, 2 lost of 40 give %s, and are named", async (share, verdict) => {
    const report = await gate(
      without(full, "t3", 1).with(0, { ...full[0], success: null }),
      `evidence: { min_coverage: ${share} }`,
    );
    expect(report.verdict).toBe(verdict);
    expect([report.check("coverage").items, report.check("outcomes").items[0]]).toEqual([
      ["`t3`: 3 of 4 trials"],
      expect.stringContaining("`t0` trial 0"),
    ]);
  });

  test("min_coverage never tolerates a damaged file", async () => {
    expect(
      (await gate(full, "evidence: { min_coverage: 0.5 }", { files: { "pr/more.jsonl": '{"task_id": "t' } })).verdict,
    ).toBe("inconclusive");
  });

  test("repeats that are identical across the suite are warned about, unless it is deterministic", async () => {
    const cached = outcomes(times(3, 4), 4, (task) => trial([`user: ${task}`], { task_id: `t${task}` }));
    expect((await gate(cached)).check("identical-repeats").status).toBe("warn");
    expect((await gate(cached, "statistics: { deterministic: true }")).check("identical-repeats")).toBeUndefined();
    expect(
      (await gate(cached.with(0, trial(["user: other"], { task_id: "t0", trial: 0 })))).check("identical-repeats"),
    ).toBeUndefined();
  });
});

describe("the bundle", () => {
  test("a listed component must be known, by version or by digest", async () => {
    const config = "bundle: { components: { model: {}, prompt: } }";
    expect((await gate(withBundle({ model: "m", prompt: "" }), config)).headline).toMatch(/^Inconclusive.*`prompt`/);
    expect((await gate(withBundle({ model: "m", prompt: { digest: "abc" } }), config)).verdict).toBe("pass");
  });

  test("one suite has one bundle, and two suites may differ", async () => {
    const mixed = withBundle(BUNDLE).with(5, { ...full[5], bundle: { ...BUNDLE, model: "m-2" } });
    expect((await gate(mixed)).check("bundle-uniform")).toMatchObject({
      status: "inconclusive",
      items: [expect.anything(), expect.stringMatching(/`m-2` at `pr\/results.jsonl:6`/)],
    });
    expect(
      (await gate(["a", "b"].map((suite) => ({ suite, task_id: 1, success: true, bundle: { policy: suite } }))))
        .verdict,
    ).toBe("pass");
  });

  test("a bundle file applies to the results beside it, and may not contradict them", async () => {
    const files = { "pr/bundle.json": JSON.stringify({ version: 1, components: { model: "m-1" } }, null, 2) };
    expect(
      (await gate(withBundle({ prompt: "2" }), "", { files, paths: ["pr/results.jsonl"] })).candidate.bundle,
    ).toEqual({ model: { version: "m-1" }, prompt: { version: "2" } });
    expect((await gate(withBundle({ model: "m-2" }), "", { files })).headline).toMatch(/^Inconclusive.*`m-2`.*`m-1`/);
  });

  test.each([
    [{}, "pass"],
    [{ tools: "3.1.9" }, "fail"],
    [{ tools: "3.9" }, "fail"],
    [{ tools: "v3.10" }, "pass"],
    [{ model: "m-3" }, "fail"],
    [{ tools: "3.1.9", policy: "6.9.0" }, "pass"],
    [{ tools: "main" }, "inconclusive"],
    [{ tools: "3.1.9", policy: null }, "inconclusive"],
  ])("requires, with %j: %s", async (change, verdict) => {
    const config =
      'bundle: { requires: [{ when: { policy: ">=7" }, need: { tools: [3.10, 3.2], model: [m-1, m-2] } }] }';
    expect((await gate(withBundle({ ...BUNDLE, ...change }), config)).verdict).toBe(verdict);
  });

  test.each([
    [{ model: "m-2", prompt: "4.0.0" }, "{}", "pass"],
    [{ grader: "4.1.0" }, "{}", "inconclusive"],
    [{ environment: "e" }, "{}", "inconclusive"],
    [{ grader: "4.1.0" }, "{ grader: { match_baseline: major } }", "pass"],
    [{ grader: "5.0.0" }, "{ grader: { match_baseline: major } }", "inconclusive"],
    [{ grader: "5.0.0" }, "{ grader: { match_baseline: false } }", "pass"],
    [{ model: "m-2" }, "{ model: { match_baseline: exact } }", "inconclusive"],
  ])("changing %j under %s is listed, and gives %s", async (change, components, verdict) => {
    const report = await gate(withBundle({ ...BUNDLE, ...change }), `bundle: { components: ${components} }`, {
      baselines: [withBundle(BUNDLE)],
    });
    expect([report.verdict, report.bundle_changes.map((c) => c.component)]).toEqual([verdict, Object.keys(change)]);
    expect(report.check("valid_success_rate").status).toBe(verdict === "pass" ? "pass" : "skipped");
  });

  test("an accepted grader is a warning, and is still not compared", async () => {
    const report = await gate(withBundle({ grader: "2" }, outcomes(times(10, 1))), "", {
      baselines: [withBundle({ grader: "1" })],
      acceptChanges: true,
    });
    expect([report.verdict, report.check("bundle-comparable").status]).toEqual(["pass", "warn"]);
    expect(report.headline).toContain("not compared");
  });

  test("new content under an old version is a change, whatever its major version", async () => {
    const at = (digest) => withBundle({ grader: { version: "4.0.0", digest } });
    const report = await gate(at("b"), "bundle: { components: { grader: { match_baseline: major } } }", {
      baselines: [at("a")],
    });
    expect([report.verdict, report.check("bundle-labels").status]).toEqual(["inconclusive", "warn"]);
  });
});

describe("the baseline", () => {
  test("is graded again under the same config", async () => {
    const run = outcomes(times(6, 4), 4, () => trial(['rm {} -> "ok"'])).map((record, at) => ({
      ...record,
      task_id: `t${at >> 2}`,
    }));
    const report = await gate(run, "rules: { safe: { kind: forbid, steps: { tool: rm } } }", { baselines: [run] });
    expect([
      report.slices.all.baseline.metrics.valid_success_rate.value,
      report.rules.safe.baseline_violations,
    ]).toEqual([0, 24]);
    expect(report.check("safe").reason).toContain("also in the baseline");
  });

  test.each([
    ["empty", []],
    ["of mixed bundles", withBundle(BUNDLE).with(0, full[0])],
    ["without outcomes", full.map((record) => ({ ...record, success: null }))],
  ])("%s is inconclusive, and no first run", async (_, baseline) => {
    expect((await gate(full, "", { baselines: [baseline] })).verdict).toBe("inconclusive");
  });

  test("runs of one bundle are pooled, and a run of another is history", async () => {
    const report = await gate(full, "", {
      baselines: [withBundle({ model: "a" }), withBundle({ model: "b" }), withBundle({ model: "a" })],
    });
    expect([report.baselines.map((run) => run.name), report.slices.all.baseline.trials]).toEqual([
      ["base-0", "base-2"],
      80,
    ]);
    expect(report.check("baseline")).toMatchObject({
      status: "pass",
      reason: expect.stringMatching(/2 baseline runs.*history of 3 runs/),
    });
  });
});

describe("changes to the suite", () => {
  const before = outcomes([0, ...times(9, 4)], 4, () => ({ task_version: 1, tags: { risk: "high" } }));
  const change = (task, fields) =>
    before.map((record) => (record.task_id === task ? { ...record, ...fields } : record));
  const SLICE = 'slices: { risky: { where: tags.risk == "high" } }';
  const list = (records) => `evidence: { tasks: [${records.map((record) => record.task_id).join(", ")}] }`;

  test.each([
    ["removing", without(before, "t0"), list(without(before, "t0"))],
    ["editing", change("t0", { task_version: 2, success: true }), ""],
    ["re-tagging", change("t0", { tags: { risk: "low" } }), SLICE],
  ])("%s a failing task needs accepting", async (_, records, config) => {
    const report = await gate(records, config, { baselines: [before] });
    expect(report.verdict).toBe("inconclusive");
    expect(report.check("tasks-loosened")).toMatchObject({
      items: [expect.stringContaining("`t0`")],
      action: expect.stringContaining("--accept-changes"),
    });
    expect((await gate(records, config, { baselines: [before], acceptChanges: true })).verdict).toBe("pass");
  });

  test("new and edited tasks are not paired, and face the floors", async () => {
    const records = [...change("t1", { task_version: 2 }), ...outcomes([0], 4, () => ({ task_id: "new" }))];
    const report = await gate(records, "", { baselines: [before] });
    expect([
      report.verdict,
      report.check("valid_success_rate").comparison.tasks,
      report.tasks.edited,
      report.tasks.added,
    ]).toEqual(["pass", 9, ["t1"], ["new"]]);
    expect(
      (
        await gate(records, "slices: { all: { thresholds: { valid_success_rate: { min: 0.85 } } } }", {
          baselines: [before],
        })
      ).verdict,
    ).toBe("fail");
  });
});
