import { describe, expect, test } from "vitest";
import { gate, gateFiles } from "../support/run.ts";
import { outcomes, times } from "../support/trials.ts";

const onAll = (thresholds, more = "") => `slices: { all: { thresholds: { ${thresholds} } } }\n${more}`;

/** Rows of [baseline successes of 4, candidate successes of 4, tasks]. */
function compare(rows, config = "", fieldsOf?) {
  const side = (at) =>
    outcomes(
      rows.flatMap((row) => times(row[2], row[at])),
      4,
      fieldsOf,
    );
  return gate(side(1), config, { baselines: [side(0)] });
}
const STEADY = [
  [4, 4, 20],
  [0, 0, 8],
  [2, 2, 4],
];
const SUSPECT = [...STEADY, [3, 2, 15], [2, 3, 3]];
const WORSE = [...STEADY, [4, 2, 12], [2, 3, 6]];
const findingOf = (report, slice = "all") => [
  report.check("valid_success_rate", slice).comparison.finding,
  report.verdict,
];

describe("min and max", () => {
  const records = outcomes([4, 4, 4, 2, 2], 4, () => ({
    scores: { tone: 0.7, graded: { value: true, version: "2" } },
  }));
  test.each([
    ["valid_success_rate: { min: 0.8 }", "pass"],
    ["valid_success_rate: { min: 81% }", "fail"],
    ["valid_success_rate: { min: 0.9, severity: warn }", "pass"],
    ["valid_success_rate: { min: 0.8, confidence: 0.95 }", "inconclusive"],
    ["valid_success_rate: { min: 0.55, confidence: 0.95 }", "pass"],
    ["pass^4: { min: 0.6 }", "pass"],
    ["pass^5: { min: 0 }", "inconclusive"],
    ["cost_per_valid_success: { max: 100 }", "inconclusive"],
    ["recovered_failure_rate: { min: 0 }", "inconclusive"],
    ["scores.tone: { min: 0.7, max: 0.7 }, scores.graded: { min: 1 }", "pass"],
    ["scores.tone.p95: { max: 0.6 }", "fail"],
    ["scores.typo: { min: 0 }", "inconclusive"],
  ])("%s gives %s", async (threshold, verdict) =>
    expect((await gate(records, onAll(threshold))).verdict).toBe(verdict),
  );

  test("one trial with no cost makes the total unknown, not smaller", async () => {
    const report = await gate(outcomes([4], 4, (_, n) => (n > 0 ? { cost_usd: 1 } : {})));
    expect(report.slices.all.candidate.metrics.cost_per_valid_success.value).toBeNull();
  });

  test("with no baseline, comparisons are skipped and the headline says so", async () => {
    const report = await gate(records);
    expect([report.verdict, report.check("valid_success_rate").status, report.slices.all.baseline]).toEqual([
      "pass",
      "skipped",
      null,
    ]);
    expect(report.headline).toContain("not compared");
  });
});

describe("slices", () => {
  const records = outcomes([4, 4, 0, 4], 4, (task) => ({
    tags: [{ risk: "high", on: ["web", "app"] }, { risk: "low", on: "web" }, {}, { risk: "low" }][task],
  }));

  test("a group has a slice for each value, and one for trials with none", async () => {
    const report = await gate(
      records,
      "slices: { on: { group_by: tags.on, thresholds: { valid_success_rate: { min: 0.9 } } } }",
    );
    expect(Object.entries(report.slices).map(([name, slice]) => [name, slice.candidate.tasks])).toEqual([
      ["all", 4],
      ["on=(none)", 2],
      ["on=app", 1],
      ["on=web", 2],
    ]);
    expect(report.checks.filter((check) => check.status === "fail").map((check) => check.slice)).toEqual(["on=(none)"]);
  });

  test.each([
    ['where: has(tags.risk) && tags.risk == "none"', "inconclusive"],
    ['where: has(tags.risk) && tags.risk == "high", min_tasks: 2', "inconclusive"],
    ['where: tags.risk == "high"', "pass"],
    ['where: tags.risk == "high", critical: true', "inconclusive"],
    ["faults: [rate_limit]", "inconclusive"],
  ])("{ %s } gives %s", async (slice, verdict) =>
    expect((await gate(records, `slices: { it: { ${slice} } }`)).verdict).toBe(verdict),
  );

  test("a slice's drop is not offset by the others' gain", async () => {
    const report = await compare(
      [
        [4, 1, 8],
        [1, 4, 20],
      ],
      "slices: { part: { group_by: tags.part } }",
      (task) => ({ tags: { part: task < 8 ? "a" : "b" } }),
    );
    expect(["all", "part=a", "part=b"].map((slice) => findingOf(report, slice)[0])).toEqual([
      "improved",
      "significant-drop",
      "improved",
    ]);
    expect(report.verdict).toBe("fail");
  });
});

