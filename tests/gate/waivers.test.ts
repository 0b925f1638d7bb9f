import { describe, expect, test } from "vitest";
import { gate } from "../support/run.ts";
import { trial } from "../support/trials.ts";

describe("waivers", () => {
  const run = (bad) =>
    ["a", "b", "007"].map((task) => trial([bad.includes(task) ? 'rm {} -> "ok"' : 'ls {} -> "ok"'], { task_id: task }));
  const RULE = "rules: { safe: { kind: forbid, steps: { tool: rm } } }\n";
  const waive = (scope, bad, expires = "2027-03-01") =>
    gate(
      run(bad),
      `${RULE}waivers: [{ rule: safe, ${scope} owner: "@acme/team", reason: Known, expires: ${expires} }]`,
      { baselines: [run(["a"])] },
    );

  test.each([
    ["tasks: [a, 007],", ["a", "007"], "pass", 2],
    ["tasks: [a],", ["a", "b"], "fail", 1],
    ["up_to: 1,", ["a", "b"], "fail", 1],
    ["up_to: baseline,", ["b"], "pass", 1],
    ["up_to: baseline,", ["a", "b"], "pass", 2],
    ["tasks: [b], up_to: baseline,", ["b"], "fail", 0],
  ])("{ %s } on %j gives %s", async (scope, bad, verdict, waived) => {
    const report = await waive(scope, bad);
    expect([report.verdict, report.rules.safe.waived, report.rules.safe.violations]).toEqual([
      verdict,
      waived,
      bad.length,
    ]);
    expect(report.slices.all.candidate.metrics.valid_success_rate.numerator).toBe(3 - bad.length);
  });

  test.each([
    ["2027-01-01", ["a"], "fail", "warn", /expired/],
    ["2027-01-02", ["a"], "pass", "warn", /expires on/],
    ["2027-01-10", ["a"], "pass", "pass", /expires on/],
    ["2027-03-01", [], "pass", "warn", /unused/],
  ])("one that expires on %s, with %j, gives %s", async (expires, bad, verdict, status, reason) => {
    const report = await waive("", bad, expires);
    expect([report.verdict, report.check("waiver").status, report.check("waiver").reason]).toEqual([
      verdict,
      status,
      expect.stringMatching(reason),
    ]);
  });

  test("the suggested waiver works when pasted", async () => {
    const baselines = [run(["007"])];
    const [, pasted] = /`(- \{.*\})`/.exec((await gate(run(["007"]), RULE, { baselines })).check("safe").action);
    expect((await gate(run(["007"]), `${RULE}waivers:\n  ${pasted}`, { baselines })).verdict).toBe("pass");
  });
});
