import { describe, expect as matchers } from "vitest";
import { branchEvent } from "../support/fake-github/runner.ts";
import { baselineNames, config, nameOf, TASKS, test } from "./scenario.ts";

const WORSE = { failing: TASKS.slice(0, 8) };
const NO_EVALS = { shards: [] };
const NOT_COMPARED = { verdict: "pass", headline: matchers.stringMatching(/not compared/i) };
const WORKFLOW = {
  ".github/workflows/evals.yml": "jobs:\n  gate:\n    steps:\n      - uses: acme/trajectory-gate@v0\n",
};
const calling = (ref: string) => [{ path: `acme/agent/.github/workflows/shared.yml@${ref}`, sha: "0" }];

describe("before the base has adopted the gate", () => {
  test("rules and floors decide", async ({ github, expect }) => {
    await github.land({ "README.md": "An agent." }, {}, NO_EVALS);
    const floor = config({ slices: { all: { thresholds: { valid_success_rate: { min: 0.9 } } } } });
    expect((await github.gate(await github.propose(floor))).report).toMatchObject(NOT_COMPARED);
    expect((await github.gate(await github.propose(floor, WORSE))).verdict).toBe("fail");
  });

  test("the push that adopts it passes, even in several commits and on a re-run", async ({ github, expect }) => {
    const before = github.repo.push("main", { "README.md": "An agent." });
    github.repo.push("main", config());
    const event = { ...(await github.land(WORKFLOW)), payload: { before } };
    expect((await github.gate(event)).report).toMatchObject(NOT_COMPARED);
    github.repo.rerun(event.run);
    expect((await github.gate(event)).report).toMatchObject(NOT_COMPARED);
  });

  test("a second gate passes beside the first", async ({ github, expect }) => {
    await github.gate(await github.land({ ...config(), ...WORKFLOW }));
    const event = await github.propose({ "sales.yml": "version: 1\n" }, {}, { prefix: "sales" });
    const inputs = { name: "sales", config: "sales.yml", artifacts: "sales-*" };
    expect((await github.gate(event, { inputs })).report).toMatchObject(NOT_COMPARED);
  });
});

describe("once it has, a baseline that is gone", () => {
  const expire = (github) => github.repo.artifacts.forEach((artifact) => (artifact.expired = true));

  test.for([
    { sign: "has `trajectory-gate.yml`", files: config(), deleted: false },
    { sign: "has `trajectory-gate.yml`", files: config(), deleted: true },
    { sign: "`.github/workflows/evals.yml` runs it", files: WORKFLOW, deleted: true },
    { sign: "it set a status", files: {}, deleted: false },
  ])("is inconclusive: $sign, deleted runs $deleted", async ({ sign, files, deleted }, { github, expect }) => {
    const main = await github.land(files);
    await github.gate(main);
    github.repo.push("main");
    if (deleted) github.repo.deleteRun(main.run);
    expire(github);
    const event = await github.propose({}, WORSE);

    expect((await github.gate(event)).verdict).toBe("inconclusive");
    expect(github.status.state).toBe("failure");
    expect(github.comment).toContain(sign);
    expect(github.comment).toContain("Run this workflow on `main` again");
    expect((await github.gate(event, { inputs: { baseline: "none" } })).report).toMatchObject(NOT_COMPARED);
  });

  test("is not excused by a pull request that deletes the config, or by the label", async ({ github, expect }) => {
    await github.land();
    expire(github);
    const event = await github.propose({ "trajectory-gate.yml": undefined }, WORSE);
    github.repo.label(event.pull, "gate-change-accepted");
    expect((await github.gate(event, { inputs: { "config-from": "head" } })).verdict).toBe("inconclusive");
  });

  test("is waited for while main's first run is going", async ({ github, expect }) => {
    const { run } = await github.land(config(), {}, NO_EVALS);
    run.status = "in_progress";
    expect((await github.gate(await github.propose())).verdict).toBe("inconclusive");
    expect(github.comment).toContain(`Let run ${run.id} finish`);
  });

  test("comes back with main's next run, whatever that run's verdict", async ({ github, expect }) => {
    await github.land();
    expire(github);
    const push = await github.land({});
    const step = await github.gate(push);
    expect(step.verdict).toBe("inconclusive");
    expect(step.summary).toContain("This run's results are the next baseline");
    push.run.conclusion = "failure";

    expect((await github.gate(await github.propose({}, WORSE))).verdict).toBe("fail");
    const manual = branchEvent(github, "workflow_dispatch");
    await github.evaluate(manual.run);
    expect(baselineNames(await github.gate(manual))).toEqual([nameOf(push)]);
    expect(github.status).toMatchObject({ sha: push.sha, state: "success" });
  });
});