describe("the status table", () => {
  test.each([
    ["no regression", [...STEADY, [3, 2, 10], [2, 3, 8]], "", "no-regression", "pass"],
    ["a significant drop", WORSE, "", "significant-drop", "fail"],
    [
      "one that is tolerated",
      [
        [4, 3, 12],
        [4, 4, 488],
      ],
      "",
      "no-regression",
      "pass",
    ],
    ["one with a floor set too", WORSE, onAll("valid_success_rate: { min: 0.1 }"), "significant-drop", "fail"],
    ["one that only warns", WORSE, onAll("valid_success_rate: { severity: warn }"), "significant-drop", "pass"],
    ["a suspect drop", SUSPECT, "", "suspect", "pass"],
    ["a suspect drop on a critical slice", SUSPECT, "slices: { all: { critical: true } }", "suspect", "inconclusive"],
    ["a large drop on few trials", [[3, 2, 5]], "", "large-drop", "inconclusive"],
    ["too few tasks", [[3, 2, 3]], "", "too-few-tasks", "pass"],
    ["too little power", [[4, 4, 5]], "", "underpowered", "pass"],
    [
      "strict non-inferiority, not shown",
      STEADY,
      onAll("valid_success_rate: { max_drop: 2%, strict: true }"),
      "not-shown-non-inferior",
      "inconclusive",
    ],
    [
      "strict non-inferiority, shown",
      STEADY,
      onAll("valid_success_rate: { max_drop: 6%, strict: true }"),
      "no-regression",
      "pass",
    ],
    [
      "a deterministic suite",
      [
        [4, 3, 1],
        [4, 4, 9],
      ],
      "statistics: { deterministic: true }",
      "significant-drop",
      "fail",
    ],
    ["an improvement", WORSE.map(([b, c, n]) => [c, b, n]), "", "improved", "pass"],
  ])("%s", async (_, rows, config, finding, verdict) => {
    const report = await compare(rows, config);
    expect([report.checks.find((check) => check.comparison).comparison.finding, report.verdict]).toEqual([
      finding,
      verdict,
    ]);
  });

  test("`max_drop: false` turns the comparison off", async () => {
    expect((await compare(WORSE, onAll("valid_success_rate: { max_drop: false }"))).verdict).toBe("pass");
  });

  test("power is given in plain words", async () => {
    const report = await compare([...STEADY, [3, 2, 10], [2, 3, 8]]);
    expect(report.check("valid_success_rate").reason).toMatch(
      /^No regression seen.* can detect a drop of 12 points; 5 points needs 19 trials a task\.$/,
    );
  });

  test("alpha is shared over the gated metrics, then over the slices", async () => {
    const config =
      "slices: { all: { thresholds: { pass^2: { max_drop: 0.1 }, pass^3: { max_drop: 0.1, severity: warn } } }, part: { group_by: tags.part } }";
    const report = await compare(STEADY, config, (task) => ({ tags: { part: task % 4 } }));
    const alphaOf = (...name) => report.check(...name).comparison.alpha;
    expect([alphaOf("valid_success_rate", "all"), alphaOf("pass^2"), alphaOf("valid_success_rate", "part=0")]).toEqual(
      [0.0125, 0.0125, 0.0025].map((a) => expect.closeTo(a, 9)),
    );
  });

  test("broken tasks fail though the mean holds, and are named with the fixed and flaky ones", async () => {
    const rows = [
      [4, 0, 3],
      [0, 4, 1],
      [1, 4, 3],
      [2, 2, 1],
      [4, 4, 40],
    ];
    const report = await compare(rows);
    expect([report.verdict, report.check("broken-tasks").status]).toEqual(["fail", "fail"]);
    expect(report.tasks).toMatchObject({ broken: ["t0", "t1", "t2"], fixed: ["t3"], flaky: ["t7"] });
    expect((await compare(rows, "statistics: { max_broken: 3 }")).verdict).toBe("pass");
  });

  test("baseline runs that drift widen what noise explains", async () => {
    const run = (good) => outcomes([...times(good, 3), ...times(200 - good, 2)]);
    const [steady, drifting] = [
      await gate(run(50), "", { baselines: [130, 130, 130].map(run) }),
      await gate(run(50), "", { baselines: [200, 0, 190].map(run) }),
    ];
    expect([steady.verdict, drifting.verdict]).toEqual(["fail", "pass"]);
    expect(drifting.check("valid_success_rate").reason).toContain("differ by more than trial noise");
  });
});

