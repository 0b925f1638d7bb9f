import { describe } from "vitest";
import { branchEvent } from "../support/fake-github/runner.ts";
import { baselineNames, BUNDLE, config, nameOf, TASKS, test, zip } from "./scenario.ts";

const version = (prompt: string) => ({ bundle: { ...BUNDLE, prompt } });

describe("the baseline", () => {
  test("is the run of the commit that the pull request was merged with", async ({ github, expect }) => {
    await github.land(config(), version("1"));
    const pull = github.repo.openPull();
    const tested = await github.land({}, version("2"));
    github.repo.pushToPull(pull);
    const event = await github.evaluatePull(pull);
    await github.land({}, version("3"));

    expect(pull.base.sha).not.toBe(tested.sha);
    expect(baselineNames(await github.gate(event))).toEqual([nameOf(tested)]);
  });

  test("is never a fork's, another event's or another workflow's, even if GitHub's filters fail", async ({
    github,
    expect,
  }) => {
    const main = await github.land();
    main.run.conclusion = "failure";
    const impostors = [
      { fork: true },
      { head_repository: null },
      { event: "pull_request" },
      { workflow_id: 9 },
      { head_branch: "other", head_sha: main.sha },
    ];
    for (const fields of impostors) await github.evaluate(github.repo.addRun(fields), { failing: TASKS });
    github.ignoreFilters = true;
    expect(baselineNames(await github.gate(await github.propose()))).toEqual([nameOf(main)]);
  });

  test("passes over runs that are unfinished or ran no evals, and says how far back it is", async ({
    github,
    expect,
  }) => {
    const main = await github.land();
    (await github.land({}, {}, { shards: [1] })).run.conclusion = "cancelled";
    await github.land({}, {}, { shards: [] });
    (await github.land({}, {}, { shards: [1] })).run.status = "in_progress";

    expect(baselineNames(await github.gate(await github.propose()))).toEqual([nameOf(main)]);
    expect(github.comment).toContain("3 commits before the base");
  });

  test("is found behind a long row of commits that ran no evals, and a flood of forks' runs", async ({
    github,
    expect,
  }) => {
    const main = await github.land();
    for (let commit = 0; commit < 30; commit++) await github.land({}, {}, { shards: [] });
    for (let run = 0; run < 110; run++) github.repo.addRun({ event: "pull_request", fork: true, head_sha: "0" });
    expect(baselineNames(await github.gate(await github.propose()))).toEqual([nameOf(main)]);
  });

  test.for(["in the listing", "only at the download"])(
    "that shows as expired %s is inconclusive, with how to refresh it",
    async (where, { github, expect }) => {
      await github.land();
      const { uploads } = await github.land({});
      github.repo.listsExpired = true;
      if (where === "in the listing") uploads[0].expired = true;
      else github.fail({ operation: "actions/download-artifact", url: `/${uploads[0].id}/`, status: 410 });

      expect((await github.gate(await github.propose())).verdict).toBe("inconclusive");
      expect(github.comment).toContain("expired");
      expect(github.comment).toContain("Run this workflow on `main` again");
    },
  );

  test("that the API withholds is inconclusive, not a first run", async ({ github, expect }) => {
    await github.land();
    github.fail({ operation: "actions/list-workflow-runs", status: 404 });
    expect((await github.gate(await github.propose())).verdict).toBe("inconclusive");
    expect(github.comment).toContain("actions: read");
  });

  test("is inconclusive while main's only results are unfinished, or newer than the base", async ({
    github,
    expect,
  }) => {
    github.repo.push("main", config());
    const event = await github.propose();
    const { run } = await github.land({});
    expect((await github.gate(event)).verdict).toBe("inconclusive");
    expect(github.comment).toContain("bring this branch up to date");

    run.status = "in_progress";
    github.repo.pushToPull(event.pull);
    expect((await github.gate(await github.evaluatePull(event.pull))).verdict).toBe("inconclusive");
    expect(github.comment).toContain("Let that run finish");
  });

  test("can be named, or turned off", async ({ github, expect }) => {
    const named = await github.land();
    await github.land({});
    const event = await github.propose({}, { failing: TASKS });
    expect(baselineNames(await github.gate(event, { inputs: { baseline: named.run.id } }))).toEqual([nameOf(named)]);
    expect((await github.gate(event, { inputs: { baseline: "none" } })).report.baselines).toEqual([]);
    expect((await github.gate(event, { inputs: { baseline: event.run.id } })).code).toBe(3);
  });
});

