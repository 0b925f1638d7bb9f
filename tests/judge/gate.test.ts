import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { calibrate } from "../../src/gate/graders/calibration.ts";
import { SHIPPED_RUBRICS } from "../../src/config/rubrics.ts";
import { gate, grade } from "../support/run.ts";
import { times, trial } from "../support/trials.ts";

const RULE = "rules: { judged: { kind: graded, grader: own } }\n";
const scored = (own, fields = {}) => trial(["user: Hi"], { scores: { own }, ...fields });

describe("the graded rule, on a harness's own scores", () => {
  test.each([
    ["true", scored(true), "", "pass"],
    ["0", scored(0), "", "fail"],
    ["null", scored(null), "", "inconclusive"],
    ["no score", trial(["user: Hi"]), "", "inconclusive"],
    ["a number on no known scale", scored(3), "", "inconclusive"],
    ["a number at the threshold", scored(3), "threshold: 3", "pass"],
    ["a number under it", scored(1), "threshold: 3", "fail"],
    ["a pass of a failed task", scored(true, { success: false }), "", "fail"],
    ["a pass with no trajectory", { task_id: "t", success: true, scores: { own: true } }, "", "pass"],
    ["the current version", scored({ value: true, version: "2" }), "version: 2", "pass"],
    ["a stale pass", scored({ value: true, version: "1" }), "version: 2", "inconclusive"],
    ["a stale fail", scored({ value: false, version: "1" }), "version: 2", "inconclusive"],
    ["an unknown that review approved", scored(null, { review: "approved" }), "", "pass"],
    ["an unknown that review rejected", scored(null, { review: "rejected" }), "", "fail"],
    ["an unknown whose review is pending", scored(null, { review: "pending" }), "", "inconclusive"],
    ["a fail that review approved", scored(false, { review: "approved" }), "", "fail"],
  ])("%s", async (_, record, options, expected) => {
    expect((await grade(record, RULE + (options && `graders: { own: { ${options} } }`))).verdict).toBe(expected);
  });

  test("a pass removes no other rule's failure", async () => {
    const config = "rules: { judged: { kind: graded, grader: own }, quiet: { kind: forbid, steps: { role: user } } }";
    expect((await gate([scored(true)], config)).verdict).toBe("fail");
  });

  test("a review that rejects a trial fails the gate, with or without graders", async () => {
    for (const config of [RULE, ""])
      expect((await gate([scored(true, { review: "rejected" })], config)).check("review-rejected").status).toBe("fail");
  });

  test("runs that two versions graded are not compared, and one run may not mix them", async () => {
    const by = (version, task_id = "a") => scored({ value: true, version }, { task_id });
    expect((await gate([by("2")], RULE, { baselines: [[by("2")]] })).check("bundle-comparable").status).toBe("pass");
    const changed = await gate([by("2")], RULE, { baselines: [[by("1")]] });
    expect(changed.check("bundle-comparable")).toMatchObject({
      status: "inconclusive",
      reason: expect.stringContaining("grader.own"),
    });
    expect((await gate([by("2"), by("1", "b")], RULE)).check("grader-fresh").status).toBe("inconclusive");
  });
});