describe("other metrics against the baseline", () => {
  const run = (scale, successes = times(30, 4)) =>
    outcomes(successes, 4, (task, n) => ({
      cost_usd: scale * (1 + task) * (1 + n / 20),
      duration_ms: scale * (1000 + task + n * 30),
    }));
  test.each([
    ["cost_per_valid_success: { max_increase: 20% }", 1.5, "fail"],
    ["cost_per_valid_success: { max_increase: 20% }", 1.15, "pass"],
    ["cost_per_valid_success: { max_increase: 20 }", 1.5, "pass"],
    ["duration_ms.p95: { max_increase: 20% }", 1.5, "fail"],
    ["duration_ms.p95: { max_increase: 20% }", 1.1, "pass"],
    ["duration_ms.mean: { max_increase: 100 }", 1.2, "fail"],
    ["duration_ms.p50: { max_drop: 10% }", 0.5, "fail"],
    ["duration_ms.max: { max_increase: 20% }", 1.5, "fail"],
  ])("%s at %d times gives %s", async (threshold, scale, verdict) => {
    expect((await gate(run(scale), onAll(threshold), { baselines: [run(1)] })).verdict).toBe(verdict);
  });

  test("a limit that faces the wrong way is warned about", async () => {
    const report = await gate(run(2), onAll("cost_per_valid_success: { max_drop: 20% }"), { baselines: [run(1)] });
    expect(report.check("threshold-direction")).toMatchObject({
      status: "warn",
      action: "Did you mean `max_increase`?",
    });
  });

  test("a distribution is compared only on tasks that both sides solved", async () => {
    const report = await gate(run(1), onAll("cost_usd.mean: { max_increase: 5% }"), {
      baselines: [run(1, [...times(10, 4), ...times(20, 0)])],
    });
    expect(report.check("cost_usd.mean")).toMatchObject({ status: "pass", comparison: { tasks: 10, change: 0 } });
  });

  test("a whole-number p95 that doubles is caught, though all its values tie", async () => {
    const withTokens = (tokens) => outcomes(times(20, 4), 4, () => ({ tokens }));
    expect(
      (await gate(withTokens(6), onAll("tokens.p95: { max_increase: 1 }"), { baselines: [withTokens(3)] })).verdict,
    ).toBe("fail");
  });

  test("a p95 of under 59 trials, or a cost that the baseline lacks, is inconclusive", async () => {
    const few = run(1, times(10, 4));
    expect((await gate(few, onAll("duration_ms.p95: { max_increase: 20% }"), { baselines: [few] })).verdict).toBe(
      "inconclusive",
    );
    expect(
      (await gate(few, onAll("cost_per_valid_success: { max_increase: 20% }"), { baselines: [outcomes(times(10, 4))] }))
        .verdict,
    ).toBe("inconclusive");
  });

  test("pass^k drops when tasks turn flaky", async () => {
    const report = await compare(
      [
        [4, 3, 20],
        [0, 1, 20],
      ],
      onAll("pass^4: { max_drop: 5% }"),
    );
    expect(["valid_success_rate", "pass^4"].map((name) => report.check(name).status)).toEqual(["pass", "fail"]);
  });
});

describe("a confirming rerun", () => {
  const side = (rows, at) => outcomes(rows.flatMap((row) => times(row[2], row[at])));
  const look = (rows, rerun, config = { statistics: { confirm: true } }) =>
    gateFiles(
      { "base.jsonl": side(rows, 0), "first.jsonl": side(rows, 1), ...(rerun && { "second.jsonl": rerun }) },
      { paths: ["first.jsonl"], baselines: ["base.jsonl"], rerun: rerun && ["second.jsonl"], config },
    );

  test("is asked for by a doubt, and settles it with both runs' trials", async () => {
    expect(await look(SUSPECT)).toMatchObject({ verdict: "inconclusive", rerun: true });
    expect(await look(SUSPECT, side(SUSPECT, 0))).toMatchObject({
      verdict: "pass",
      rerun: false,
      candidate: { trials: 400 },
    });
    expect((await look(SUSPECT, side(SUSPECT.with(3, [3, 1, 15]), 1))).verdict).toBe("fail");
  });

  test("cannot appeal a failure, cover only some tasks, be a copy, or come unannounced", async () => {
    expect((await look(WORSE, outcomes(times(50, 4)))).verdict).toBe("fail");
    expect((await look(SUSPECT, side(SUSPECT, 0).slice(128))).verdict).toBe("inconclusive");
    expect((await look(SUSPECT, side(SUSPECT, 1))).check("rerun").status).toBe("inconclusive");
    await expect(look(SUSPECT, side(SUSPECT, 0), {})).rejects.toThrow(/statistics.confirm/);
  });
});

test("a group's name is the same in any Unicode normal form", async () => {
  const records = ["NFC", "NFD"].map((form) => ({
    task_id: form,
    success: true,
    tags: { city: "Málaga".normalize(form) },
  }));
  const report = await gate(records, "slices: { city: { group_by: tags.city } }");
  expect(Object.keys(report.slices)).toEqual(["all", "city=Málaga".normalize()]);
});
