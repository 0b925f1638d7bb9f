import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { test } from "../action/scenario.ts";
import { branchEvent } from "../support/fake-github/runner.ts";
import { ACT_TOOLS, runWorkflow } from "./act.ts";
import { needs } from "./tools.ts";

const names = globSync("**", { cwd: "examples/canary", ignore: ["results"] });
const FILES = Object.fromEntries(names.map((name) => [name, readFileSync(join("examples/canary", name), "utf8")]));

test.for([
  { decision: "promote", prompt: "3.1.0", traces: 600, ran: [/Granting full to sha256:/] },
  { decision: "hold", prompt: "3.1.0", traces: 200, ran: [] },
  { decision: "rollback", prompt: "3.2.0", traces: 600, ran: [/restoring \{.*"prompt":\{"version":"3.0.0"/] },
])("the canary example's workflow, on $decision", async (given, { github, expect, skip }) => {
  needs({ skip }, ...ACT_TOOLS);
  const edited = (name: string) =>
    FILES[name].replace("PROMPT: 3.1.0", `PROMPT: ${given.prompt}`).replace("TRACES: 600", `TRACES: ${given.traces}`);
  github.repo.push("main", FILES);
  expect(await runWorkflow(github, branchEvent(github, "push"), edited("evals-workflow.yml"))).toMatchObject({
    code: 0,
  });

  const { code, log } = await runWorkflow(github, branchEvent(github, "workflow_dispatch"), edited("workflow.yml"));
  expect(log).toContain(`decision=${given.decision}`);
  expect(code === 0).toBe(given.decision === "promote");
  expect(log.match(/\| (Granting|Stopping).*/g) ?? []).toEqual(given.ran.map((line) => expect.stringMatching(line)));
});
