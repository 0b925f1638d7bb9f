import { config, results, test } from "../action/scenario.ts";
import { fakeModel, KEY, verdict } from "../judge/fake-model.ts";
import { branchEvent, pullEvent } from "../support/fake-github/runner.ts";
import { ACT_TOOLS, exampleFiles, runWorkflow } from "./act.ts";
import { needs } from "./tools.ts";

const AGENT = exampleFiles("refund-agent");
const WORKFLOWS = exampleFiles("workflows");

/** An eval that writes these results to its `--out`. */
const writing = (text: string) =>
  `import fs from "node:fs"; fs.mkdirSync("results"); fs.writeFileSync(process.argv.at(-1), ${JSON.stringify(text)});`;

test("two agents get a status, a comment and a report each", async ({ github, expect, skip }) => {
  needs({ skip }, ...ACT_TOOLS);
  const [rules] = Object.values(config());
  const main = await github.land(
    { "agents/support/trajectory-gate.yml": rules, "agents/sales/trajectory-gate.yml": rules },
    {},
    { shards: [] },
  );
  for (const agent of ["support", "sales"]) github.repo.upload(main.run, `eval-${agent}`, Buffer.from(results()));
  const pull = github.repo.openPull({
    "agents/support/run.mjs": writing(results()),
    "agents/sales/run.mjs": writing(results({ violating: ["task-2"] })),
  });
  await runWorkflow(github, pullEvent(github, pull), WORKFLOWS["two-agents.yml"]);

  const states = Object.fromEntries(github.repo.statuses.map(({ context, state }) => [context, state]));
  expect(states).toEqual({ "trajectory-gate/support": "success", "trajectory-gate/sales": "failure" });
  const links = github.repo.comments.map(({ body }) => /artifacts\/\d+/.exec(body)[0]);
  expect(new Set(links).size).toBe(2);
});

test("a change to the docs alone reuses main's results", async ({ github, expect, skip }) => {
  needs({ skip }, ...ACT_TOOLS);
  const workflow = WORKFLOWS["skip-docs-only.yml"];
  const bundle = { components: { prompt: { files: ["prompt.md"] } } };
  github.repo.push("main", {
    ...config({ bundle }),
    "prompt.md": "Be kind.",
    "run.mjs": writing(results({ bundle: {} })),
  });
  const main = branchEvent(github, "push");
  expect(await runWorkflow(github, main, workflow)).toMatchObject({ code: 0 });

  const event = pullEvent(github, github.repo.openPull({ "docs/guide.md": "Words." }));
  expect(await runWorkflow(github, event, workflow)).toMatchObject({ code: 0 });
  expect(github.comment).toContain(`the results of run ${main.run.id} are reused`);
});

test("graded shards are gated, and no trace is uploaded", async ({ github, expect, skip }) => {
  needs({ skip }, ...ACT_TOOLS);
  github.repo.push("main", AGENT);
  const { code, uploaded } = await runWorkflow(github, branchEvent(github, "push"), WORKFLOWS["graded-shards.yml"]);

  expect([code, github.status.state]).toEqual([0, "success"]);
  expect(Object.keys(uploaded).sort()).toEqual(["eval-1", "eval-2", "eval-3"]);
  expect(JSON.stringify(uploaded)).not.toContain("arrived broken");
});

test("the Action's uploads reach act's own artifact service", async ({ github, expect, skip }) => {
  needs({ skip }, ...ACT_TOOLS);
  const workflow =
    "on: push\njobs:\n  gate:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: OWNER/trajectory-gate@v0\n";
  const { code, log, stored } = await runWorkflow(github, await github.land(), workflow, { ownService: true });

  expect({ code, log }).toMatchObject({ code: 0, log: expect.not.stringContaining("Could not upload") });
  expect(stored["trajectory-gate-report-1.zip"]).toMatch(/^PK[^]*report\.html/);
  expect(stored["trajectory-gate-history-1.zip"]).toMatch(/^PK[^]*history\.json/);
});

// The fake model stops when the latest test ends, so this one runs alone.
test(
  "the graders' workflow judges in one job, and gates in another",
  { concurrent: false },
  async ({ github, expect, skip }) => {
    needs({ skip }, ...ACT_TOOLS);
    const files = { ...AGENT, ...exampleFiles("graders") };
    // The fake knows the labelled cases by their first words. This tests the wiring, and says nothing of the rubric.
    const cases = files["calibration/cases.jsonl"]
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const bad = cases.filter(({ label }) => label === "fail").map(({ steps }) => steps[0].text);
    const model = await fakeModel((record) => verdict(bad.some((words) => record.includes(words)) ? "fail" : "pass"));
    github.repo.push("main", files);
    const { code, log } = await runWorkflow(github, branchEvent(github, "push"), files["workflow.yml"], {
      services: [model.url],
      options: ["-s", `OPENAI_API_KEY=${KEY}`, "--var", `OPENAI_BASE_URL=${model.url}`],
    });

    expect(code, log.slice(-3000)).toBe(0);
    expect(github.status.state).toBe("success");
    expect(model.requests.length).toBeGreaterThan(96);
  },
);