describe("a stacked pull request", () => {
  test.for([true, false])("is compared with main (one of GitHub's stacks: %s)", async (stack, { github, expect }) => {
    const main = await github.land();
    const lower = github.repo.openPull({ "a.md": "a" });
    await github.evaluatePull(lower, WORSE);
    const step = await github.gate(await github.propose({}, WORSE, { onto: lower, stack }));
    expect(step.verdict).toBe("fail");
    expect(baselineNames(step)).toEqual([nameOf(main)]);
  });

  test("faces the trunk's config, and not a lower layer's", async ({ github, expect }) => {
    await github.land();
    const onto = github.repo.openPull(config({ rules: {} }));
    const event = await github.propose({}, { violating: ["task-1"] }, { onto, stack: true });
    expect((await github.gate(event)).verdict).toBe("fail");
  });
});

describe("main's evals in another workflow", () => {
  async function evalsOf(github, fields, options = {}) {
    const run = github.repo.addRun({ workflow_id: 9, ...fields });
    await github.evaluate(run, {}, options);
    return { run };
  }

  test("are found by their artifacts' names, among other workflows and a fork's runs", async ({ github, expect }) => {
    github.repo.push("main", config());
    const main = await evalsOf(github, { event: "schedule" });
    for (let run = 0; run < 120; run++) {
      github.repo.addRun({ workflow_id: 20 + (run % 12), head_sha: github.repo.branches.get("main") });
    }
    await evalsOf(github, { workflow_id: 10, fork: true });
    await evalsOf(github, { workflow_id: 11, event: "pull_request" });
    const step = await github.gate(await github.propose({}, WORSE));

    expect(step.verdict).toBe("fail");
    expect(baselineNames(step)).toEqual([nameOf(main)]);
    expect(github.comment).toContain("of `.github/workflows/9.yml`");
  });

  test("are found by the reusable workflow, when names differ", async ({ github, expect }) => {
    github.repo.push("main", config());
    const main = await evalsOf(github, { referenced_workflows: calling("main") }, { prefix: "eval-main" });
    const event = await github.propose({}, WORSE);
    event.run.referenced_workflows = calling("refs/pull/1/merge");
    expect(baselineNames(await github.gate(event))).toEqual([nameOf(main)]);
  });

  test("beat an older run of the pull requests' own workflow", async ({ github, expect }) => {
    await github.land();
    github.repo.push("main");
    const main = await evalsOf(github, { referenced_workflows: calling("main") });
    const event = await github.propose();
    event.run.referenced_workflows = calling("refs/pull/1/merge");
    expect(baselineNames(await github.gate(event))).toEqual([nameOf(main)]);
  });

  test("are not taken from another agent", async ({ github, expect }) => {
    github.repo.push("main", config());
    await evalsOf(github, {}, { prefix: "eval-sales" });
    const { run } = await evalsOf(github, { workflow_id: 10 });
    github.repo.upload(run, "trajectory-gate-history-1-billing-0a1b2c", Buffer.from(""));
    const step = await github.gate(await github.propose());
    expect(step.report).toMatchObject({ verdict: "inconclusive", baselines: [] });
  });
});
