import { describe, expect, test } from "vitest";
import { gate } from "../support/run.ts";
import { times } from "../support/trials.ts";
import { gateWithHistory, historyOf, LOWER, pastOf, runOf, USUAL } from "./support.ts";

const without = (successes, ...tasks) => successes.map((count, task) => (tasks.includes(task) ? 0 : count));
/** Twelve of the reliable tasks fail. */
const OUTAGE = USUAL.map((count, task) => (task < 12 ? 0 : count));
const after = (newest, successes, config = "", prompt = "new") =>
  gate(runOf(successes, prompt), config, { baselines: pastOf([...newest, ...times(6, USUAL)]) });

describe("a task that passed in every run keeps its whole history", () => {
  const GAIN = times(40, 4);
  const TRADE = USUAL.map((count, task) => (task < 10 ? 0 : task >= 20 ? 4 : count));

  test.each([
    ["an outage of others", [OUTAGE], USUAL, "28/28"],
    ["a lasting fall of others", [OUTAGE, OUTAGE], USUAL, "32/32"],
    ["erosion", [LOWER, LOWER], LOWER, "32/32"],
    ["a gain of others", [GAIN], GAIN, "28/28"],
    ["a trade among others", [TRADE], TRADE, "28/28"],
  ])("after %s, with or without a baseline", async (_, newest, level, record) => {
    const past = pastOf([...newest, ...times(6, USUAL)]);
    const history = await historyOf(past);
    for (const baselines of [[], past.slice(0, 1)]) {
      const check = async (successes) =>
        (await gateWithHistory(runOf(successes, "new"), history, "", { baselines })).check("broken-tasks");
      expect(await check(without(level, 15))).toMatchObject({ status: "fail", items: [`\`t15\` (${record} to 0/4)`] });
      expect((await check(level.with(15, 2))).status).toBe("pass");
    }
  });

  test("within `max_broken`", async () => {
    expect((await after([OUTAGE], without(USUAL, 15), "statistics: { max_broken: 1 }")).verdict).toBe("pass");
  });
});

describe("a reliable task that fell on main, and is dead in the change", () => {
  const outcome = (report) => [report.verdict, report.check("fallen-tasks")?.kind];

  test.each([0, 1])("waits for main to run again, if what fell with it is back (%i of 4 on main)", async (passed) => {
    const report = await after([OUTAGE.with(3, passed)], without(USUAL, 3));
    expect(outcome(report)).toEqual(["inconclusive", "tasks-fallen-unconfirmed"]);
    expect(report.check("fallen-tasks")).toMatchObject({
      items: [`\`t3\` (24/24 and then ${passed}/4 on main, 0/4 here)`],
      action: expect.stringMatching(/^Run the evals on main again/),
    });
  });

  test("does not wait where the others have only become flaky, as under a new model", async () => {
    const swapped = USUAL.map((count, task) => (task === 3 ? 0 : task < 6 ? 2 : count));
    expect(outcome(await after([swapped], swapped.with(0, 4).with(1, 3)))).toEqual(["pass", "tasks-fallen"]);
  });

  test("is settled by that run", async () => {
    expect(outcome(await after([USUAL, OUTAGE], without(USUAL, 3)))).toEqual(["fail", undefined]);
    expect(outcome(await after([OUTAGE, OUTAGE], without(USUAL, 3)))).toEqual(["pass", "tasks-fallen"]);
  });

  test.each([
    ["statistics: { max_broken: 1 }", "new"],
    ["slices: { all: { thresholds: { valid_success_rate: { max_drop: 2%, severity: warn } } } }", "new"],
    ["", "p0"],
  ])("only warns under %j, with the prompt %s", async (config, prompt) => {
    expect(outcome(await after([OUTAGE], without(USUAL, 3), config, prompt))).toEqual(["pass", "tasks-fallen"]);
  });

  test("is main's own fault where nothing is back, which is told until it is no news", async () => {
    const broken = without(USUAL, 2, 3);
    const reports = await Promise.all([1, 2, 3].map((runs) => after(times(runs, broken), broken)));
    expect(reports.map(outcome)).toEqual([...times(2, ["pass", "tasks-fallen"]), ["pass", undefined]]);
    expect(reports[0].headline).toMatch(/^Passed, but 2 reliable tasks fail every trial, and had already begun/);
    expect(reports[0].check("fallen-tasks").tasks).toEqual(["t2", "t3"]);
  });

  test("is not found in a full recovery, or in a flaky task's bad luck", async () => {
    expect(outcome(await after([OUTAGE], USUAL))).toEqual(["pass", undefined]);
    expect(outcome(await after([without(OUTAGE, 30)], without(USUAL, 30)))).toEqual(["pass", undefined]);
  });
});

describe("a baseline takes nothing from a history of identical runs", () => {
  const ALL = times(20, 4);
  const same = runOf(ALL, "p");

  test("where a task dies", async () => {
    const history = await historyOf(times(5, same));
    expect(JSON.parse(history).runs).toHaveLength(1);
    for (const baselines of [[], [same]])
      expect((await gateWithHistory(runOf(without(ALL, 3), "new"), history, "", { baselines })).verdict).toBe("fail");
  });

  test.each([
    ["dead", without(ALL, 19), 19],
    ["worse", ALL.map((count, task) => (task < 12 ? count : 2)), 12],
  ])("where the tasks that it lost come back %s", async (_, successes, kept) => {
    const short = runOf(ALL.slice(0, kept), "p");
    const history = await historyOf([short, ...times(4, same)]);
    for (const baselines of [[], [short]])
      expect((await gateWithHistory(runOf(successes, "new"), history, "", { baselines })).verdict).toBe("fail");
  });
});

test("the results of main's newest run are that run again, unless they are of another commit", async () => {
  const broken = runOf(without(USUAL, 3), "p");
  const history = await historyOf([broken, ...pastOf(times(6, USUAL))]);
  const at = (commit) => gateWithHistory(broken, history, "", { commit });
  const reports = await Promise.all([undefined, JSON.parse(history).runs[0].commit, "other"].map(at));
  expect(reports.map(({ verdict }) => verdict)).toEqual(["fail", "fail", "pass"]);
  expect(reports[2].check("fallen-tasks").status).toBe("warn");
  expect(reports[2].reproduce[0]).toContain("--commit other");
});
