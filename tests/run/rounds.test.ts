import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { outcomes, times } from "../support/trials.ts";
import { HARNESS, project, tasks } from "./project.ts";

const FULL = "t0#0 t0#1 t1#0 t1#1 t2#0 t2#1";

const STEPS = [{ type: "tool_call", tool: "read", args: {}, result: "ok" }];

/** Thirty tasks of four trials, which always passed in five earlier runs. */
function withHistory() {
  const runs = Object.fromEntries(
    [1, 2, 3, 4, 5].map((run) => [
      `main-${run}.jsonl`,
      outcomes(times(30, 4), 4, () => ({ steps: STEPS, duration_ms: run })),
    ]),
  );
  const config = { evidence: { tasks: tasks(30), trials_per_task: 4 }, statistics: { adaptive: true } };
  return { ...project(config, runs), past: Object.keys(runs).flatMap((file) => ["--baseline", file]) };
}

describe("a call for each round", () => {
  test("without `adaptive` there is one full round, and the report is that of check", async () => {
    const { run, cli, plans, calls, path } = project();
    const { code, report, stderr } = await run({}, ["--markdown", "out/report.md"], [...HARNESS, "--help"]);

    expect([code, plans()]).toEqual([0, [FULL]]);
    expect(calls()[0]).toMatchObject({ found: [], args: ["--help"] });
    expect(calls()[0].plan[0]).toEqual({ suite: null, task_id: "t0", trial: 0 });
    expect(stderr).toContain("Round 1: 6 trials.\nThe harness speaks.");
    expect(readFileSync(path("out/report.md"), "utf8")).toMatch(/^### /);
    const checked = (await cli("check", "out", "--json", "-")).report;
    expect([report.headline, report.candidate.digest, report.next]).toEqual([
      checked.headline,
      checked.candidate.digest,
      [],
    ]);
  });

  test("a baseline alone names the tasks and their trials", async () => {
    const evidence = { tasks: undefined, trials_per_task: undefined };
    const { run, plans } = project({ evidence }, { "main.jsonl": outcomes([2, 2, 2], 2, () => ({ steps: STEPS })) });
    expect([(await run({}, ["--baseline", "main.jsonl"])).code, plans()]).toEqual([0, [FULL]]);
  });

  test.for([
    ["runs again", {}, 0, 6],
    ["runs again, and can break a rule", { violates: ["t2"] }, 1, 6],
    ["is not required, since it may have been removed", { omits: ["t2"] }, 0, 4],
    ["is not required of a harness that runs each task once", { omits: ["t2"], oncePerTask: true }, 0, 4],
  ] as const)("a task that main's newest run lost %s", async ([, habits, code, trials]) => {
    const runOf = (successes) => outcomes(successes, 2, () => ({ steps: STEPS }));
    const files = { "new.jsonl": runOf([2, 2]), "old.jsonl": runOf([2, 2, 2]) };
    const { run, plans } = project({ evidence: { tasks: undefined } }, files);
    const ended = await run(habits, ["--baseline", "new.jsonl", "--baseline", "old.jsonl"]);
    expect([plans()[0], ended.code, ended.report.candidate.trials]).toEqual([FULL, code, trials]);
  });

  test("an unchanged agent passes on part of the budget, and check accepts that", async () => {
    const { run, cli, calls, past } = withHistory();
    const { code, report } = await run({}, past);

    expect([code, calls()[0].plan.length]).toEqual([0, 30]);
    expect(report.spending.trials).toBe(calls().flatMap(({ plan }) => plan).length);
    expect(report.spending.trials).toBeLessThan(report.spending.budget / 2);
    expect((await cli("check", "out", ...past)).code).toBe(0);
  });

  test.for([
    ["numbers its trials as the plan does", {}],
    ["gives no numbers", { fields: { trial: null } }],
    ["exits with an error when a test fails", { code: 100 }],
  ] as const)("a dead task is followed up over several rounds, by a harness that %s", async ([, habits]) => {
    const { run, calls, past } = withHistory();
    const { code, report } = await run({ fails: ["t7"], ...habits }, past);

    expect([code, report.next]).toEqual([1, []]);
    expect(calls().length).toBeGreaterThan(2);
    expect(report.candidate.trials).toBe(calls().flatMap(({ plan }) => plan).length);
  });

  test("a broken rule ends it after the first round", async () => {
    const { run, calls, past } = withHistory();
    expect([(await run({ violates: ["t3"] }, past)).code, calls().length]).toEqual([1, 1]);
  });

  test("a run that is added to the history is full, even when it breaks a rule", async () => {
    const { run, past, path } = withHistory();
    const { code, report } = await run({ violates: ["t3"], oncePerTask: true }, [...past, "--history-out", "h.json"]);
    expect([code, report.candidate.trials, existsSync(path("h.json"))]).toEqual([1, 120, true]);
  });

  test("a harness that counts from 0 on each call, and runs each task once, gives repeats", async () => {
    const { run, calls } = project({ evidence: { trials_per_task: 3 } });
    const { code, report } = await run({ tau: true, oncePerTask: true });
    expect([code, report.candidate.trials, calls().length]).toEqual([0, 9, 3]);
  });

  test.for([
    ["the same results again", { tau: true, oncePerTask: true, cached: true }, "no result"],
    ["the same number again", { oncePerTask: true, fields: { trial: 0 } }, "the plan's `trial`"],
  ] as const)("a harness that writes %s gets no further", async ([, habits, words]) => {
    const { run, calls } = project({ evidence: { trials_per_task: 3 } });
    const { code, stderr } = await run(habits);
    expect([code, calls().length, stderr]).toEqual([2, 2, expect.stringContaining(words)]);
  });

  test("a harness that leaves out a trial is not asked for it until it passes", async () => {
    const { run, calls } = project();
    const { code, stderr } = await run({ omits: ["t1"] });
    expect([code, calls().length, stderr]).toEqual([2, 1, expect.stringContaining("2 trials with no result")]);
  });

  test("where nothing lists the tasks, the plan is empty, and only a clean exit shows that all ran", async () => {
    const config = { evidence: { tasks: undefined, trials_per_task: 1 } };
    const clean = project(config);
    expect([(await clean.run({ suite: tasks(3) })).code, clean.plans()]).toEqual([0, [""]]);

    const crashed = project(config);
    const { code, stderr } = await crashed.run({ suite: tasks(2), code: 1 });
    expect([code, stderr]).toEqual([2, expect.stringContaining("`evidence.tasks`")]);
    expect([(await crashed.cli("check", "out")).code, (await crashed.run()).code]).toEqual([2, 2]);
  });
});

describe("a call for each trial", () => {
  test("the task is text in the environment, and never a path", async () => {
    const names = ["$(touch owned); `touch owned`", "../../up", "a b\"'%PATH%", "-rf"];
    const { run, calls, path, cwd } = project({ evidence: { tasks: names, trials_per_task: 1 } });

    expect((await run({}, ["--concurrency", "2"])).code).toBe(0);
    expect(new Set(calls().map(({ task, trial }) => `${task} ${trial}`))).toEqual(new Set(names.map((n) => `${n} 0`)));
    expect(readdirSync(path("out/round-0001"))).toEqual([1, 2, 3, 4].map((call) => `call-00000${call}`));
    expect(readdirSync(cwd).sort()).toEqual(["calls.log", "out", "trajectory-gate.yml"]);
  });

  test("as many run at once as were allowed, and no more", async () => {
    const { run, log } = project();
    expect((await run({ waitsFor: 3 }, ["--concurrency", "3"])).code).toBe(0);
    let running = 0;
    expect(Math.max(...log().map(({ ended }) => (running += ended ? -1 : 1)))).toBe(3);
  });

  test("a broken rule ends it within the round", async () => {
    const { run, plans, past } = withHistory();
    const { code } = await run({ violates: ["t1"] }, [...past, "--concurrency", "1"]);
    expect([code, plans()]).toEqual([1, ["t0#0", "t1#0"]]);
  });

  test("a crash is missing evidence, and the next run fills in only that", async () => {
    const { run, plans } = project({ evidence: { trials_per_task: 1 } });
    expect((await run({ omits: ["t1"], code: 1 }, ["--concurrency", "1"])).code).toBe(2);
    expect((await run({}, ["--concurrency", "1"])).code).toBe(0);
    expect(plans()).toEqual(["t0#0", "t1#0", "t2#0", "t1#0"]);
  });

  test("a command that never writes a trial is given up", async () => {
    const { run, calls } = project({ evidence: { trials_per_task: 9 } });
    const { code, stderr } = await run({ omits: tasks(3) }, ["--concurrency", "1"]);
    expect([code, calls().length, stderr]).toEqual([2, 5, expect.stringContaining("TRAJECTORY_GATE_OUT")]);
  });
});

test.for([
  [["--out", "out"], 'after "--"'],
  [["--", ...HARNESS], "where the results go"],
  [["results", "--out", "out", "--", ...HARNESS], "is no option"],
  [["--out", "out", "--concurrency", "0", "--", ...HARNESS], "--concurrency takes"],
  [["--out", ".", "--", ...HARNESS], "working directory"],
  [["--out", "out", "--baseline", "out/main", "--", ...HARNESS], "a baseline"],
  [["--out", "out", "--json", "trajectory-gate.yml", "--", ...HARNESS], "overwritten"],
  [["--out", "out", "--concurrency", "2", "--", "no-such-harness"], "cannot be started"],
] as const)("bad arguments cost nothing: %#", async ([args, words]) => {
  const { cli, calls } = project();
  const { code, stderr } = await cli("run", ...args);
  expect([code, stderr, calls()]).toEqual([3, expect.stringContaining(words), []]);
});
