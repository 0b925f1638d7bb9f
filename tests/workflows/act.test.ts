import { config, results, TASKS, test } from "../action/scenario.ts";
import { branchEvent, pullEvent, workflowRunEvent } from "../support/fake-github/runner.ts";
import { ACT_TOOLS, exampleFiles, runWorkflow } from "./act.ts";
import { needs } from "./tools.ts";

const AGENT = exampleFiles("refund-agent");
const WORKFLOWS = exampleFiles("workflows");

test("the example passes on main and on a careful change, and blocks a reckless one", async ({
  github,
  expect,
  skip,
}) => {
  needs({ skip }, ...ACT_TOOLS);
  const workflow = AGENT["workflow.yml"];
  github.repo.push("main", AGENT);
  const main = branchEvent(github, "push");
  expect(await runWorkflow(github, main, workflow)).toMatchObject({ code: 0 });
  expect(new Set(github.repo.artifacts.map(({ name }) => name))).toEqual(
    new Set(["eval-1", "eval-2", "eval-3", "trajectory-gate-history-1", "trajectory-gate-report-1.html"]),
  );

  const pull = github.repo.openPull();
  expect(await runWorkflow(github, pullEvent(github, pull), workflow)).toMatchObject({ code: 0 });
  expect(github.status).toMatchObject({ sha: pull.head.sha, state: "success" });
  expect(github.comment).toContain(`The baseline is run ${main.run.id}`);

  github.repo.pushToPull(pull);
  const reckless = workflow.replace("VARIANT: careful", "VARIANT: reckless");
  expect(await runWorkflow(github, pullEvent(github, pull), reckless)).toMatchObject({ code: 1 });
  expect(github.status).toMatchObject({ sha: pull.head.sha, state: "failure" });
  expect(github.comment).toContain("approval");
});

test("the workflow_run example posts for a fork", async ({ github, expect, skip }) => {
  needs({ skip }, ...ACT_TOOLS);
  await github.land();
  const { run, pull } = await github.propose(config({ rules: {} }), { violating: ["task-1"] }, { fork: true });
  await runWorkflow(github, workflowRunEvent(github, run), WORKFLOWS["fork-report.yml"]);

  expect(github.repo.statuses).toMatchObject([{ sha: pull.head.sha, state: "failure" }]);
  expect(github.comment).toContain("task-1");
});

test("the confirming example runs the suite again when the first look is in doubt", async ({
  github,
  expect,
  skip,
}) => {
  needs({ skip }, ...ACT_TOOLS);
  const unlucky = (task: string, trial: number) => ({ success: trial > 0 || TASKS.indexOf(task) >= 5 });
  const agent = {
    "1.jsonl": results({ trials: 4, fields: unlucky }),
    "2.jsonl": results({ trials: 4 }),
    // The last digit of the seed tells the first run from the second.
    "run.mjs": `import { cpSync } from "node:fs"; cpSync(process.argv[5].at(-1) + ".jsonl", process.argv[7]);`,
  };
  await github.land({ ...config({ statistics: { confirm: true } }), ...agent }, { trials: 4 });
  const event = pullEvent(github, github.repo.openPull());

  expect(await runWorkflow(github, event, WORKFLOWS["confirm-rerun.yml"])).toMatchObject({ code: 0 });
  expect(github.repo.statuses).toMatchObject([{ state: "success" }]);
  expect(github.comment).toContain("96 trials");
});
