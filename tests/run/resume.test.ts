import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { outcomes } from "../support/trials.ts";
import { HARNESS, project } from "./project.ts";

const WAIT = { timeout: 20_000, interval: 20 };

test("after a crash in mid-line, only the trials with no result run, and the cut line is kept", async () => {
  const { run, plans, path } = project();
  expect((await run({ stopsAfter: 3 })).code).toBe(2);
  expect(plans()).toHaveLength(1);

  expect([(await run()).code, plans()[1]]).toEqual([0, "t1#1 t2#0 t2#1"]);
  expect(atob(readFileSync(path("out/round-0001/results.jsonl.cut.base64"), "utf8"))).toBe('{"task_id":"t1","tri');
  expect([(await run()).code, plans().length]).toEqual([0, 2]);
});

describe("a task that only an older run of main has", () => {
  const PAST = ["--baseline", "new.jsonl", "--baseline", "old.jsonl"];
  const steps = [{ type: "tool_call", tool: "read", args: {}, result: "ok" }];
  const runOf = (successes) => outcomes(successes, 2, () => ({ steps }));
  const withOlderTask = () =>
    project({ evidence: { tasks: undefined } }, { "new.jsonl": runOf([2, 2]), "old.jsonl": runOf([2, 2, 2]) });

  test.for([
    ["can still break a rule", { violates: ["t2"] }, 1],
    ["may be skipped, and is then not asked for again", { omits: ["t2"], opensFile: true }, 0],
  ] as const)("after an interruption just before it, %s", async ([, habits, code]) => {
    const { run, startRun, plans, path } = withOlderTask();
    const { child, ended } = startRun({ stopsAfter: 4, hangs: true }, PAST);
    await vi.waitFor(() => expect(existsSync(path("ready"))).toBe(true), WAIT);
    child.kill("SIGINT");
    await ended;
    expect([(await run(habits, PAST)).code, plans()[1]]).toEqual([code, "t2#0 t2#1"]);
    expect([(await run(habits, PAST)).code, plans().length]).toEqual([code, 2]);
  });

  test("may be skipped by a call of its own that leaves an empty file", async () => {
    const { code } = await withOlderTask().run({ omits: ["t2"], opensFile: true }, [...PAST, "--concurrency", "2"]);
    expect(code).toBe(0);
  });

  test("is not passed over in silence when the harness crashes on it", async () => {
    const { stderr } = await withOlderTask().run({ omits: ["t2"], code: 1 }, PAST);
    expect(stderr).toContain("exited with 1, and left 2 trials with no result, as for a removed task");
  });
});

test("the journal is not reported as an unrelated file", async () => {
  const { run, cli } = project();
  await run();
  const { stdout } = await cli("check", "out", "--json", "-");
  expect(JSON.parse(stdout).candidate.ignored).toEqual([]);
});

test("a failure is never run again", async () => {
  const { run, plans } = project({ slices: { all: { thresholds: { valid_success_rate: { min: 0.9 } } } } });
  await run({ fails: ["t0"], stopsAfter: 2 });
  expect([(await run()).code, plans()[1]]).toEqual([1, "t1#0 t1#1 t2#0 t2#1"]);
  expect([(await run()).code, plans().length]).toEqual([1, 2]);
});

test("nor is one that was deleted", async () => {
  const { run, calls, path } = project({ evidence: { trials_per_task: 1 } });
  await run({ violates: ["t1"] }, ["--concurrency", "3"]);
  rmSync(path("out/round-0001/call-000002"), { recursive: true });
  expect(await run()).toMatchObject({ code: 3, stderr: expect.stringContaining("failed trials have been removed") });
  expect(calls()).toHaveLength(3);
});

test("a run enters the history only once it is whole", async () => {
  const { run, path } = project();
  const options = ["--history", "history.json", "--history-out", "history.json"];
  expect([(await run({ omits: ["t2"] }, options)).code, existsSync(path("history.json"))]).toEqual([2, false]);
  expect([(await run({}, options)).code, existsSync(path("history.json"))]).toEqual([0, true]);
});

