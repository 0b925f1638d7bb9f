import { describe } from "vitest";
import { branchEvent, queueEvent, workflowRunEvent } from "../support/fake-github/runner.ts";
import { baselineNames, BUNDLE, config, nameOf, TASKS, test } from "./scenario.ts";

const NO_RULES = config({ rules: {} });
const RECKLESS = { violating: ["task-1"] };
const NEWER = { bundle: { ...BUNDLE, prompt: "2.0.0" } };

describe("push", () => {
  test("to main is compared with the commit before, under its own config", async ({ github, expect }) => {
    const before = await github.land();
    const event = await github.land(NO_RULES, RECKLESS);
    await github.evaluate(branchEvent(github, "workflow_dispatch").run, NEWER);
    const step = await github.gate(event);

    expect(step.verdict).toBe("pass");
    expect(baselineNames(step)).toEqual([nameOf(before)]);
    expect(github.repo.statuses).toMatchObject([{ sha: event.sha, state: "success" }]);
    expect(github.repo.comments).toEqual([]);
  });

  test("of a repository's first commit is not compared", async ({ github, expect }) => {
    const { report } = await github.gate(await github.land());
    expect(report).toMatchObject({ verdict: "pass", headline: expect.stringMatching(/not compared/i) });
  });

  test("of a new branch is compared with where it left main", async ({ github, expect }) => {
    const fork = await github.land();
    github.repo.push("feature");
    await github.land({}, NEWER);
    const event = branchEvent(github, "push", "feature");
    await github.evaluate(event.run, { failing: TASKS });
    const step = await github.gate(event);
    expect(step.verdict).toBe("fail");
    expect(baselineNames(step)).toEqual([nameOf(fork)]);
  });
});

test.for(["push", "workflow_dispatch"])(
  "%s on a pull request's branch faces today's base, and reports on the pull request",
  async (name, { github, expect }) => {
    const mergeBase = await github.land(NO_RULES);
    const pull = github.repo.openPull({}, { branch: "feature" });
    github.repo.branches.set("feature", pull.head.sha);
    await github.land(config(), NEWER);
    const event = branchEvent(github, name, "feature");
    await github.evaluate(event.run, RECKLESS);
    const step = await github.gate(event);

    expect(baselineNames(step)).toEqual([nameOf(mergeBase)]);
    expect(github.repo.statuses).toMatchObject([{ sha: pull.head.sha, state: "failure" }]);
    expect(github.comment).toContain("task-1");
  },
);

test.for(["schedule", "workflow_dispatch"])(
  "%s on main is compared with earlier runs of the same commit",
  async (name, { github, expect }) => {
    const pushed = await github.land();
    const event = branchEvent(github, name);
    await github.evaluate(event.run, { failing: TASKS });
    expect(baselineNames(await github.gate(event))).toEqual([nameOf(pushed)]);
    expect(github.repo.statuses).toMatchObject([{ sha: pushed.sha, state: "failure" }]);
  },
);

test("merge_group, second in the queue, is compared with main and reports on its own commit", async ({
  github,
  expect,
}) => {
  const main = await github.land();
  const first = queueEvent(github, github.repo.openPull());
  await github.evaluate(first.run, { failing: TASKS });
  const second = queueEvent(github, github.repo.openPull(NO_RULES), first.sha);
  await github.evaluate(second.run, RECKLESS);
  const step = await github.gate(second);

  expect(baselineNames(step)).toEqual([nameOf(main)]);
  expect(github.repo.statuses).toMatchObject([{ sha: second.sha, state: "failure" }]);
  expect(github.repo.comments).toEqual([]);
});

test("pull_request_target judges the pull request, not the default branch that is checked out", async ({
  github,
  expect,
}) => {
  const main = await github.land(NO_RULES);
  const event = await github.propose(config(), RECKLESS, { event: "pull_request_target", fork: true });
  const step = await github.gate(event, { files: NO_RULES });

  expect(baselineNames(step)).toEqual([nameOf(main)]);
  expect(github.repo.statuses).toMatchObject([{ sha: event.pull.head.sha, state: "failure" }]);
  expect(github.comment).toContain("task-1");
});

describe("a fork or Dependabot", () => {
  test.for([
    { behaviour: {}, code: 0 },
    { behaviour: RECKLESS, code: 1 },
  ])(
    "gets its verdict and summary with a read-only token (exit $code)",
    async ({ behaviour, code }, { github, expect }) => {
      await github.land();
      Object.assign(github.permissions, { "pull-requests": "read", statuses: "read", checks: "read" });
      const step = await github.gate(await github.propose({}, behaviour, { fork: true }), {
        inputs: { "check-run": true },
      });

      expect(step.code).toBe(code);
      expect(step.summary).toContain("valid");
      expect(step.log).toMatch(/^::warning::.*`pull-requests: write`.*workflow_run/m);
      expect(step.log).toMatch(/^::warning::.*`statuses: write`/m);
      expect(step.log).toMatch(/^::warning::.*`checks: write`.*a personal token cannot/m);
    },
  );
});

describe("workflow_run", () => {
  test("posts on the fork's pull request, whatever its artifacts and branch name say", async ({ github, expect }) => {
    const main = await github.land();
    const other = github.repo.openPull({}, { branch: "main" });
    const extra = { "pr-number.txt": String(other.number), ...NO_RULES };
    const { run, pull } = await github.propose(NO_RULES, RECKLESS, { fork: true, branch: "main", extra });
    const step = await github.gate(workflowRunEvent(github, run), { files: config() });

    expect(baselineNames(step)).toEqual([nameOf(main)]);
    expect(github.repo.comments).toMatchObject([{ issue: pull.number, body: expect.stringContaining("would clear") }]);
    expect(github.repo.statuses).toMatchObject([{ sha: pull.head.sha, state: "failure" }]);
  });

  test("still holds a fork's commit to main's config once its pull request has moved on", async ({
    github,
    expect,
  }) => {
    await github.land();
    const { run, pull } = await github.propose(NO_RULES, RECKLESS, { fork: true });
    github.repo.pushToPull(pull);
    await github.gate(workflowRunEvent(github, run));
    expect(github.repo.statuses).toMatchObject([{ sha: run.head_sha, state: "failure" }]);
    expect(github.repo.comments).toEqual([]);
  });

  test("after a push reports on that commit, though main has moved", async ({ github, expect }) => {
    const before = await github.land();
    const pushed = await github.land({});
    await github.land({}, NEWER);
    expect(baselineNames(await github.gate(workflowRunEvent(github, pushed.run)))).toEqual([nameOf(before)]);
    expect(github.repo.statuses).toMatchObject([{ sha: pushed.sha, state: "success" }]);
  });
});

describe("run-id", () => {
  test("gates that run's commit from a dispatch", async ({ github, expect }) => {
    await github.land();
    const { run, pull } = await github.propose({}, RECKLESS);
    await github.gate(branchEvent(github, "workflow_dispatch"), { inputs: { "run-id": run.id } });
    expect(github.repo.statuses).toMatchObject([{ sha: pull.head.sha, state: "failure" }]);
  });

  test("cannot pass a pull request on another commit's results", async ({ github, expect }) => {
    const main = await github.land();
    const step = await github.gate(await github.propose({}, RECKLESS), { inputs: { "run-id": main.run.id } });
    expect(step.code).toBe(3);
    expect(step.log).toContain("a run of this commit");
  });
});
