import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { CORPUS, corpusFile } from "../support/corpus.ts";
import { cli, gateFiles } from "../support/run.ts";

const info = {
  num_trials: 1,
  agent_info: { llm: "model-a", llm_args: { api_key: "never-print-this" } },
  user_info: { llm: "model-u" },
  environment_info: { domain_name: "shop", policy: "Be kind." },
};
const simulation = (task_id, more) => ({
  task_id,
  trial: 0,
  reward_info: { reward: 1 },
  messages: [{ role: "user", content: "Hi" }],
  ...more,
});

describe("tau2", () => {
  const file = (simulations, tasks = ["1"]) => ({
    "r.json": JSON.stringify({ simulations, tasks: tasks.map((id) => ({ id })), info }),
  });

  test("fills in the suite and bundle, wherever `info` stands, and never the model's settings", async () => {
    const report = await gateFiles(file([simulation("1", { agent_cost: 0 })]));
    expect(report.trials).toMatchObject([{ suite: "shop", verdict: "pass", measures: { cost_usd: null } }]);
    expect(report.candidate.bundle).toMatchObject({
      model: { version: "model-a" },
      environment: { version: "user model-u" },
    });
    expect(JSON.stringify(report)).not.toContain("never-print-this");
  });

  test("a declared task that did not run is missing", async () => {
    expect((await gateFiles(file([simulation("1")], ["1", "2"]))).headline).toMatch(/^Inconclusive.*shop\/2/);
  });

  test("an infrastructure error is no failure of the agent, and running out of steps is", async () => {
    const ended = (id, reason) => simulation(id, { termination_reason: reason, reward_info: { reward: 0 } });
    const report = await gateFiles(file([ended("1", "infrastructure_error"), ended("2", "max_steps")]));
    expect(report.trials.map((trial) => trial.success)).toEqual([null, false]);
  });
});

test("a tau-bench runner's crash is no failure of the agent", async () => {
  const report = await gateFiles({
    "r.json": JSON.stringify([{ task_id: 0, trial: 0, reward: 0, info: { error: "boom" }, traj: [] }]),
  });
  expect([report.verdict, report.trials[0].success]).toEqual(["inconclusive", null]);
});

describe.skipIf(!CORPUS)("real files", () => {
  const expected = CORPUS ? JSON.parse(readFileSync(corpusFile("expected.json"), "utf8")) : {};

  test.each(Object.entries(expected).filter(([file]) => file.startsWith("tau")))(
    "%s has the independent counts",
    async (file, counts) => {
      const trials = [];
      const report = await evaluate({ paths: [corpusFile(file)], config: {}, onTrial: (trial) => trials.push(trial) });
      const { tasks, metrics } = report.slices.all.candidate;
      const total = (of) => trials.reduce((sum, trial) => sum + of(trial), 0);
      const verdict = counts.passes > 0 ? "pass" : "inconclusive";
      expect([report.verdict, tasks, trials.length]).toEqual([verdict, counts.tasks, counts.trials]);
      expect(metrics.task_success_rate.numerator).toBe(counts.passes);
      counts.pass_hat_k.forEach((value, k) => expect(metrics[`pass^${k + 1}`].value).toBeCloseTo(value, 5));
      expect(total((trial) => trial.measures.tool_calls)).toBe(counts.agent_calls);
      // The counts include the simulated user's failed calls, which are not the agent's.
      if (counts.user_calls === 0) expect(total((trial) => trial.failures.length)).toBe(counts.errors_by_text);
      if (counts.agent_cost) expect(total((trial) => trial.measures.cost_usd)).toBeCloseTo(counts.agent_cost, 3);
      else expect(metrics.cost_per_valid_success.value).toBeNull();
    },
  );

  const swap = (model, domain) => corpusFile(`tau2/sierra-sft-pairs/${model}_${domain}_defau*`);

  test.each([
    ["telecom", 1],
    ["retail", 0],
  ])("swapping the fine-tune for gpt-4.1 on %s exits %i", (domain, code) => {
    expect(cli(["check", swap("gpt-4.1", domain), "--baseline", swap("ft", domain)]).code).toBe(code);
  });

  test("over all three domains, the swap fails on telecom alone", async () => {
    const config = { slices: { domain: { group_by: "suite" } } };
    const report = await evaluate({ paths: [swap("gpt-4.1", "*")], baselines: [swap("ft", "*")], config });
    const domains = report.checks
      .filter((check) => check.slice?.startsWith("domain="))
      .map((check) => [check.slice, check.status]);
    expect(Object.fromEntries(domains)).toEqual({
      "domain=airline": "pass",
      "domain=retail": "pass",
      "domain=telecom": "fail",
    });
    expect(report.bundle_changes.map((change) => change.component)).toEqual(["model"]);
  });

  test("no split of the airline run's four trials, two against two, fails", async () => {
    const records = JSON.parse(readFileSync(corpusFile("tau1/sierra-historical/gpt-4o-airline.json"), "utf8"));
    for (const chosen of [
      [0, 1],
      [0, 2],
      [0, 3],
      [1, 2],
      [1, 3],
      [2, 3],
    ]) {
      const side = (inside) => records.filter((record) => chosen.includes(record.trial) === inside);
      const report = await gateFiles(
        { "a.jsonl": side(true), "b.jsonl": side(false) },
        { paths: ["a.jsonl"], baselines: ["b.jsonl"] },
      );
      expect([report.verdict, report.check("valid_success_rate").comparison.tasks]).toEqual(["pass", 50]);
    }
  });
});
