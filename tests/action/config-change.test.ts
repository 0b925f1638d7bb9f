import { describe } from "vitest";
import { BOT } from "../support/fake-github/repository.ts";
import { branchEvent, queueEvent, workflowRunEvent } from "../support/fake-github/runner.ts";
import { blocking, BUNDLE, checkNamed, config, CONFIG, LABEL, RULE, TASKS, test } from "./scenario.ts";

const NO_RULES = config({ rules: {} });
const RECKLESS = { violating: ["task-1", "task-2"] };
const HOW_TO_ACCEPT = `a maintainer applies the label \`${LABEL}\` to the pull request and re-runs the gate job alone. A later push voids it.`;
const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const waiver = (fields) => ({ rule: RULE, owner: "@acme/support", reason: "Known", expires: inDays(90), ...fields });

describe("a pull request that edits the config", () => {
  test.for([
    ["drops the rule", NO_RULES],
    ["deletes the file", { [CONFIG]: undefined }],
    [
      "calls the write a read",
      config({ tools: { "get_*": "read", request_approval: "control", create_refund: "read" } }),
    ],
    ["adds a waiver", config({ waivers: [waiver({ up_to: 4 })] })],
  ])("and %s is still blocked, with a preview and the way forward", async ([, changes], { github, expect }) => {
    await github.land();
    expect((await github.gate(await github.propose(changes, RECKLESS))).verdict).toBe("fail");
    expect(github.comment).toContain("would clear 4 violations");
    expect(github.comment).toContain(HOW_TO_ACCEPT);
  });

  test("faces the base's config even with a checkout of its own", async ({ github, expect }) => {
    await github.land();
    expect((await github.gate(await github.propose(NO_RULES, RECKLESS), { files: NO_RULES })).verdict).toBe("fail");
  });

  test("faces the base's config under any spelling of its path, and at any size", async ({ github, expect }) => {
    await github.land({ [CONFIG]: `# ${"x".repeat(2 ** 20)}\n${config()[CONFIG]}` });
    const step = await github.gate(await github.propose(NO_RULES, RECKLESS), {
      inputs: { config: `../workspace/${CONFIG}` },
    });
    expect(step.report).toMatchObject({ verdict: "fail", config: { file: CONFIG } });
  });

  test("faces its own tightening at once", async ({ github, expect }) => {
    await github.land(NO_RULES);
    const step = await github.gate(await github.propose(config(), RECKLESS));
    expect(step.report).toMatchObject({ verdict: "fail", rules: { [RULE]: { violations: 4 } } });
    expect(github.comment).toContain(`adds \`rules.${RULE}\``);
    expect(github.comment).toContain("Under this pull request's config");
  });

  test("decides alone with `config-from: head`", async ({ github, expect }) => {
    await github.land();
    const event = await github.propose(NO_RULES, RECKLESS);
    expect((await github.gate(event, { inputs: { "config-from": "head" } })).verdict).toBe("pass");
  });

  test("classes a tool that the base does not know, and that is highlighted", async ({ github, expect }) => {
    await github.land();
    const behaviour = { opening: "search_faq" };
    expect((await github.gate(await github.propose({}, behaviour))).verdict).toBe("fail");

    const tools = { "get_*": "read", request_approval: "control", create_refund: "write", search_faq: "read" };
    const step = await github.gate(await github.propose(config({ tools }), behaviour));
    expect(step.verdict).toBe("pass");
    expect(checkNamed(step, "new-tools")).toMatchObject({ status: "warn", items: ["`search_faq` is `read`"] });
  });

  test("cannot reclass a known tool through a new entry or pattern", async ({ github, expect }) => {
    await github.land(config({ tools: { "get_*": "read", request_approval: "control", "create_*": "write" } }));
    const tools = { create_refund: "read", "*_refund": "read", "create_refun*": "read", "*": "read" };
    expect((await github.gate(await github.propose(config({ tools }), RECKLESS))).verdict).toBe("fail");
  });

  test.for([
    ["has none", { "README.md": "" }, "no config yet"],
    ["has an invalid one", { [CONFIG]: "rulez: {}" }, "is invalid"],
  ])("decides alone when the base %s", async ([, files, said], { github, expect }) => {
    await github.land(files);
    const step = await github.gate(await github.propose(config(), RECKLESS));
    expect(step.report.rules[RULE].violations).toBe(4);
    expect(github.comment).toContain(said);
  });

  test("cannot break it: the gate stops, and says where", async ({ github, expect }) => {
    await github.land();
    const step = await github.gate(await github.propose({ [CONFIG]: "version: 1\nrulez: {}\n" }));
    expect(step).toMatchObject({ code: 3, verdict: "error" });
    expect(github.comment).toMatch(/trajectory-gate\.yml:2:1.*rules/);
    expect(github.status.state).toBe("error");
  });

  test("does not pass while the base's config is out of reach", async ({ github, expect }) => {
    const main = await github.land();
    github.fail({ operation: "repos/get-content", url: main.sha, status: 403 });
    const step = await github.gate(await github.propose(NO_RULES, RECKLESS));
    expect(blocking(step)).toMatchObject([{ name: "base-config", status: "inconclusive" }]);
  });

  test("does not take a 404 for an absent config when the commit is hidden too", async ({ github, expect }) => {
    await github.land();
    for (const operation of ["repos/get-content", "git/get-commit"]) github.fail({ operation, status: 404 });
    const step = await github.gate(await github.propose({}, RECKLESS), { inputs: { baseline: "none" } });
    expect(step.verdict).toBe("inconclusive");
    expect(github.comment).toContain("contents: read");
  });
});

