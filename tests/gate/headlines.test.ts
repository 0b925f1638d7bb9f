import { expect, test } from "vitest";
import { renderTerminal } from "../../src/index.ts";
import { gate } from "../support/run.ts";
import { outcomes, times, trial } from "../support/trials.ts";

const leading = (report) =>
  report.checks.filter(({ status, follows }) => (status === "fail" || status === "inconclusive") && !follows);

test("a suspect drop is in the headline, within the length of a commit status", async () => {
  const baselines = [outcomes(times(30, 1), 1)];
  const { headline } = await gate(outcomes([...times(4, 0), ...times(26, 1)], 1), "", { baselines });
  expect(headline.slice(0, 140)).toMatch(/^Passed, but valid success fell from 100% to 86.7% .* may be noise\./);
});

test.each([3, 12])("what %d tasks cannot see is a sentence, and no warning", async (tasks) => {
  const run = (cost_usd) => outcomes(times(tasks, 1), 2, () => ({ cost_usd }));
  const report = await gate(run(1), "", { baselines: [run(2)] });
  expect(report.headline).toMatch(/^Passed: /);
  expect(renderTerminal(report)).toMatch(/too few to tell|cannot be ruled out/);
});

test("a headline sets the same tasks side by side", async () => {
  const before = outcomes(times(10, 2));
  const added = outcomes(times(10, 4), 4, (task) => ({ task_id: `new-${task}` }));
  expect((await gate([...before, ...added], "", { baselines: [before] })).headline).toContain(
    "valid success is 50% on 10 paired tasks, against 50% before",
  );
});

test("success did not rise because the hard tasks were cut off", async () => {
  const record = (task, success, tool = "ls") => trial([`${tool} {} -> "ok"`], { task_id: `t${task}`, success });
  const before = Array.from({ length: 10 }, (_, task) => record(task, task < 4));
  const cut = [record(0, true, "rm"), record(1, true), record(2, true), record(3, false)];
  const { headline } = await gate(cut, "rules: { safe: { kind: forbid, steps: { tool: rm } } }", {
    baselines: [before],
  });
  expect(headline).toMatch(/^Blocked: 1 trial broke `safe`/);
});

test("one trial is not always, and two do not show that a task cannot be passed", async () => {
  const run = (failing) => outcomes([...times(failing, 0), ...times(20 - failing, 1)], 1);
  const report = await gate(run(12), "", { baselines: [run(1)] });
  expect(report.check("broken-tasks").reason).toContain("11 tasks went from passing to failing");
  expect(report.suspects).toEqual([]);
});

const PARTS = "slices: { all: { thresholds: { valid_success_rate: { min: 0.9 } } }, part: { group_by: tags.part } }";
const inParts = (successes) => outcomes(successes, 4, (task) => ({ tags: { part: Math.floor(task / 10) } }));

test("one regression is one finding, which names the checks that it trips", async () => {
  const report = await gate(inParts([...times(8, 0), ...times(22, 4)]), PARTS, { baselines: [inParts(times(30, 4))] });
  const text = renderTerminal(report);
  expect([leading(report).length, text.match(/Failed:/g).length]).toEqual([1, 1]);
  expect(report.checks.filter(({ status }) => status === "fail")).toHaveLength(4);
  expect(report.headline).not.toContain("more check");
  expect(text).toMatch(/For the same cause: .*broken-tasks/s);
});

test("drops in slices that share no task stay apart", async () => {
  const [before, after] = [
    [...times(20, 4), ...times(20, 0)],
    [...times(20, 1), ...times(20, 4)],
  ].map(inParts);
  const report = await gate(after, "slices: { part: { group_by: tags.part } }", { baselines: [before] });
  expect(leading(report).map(({ slice }) => slice)).toEqual(["part=0", "part=1"]);
});

test("one bad format is one message", async () => {
  const records = Array.from({ length: 10 }, (_, at) => ({ task_id: `t${at}`, success: "perhaps" }));
  const report = await gate(records, "", { baselines: [outcomes(times(10, 1), 1)] });
  expect(leading(report)).toMatchObject([{ reason: expect.stringContaining("in 9 more places") }]);
  expect(renderTerminal(report).match(/results\.jsonl:\d+/g).length).toBeLessThanOrEqual(2);
});
