import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { cli, folderWith } from "../support/run.ts";
import { config, controlTraces, project, READ, refund, traces, withIncident } from "./canary.ts";

const promote = (cwd: string, ...args: string[]) =>
  cli(["promote", "--stage", "draft", "--release", "release.json", ...args], cwd);

test.for([
  ["promote", 0, traces(300)],
  ["hold", 2, traces(10)],
  ["rollback", 4, withIncident([READ, refund()])],
])("%s exits %i, with only JSON on standard output", async ([decision, code, live]) => {
  const cwd = folderWith(await project({ live, control: controlTraces(300) }));
  const run = promote(cwd, "live.jsonl", "--control", "control.jsonl", "--json", "-");
  expect(run.code).toBe(code);
  expect(JSON.parse(run.stdout)).toMatchObject({
    version: 1,
    decision,
    slices: { all: { baseline: { trials: 300 } } },
  });
});

test("a canary cannot be its own control", async () => {
  const run = promote(folderWith(await project({ live: traces(300) })), "live.jsonl", "--control", "./live.jsonl");
  expect(run).toMatchObject({ code: 2, stdout: expect.stringContaining("both the canary and its control") });
});

test("a rollback's summary has the step, the bundle to restore and the effects to reconcile", async () => {
  const live = withIncident([READ, refund(500, '{"error": "timeout for pat@example.com"}')]);
  const cwd = folderWith(await project({ live, control: controlTraces(300) }));
  const run = promote(cwd, "live.jsonl", "--stage", "full", "--control", "control.jsonl", "--markdown", "-");
  await expect(run.stdout).toMatchFileSnapshot("rollback.snapshot.md");
});

test.for([
  [["--stage", "drfat"], config(), 'Did you mean "draft"?'],
  [[], "version: 1", "Add `stages`"],
  [["--json", "release.json"], config(), "would be overwritten"],
  [[], config({ stages: { draft: { live: { min_trails: 5 } } } }), 'Did you mean "min_trials"?'],
  [[], config({ stages: { shadow: { live: { min_trials: 5 } } } }), "Move it to the second stage"],
  [[], "stages: { draft: { authority: read }, 25: { authority: write } }", "needs a letter"],
])("a mistake in usage or config exits 3: %j (%#)", async ([args, yaml, advice]: any) => {
  const run = promote(folderWith({ ...(await project({})), "trajectory-gate.yml": yaml }), ...args);
  expect(run).toMatchObject({ code: 3, stderr: expect.stringContaining(advice) });
});

test("the example takes one bundle through every stage, rolls the next one back, and holds one that fails quietly", () => {
  const cwd = folderWith();
  cpSync("examples/canary", cwd, { recursive: true, filter: (path) => !path.endsWith("results") });
  const args = [join(cwd, "demo.mjs"), join(inject("dist"), "cli.js")];
  const output = execFileSync(process.execPath, args, { encoding: "utf8" });
  const promotions = ["shadow", "draft", "limited", "full"].map((stage) => `Promote to \`${stage}\``);
  expect(output.match(/^(Promote to|Hold before|Roll back from) `\w+`/gm)).toEqual([
    ...promotions,
    ...promotions.slice(0, 3),
    "Roll back from `limited`",
    promotions[0],
    "Hold before `draft`",
  ]);
  expect(output).toContain("The canary calls no tool in 33.3% of its trials");
  expect(readFileSync(join(cwd, "results/3.2.0/cases.jsonl"), "utf8")).toContain('"broke":["stages.limited.forbid"]');
});
