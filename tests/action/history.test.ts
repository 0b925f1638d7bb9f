import { buffer } from "node:stream/consumers";
import { describe } from "vitest";
import { fromBufferPromise } from "yauzl";
import { branchEvent, workflowRunEvent } from "../support/fake-github/runner.ts";
import { blocking, BUNDLE, checkNamed, config, LABEL, TASKS, test, zip } from "./scenario.ts";

const prompt = (version: number) => ({ bundle: { ...BUNDLE, prompt: `1.${version}.0` } });
const historiesOf = ({ repo }, { run }) =>
  repo.artifacts.filter(({ name, workflow_run }) => name.includes("-history-") && workflow_run.id === run.id);

async function textOf({ bytes }) {
  const archive = await fromBufferPromise(bytes, { lazyEntries: true });
  for await (const entry of archive.eachEntry())
    return (await buffer(await archive.openReadStreamPromise(entry))).toString();
}

/** The commits in the history that a run uploaded last. */
async function remembered(github, event) {
  return JSON.parse(await textOf(historiesOf(github, event).at(-1))).runs.map(({ commit }) => commit);
}

const commitsOf = (events) => events.map(({ sha }) => sha).reverse();

/** Runs on main, each with a new prompt. The Action runs in the last. */
async function settle(github, count: number, behaviour = {}) {
  const events = [];
  for (let merge = 0; merge < count; merge++)
    events.push(await github.land(config(), { ...prompt(merge), ...behaviour }));
  await github.gate(events.at(-1));
  return events;
}

test("a month of merges, with a lost history, an expired artifact and a fork's attempt to plant one", async ({
  github,
  expect,
}) => {
  // 50 tasks × 4 trials. From the ninth day, each merge loses 3 more trials: 1.5 points, which no one comparison sees.
  const tasks = Array.from({ length: 50 }, (_, index) => `task-${index}`);
  const agent = (day: number) => {
    const failures = 20 + 3 * Math.max(0, day - 8);
    const fields = (task, trial) => ({ success: ((tasks.indexOf(task) + 11 * day) % 50) + 50 * trial >= failures });
    return { tasks, trials: 4, fields, ...prompt(day) };
  };
  const main = [];
  let blockedOn;
  for (let day = 1; day <= 22; day++) {
    if (day === 7) for (const event of main) historiesOf(github, event)[0].expired = true;
    if (day === 10) for (const event of main.slice(0, 6)) event.uploads[0].expired = true;
    if (day === 12) historiesOf(github, main.at(-1))[0].expired = true;
    if (day === 13) {
      // A fork's `main`, at the same commit, with a history in which the agent was never any good.
      const { run } = await github.propose({}, agent(day), { fork: true, branch: "main" });
      const [genuine] = historiesOf(github, main.at(-1));
      const forged = JSON.parse(await textOf(genuine));
      for (const past of forged.runs) past.successes.fill(0);
      const bytes = await zip({ "history.json": JSON.stringify(forged) });
      for (const planted of [run, github.repo.addRun({ fork: true })]) github.repo.upload(planted, genuine.name, bytes);
    }
    if (day >= 13 && blockedOn === undefined) {
      const step = await github.gate(await github.propose({}, agent(day)));
      if (step.verdict !== "pass") {
        blockedOn = day;
        expect(blocking(step)).toMatchObject([{ name: "erosion", status: "fail" }]);
        expect(github.repo.comments.at(-1).body).toContain(main.at(-1).sha.slice(0, 7));
      }
    }
    main.push(await github.land(config(), agent(day)));
    const { code } = await github.gate(main.at(-1));
    main.at(-1).run.conclusion = code === 0 ? "success" : "failure";
  }

  expect(blockedOn).toBeLessThanOrEqual(16);
  expect(main.at(-1).run.conclusion).toBe("failure");
  expect(await remembered(github, main.at(-1))).toEqual(commitsOf(main));
  expect(await textOf(historiesOf(github, main.at(-1))[0])).not.toMatch(/create_refund|"order"/);

  // It blocks only a change to the agent, and a reviewed line of config accepts the new level.
  const docs = await github.gate(
    await github.propose({}, { ...agent(22), fields: (t, n) => agent(22).fields(t, 3 - n) }),
  );
  expect([docs.verdict, checkNamed(docs, "erosion").status]).toEqual(["pass", "warn"]);
  const accepting = config({ history: { since: main.at(-1).sha } });
  const unreviewed = await github.gate(await github.propose(accepting, { ...agent(22), ...prompt(23) }));
  expect([unreviewed.verdict, unreviewed.report.checks.some(({ kind }) => kind === "config-loosened")]).toEqual([
    "fail",
    true,
  ]);
  await github.gate(await github.land(accepting, { ...agent(22), ...prompt(23) }));
  expect((await github.gate(await github.propose({}, { ...agent(22), ...prompt(24) }))).verdict).toBe("pass");
}, 240_000);

