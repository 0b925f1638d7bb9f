import { branchEvent } from "../support/fake-github/runner.ts";
import { blocking, BUNDLE, config, results, test } from "./scenario.ts";

const STAGED = config({
  stages: {
    shadow: { authority: ["read", "control", "write"] },
    full: { authority: ["write"], live: { min_trials: 20 } },
  },
});
// Enough tasks to rule out a drop against the baseline.
const SUITE = { tasks: Array.from({ length: 30 }, (_, index) => `task-${index + 1}`) };
const LIVE = { stage: "full", "live-path": "live.jsonl" };

/** A run of another workflow than the evals'. */
function dispatch(github) {
  const event = branchEvent(github, "workflow_dispatch");
  event.run.workflow_id = 8;
  return event;
}

test("the release is found by commit, and the merge gate's status is left alone", async ({ github, expect }) => {
  const before = await github.land(STAGED, SUITE);
  const { run } = await github.land({}, SUITE);
  for (let hour = 0; hour < 120; hour++) branchEvent(github, "schedule");
  const step = await github.gate(dispatch(github), { inputs: LIVE, files: { "live.jsonl": results() } });
  expect(step).toMatchObject({ code: 0, outputs: { decision: "promote", "rollback-to": "", "regression-cases": "" } });
  expect(step.report.release).toMatchObject({ name: `run ${run.id}`, bundle_digest: step.outputs.bundle });
  expect(step.summary).toContain("rules out a regression");
  expect(github.repo.statuses).toMatchObject([
    { context: "trajectory-gate/full", state: "success", sha: run.head_sha },
  ]);

  for (const inputs of [{ "release-commit": before.sha }, { "run-id": before.run.id }]) {
    const older = await github.gate(dispatch(github), { inputs: { stage: "shadow", ...inputs } });
    expect(older.report).toMatchObject({ decision: "promote", release: { name: `run ${before.run.id}` } });
    expect(github.status.sha).toBe(before.sha);
  }
});

test("the release may be this run's own results, or local ones", async ({ github, expect }) => {
  const event = await github.land(STAGED);
  expect((await github.gate(event, { inputs: { stage: "shadow" } })).outputs.decision).toBe("promote");
  const files = { "evals.jsonl": results({ violating: ["task-1"] }) };
  const local = await github.gate(event, { inputs: { stage: "shadow", path: "evals.jsonl" }, files });
  expect(local.outputs.decision).toBe("hold");
});

test("a newer run that failed is not hidden by an older pass, or by advisory", async ({ github, expect }) => {
  await github.land(STAGED, SUITE);
  await github.evaluate(branchEvent(github, "schedule").run, { ...SUITE, violating: ["task-1"] });
  const step = await github.gate(dispatch(github), { inputs: { stage: "shadow", advisory: true } });
  expect(step).toMatchObject({ code: 2, outputs: { decision: "hold" } });
  expect(blocking(step)[0].reason).toContain("did not pass");
});

test("results of a pull request or a fork promote nothing", async ({ github, expect }) => {
  github.repo.push("main", STAGED);
  await github.evaluate(github.repo.addRun({ fork: true }));
  const proposed = await github.propose();
  const steps = await Promise.all([
    github.gate(dispatch(github), { inputs: { stage: "shadow" } }),
    github.gate(dispatch(github), { inputs: { stage: "shadow", "run-id": proposed.run.id } }),
    github.gate(proposed, { inputs: { stage: "shadow" } }),
  ]);
  for (const step of steps) {
    expect(step).toMatchObject({ code: 2, outputs: { decision: "hold" } });
    expect(blocking(step)[0].reason).toContain("trusted");
  }
});

test("a violation rolls back with its outputs set, though the release has expired", async ({ github, expect }) => {
  const { uploads } = await github.land(STAGED);
  for (const upload of uploads) upload.expired = true;
  const files = {
    "live.jsonl": results({ violating: ["task-1"] }),
    "control.jsonl": results({ bundle: { ...BUNDLE, prompt: "0.9.0" } }),
  };
  const step = await github.gate(dispatch(github), { inputs: { ...LIVE, "control-path": "control.jsonl" }, files });
  expect(step).toMatchObject({ code: 4, outputs: { decision: "rollback", verdict: "fail" } });
  expect(JSON.parse(step.outputs["rollback-to"])).toMatchObject({
    prompt: { version: "0.9.0" },
    model: { version: "m-1" },
  });
  expect(step.outputs["regression-cases"]).toMatch(/\.jsonl$/);
});

test("a mistake fails the step, and never sets the merge gate's status", async ({ github, expect }) => {
  await github.land(STAGED);
  const unknown = await github.gate(dispatch(github), { inputs: { stage: "ful" } });
  expect(unknown).toMatchObject({ code: 3, outputs: { decision: "hold", verdict: "error" } });
  const unset = await github.gate(dispatch(github), { inputs: { ...LIVE, stage: "" } });
  expect(unset).toMatchObject({ code: 3, outputs: { decision: "" } });
  expect(github.repo.statuses).toMatchObject([{ context: "trajectory-gate/ful", state: "error" }]);
});

test("the last stage is watched under a status of its own, and errors roll it back", async ({ github, expect }) => {
  await github.land(config({ stages: { full: { authority: ["read", "control", "write"] } } }), SUITE);
  const traffic = (fields, bundle = BUNDLE) =>
    results({ ...SUITE, trials: 3, bundle }).replaceAll('{"task_id"', `{${fields}"task_id"`);
  const watch = (files, inputs = {}) =>
    github.gate(dispatch(github), { inputs: { ...LIVE, watch: true, ...inputs }, files });
  expect(await watch({ "live.jsonl": traffic("") })).toMatchObject({ code: 0, outputs: { decision: "promote" } });
  expect(github.status.context).toBe("trajectory-gate/full/watch");
  const files = {
    "live.jsonl": traffic('"stop_reason":"error",'),
    "control.jsonl": traffic("", { ...BUNDLE, prompt: "0.9.0" }),
  };
  const step = await watch(files, { "control-path": "control.jsonl" });
  expect(step).toMatchObject({ code: 4, outputs: { decision: "rollback" } });
  expect(blocking(step).map(({ name }) => name)).toContain("error_rate");
});
