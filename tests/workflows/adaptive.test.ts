import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { test, zip } from "../action/scenario.ts";
import { branchEvent, pullEvent } from "../support/fake-github/runner.ts";
import { ACT_TOOLS, exampleFiles, runWorkflow } from "./act.ts";
import { needs } from "./tools.ts";

const AGENT = exampleFiles("refund-agent");
const WORKFLOWS = exampleFiles("workflows");
// The seeds are the runs' numbers. So that they do not decide how much is spent, the floors give way to a least size.
const CONFIG = {
  ...parse(AGENT["trajectory-gate.yml"]),
  slices: { all: { min_trials: 96 } },
  statistics: { adaptive: true },
};
const FILES = { ...AGENT, "trajectory-gate.yml": stringify(CONFIG) };
const [TASKS, BUDGET] = [48, 192];

/** The trials in an artifact's files of results. */
const trialsIn = (files) =>
  Object.entries<string>(files).flatMap(([name, text]) => (name.endsWith(".jsonl") ? text.trim().split("\n") : []));

/** Full runs of main. */
async function buildHistory(github, runs) {
  const out = join(mkdtempSync(join(tmpdir(), "history-")), "results.jsonl");
  for (let seed = 1; seed <= runs; seed++) {
    github.repo.push("main", { ...FILES, "notes.md": `Change ${seed}` });
    const event = branchEvent(github, "push");
    execFileSync(process.execPath, ["examples/refund-agent/run.mjs", "--seed", String(seed), "--out", out]);
    github.repo.upload(event.run, "eval-results", await zip({ "results.jsonl": readFileSync(out, "utf8") }));
  }
  rmSync(join(out, ".."), { recursive: true });
}

test("one eval job runs all on main, and less on a pull request", async ({ github, expect, skip }) => {
  needs({ skip }, ...ACT_TOOLS);
  await buildHistory(github, 3);
  github.repo.push("main", { "notes.md": "The last change" });
  const main = await runWorkflow(github, branchEvent(github, "push"), WORKFLOWS["adaptive.yml"]);
  expect(main.code, main.log.slice(-3000)).toBe(0);
  expect(trialsIn(main.uploaded["eval-results"])).toHaveLength(BUDGET);

  const pull = github.repo.openPull();
  const { code, log, uploaded } = await runWorkflow(github, pullEvent(github, pull), WORKFLOWS["adaptive.yml"]);
  expect(code, log.slice(-3000)).toBe(0);
  expect(github.status).toMatchObject({ sha: pull.head.sha, state: "success" });
  const { length } = trialsIn(uploaded["eval-results"]);
  expect(length).toBeLessThan(BUDGET);
  expect(github.comment).toContain(`${length} of ${BUDGET} trials`);
});

test("a matrix shares the first round, and one job runs the rest", async ({ github, expect, skip }) => {
  needs({ skip }, ...ACT_TOOLS, "jq --version");
  await buildHistory(github, 4);
  const event = pullEvent(github, github.repo.openPull());
  const { code, log, uploaded } = await runWorkflow(github, event, WORKFLOWS["adaptive-matrix.yml"]);

  expect(code, log.slice(-3000)).toBe(0);
  expect([0, 1].map((shard) => trialsIn(uploaded[`first-round-${shard}`]).length)).toEqual([TASKS / 2, TASKS / 2]);
  expect(Object.keys(uploaded["eval-results"])).toContain("round-0002/results.jsonl");
  expect(github.comment).toContain(`${trialsIn(uploaded["eval-results"]).length} of ${BUDGET} trials`);
});
