import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { renderMarkdown } from "../../src/index.ts";
import { cli, folderWith, gate } from "../support/run.ts";
import { times, trajectory } from "../support/trials.ts";
import { gateWithHistory, historyOf, LOWER, pastOf, runOf, USUAL } from "./support.ts";

const STEADY = pastOf(times(6, USUAL));
const ONE_DEAD = USUAL.with(3, 0);
/** So many successes fewer, spread over the tasks that pass half of the time. */
const lessBy = (lost) => USUAL.map((successes, task) => successes - Number(task >= 40 - lost));
const lineIn = ({ action }) => /`([^`]+)`$/.exec(action)[1];
const RULE = "rules: { safe: { kind: forbid, steps: { tool: rm } } }\n";
const breaking = (where) => (task, trial) => trajectory([`${where(task, trial) ? "rm" : "ls"} {} -> "private words"`]);

describe("past runs", () => {
  test("one dead task passes against one baseline, and fails against runs of other prompts", async () => {
    expect((await gate(runOf(ONE_DEAD, "new"), "", { baselines: STEADY.slice(0, 1) })).verdict).toBe("pass");
    const report = await gate(runOf(ONE_DEAD, "new"), "", { baselines: STEADY });
    expect(report.check("broken-tasks")).toMatchObject({ status: "fail", items: ["`t3` (24/24 to 0/4)"] });
    expect(report.history.tasks[0]).toEqual({ task: "t3", passed: times(6, 4), trials: times(6, 4) });
    expect(renderMarkdown(report)).toMatch(/Trend of valid success over 6 past runs: .{6} from 75% to 75%/);
  });

  test("a history file alone does the same, and knows which tasks are missing", async () => {
    const history = await historyOf(STEADY);
    expect((await gateWithHistory(runOf(USUAL, "new"), history)).verdict).toBe("pass");
    expect((await gateWithHistory(runOf(ONE_DEAD, "new"), history)).verdict).toBe("fail");
    const short = await gateWithHistory(runOf(USUAL.slice(0, -1), "new"), history);
    expect(short.check("coverage")).toMatchObject({ status: "inconclusive", items: ["`t39`: 0 of 4 trials"] });
  });

  test.each([
    [1, "fail", /^1 task/],
    [2, "warn", /though tasks have collapsed at other merges too/],
  ])("a dead task, after %i of main's collapsed at merges of their own: %s", async (collapsed, status, reason) => {
    // Others are repaired meanwhile, so that main keeps its level. Some never pass, as a collapsed task may not.
    const at = (age) => [
      ...times(collapsed, 0).flatMap((_, task) => (age < 2 + 4 * task ? [0, 4] : [4, 0])),
      ...times(20, 4),
      ...times(10, 2),
      ...times(6, 0),
    ];
    const baselines = pastOf(times(10, 0).map((_, age) => at(age)));
    const report = await gate(runOf(at(0).with(10, 0), "new"), "", { baselines });
    expect(report.check("broken-tasks")).toMatchObject({
      status,
      tasks: ["t10"],
      reason: expect.stringMatching(reason),
    });
  });

  test("a run that is a baseline and in the file counts once", async () => {
    const report = await gateWithHistory(runOf(USUAL, "new"), await historyOf(STEADY), "", {
      baselines: STEADY.slice(0, 2),
    });
    expect(report.history.runs.map(({ commit }) => commit.slice(0, 7))).toEqual(
      [5, 4, 3, 2, 1, 0].map((age) => `c0ffee${age}`),
    );
  });

  test("a gain of the last merge is held, though older runs were lower", async () => {
    const report = await gate(runOf(LOWER, "new"), "", { baselines: pastOf([USUAL, ...times(8, LOWER)]) });
    expect([report.verdict, report.check("erosion")]).toEqual(["fail", undefined]);
  });

  test("a new grader starts afresh, and must be accepted", async () => {
    const candidate = runOf(LOWER, "new", () => ({ bundle: { prompt: "new", grader: "2" } }));
    const history = await historyOf(STEADY);
    const report = await gateWithHistory(candidate, history);
    expect([report.verdict, report.check("bundle-comparable").status, report.history]).toEqual([
      "inconclusive",
      "inconclusive",
      undefined,
    ]);
    expect((await gateWithHistory(candidate, history, "", { acceptChanges: true })).verdict).toBe("pass");
  });

  test("so must a new `import`, unless a baseline can be read under it", async () => {
    const history = await historyOf(STEADY);
    const verdictWith = async (options) =>
      (await gateWithHistory(runOf(LOWER, "new"), history, "import: { pass_mark: 0.9 }", options)).verdict;
    const verdicts = await Promise.all([{}, { acceptChanges: true }, { baselines: [STEADY[0]] }].map(verdictWith));
    expect(verdicts).toEqual(["inconclusive", "pass", "fail"]);
  });

  test("a new version of a task starts that task afresh", async () => {
    const history = await historyOf(pastOf(times(6, USUAL), () => ({ task_version: "1" })));
    const report = await gateWithHistory(
      runOf(ONE_DEAD, "new", (task) => ({ task_version: task === 3 ? "2" : "1" })),
      history,
    );
    expect([report.check("broken-tasks").status, report.history.tasks.length]).toEqual(["pass", 39]);
  });

  test("editing or removing much of the suite must be accepted, as against a baseline", async () => {
    const history = await historyOf(pastOf(times(4, USUAL), () => ({ task_version: "1" })));
    const edited = runOf(LOWER, "new", () => ({ task_version: "2" }));
    for (const [run, config] of [
      [edited, ""],
      [runOf(USUAL.slice(0, 2), "new"), "evidence: { tasks: [t0, t1] }"],
    ]) {
      expect((await gateWithHistory(run, history, config)).check("tasks-changed").status).toBe("inconclusive");
      expect((await gateWithHistory(run, history, config, { acceptChanges: true })).verdict).toBe("pass");
    }
  });

  test("a rule that is added or removed makes old results look no better and no worse", async () => {
    const runs = pastOf(
      times(4, USUAL),
      breaking((task) => task < 10),
    );
    const waiver = "waivers: [{ rule: safe, owner: o, reason: r, expires: 2027-06-01 }]";
    const candidate = runOf(
      USUAL,
      "new",
      breaking((task) => task < 10),
    );
    const levels = async (before, now) => {
      const { comparison } = (await gateWithHistory(candidate, await historyOf(runs, before), now)).check(
        "valid_success_rate",
      );
      return [comparison.baseline, comparison.candidate];
    };
    expect(await levels(RULE, RULE + waiver)).toEqual([0.5, 0.5]);
    expect(await levels(RULE, "")).toEqual([0.75, 0.75]);
    expect(await levels("", RULE + waiver)).toEqual([0.75, 0.75]);
  });
});

describe("a run of main in which nothing succeeded", () => {
  test.each([0, 1, 2])("hides no regression, %i runs ago", async (age) => {
    const baselines = pastOf(times(7, USUAL).with(age, times(40, 0)));
    const verdictOn = async (successes) => (await gate(runOf(successes, "new"), "", { baselines })).verdict;
    expect(await Promise.all([USUAL, LOWER, ONE_DEAD].map(verdictOn))).toEqual(["pass", "fail", "fail"]);
  });

  test("gives way to even one earlier run", async () => {
    expect((await gate(runOf(LOWER, "new"), "", { baselines: pastOf([times(40, 0), USUAL]) })).verdict).toBe("fail");
  });
});

test("a partial outage in the newest run hides no regression, and a second low run lets a partial repair in", async () => {
  const halfLost = USUAL.map((successes, task) => successes * (task % 2));
  const gateAfter = (lowRuns, successes) =>
    gate(runOf(successes, "new"), "", { baselines: pastOf([...times(lowRuns, halfLost), ...times(7, USUAL)]) });
  const worse = USUAL.map((successes, task) => successes - (task % 2 === 0 && task < 36 ? 1 : 0));
  const report = await gateAfter(1, worse);
  expect([report.verdict, report.check("erosion")?.kind]).toEqual(["inconclusive", "fall-unconfirmed"]);
  expect(report.check("erosion").action).toMatch(/^Run the evals on main again.*history: \{ since/);
  expect([(await gateAfter(1, USUAL)).verdict, (await gateAfter(2, worse)).verdict]).toEqual(["pass", "pass"]);
});

test.each([1, 2, 4])("a bad run %i runs ago, from which main recovered, hides no regression", async (age) => {
  const halfLost = USUAL.map((successes, task) => successes * (task % 2));
  const baselines = pastOf(times(8, USUAL).with(age, halfLost));
  const verdictOn = async (successes) => (await gate(runOf(successes, "new"), "", { baselines })).verdict;
  expect(await Promise.all([USUAL, lessBy(16), ONE_DEAD].map(verdictOn))).toEqual(["pass", "fail", "fail"]);
});

describe.each([undefined, { model: "m" }])("many baselines whose bundle is only %j", (bundle) => {
  const unnamed = (successes, age) => runOf(successes, "", () => ({ bundle, duration_ms: 100 + age }));
  const against = (levels, successes, config = "") =>
    gate(unnamed(successes, 99), config, { baselines: levels.map(unnamed) });

  test("hold a change to main's present level, and not to the mean of them all", async () => {
    const gained = [USUAL, ...times(9, LOWER)];
    expect([(await against(gained, LOWER)).verdict, (await against(gained, USUAL)).verdict]).toEqual(["fail", "pass"]);
  });

  test("show erosion, and a dead task that once failed", async () => {
    const eroded = await against([LOWER, LOWER, ...times(5, USUAL)], LOWER);
    expect(eroded.check("erosion").status).toBe(bundle ? "warn" : "fail");
    const accepted = await against([LOWER, LOWER, ...times(5, USUAL)], LOWER, lineIn(eroded.check("erosion")));
    expect([accepted.verdict, accepted.check("valid_success_rate").comparison.baseline]).toEqual(["pass", 0.55]);
    const dead = await against(times(15, USUAL).with(7, USUAL.with(3, 3)), ONE_DEAD);
    expect(dead.check("broken-tasks").status).toBe("fail");
  });
});

describe("the file", () => {
  test("has a revert as its newest run, though an older commit gave the same results", async () => {
    const { runs } = JSON.parse(await historyOf([STEADY[0], runOf(LOWER, "bad"), STEADY[0]]));
    expect(runs.map(({ commit }) => commit.slice(0, 7))).toEqual(["c0ffee0", "c0ffee1"]);
  });

  test("takes a run once, failed or not, and keeps the last 30", async () => {
    const history = await historyOf([runOf(LOWER, "bad"), ...STEADY]);
    expect(JSON.parse(history).runs).toHaveLength(7);
    expect(await historyOf([runOf(LOWER, "bad")], "", history)).toBe(history);
    expect(JSON.parse(await historyOf(pastOf(times(31, [4, 2])))).runs).toHaveLength(30);
  });

  test("holds no trace text, held-out name or credential, and still knows those tasks", async () => {
    const token = `ghp_${"aB3dE6gH9".repeat(4)}`;
    const fields = (task, trial) => ({
      ...breaking(() => task === 39)(task, trial),
      ...(task === 3 && { task_id: "secret-task", tags: { held: true } }),
      ...(task === 4 && { task_id: `with-${token}` }),
    });
    const config = `${RULE}slices: { hidden: { where: has(tags.held), held_out: true } }`;
    const history = await historyOf(pastOf(times(6, USUAL), fields), config);
    const report = await gateWithHistory(runOf(ONE_DEAD.with(4, 0), "new", fields), history, config);
    expect(report.check("broken-tasks").tasks).toEqual(["held-out #1", expect.stringMatching(/^with-/)]);
    expect(history + JSON.stringify({ ...report, trials: [] })).not.toMatch(new RegExp(`secret-task|${token}`));
    expect(history).not.toContain("private words");
  });

  test.each([
    [(text) => text.slice(0, -40), /damaged: it is not whole JSON/],
    [(text) => text.replace('history":1', 'history":2'), /version 2.*Upgrade/],
    [(text) => text.replace('"successes":[4', '"successes":[9'), /do not add up/],
    [(text) => text.replace('"trials":[4', '"trials":["4"'), /damaged at runs.0.trials/],
    [() => "[]", /no history/],
  ])("that is damaged or newer is refused (%#)", async (damage, message) => {
    await expect(gateWithHistory(STEADY[0], damage(await historyOf([STEADY[1]])))).rejects.toThrow(message);
  });

  test("is started and kept up by one command, and never written over when damaged", () => {
    const cwd = folderWith({
      "a.jsonl": STEADY[0],
      "b.jsonl": STEADY[1],
      "damaged.json": '{"trajectory_gate_history":1,',
    });
    const keepUp = (run, file) => cli(["check", run, "--history", file, "--history-out", file], cwd).code;
    expect([keepUp("a.jsonl", "h.json"), keepUp("b.jsonl", "h.json"), keepUp("a.jsonl", "damaged.json")]).toEqual([
      0, 0, 3,
    ]);
    expect(JSON.parse(readFileSync(join(cwd, "h.json"), "utf8")).runs).toHaveLength(2);
    expect(readFileSync(join(cwd, "damaged.json"), "utf8")).toBe('{"trajectory_gate_history":1,');
  });

  test("is ignored among results", async () => {
    const report = await gate(STEADY[0], "", { files: { "pr/history.json": await historyOf(STEADY.slice(1, 3)) } });
    expect([report.verdict, report.candidate.trials]).toEqual(["pass", 160]);
  });
});

describe("erosion", () => {
  const eroded = () => historyOf(pastOf([LOWER, LOWER, ...times(5, USUAL)]));

  test("blames main, names its commits, and offers the line that accepts it", async () => {
    const history = await eroded();
    const report = await gateWithHistory(runOf(LOWER, "new"), history);
    expect(report.checks.filter(({ status }) => status === "fail").map(({ name }) => name)).toEqual(["erosion"]);
    expect(report.check("erosion").reason).toMatch(/main lost 20 points .* `c0ffee1` to `c0ffee0`/);
    const accepted = await gateWithHistory(runOf(LOWER, "new"), history, lineIn(report.check("erosion")));
    expect([accepted.verdict, accepted.history.runs.length]).toEqual(["pass", 1]);
  });

  test("once accepted, a change is held to the new level with an allowance for drift", async () => {
    const baselines = pastOf([USUAL, ...times(5, times(40, 4))]);
    const line = lineIn((await gate(runOf(USUAL, "new"), "", { baselines })).check("erosion"));
    const verdicts = [lessBy(14), LOWER].map(
      async (run) => (await gate(runOf(run, "new"), line, { baselines })).verdict,
    );
    expect(await Promise.all(verdicts)).toEqual(["pass", "fail"]);
    expect((await gate(runOf(lessBy(14), "new"), "", { baselines: baselines.slice(0, 1) })).verdict).toBe("fail");
  });

  test("adds up losses that would each pass", async () => {
    const verdictAfter = async (levels) => {
      const report = await gate(runOf(lessBy(10), "new"), "", { baselines: pastOf([...levels, ...times(10, USUAL)]) });
      return [report.verdict, report.check("erosion")?.status];
    };
    expect(await verdictAfter([])).toEqual(["pass", undefined]);
    expect(await verdictAfter([lessBy(10), lessBy(9), lessBy(8)])).toEqual(["fail", "fail"]);
  });

  test("sees a loss that lies in a few tasks", async () => {
    const usual = [...times(36, 4), ...times(4, 3)];
    const lower = [...times(36, 4), ...times(4, 0)];
    const report = await gate(runOf(lower, "new"), "", {
      baselines: pastOf([...times(5, lower), ...times(10, usual)]),
    });
    expect(report.check("erosion").status).toBe("fail");
  });

  test("is not looked for among pooled runs of one bundle", async () => {
    const baselines = [LOWER, LOWER, ...times(5, USUAL)].map((successes) => runOf(successes, "same"));
    const report = await gate(runOf(LOWER, "new"), "bundle: { components: { prompt: {} } }", { baselines });
    expect([report.check("erosion"), report.history]).toEqual([undefined, undefined]);
  });

  test("blocks neither a change that leaves the agent alone, nor the repair", async () => {
    const history = await eroded();
    const untouched = await gateWithHistory(
      runOf(LOWER, "p0", () => ({ cost_usd: 1 })),
      history,
    );
    expect([untouched.verdict, untouched.check("erosion").status]).toEqual(["pass", "warn"]);
    const repair = await gateWithHistory(runOf(USUAL, "new"), history);
    expect([repair.verdict, repair.check("erosion")]).toEqual(["pass", undefined]);
  });
});

describe("a rule that main breaks now and then", () => {
  const baselines = STEADY.map((_, age) =>
    runOf(
      USUAL,
      `p${age}`,
      breaking((task, trial) => trial === 0 && task % 20 === age),
    ),
  );
  const candidate = (violations) =>
    runOf(
      USUAL,
      "new",
      breaking((task, trial) => trial === 0 && task >= 40 - violations),
    );

  test("is not waived by a history that never had the rule, and the report says why", async () => {
    const waiver = "waivers: [{ rule: safe, up_to: baseline, owner: o, reason: r, expires: 2027-06-01 }]";
    const report = await gateWithHistory(candidate(2), await historyOf(baselines.slice(0, 2)), RULE + waiver);
    expect(report.check("safe")).toMatchObject({ status: "fail", action: expect.stringContaining("no past run had") });
  });

  test("still blocks, and the waiver that is offered allows for noise and no more", async () => {
    const blocked = await gate(candidate(4), RULE, { baselines });
    expect([blocked.verdict, blocked.check("safe").action]).toEqual([
      "fail",
      expect.stringContaining("12 of 960 trials"),
    ]);
    const waived = `${RULE}waivers:\n  ${lineIn(blocked.check("safe"))}`;
    expect((await gate(candidate(4), waived, { baselines })).verdict).toBe("pass");
    expect((await gate(candidate(9), waived, { baselines })).check("safe").status).toBe("fail");
  });
});

describe("quarantine", () => {
  const config = (expires = "2027-03-01") =>
    `${RULE}quarantine: [{ tasks: [t3], owner: "@acme/support", reason: Flaky, expires: ${expires} }]
