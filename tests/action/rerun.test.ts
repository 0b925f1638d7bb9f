import { describe } from "vitest";
import { blocking, BUNDLE, config, LABEL, RULE, TASKS, test } from "./scenario.ts";

const RECKLESS = { violating: ["task-1"] };

describe("re-running until green", () => {
  test("does not clear a violation in a replaced upload, even with no status to go by", async ({ github, expect }) => {
    await github.land();
    const event = await github.propose({}, {}, { shards: [2] });
    github.repo.rerun(event.run);
    await github.evaluate(event.run, RECKLESS, { shards: [1] });
    for (let attempt = 3; attempt <= 4; attempt++) {
      github.repo.rerun(event.run);
      await github.evaluate(event.run, {}, { shards: [1] });
    }
    const step = await github.gate(event, { inputs: { status: false } });

    expect(step.report.rules[RULE].violations).toBe(0);
    expect(blocking(step)).toMatchObject([{ layer: "policy", name: "earlier-attempt", status: "fail" }]);
    expect(github.comment).toContain(`/actions/runs/${event.run.id}/attempts/2`);
    expect(github.comment).toContain("`task-1`");
  });

  test("does not clear it when all jobs run again and the uploads are gone, nor in a new run", async ({
    github,
    expect,
  }) => {
    await github.land();
    const event = await github.propose({}, RECKLESS);
    await github.gate(event);
    github.repo.rerun(event.run, { allJobs: true });
    await github.evaluate(event.run);
    github.repo.label(event.pull, LABEL);

    for (const again of [event, await github.evaluatePull(event.pull, {}, { action: "reopened" })]) {
      expect((await github.gate(again)).verdict).toBe("fail");
      expect(github.comment).toContain(`/actions/runs/${event.run.id}/attempts/1`);
      expect(github.comment).toContain(RULE);
    }
    github.repo.pushToPull(event.pull);
    expect((await github.gate(await github.evaluatePull(event.pull))).verdict).toBe("pass");
  });

  test("starts afresh with another bundle", async ({ github, expect }) => {
    await github.land();
    const event = await github.propose({}, RECKLESS);
    await github.gate(event);
    github.repo.rerun(event.run);
    await github.evaluate(event.run, { bundle: { ...BUNDLE, model: "m-2" } });
    expect((await github.gate(event)).verdict).toBe("pass");
  });

  test("holds nothing but hard violations against a later attempt", async ({ github, expect }) => {
    const waiver = { rule: RULE, up_to: 2, owner: "@acme/support", reason: "Known", expires: "2999-01-01" };
    await github.land(config({ waivers: [waiver] }));
    const event = await github.propose({}, { ...RECKLESS, failing: TASKS });
    expect((await github.gate(event)).verdict).toBe("fail");
    github.repo.rerun(event.run);
    await github.evaluate(event.run);
    expect((await github.gate(event)).verdict).toBe("pass");
  });

  test("clears a violation that failed only because its waiver's baseline was out of reach", async ({
    github,
    expect,
  }) => {
    const waiver = { rule: RULE, up_to: "baseline", owner: "@acme/support", reason: "Known", expires: "2999-01-01" };
    await github.land(config({ waivers: [waiver] }), RECKLESS);
    const event = await github.propose({}, RECKLESS);
    github.fail({ operation: "repos/list-commits", status: 404, times: 1 });
    expect((await github.gate(event)).verdict).not.toBe("pass");
    github.repo.rerun(event.run);
    expect((await github.gate(event)).verdict).toBe("pass");
  });

  test("is inconclusive while the earlier statuses are out of reach", async ({ github, expect }) => {
    await github.land();
    const event = await github.propose();
    github.repo.rerun(event.run);
    github.fail({ operation: "repos/list-commit-statuses-for-ref", status: 429, headers: { "retry-after": "3000" } });
    expect(blocking(await github.gate(event))).toMatchObject([{ name: "earlier-attempt", status: "inconclusive" }]);
  });
});