describe("pooling", () => {
  test("takes the four nearest runs, red or green, within 30 requests", async ({ github, expect }) => {
    const runs = [];
    for (let commit = 0; commit < 6; commit++) runs.unshift(await github.land(config(), { failing: [TASKS[commit]] }));
    runs[1].run.conclusion = "failure";
    const scheduled = branchEvent(github, "schedule");
    await github.evaluate(scheduled.run);
    await github.gate(scheduled);

    const event = await github.propose();
    await github.gate(event);
    github.requests.length = 0;
    expect(baselineNames(await github.gate(event))).toEqual([scheduled, ...runs.slice(0, 3)].map(nameOf));
    // Two shards of five runs, and the history.
    expect(github.count("actions/download-artifact")).toBe(11);
    expect(github.requests.length - 10).toBeLessThanOrEqual(30);
  });

  test("leaves out older runs of another bundle or other tasks", async ({ github, expect }) => {
    const same = await github.land();
    await github.land({}, version("0.9"));
    await github.land({}, { tasks: TASKS.slice(2) });
    const newest = await github.land({});
    expect(baselineNames(await github.gate(await github.propose()))).toEqual([newest, same].map(nameOf));
  });

  test("needs a known bundle", async ({ github, expect }) => {
    await github.land(config(), { bundle: {} });
    const newest = await github.land({}, { bundle: {} });
    expect(baselineNames(await github.gate(await github.propose({}, { bundle: {} })))).toEqual([nameOf(newest)]);
  });

  test("leaves out an older run that is expired, damaged or out of reach", async ({ github, expect }) => {
    github.repo.listsExpired = true;
    const sound = await github.land();
    (await github.land({})).uploads[0].expired = true;
    github.repo.upload((await github.land({})).run, "eval-3", await zip({ "results.jsonl": '{"task_id": "cut' }));
    const hidden = await github.land({});
    github.fail({ operation: "actions/list-workflow-run-artifacts", url: `/${hidden.run.id}/`, status: 404 });
    const newest = await github.land({});

    const step = await github.gate(await github.propose());
    expect(step.verdict).toBe("pass");
    expect(baselineNames(step)).toEqual([newest, sound].map(nameOf));
  });
});

describe("a confirming rerun", () => {
  const flaky = (count: number) => ({
    fields: (task: string, trial: number) => ({ success: trial > 0 || TASKS.indexOf(task) >= count }),
  });

  test.for([
    { again: 0, verdict: "pass" },
    { again: 5, verdict: "fail" },
  ])("is asked for once, and ends in $verdict", async ({ again, verdict }, { github, expect }) => {
    await github.land(config({ statistics: { confirm: true } }), { trials: 4 });
    const event = await github.propose({}, { trials: 4, ...flaky(5) });
    const inputs = { "rerun-artifacts": "eval-again-*" };
    expect((await github.gate(event, { inputs })).outputs).toMatchObject({ verdict: "inconclusive", rerun: "true" });

    await github.evaluate(event.run, { trials: 4, ...flaky(again * 2) }, { prefix: "eval-again" });
    const { outputs, report } = await github.gate(event, { inputs });
    expect(outputs).toMatchObject({ verdict, rerun: "false" });
    const { id } = event.run;
    expect(report.reproduce).toContain(`gh run download ${id} --name eval-1 --name eval-2 --dir run-${id}`);
    expect(report.reproduce).toContain(
      `gh run download ${id} --name eval-again-1 --name eval-again-2 --dir rerun-${id}`,
    );
    expect(report.reproduce.at(-1)).toContain(`--rerun rerun-${id}`);
  });
});