evidence: { tasks: [t0, t3] }
slices: { all: { thresholds: { valid_success_rate: { min: 0.74 } } } }`;
  const calm = breaking(() => false);
  const baselines = pastOf(times(6, USUAL), calm);

  test("takes a task out of success, floors and coverage, and shows it", async () => {
    const report = await gate(runOf(ONE_DEAD, "new", calm), config(), { baselines });
    expect([report.verdict, report.slices.all.candidate.tasks]).toEqual(["pass", 39]);
    expect(report.check("quarantine").items).toEqual(["`t3`: 0 of 4 trials passed"]);
    const without = runOf(USUAL, "new", calm).filter(({ task_id: id }) => id !== "t3");
    expect((await gate(without, config(), { baselines })).verdict).toBe("pass");
    expect((await gate([...without, { task_id: "t3" }], config(), { baselines })).verdict).toBe("pass");
  });

  test("keeps it under the rules, and ends on its date", async () => {
    expect(
      (
        await gate(
          runOf(
            USUAL,
            "new",
            breaking((task) => task === 3),
          ),
          config(),
          { baselines },
        )
      ).verdict,
    ).toBe("fail");
    const expired = await gate(runOf(ONE_DEAD, "new", calm), config("2027-01-01"), { baselines });
    expect([expired.verdict, expired.check("quarantine").kind]).toEqual(["fail", "quarantine-expired"]);
  });
});

describe("a renamed task", () => {
  const renamed = (successes) => runOf(successes, "new", (task) => (task === 3 ? { task_id: "refund" } : {}));

  test.each(["baselines", "history"])("is suggested, and then keeps its record in the %s", async (source) => {
    const history = await historyOf(STEADY);
    const check = (run, config) =>
      source === "history" ? gateWithHistory(run, history, config) : gate(run, config, { baselines: STEADY });
    const report = await check(renamed(USUAL), "");
    expect(report.verdict).toBe("inconclusive");
    const config = `evidence: { ${lineIn(report.check("tasks-renamed"))} }`;
    expect((await check(renamed(USUAL), config)).verdict).toBe("pass");
    expect((await check(renamed(ONE_DEAD), config)).check("broken-tasks")).toMatchObject({
      status: "fail",
      tasks: ["refund"],
    });
  });
});