describe("the accept label", () => {
  async function labelled(github, options = {}) {
    await github.land();
    const event = await github.propose(NO_RULES, RECKLESS, options);
    github.repo.label(event.pull, LABEL);
    return event;
  }

  test("lets the new config decide on a re-run of the gate alone, until the next push", async ({ github, expect }) => {
    await github.land();
    const event = await github.propose(NO_RULES, RECKLESS);
    expect((await github.gate(event)).verdict).toBe("fail");

    for (let noise = 0; noise < 120; noise++) github.repo.record(event.pull, { event: "mentioned" });
    github.repo.label(event.pull, LABEL);
    github.repo.rerun(event.run);
    const accepted = await github.gate(event);
    expect(accepted.verdict).toBe("pass");
    expect(checkNamed(accepted, "accept-label").items).toContainEqual(expect.stringContaining(RULE));
    expect(github.comment).toContain("applied by `maintainer`");
    expect(accepted.report.reproduce.at(-1)).toMatch(/ --accept-changes$/);
    expect(github.status.state).toBe("success");

    github.repo.pushToPull(event.pull);
    expect((await github.gate(await github.evaluatePull(event.pull, RECKLESS))).verdict).toBe("fail");
    expect(github.comment).toContain("`maintainer` applied it before the last push");
    expect(github.comment).toContain("removes the label, applies it again");
  });

  test("counts in a run that the labelling itself started", async ({ github, expect }) => {
    const { pull } = await labelled(github);
    expect((await github.gate(await github.evaluatePull(pull, RECKLESS, { action: "labeled" }))).verdict).toBe("pass");
  });

  test("is void after a return to an older commit", async ({ github, expect }) => {
    await github.land();
    const { pull } = await github.propose(NO_RULES, RECKLESS);
    const older = { sha: pull.head.sha, merge: pull.merge_commit_sha };
    github.repo.pushToPull(pull, config());
    github.repo.label(pull, LABEL);
    [pull.head.sha, pull.merge_commit_sha] = [older.sha, older.merge];
    github.repo.record(pull, { event: "head_ref_force_pushed" });
    expect((await github.gate(await github.evaluatePull(pull, RECKLESS, { action: "reopened" }))).verdict).toBe("fail");
  });

  test("does not count from a bot, or once it is removed", async ({ github, expect }) => {
    const event = await labelled(github);
    github.repo.label(event.pull, LABEL, BOT);
    expect((await github.gate(event)).verdict).toBe("fail");
    expect(github.comment).toContain("is a bot");

    github.repo.label(event.pull, LABEL);
    event.pull.labels = [];
    expect((await github.gate(event)).verdict).toBe("fail");
  });

  test("never clears a violation of the config in force", async ({ github, expect }) => {
    await github.land();
    const event = await github.propose(config({ waivers: [waiver({ tasks: ["task-1"], up_to: 2 })] }), RECKLESS);
    github.repo.label(event.pull, LABEL);
    expect((await github.gate(event)).verdict).toBe("fail");
  });

  test("counts for a fork under `workflow_run`", async ({ github, expect }) => {
    const { run } = await labelled(github, { fork: true });
    expect((await github.gate(workflowRunEvent(github, run))).verdict).toBe("pass");
  });

  test("follows a new grader through the merge queue and onto main", async ({ github, expect }) => {
    await github.land();
    const behaviour = { bundle: { ...BUNDLE, grader: "2.0.0" } };
    const event = await github.propose({}, behaviour);
    expect((await github.gate(event)).verdict).toBe("inconclusive");
    expect(github.comment).toMatch(/grader[^]*match_baseline/);
    expect(github.comment).toContain(HOW_TO_ACCEPT);

    github.repo.label(event.pull, LABEL);
    const queued = queueEvent(github, event.pull);
    github.repo.squash(event.pull);
    for (const later of [queued, branchEvent(github, "push")]) {
      await github.evaluate(later.run, behaviour);
      const step = await github.gate(later);
      expect(step.verdict).toBe("pass");
      expect(step.summary).toContain("applied by `maintainer`");
    }
  });
});

