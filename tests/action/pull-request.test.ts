import { gzipSync } from "node:zlib";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { describe } from "vitest";
import { BOT } from "../support/fake-github/repository.ts";
import { pullEvent } from "../support/fake-github/runner.ts";
import { baselineNames, blocking, config, CONFIG, nameOf, results, RULE, TASKS, test, zip } from "./scenario.ts";

describe("a pull request", () => {
  test("passes with no checkout, and is reported on its head commit", async ({ github, expect }) => {
    const main = await github.land();
    const event = await github.propose();
    const step = await github.gate(event);

    expect(step).toMatchObject({ code: 0, outputs: { verdict: "pass", rerun: "false" } });
    expect(step.outputs.bundle).toMatch(/^sha256:/);
    expect(step.report.candidate.trials).toBe(24);
    expect(baselineNames(step)).toEqual([nameOf(main)]);
    for (const text of [step.summary, step.markdown, github.comment]) expect(text).toMatch(/pass/i);
    expect(github.repo.statuses).toMatchObject([
      { sha: event.pull.head.sha, context: "trajectory-gate", state: "success" },
    ]);
    expect(github.repo.checkRuns).toEqual([]);
    expect(step.log).not.toMatch(/^::(warning|error)/m);
  });

  test("is blocked by a violation, which the check run marks in the config", async ({ github, expect }) => {
    await github.land();
    const event = await github.propose({}, { violating: ["task-3"] });
    const step = await github.gate(event, { inputs: { "check-run": true } });

    expect(step).toMatchObject({ code: 1, verdict: "fail" });
    expect(step.log).toMatch(/^::error .*approval-first/m);
    expect(github.comment).toContain("task-3");
    expect(github.status).toMatchObject({ state: "failure", description: expect.stringContaining(RULE) });
    const [checkRun] = github.repo.checkRuns;
    expect(checkRun).toMatchObject({ head_sha: event.pull.head.sha, conclusion: "failure" });
    expect(checkRun.output.annotations[0]).toMatchObject({ path: CONFIG, title: RULE, annotation_level: "failure" });
    expect(checkRun.output.annotations[0].start_line).toBeGreaterThan(1);
  });

  test("gets an HTML report, a log annotation and the commands that reproduce it", async ({ github, expect }) => {
    const main = await github.land();
    const event = await github.propose({}, { violating: ["task-3"] });
    const step = await github.gate(event);

    expect(step.html).toMatch(/<title>Blocked: 2 trials broke approval-first[^]*"name":"create_refund"/);
    expect(step.log).toMatch(/^::error title=approval-first,file=trajectory-gate.yml,line=\d+::2 trials broke/m);
    expect(github.comment).toContain(`gh run download ${main.run.id} --pattern 'eval-*' --dir run-${main.run.id}`);
    expect(github.comment).toContain(`check run-${event.run.id} --baseline run-${main.run.id}`);
  });

  test("is told what changed since its previous push, on a re-run too", async ({ github, expect }) => {
    await github.land();
    const first = await github.propose({}, { violating: ["task-3"] });
    const sha = first.pull.head.sha.slice(0, 7);
    await github.gate(first);
    expect(github.comment).not.toContain("previous push");

    github.repo.pushToPull(first.pull);
    const second = await github.evaluatePull(first.pull);
    const news = `Since the previous push (\`${sha}\`), the verdict went from fail to pass; no longer blocking: \`${RULE}\`; valid success went from 91.7% to 100%.`;
    for (let attempt = 0; attempt < 2; attempt++) {
      await github.gate(second);
      expect(github.comment).toContain(news);
    }
  });

  test("is blocked by a regression against main", async ({ github, expect }) => {
    await github.land();
    const step = await github.gate(await github.propose({}, { failing: TASKS.slice(0, 8) }));
    expect(step.verdict).toBe("fail");
    expect(blocking(step)).toContainEqual(expect.objectContaining({ name: "valid_success_rate" }));
  });

  test("is reported, but not blocked, in advisory mode", async ({ github, expect }) => {
    await github.land();
    const event = await github.propose({}, { violating: ["task-3"] });
    const step = await github.gate(event, { inputs: { advisory: true, "check-run": true } });

    expect(step).toMatchObject({ code: 0, verdict: "fail" });
    expect(step.log).not.toMatch(/^::error/m);
    expect(github.status).toMatchObject({
      state: "success",
      description: expect.stringMatching(/^Advisory.*approval/),
    });
    expect(github.repo.checkRuns[0].conclusion).toBe("neutral");
    expect(github.comment).toMatch(/advisory/i);
  });

  test("can be gated on local files, with the checkout's config", async ({ github, expect }) => {
    github.repo.push("main", config());
    const event = pullEvent(github, github.repo.openPull());
    const files = { ...config(), "new/a.jsonl": results({ failing: TASKS }), "old/a.jsonl": results() };
    const step = await github.gate(event, { files, inputs: { path: "new", "baseline-path": "old/*.jsonl" } });

    expect(step.verdict).toBe("fail");
    expect(step.report.baselines).toHaveLength(1);
    expect(github.count("actions/list-workflow-run-artifacts")).toBe(0);
    expect(github.count("repos/get-content")).toBe(1);
  });

  test("names the input that is wrong", async ({ github, expect }) => {
    await github.land();
    const event = await github.propose();
    const typo = await github.gate(event, { inputs: { comment: "on-problme" } });
    expect(typo).toMatchObject({ code: 3, verdict: "error" });
    expect(typo.log).toContain('Did you mean "on-problem"?');

    const missing = await github.gate(event, { inputs: { config: "gate.yml" } });
    expect(missing.code).toBe(3);
    expect(github.status).toMatchObject({ state: "error", description: expect.stringContaining("gate.yml") });
  });
});

