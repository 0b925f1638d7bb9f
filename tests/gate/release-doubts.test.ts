import { expect, test } from "vitest";
import { promote } from "../../src/index.ts";
import { folderWith, gate } from "../support/run.ts";
import { outcomes, times, trajectory } from "../support/trials.ts";

const CONFIG = "tools: { get: read }\nstages: { shadow: { authority: [read] } }";
const run = (tasks, failing = 0) =>
  outcomes([...times(failing, 0), ...times(tasks - failing, 1)], 1, () => ({
    ...trajectory(["user: Hi", "assistant: Hello"]),
    bundle: { model: "m" },
  }));

test.each([
  ["underpowered", run(10), run(10)],
  ["too-few-tasks", run(3), run(3)],
  ["suspect", run(25, 5), run(25)],
])("a release that is %s holds a promotion, also as a warning from 0.1.0", async (finding, after, before) => {
  const report = await gate(after, CONFIG, { baselines: [before] });
  expect([report.verdict, report.check("valid_success_rate").comparison.finding]).toEqual(["pass", finding]);
  const warned = report.checks.map((check) => (check.comparison ? { ...check, status: "warn" } : check));
  for (const checks of [report.checks, warned]) {
    const cwd = folderWith({ "release.json": JSON.stringify({ ...report, checks }), "trajectory-gate.yml": CONFIG });
    const { decision, headline } = await promote({ cwd, release: "release.json", stage: "shadow" });
    expect([decision, headline]).toEqual(["hold", expect.stringContaining("leaves a doubt")]);
  }
});