test("a task that a push to main dropped is expected, until one labelled pull request is merged", async ({
  github,
  expect,
}) => {
  const fewer = (version: number) => ({ tasks: TASKS.slice(1), ...prompt(version) });
  await settle(github, 2);
  const pushed = await github.gate(await github.land({}, fewer(2)));
  expect([pushed.verdict, pushed.summary]).toEqual(["inconclusive", expect.stringContaining("stays expected")]);
  const event = await github.propose({}, fewer(3));
  expect(blocking(await github.gate(event))).toMatchObject([{ name: "coverage", status: "inconclusive" }]);

  github.repo.label(event.pull, LABEL);
  expect((await github.gate(event)).verdict).toBe("pass");
  github.repo.squash(event.pull);
  const merged = branchEvent(github, "push");
  await github.evaluate(merged.run, fewer(3));
  expect((await github.gate(merged)).verdict).toBe("pass");
  Object.assign(merged.run, { status: "completed", conclusion: "success" });
  expect((await github.gate(await github.propose({}, fewer(4)))).verdict).toBe("pass");
});

describe("the history", () => {
  // Among flaky tasks, one baseline cannot show that a reliable one has died.
  const tasks = Array.from({ length: 40 }, (_, index) => `task-${index + 1}`);
  const isLucky = (task: string, trial: number) => tasks.indexOf(task) < 20 || trial > 0;
  const SUITE = { tasks, trials: 4, fields: (task, trial) => (isLucky(task, trial) ? {} : { success: false }) };
  const DEAD = { ...SUITE, failing: ["task-1"], ...prompt(99) };

  test("costs a pull request one request, and catches a reliable task that has died", async ({ github, expect }) => {
    const main = await settle(github, 10, SUITE);
    expect(await remembered(github, main.at(-1))).toEqual(commitsOf(main));
    const event = await github.propose({}, DEAD);
    github.requests.length = 0;

    expect((await github.gate(event)).verdict).toBe("fail");
    expect(github.count("actions/list-workflow-run-artifacts")).toBe(1 + 4);
    expect(github.count("actions/download-artifact")).toBe(2 * (1 + 4) + 1);
    expect((await github.gate(event, { inputs: { baseline: main.at(-1).run.id } })).verdict).toBe("pass");
  });

  test.for([
    [
      "is damaged",
      async (artifact) => Object.assign(artifact, { bytes: await zip({ "history.json": "{" }), digest: null }),
    ],
    ["is no zip", (artifact) => Object.assign(artifact, { bytes: Buffer.from("?"), digest: null })],
    [
      "is withheld",
      ({ id }, github) => github.fail({ operation: "actions/download-artifact", url: `/${id}/`, status: 404 }),
    ],
  ])("that %s is rebuilt, and the verdict stands", async ([, spoil]: any, { github, expect }) => {
    const main = await settle(github, 10, SUITE);
    await spoil(historiesOf(github, main.at(-1))[0], github);
    const step = await github.gate(await github.propose({}, DEAD));
    expect(step.verdict).toBe("fail");
    expect(step.report.notes.join()).toContain("9 earlier runs");
  });

  test("is not replaced by a shorter one during an outage, nor lost with a failed upload", async ({
    github,
    expect,
  }) => {
    const main = await settle(github, 2);
    const { id } = historiesOf(github, main[1])[0];
    for (const { uploads } of main.slice(0, 1)) for (const upload of uploads) upload.expired = true;
    github.fail({ operation: "actions/download-artifact", url: `/${id}/`, status: 404, times: 1 });
    github.fail({ operation: "CreateArtifact", status: 403, times: 1 });
    const steps = [];
    for (let merge = 0; merge < 3; merge++) {
      main.push(await github.land({}, prompt(5 + merge)));
      steps.push(await github.gate(main.at(-1), { inputs: { "upload-report": false } }));
    }

    expect(steps.map(({ code }) => code)).toEqual([0, 0, 0]);
    expect(steps[1].log).toContain("::warning::Could not upload the history");
    expect(main.slice(2).map((event) => historiesOf(github, event).length)).toEqual([0, 0, 1]);
    expect(await remembered(github, main.at(-1))).toEqual(commitsOf(main));
  });

  test("outlives the results, and takes each run once, whenever it ends", async ({ github, expect }) => {
    const main = await settle(github, 2);
    for (const { uploads } of main) for (const upload of uploads) upload.expired = true;
    for (const version of [5, 6, 7]) main.push(await github.land({}, prompt(version)));
    const [slow, quick, last] = main.slice(2);
    slow.run.status = "in_progress";
    await github.gate(quick);
    slow.run.status = "completed";
    await github.gate(last);
    github.repo.rerun(last.run);
    await github.evaluate(last.run, prompt(7));
    await github.gate(last);
    expect(await remembered(github, last)).toEqual(commitsOf(main));
  });

  test("is written by no run that gates a proposed change", async ({ github, expect }) => {
    await settle(github, 1);
    const event = await github.propose({}, { failing: TASKS }, { branch: "feature" });
    github.repo.branches.set("feature", event.pull.head.sha);
    const pushed = branchEvent(github, "push", "feature");
    await github.evaluate(pushed.run);
    const [reporter, manual] = [workflowRunEvent(github, event.run), branchEvent(github, "workflow_dispatch")];
    for (const one of [event, pushed, reporter]) await github.gate(one);
    await github.gate(manual, { inputs: { "run-id": event.run.id } });
    expect([event, pushed, reporter, manual].flatMap((one) => historiesOf(github, one))).toEqual([]);
  });

  test("is separate for each gate", async ({ github, expect }) => {
    const events = [];
    for (const version of [1, 2]) {
      events.push(await github.land(config(), prompt(version)));
      await github.evaluate(
        events.at(-1).run,
        { tasks: ["sell-1", "sell-2"], ...prompt(version) },
        { prefix: "sales" },
      );
      for (const inputs of [{}, { artifacts: "sales-*" }]) await github.gate(events.at(-1), { inputs });
    }
    const kept = await Promise.all(historiesOf(github, events[1]).map(async (one) => JSON.parse(await textOf(one))));
    expect(kept.map(({ tasks, runs }) => [tasks.length, runs.length])).toEqual([
      [12, 2],
      [2, 2],
    ]);
  });
});

test("under `adaptive`, main's own run must be a full one", async ({ github, expect }) => {
  const adaptive = config({ statistics: { adaptive: true }, evidence: { trials_per_task: 4 } });
  for (let merge = 0; merge < 4; merge++) await github.land(adaptive, { trials: 4, ...prompt(merge) });
  const short = await github.land({}, { trials: 1, ...prompt(5) });
  expect((await github.gate(short)).verdict).toBe("inconclusive");
  expect(await remembered(github, short)).not.toContain(short.sha);
});