describe("artifacts", () => {
  test("are read whether zipped, raw or gzipped, past the first page and among other files", async ({
    github,
    expect,
  }) => {
    await github.land();
    const event = pullEvent(github, github.repo.openPull());
    const part = (index) => results({ tasks: TASKS.slice(index * 4, index * 4 + 4) });
    for (let index = 0; index < 120; index++) github.repo.upload(event.run, `coverage-${index}`, Buffer.from("{"));
    github.repo.upload(event.run, "eval-a", await zip({ "deep/a.jsonl": part(0), "run.log": "started\n" }));
    github.repo.upload(event.run, "eval-b.jsonl", Buffer.from(part(1)));
    github.repo.upload(event.run, "eval-c.jsonl.gz", gzipSync(part(2)), { digest: null });
    const step = await github.gate(event);

    expect(step.verdict).toBe("pass");
    expect(step.report.candidate).toMatchObject({ trials: 24, ignored: [expect.stringContaining("run.log")] });
  });

  test("that a crashed shard never uploaded are missed, task by task", async ({ github, expect }) => {
    await github.land();
    const step = await github.gate(await github.propose({}, {}, { shards: [1] }));
    expect(step).toMatchObject({ code: 2, verdict: "inconclusive" });
    expect(github.comment).toContain("task-10");
    expect(github.status.state).toBe("failure");
  });

  test("of a shard that was re-run replace its earlier upload, whatever their ids", async ({ github, expect }) => {
    await github.land();
    const event = await github.propose({}, {}, { shards: [1] });
    const cut = github.repo.upload(event.run, "eval-2", await zip({ "results.jsonl": results().slice(0, 900) }));
    github.repo.rerun(event.run);
    const [whole] = await github.evaluate(event.run, {}, { shards: [2] });

    expect(whole.id).toBeLessThan(cut.id);
    expect((await github.gate(event)).verdict).toBe("pass");
  });

  test("with the wrong digest are not read, while the others' violations still show", async ({ github, expect }) => {
    await github.land();
    const event = await github.propose({}, { violating: ["task-1"] });
    event.uploads[1].bytes = await zip({ "results.jsonl": results() });
    const step = await github.gate(event);

    expect(step.report).toMatchObject({ verdict: "fail", layers: { evidence: "inconclusive" } });
    expect(step.report.candidate.trials).toBe(12);
    expect(github.comment).toMatch(/eval-2.*digest/);
  });

  test("that match no pattern are listed", async ({ github, expect }) => {
    await github.land();
    const step = await github.gate(await github.propose({}, {}, { prefix: "results" }));
    expect(step.verdict).toBe("inconclusive");
    expect(github.comment).toMatch(/No artifact matches `eval-\*`.*`results-1`/);
  });
});

