import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { folderWith } from "../support/run.ts";
import { times } from "../support/trials.ts";
import { gateWithHistory, historyOf, pastOf, runOf } from "./support.ts";

const ALL = times(12, 4);
const held = (task) => (task === 11 ? { task_id: "secret", tags: { held: true } } : {});
const lacking = (prompt, ...ids) => runOf(ALL, prompt).filter(({ task_id: id }) => !ids.includes(id));
const afterLoss = async () => historyOf([lacking("crashed", "t1"), ...pastOf(times(3, ALL))]);
const verdictOf = async (...given: Parameters<typeof gateWithHistory>) => (await gateWithHistory(...given)).verdict;

async function accepting(run, history) {
  const cwd = folderWith({ "run.jsonl": run, "h.json": history });
  await evaluate({
    paths: ["run.jsonl"],
    cwd,
    history: "h.json",
    acceptChanges: true,
    onHistory: (text) => (history = text),
  });
  return history;
}

describe("a task that main lost", () => {
  test.each([false, true])("is still expected (with a baseline: %s)", async (hasBaseline) => {
    const options = { baselines: hasBaseline ? [lacking("crashed", "t1")] : [] };
    const history = await afterLoss();
    const report = await gateWithHistory(lacking("new", "t1"), history, "", options);
    expect(report.check("coverage")).toMatchObject({ status: "inconclusive", items: ["`t1`: 0 of 4 trials"] });
    expect(report.check("coverage").reason).toContain("stopped running 1 task");
    expect(report.check("coverage").action).toMatch(/--accept-changes.*nobody is asked again/);
    expect(await verdictOf(lacking("new"), history, "", options)).toBe("pass");
    const accepted = await gateWithHistory(lacking("new", "t1"), history, "", { ...options, acceptChanges: true });
    expect([accepted.verdict, accepted.check("tasks-changed").items.join()]).toEqual([
      "pass",
      expect.stringContaining("t1"),
    ]);
  });

  test("stays so over later runs, the same results again, and a run that had it only as a crash", async () => {
    const crashed = runOf(ALL, "b", (task) => (task === 1 ? { success: null } : {}));
    const history = await historyOf(
      [lacking("c", "t1"), lacking("c", "t1"), crashed, lacking("a", "t1")],
      "",
      await afterLoss(),
    );
    for (const prompt of ["new", "c"]) expect(await verdictOf(lacking(prompt, "t1"), history)).toBe("inconclusive");
  });

  test.for([
    ["main runs it again", (history) => historyOf([lacking("back")], "", history), []],
    ["main accepts its removal", (history) => accepting(lacking("next", "t1"), history), ["t1"]],
    ["main accepts the same results", (history) => accepting(lacking("crashed", "t1"), history), ["t1"]],
    [
      "main's list leaves it out",
      (history) => historyOf([lacking("l", "t1")], "evidence: { tasks: [t0] }", history),
      ["t1"],
    ],
    [
      "no remembered run has it",
      (history) =>
        historyOf(
          times(30, 0).map((_, at) => lacking(at, "t1")),
          "",
          history,
        ),
      ["t1"],
    ],
  ] as const)("is settled when %s", async ([, settle, gone]) => {
    const history = await settle(await afterLoss());
    expect(history).not.toContain("lost");
    expect(await verdictOf(lacking("new", ...gone), history)).toBe("pass");
  });

  test.each([
    "evidence: { tasks: [t0, t2] }",
    "evidence: { min_coverage: 0.9 }",
    "quarantine: [{ tasks: [t1], owner: me, reason: Down, expires: 2027-03-01 }]",
  ])("is excused by %s", async (config) =>
    expect(await verdictOf(lacking("new", "t1"), await afterLoss(), config)).toBe("pass"),
  );

  test("is found under its new name", async () => {
    const renamed = runOf(ALL, "new", (task) => (task === 1 ? { task_id: "one" } : {}));
    expect(await verdictOf(renamed, await afterLoss(), "evidence: { renamed: { t1: one } }")).toBe("pass");
  });

  test("is required of an adaptive run", async () => {
    const report = await gateWithHistory(lacking("new", "t1"), await afterLoss(), "statistics: { adaptive: true }");
    expect([report.verdict, report.next[0].task_id]).toEqual(["inconclusive", "t1"]);
  });

  test("is not named if it is held out", async () => {
    const config = "slices: { hidden: { where: has(tags.held), held_out: true } }";
    const without = (prompt) => runOf(ALL, prompt, held).filter(({ task_id: id }) => id !== "secret");
    const history = await historyOf([without("crashed"), runOf(ALL, "old", held)], config);
    const report = await gateWithHistory(without("new"), history, config);
    expect(report.check("coverage").items).toEqual(["`a held-out task`: 0 of 4 trials"]);
    expect(history + JSON.stringify(report)).not.toContain("secret");
    expect(await verdictOf(runOf(ALL, "new", held), history, config)).toBe("pass");
  });
});

test("an accepted removal stays accepted when a deterministic agent repeats its results", async () => {
  const same = lacking("same", "t1");
  const history = await historyOf([same], "", await accepting(same, await historyOf(pastOf(times(3, ALL)))));
  expect(await verdictOf(same, history)).toBe("pass");
});