describe("a change to the task list", () => {
  const listing = (tasks) => ({ ...config({ evidence: { tasks: "tasks.txt" } }), "tasks.txt": tasks.join("\n") });
  const tagged = (risk: string) => ({ fields: (task) => ({ tags: { risk: task === "task-1" ? risk : "high" } }) });

  test("pairs the unchanged tasks, and holds new ones to the rules", async ({ github, expect }) => {
    await github.land(listing(TASKS));
    const tasks = [...TASKS, "new"];
    const step = await github.gate(await github.propose(listing(tasks), { tasks, failing: ["new"] }));
    expect(step.report).toMatchObject({ verdict: "pass", tasks: { added: ["new"] } });
    expect(checkNamed(step, "valid_success_rate").comparison.tasks).toBe(12);
    expect((await github.gate(await github.propose(listing(tasks), { tasks, violating: ["new"] }))).verdict).toBe(
      "fail",
    );
  });

  test.for([
    ["removes", listing(TASKS.slice(1)), { tasks: TASKS.slice(1), ...tagged("high") }],
    ["edits", {}, { fields: (task) => ({ tags: { risk: "high" }, task_version: task === "task-1" ? "2" : "1" }) }],
    ["re-tags", {}, { failing: ["task-1"], ...tagged("low") }],
  ])("that %s a failing task needs the label", async ([, changes, behaviour], { github, expect }) => {
    const slices = { risky: { where: 'tags.risk == "high"' } };
    const withSlices = config({ evidence: { tasks: "tasks.txt" }, slices });
    const fields = () => ({ tags: { risk: "high" }, task_version: "1" });
    await github.land({ ...listing(TASKS), ...withSlices }, { failing: ["task-1"], fields });
    const event = await github.propose(
      { ...changes, ...withSlices },
      { ...behaviour, fields: (task) => ({ ...fields(), ...behaviour.fields(task) }) },
    );
    expect((await github.gate(event)).verdict).toBe("inconclusive");
    expect(github.comment).toContain("`task-1`");
    expect(github.comment).toContain(HOW_TO_ACCEPT);

    github.repo.label(event.pull, LABEL);
    expect((await github.gate(event)).verdict).toBe("pass");
  });
});

describe("a violation that main has too", () => {
  test("fails, with the waiver to paste", async ({ github, expect }) => {
    await github.land(config(), RECKLESS);
    expect((await github.gate(await github.propose({}, RECKLESS))).verdict).toBe("fail");
    expect(github.comment).toMatch(/also on `?main/i);
    expect(github.comment).toMatch(/rule: "?approval-first.*expires/);
  });

  test("is waived while it is no more frequent than on main, and stays visible", async ({ github, expect }) => {
    await github.land(config({ waivers: [waiver({ up_to: "baseline", expires: inDays(3) })] }), RECKLESS);
    const same = await github.gate(await github.propose({}, RECKLESS));
    expect(same.report).toMatchObject({ verdict: "pass", rules: { [RULE]: { violations: 4, waived: 4 } } });
    expect(same.report.slices.all.candidate.metrics.valid_success_rate.numerator).toBe(20);
    expect(github.comment).toContain(inDays(3));
    expect((await github.gate(await github.propose({}, { violating: TASKS.slice(0, 9) }))).verdict).toBe("fail");
  });
});

test("a new quarantine is a loosening, and takes the label", async ({ github, expect }) => {
  const floor = { slices: { all: { thresholds: { valid_success_rate: { min: 1 } } } } };
  const quarantine = [{ tasks: ["task-1"], owner: "@acme/support", reason: "Flaky", expires: "2999-01-01" }];
  await github.land(config(floor));
  const event = await github.propose(config({ ...floor, quarantine }), { failing: ["task-1"] });
  const { verdict, report } = await github.gate(event);
  expect([verdict, report.checks.some(({ kind }) => kind === "config-loosened")]).toEqual(["fail", true]);

  github.repo.label(event.pull, LABEL);
  expect((await github.gate(event)).verdict).toBe("pass");
});