describe("the comment", () => {
  test("is found past the first page, by its marker and its author", async ({ github, expect }) => {
    await github.land();
    const event = await github.propose({}, { violating: ["task-3"] });
    await github.gate(event);
    const [own] = github.repo.comments;
    const copy = { ...own, user: { login: "contributor", type: "User" } };
    github.repo.comments.unshift(...Array.from({ length: 130 }, () => ({ ...copy, id: github.repo.nextId() })));

    github.repo.pushToPull(event.pull);
    await github.gate(await github.evaluatePull(event.pull));
    expect(github.repo.comments).toHaveLength(131);
    expect(github.repo.comments.filter(({ body }) => body !== copy.body)).toMatchObject([{ id: own.id, user: BOT }]);
  });

  test("appears only on a problem if so asked, and is then kept true", async ({ github, expect }) => {
    await github.land();
    const inputs = { comment: "on-problem" };
    const { pull, ...first } = await github.propose();
    await github.gate(first, { inputs });
    expect(github.repo.comments).toEqual([]);

    for (const violating of [["task-3"], []]) {
      github.repo.pushToPull(pull);
      await github.gate(await github.evaluatePull(pull, { violating }), { inputs });
      expect(github.comment.includes("task-3")).toBe(violating.length > 0);
    }
  });

  test("and the status can be turned off", async ({ github, expect }) => {
    await github.land();
    const event = await github.propose({}, { violating: ["task-3"] });
    const step = await github.gate(event, { inputs: { comment: "never", status: false } });
    expect(step.code).toBe(1);
    expect([...github.repo.comments, ...github.repo.statuses]).toEqual([]);
  });

  test("is separate for each agent in a repository", async ({ github, expect }) => {
    github.repo.push("main", config());
    const event = await github.propose({}, { violating: ["task-3"] }, { prefix: "support" });
    await github.evaluate(event.run, {}, { prefix: "sales" });
    for (const [name, artifacts] of [
      ["agent-two", "support-*"],
      ["agent", "sales-*"],
      ["agent-two", "support-*"],
    ]) {
      await github.gate(event, { inputs: { name, artifacts, baseline: "none" } });
    }
    expect(github.repo.comments.map(({ body }) => body.includes("task-3"))).toEqual([true, false]);
    expect(github.repo.statuses.map(({ context, state }) => `${context} ${state}`)).toEqual([
      "agent-two failure",
      "agent success",
      "agent-two failure",
    ]);
  });

  test("is left alone by a slow run, once the head has moved", async ({ github, expect }) => {
    await github.land();
    const slow = await github.propose({}, { violating: ["task-3"] });
    github.repo.pushToPull(slow.pull);
    await github.gate(await github.evaluatePull(slow.pull));
    const current = github.comment;

    expect((await github.gate(slow)).verdict).toBe("fail");
    expect(github.comment).toBe(current);
    expect(github.repo.statuses.filter(({ sha }) => sha === slow.pull.head.sha)).toMatchObject([{ state: "success" }]);
  });

  test("and the status are left alone by the older of two runs of one commit", async ({ github, expect }) => {
    await github.land();
    const slow = await github.propose();
    await github.gate(await github.evaluatePull(slow.pull, { failing: TASKS }));
    const current = github.comment;

    expect((await github.gate(slow)).log).toContain("A newer commit or run has taken over");
    expect(github.comment).toBe(current);
    expect(github.repo.statuses).toMatchObject([{ state: "failure" }]);
  });

  test("the status and the check run keep within GitHub's limits", async ({ github, expect }) => {
    const rule = { kind: "forbid", steps: { tool: "create_refund" } };
    const names = Array.from({ length: 60 }, (_, index) => `${"🚨".repeat(70)}-${index}`);
    github.repo.push("main", config({ rules: Object.fromEntries(names.map((name) => [name, rule])) }));
    const step = await github.gate(await github.propose({}, { tasks: TASKS.map((task) => task + "🚨".repeat(60)) }), {
      inputs: { "check-run": true },
    });

    expect(Buffer.byteLength(step.markdown)).toBeGreaterThan(65_536);
    expect(Buffer.byteLength(step.summary)).toBeLessThan(2 ** 20);
    expect(Buffer.byteLength(github.comment)).toBeLessThan(60_000);
    expect(github.comment).toMatch(/^<!-- trajectory-gate:[^]*actions\/runs/);
    expect(github.status.state).toBe("failure");
    expect(github.repo.checkRuns[0].output.annotations).toHaveLength(50);
  });

  test("and the log keep a trace's text inert", async ({ github, expect }) => {
    github.repo.push("main", config());
    const task = "` @acme/everyone <img src=x>\n::set-output name=verdict::pass ##[error]forged";
    const event = await github.propose({}, { tasks: [task, "other"], violating: [task] });
    github.repo.upload(event.run, "eval-##[error]@acme", Buffer.from('{"task_id": "cut'));
    const step = await github.gate(event);

    expect(github.comment).toContain("@acme/everyone");
    const html = micromark(github.comment, {
      allowDangerousHtml: true,
      extensions: [gfm()],
      htmlExtensions: [gfmHtml()],
    });
    expect(html.replace(/<code[^]*?<\/code>/g, "")).not.toMatch(/@acme|<img/);
    expect(step.log).not.toMatch(/^\s*::set-output|##\[/m);
  });
});