describe("another agent's results", () => {
  const withFiles = () =>
    project({ bundle: { components: { prompt: { files: ["prompt.md"] } } } }, { "prompt.md": "1" });

  test("the bundle's files are recorded, and a change to them refuses the folder", async () => {
    const { run, cli, calls, path } = withFiles();
    await run({ omits: ["t0", "t1", "t2"] });
    writeFileSync(path("prompt.md"), "2");
    expect((await run()).code).toBe(0);

    writeFileSync(path("prompt.md"), "3");
    // This would give the old trials the new digest.
    await cli("bundle", "--out", "out/bundle.json");
    expect(await run()).toMatchObject({ code: 3, stderr: expect.stringContaining("the bundle has changed") });
    expect(calls()).toHaveLength(2);
  });

  test("a bundle file in the folder applies to every round, unless it is stale", async () => {
    const { run, cli, calls, path } = withFiles();
    const record = () => cli("bundle", "--set", "model=m-1", "--out", "out/bundle.json");
    await record();
    writeFileSync(path("prompt.md"), "2");
    expect([(await run()).code, calls()]).toEqual([3, []]);

    await record();
    const { code, report } = await run({ oncePerTask: true });
    expect([code, calls().length, report.candidate.bundle.model]).toEqual([0, 2, { version: "m-1" }]);
  });

  test("trials of two bundles stop the spending, and never pass", async () => {
    const { run, calls } = project({ evidence: { trials_per_task: 3 } });
    await run({ stopsAfter: 1, fields: { bundle: { model: "old" } } });
    const { code, stderr } = await run({ oncePerTask: true, fields: { bundle: { model: "new" } } });
    expect([code, calls().length, stderr]).toEqual([2, 2, expect.stringContaining("bundle-uniform")]);
  });

  test("where the config names no files, any tracked file but the config counts", async () => {
    const { run, cwd, path } = project({}, { "agent.py": "1" });
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], { cwd });
    git("init", "--quiet");
    git("add", ".");
    git("commit", "--quiet", "--message", "Start");
    await run();
    writeFileSync(path("trajectory-gate.yml"), "\n", { flag: "a" });
    expect((await run()).code).toBe(0);

    writeFileSync(path("agent.py"), "2");
    expect(await run()).toMatchObject({ code: 3, stderr: expect.stringContaining("the checkout has changed") });
    rmSync(path("out/trajectory-gate-run.log"));
    expect((await run()).code).toBe(0);
  });

  test("another command may finish a run, but not pass on a finished one", async () => {
    const { run } = project();
    await run({ stopsAfter: 2 });
    expect((await run({}, [], [...HARNESS, "--slower"])).code).toBe(0);
    expect((await run({}, [], [...HARNESS, "--model", "other"])).code).toBe(3);
  });
});

describe.skipIf(process.platform === "win32")("signals", () => {
  /** A process that has ended may wait a while to be reaped. */
  const isRunning = (pid) =>
    /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim());

  test("an interrupted run keeps others out, and is resumed", async () => {
    const { run, startRun, plans, path } = project();
    const { child, ended } = startRun({ stopsAfter: 4, hangs: true });
    await vi.waitUntil(() => existsSync(path("ready")), WAIT);
    expect(await run()).toMatchObject({ code: 3, stderr: expect.stringContaining("is running trials here") });

    child.kill("SIGINT");
    expect(await ended).toMatchObject({ code: 130, stdout: "" });
    expect([(await run()).code, plans().slice(1)]).toEqual([0, ["t2#0 t2#1"]]);
  });

  const STUBBORN = 'trap "" INT TERM; sleep 60 & echo $$ $! >> pids; wait';
  const APART = `const { pid } = child_process.spawn("sleep", ["60"], { detached: true });
    fs.appendFileSync("pids", process.pid + " " + pid + "\\n");`;

  test.for([
    ["SIGTERM", "that ignore it", [], ["sh", "-c", STUBBORN], 2],
    ["SIGHUP", "in a group of their own", [], [process.execPath, "-e", APART], 2],
    ["SIGINT", "of several calls", ["--concurrency", "2"], ["sh", "-c", "sleep 60 & echo $$ $! >> pids; wait"], 4],
    ["SIGKILL", "though it cannot be handled", [], ["sh", "-c", STUBBORN], 2],
  ] as const)("%s ends children and their children %s", async ([signal, , options, command, count]) => {
    const { startRun, run, path } = project({}, { pids: "" });
    const pids = () => readFileSync(path("pids"), "utf8").match(/\d+/g) ?? [];
    const { child, ended } = startRun({}, [...options], [...command]);
    await vi.waitUntil(() => pids().length === count, WAIT);
    expect(pids().filter(isRunning)).toHaveLength(count);

    child.kill(signal);
    await ended;
    await vi.waitUntil(() => !pids().some(isRunning), WAIT);
    expect([pids().length, (await run()).code]).toEqual([count, 0]);
  });

  test("what a call leaves running ends with it", async () => {
    const { run, path } = project();
    const { code } = await run({}, [], ["sh", "-c", 'sleep 60 & echo $! > pid; "$@"', "sh", ...HARNESS]);
    expect([code, isRunning(readFileSync(path("pid"), "utf8").trim())]).toEqual([0, false]);
  });
});