describe("calibration", () => {
  const casesOf = ([[a, b], [c, d]]) =>
    [
      [a, true, "pass"],
      [b, true, "fail"],
      [c, false, "pass"],
      [d, false, "fail"],
    ].flatMap(([count, passes, status]) => times(count, { passes, status }));

  // Kappa and its interval are from statsmodels' cohens_kappa, and the bound is SciPy's beta.ppf(0.95, 4, 19).
  test("kappa and the bound match independently computed values", () => {
    const table = [
      [41, 7],
      [3, 19],
    ];
    expect(calibrate(casesOf(table), 0.1)).toMatchObject({
      kappa: expect.closeTo(0.6841155234657038, 9),
      lower: expect.closeTo(0.4837554470291255, 9),
      upper: expect.closeTo(0.8444888277800349, 9),
      falsePassUpper: expect.closeTo(0.3159128080222453, 9),
    });
  });

  test("with no false pass, 29 labels show 10% and 59 show 5%", () => {
    const needed = (fails, limit) =>
      calibrate(
        casesOf([
          [5, 0],
          [0, fails],
        ]),
        limit,
      ).labelsNeeded;
    expect([needed(0, 0.1), needed(28, 0.1), needed(29, 0.1), needed(0, 0.05)]).toEqual([29, 1, 0, 59]);
  });

  test("kappa is 0 for chance, 1 for agreement, and unknown when all answers are alike", () => {
    const kappa = (a, b, c, d) =>
      calibrate(
        casesOf([
          [a, b],
          [c, d],
        ]),
        0.1,
      ).kappa;
    expect([kappa(5, 5, 5, 5), kappa(5, 0, 0, 5), kappa(9, 0, 0, 0), kappa(0, 0, 0, 0)]).toEqual([0, 1, null, null]);
  });

  const csv = (rows) =>
    `\ufefftask_id,label,scores.own,tags.risk\r\n${rows.map((row, n) => `c${n},${row}\r\n`).join("")}`;
  const configOf = (slice, grader = "") => `${RULE}graders: { own: { ${grader}calibration: { labels: labels.csv } } }
slices:
  all: { thresholds: { scores.own: { min: 0 } } }
  risky: { where: tags.risk == "high", ${slice} }`;
  const gated = (rows, config, score = true) =>
    gate([scored(score, { tags: { risk: "high" } })], config, { files: { "labels.csv": csv(rows) } });
  const ENOUGH = [...times(29, "fail,false,high"), "pass,true,high", "pass,false,high", "fail,unknown,high"];
  const FAR_PAST = [...times(18, "fail,true,low"), ...times(2, "fail,false,low")];
  const TOO_FEW = [...times(20, "fail,false,high"), ...times(40, "fail,false,low"), ...times(9, "pass,true,low")];

  test("a grader within its limit is trusted, and its agreement is reported", async () => {
    const report = await gated(ENOUGH, configOf("critical: true"));
    expect(report.verdict).toBe("pass");
    expect(report.check("grader-calibration", "risky")).toMatchObject({
      layer: "evidence",
      status: "pass",
      reason: expect.stringContaining("up to 9.8%"),
    });
    expect(report.check("grader-calibration", "risky").items).toEqual([
      "Labelled pass: the grader passed 1 and failed 1",
      "Labelled fail: the grader passed 0 and failed 29",
      "Unknown to the grader: 1",
      expect.stringContaining("Kappa: 0.65"),
    ]);
  });

  test.each([
    ["fails every trial", times(21, "pass,false,high"), "warn", /failed 21 of 21 .* Kappa is 0\.00 .* is no better/],
    ["has met no good trial", [], "warn", /fails every trial would do as well/],
    ["passes few good trials", ["pass,true,high", ...times(20, "pass,false,high")], "warn", /may be no better/],
    ["agrees", times(21, "pass,true,high"), "pass", /failed 0 of 21 labelled pass\. Kappa is 1\.00 \(95% interval/],
  ])("with no false pass, a grader that %s", async (_, good, status, reason) => {
    const report = await gated([...times(29, "fail,false,high"), ...good], configOf("critical: true"));
    const check = report.check("grader-calibration", "risky");
    expect([report.verdict, check.status, check.action !== undefined]).toEqual(["pass", status, status === "warn"]);
    expect(check.reason).toMatch(reason);
  });

  test("missing it on a critical slice makes the grader's checks inconclusive", async () => {
    const report = await gated(TOO_FEW, configOf("critical: true"));
    expect(report.check("grader-calibration", "all").status).toBe("pass");
    expect(report.check("grader-calibration", "risky").action).toContain("Add 9 more trials");
    expect([report.check("judged").status, report.check("scores.own").status]).toEqual(times(2, "inconclusive"));
  });

  test.each([
    ["too few labels on another slice only warn", TOO_FEW, configOf(""), true, "pass"],
    ["a slice may have its own limit", TOO_FEW, configOf("critical: true, max_false_pass: 15%"), true, "pass"],
    ["one false pass counts", [...ENOUGH, "fail,true,high"], configOf("critical: true"), true, "inconclusive"],
    [
      "a label with no score is not dropped",
      [...ENOUGH, "fail,,high"],
      configOf("critical: true"),
      true,
      "inconclusive",
    ],
    [
      "scores of no known version vouch for none",
      ENOUGH,
      configOf("critical: true", "version: 2, "),
      true,
      "inconclusive",
    ],
    ["a grader far past its limit passes no hard rule", FAR_PAST, configOf(""), true, "inconclusive"],
    ["nor when a label is left unscored", [...FAR_PAST, "fail,,low"], configOf(""), true, "inconclusive"],
    [
      "one that may be within it only warns",
      [...times(3, "fail,true,low"), ...TOO_FEW.slice(40)],
      configOf(""),
      true,
      "pass",
    ],
    ["a failure stands", TOO_FEW, configOf("critical: true"), false, "fail"],
  ])("%s", async (_, rows, config, score, expected) => {
    expect((await gated(rows, config, score)).verdict).toBe(expected);
  });

  test("labels with no scores of their own take those of the gated trials", async () => {
    const records = [scored(true, { task_id: "a" }), scored(false, { task_id: "b" })];
    const labels = [
      { task_id: "a", label: false },
      { task_id: "b", label: "pass", labels: { own: "fail" } },
    ];
    const report = await gate(records, "graders: { own: { calibration: { labels: l.jsonl } } }", {
      files: { "l.jsonl": labels },
    });
    expect(report.check("grader-calibration").reason).toContain("passed 1 of 2 trials labelled fail");
  });

  test.each([
    ["task_id,label\na,maybe", /labels\.csv:2: "maybe" is no label/],
    ["task_id,label\na,pass\na,fail", /labels\.csv:3: this trial is labelled twice/],
    ["task_id,verdict\na,pass", /nothing here is labelled/],
    ['task_id,label\n"a,pass', /not valid CSV/],
  ])("the labels %j are a config mistake", async (text, message) => {
    await expect(gate([scored(true)], configOf(""), { files: { "labels.csv": text } })).rejects.toThrow(message);
  });
});

test.each([
  ["model: m, rubric: builtin:plan-relevent", /Did you mean "builtin:plan-relevant"/],
  ["model: m, rubric: absent.md", /there is no file "absent.md"/],
  ["model: m", /needs a rubric/],
  ["rubric: builtin:plan-relevant", /needs a model/],
  ["model: m, rubric: r, threshold: 0.5", /share of `steps`/],
  ["model: m, rubric: r, parameters: { messages: [] }", /cannot be set here/],
])("the grader { %s } is a config mistake", async (options, message) => {
  await expect(gate([scored(true)], `graders: { g: { ${options} } }`)).rejects.toThrow(message);
});

test.each(Object.keys(SHIPPED_RUBRICS))(
  "the rubric %s loads, is said to be uncalibrated, and is in the manual",
  async (name) => {
    const report = await gate([scored(true)], `graders: { own: { model: m, rubric: "builtin:${name}" } }`);
    expect(report.check("grader-calibration")).toMatchObject({
      status: "warn",
      reason: expect.stringContaining("not calibrated"),
    });
    expect(readFileSync("docs/graders.md", "utf8")).toContain(`\`builtin:${name}\``);
  },
);
