import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { defaultConfig } from "../../src/config/load.ts";
import { compileGrading } from "../../src/grade/grading.ts";
import { renderMarkdown, renderTerminal } from "../../src/index.ts";
import { decideMerge } from "../../src/gate/decide.ts";
import { amendReport, gateReport } from "../../src/report/assemble.ts";
import { gate } from "../support/run.ts";
import { times, trial } from "../support/trials.ts";

const SAFE = "rules: { safe: { kind: forbid, steps: { tool: rm } } }";
const attempt = (n, breaks, task = "a") =>
  trial([`${breaks ? "rm" : "ls"} {"n": ${n}} -> "ok"`], { task_id: task, trial: n });

test("showing trial 1 does not hide trials 10 and 11", async () => {
  const report = await gate(
    times(12, 0).map((_, n) => attempt(n, [1, 10, 11].includes(n))),
    SAFE,
  );
  for (const text of [renderMarkdown(report), renderTerminal(report)]) {
    expect(text).toContain("In `a` trial 1: ");
    expect(text).toContain("Also in `a` trial 10, `a` trial 11.");
  }
});

test("a task whose name looks like a report's own words still gets its example", async () => {
  const task = "x trial 3 (y)";
  const report = await gate([attempt(0, true, task)], SAFE, { baselines: [[attempt(0, true, task)]] });
  expect(report.check("safe")).toMatchObject({ kind: "rule-broken", trials: [{ task_id: task, trial: 0 }] });
  expect(renderTerminal(report)).toContain(`In \`${task}\` trial 0 (also in the baseline): \`rm\` at step 0`);
});

test("the headline says that nothing was compared, whatever a rule's description says", async () => {
  const config = "rules: { safe: { kind: forbid, steps: { tool: rm }, description: Files are not compared } }";
  expect((await gate([attempt(0, true)], config)).headline).toBe(
    "Blocked: 1 trial broke `safe`: `Files are not compared`. The results were not compared with a baseline.",
  );
});

test("a report that was stored as JSON keeps its headline when it is amended", async () => {
  const report = await gate([attempt(0, false), { task_id: "b" }]);
  expect(report.headline).toMatch(/^Inconclusive: 1 trial has no outcome/);
  const amended = amendReport(JSON.parse(JSON.stringify(report)), { notes: ["A note."] });
  expect(amended).toMatchObject({ headline: report.headline, notes: ["A note."] });
});

test("a report from before checks had kinds still shows its example and its trials", () => {
  const report = JSON.parse(readFileSync(new URL("fixtures/released-report.json", import.meta.url), "utf8"));
  for (const text of [renderMarkdown(report), renderTerminal(report)]) {
    expect(text).toContain("In `a` trial 0: `rm` at step 0 is forbidden.");
    expect(text).toContain("`a` trial 1");
  }
});

test("the notes of the candidate and of the baselines used are shown", () => {
  const config = defaultConfig();
  const draft = compileGrading(config).grade({
    source: { file: "f" },
    suite: null,
    taskId: "a",
    tags: {},
    success: true,
  });
  const empty = { duplicates: [], problems: [], plans: [], files: [], ignored: [], tools: [] };
  const run = (name, model) => ({
    ...empty,
    name,
    grades: [{ ...draft, trial: 0, bundle: { model: { version: model } } }],
    notes: [`About ${name}.`],
  });
  const baselines = [run("main", "1"), run("older", "0")];
  const report = gateReport(
    decideMerge({ config, candidate: run("pr", "2"), baselines, digests: {}, today: "2027-01-02" }),
  );
  expect(report.notes).toEqual(["About pr.", "Baseline `main`: About main."]);
  expect(renderMarkdown(report)).toContain("- Baseline `main`: About main.");
});
