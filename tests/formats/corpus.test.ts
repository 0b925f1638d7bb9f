import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { CORPUS, corpusFile } from "../support/corpus.ts";

const expected = CORPUS ? JSON.parse(readFileSync(corpusFile("expected.json"), "utf8")) : {};
const filesOf = (format) => Object.entries<any>(expected).filter(([file]) => file.startsWith(`${format}/`));
const sum = (numbers) => numbers.reduce((total, number) => total + (number ?? 0), 0);

async function read(file, config = {}) {
  const trials = [];
  const report = await evaluate({ paths: [corpusFile(file)], config, onTrial: (trial) => trials.push(trial) });
  return {
    report,
    trials,
    readable: report.checks.find(({ name }) => name === "readable").status === "pass",
    passes: sum(trials.map((trial) => Number(trial.success))),
    calls: sum(trials.map((trial) => trial.measures.tool_calls)),
  };
}

/** Calls that the independent counts leave out, since they look in one place only. */
const CALLS_ELSEWHERE = {
  // In the model's messages, with no span of a tool.
  "otel/agent-prism-otlp/smol_deep_research_agent.json": 2,
  "langfuse/langfuse/langgraph-python-2025-08-22.trace.json": 1,
  // In `responses_create_params.input`.
  "openai-responses/nemo-gym/tau2.jsonl": 16,
};
const callsIn = (file, counted) => counted + (CALLS_ELSEWHERE[file] ?? 0);

describe.skipIf(!CORPUS)("real files have the independent counts", () => {
  test.each(filesOf("otel"))("%s", async (file, { tool_spans }) => {
    const { trials, readable, calls } = await read(file);
    expect([readable, trials.length, calls]).toEqual([true, 1, callsIn(file, sum(Object.values(tool_spans)))]);
  });

  test.each(filesOf("inspect"))("%s", async (file, counts) => {
    const { report, trials, readable, passes, calls } = await read(file);
    const { tasks, metrics } = report.slices.all.candidate;
    expect([trials.length, tasks, passes, calls]).toEqual([
      counts.samples,
      counts.ids,
      counts.scores.C ?? 0,
      counts.tool_calls,
    ]);
    expect(readable).toBe(counts.samples > 0);
    if (readable) expect(report.candidate.bundle.model.version).toBe(counts.model);
    counts.pass_hat_k?.forEach((value, k) => expect(metrics[`pass^${k + 1}`].value).toBeCloseTo(value, 5));
  });

  test.each(filesOf("promptfoo"))("%s", async (file, { providers, version }) => {
    expect((await read(file)).report.headline).toMatch(/mixes \d (providers|prompts)/);
    for (const [provider, counts] of Object.entries(providers)) {
      const sides = await Promise.all(
        (version === 3 ? [1, 2] : [1]).map((prompt) => read(file, { import: { provider, prompt } })),
      );
      expect([
        sum(sides.map((side) => side.passes)),
        sum(sides.map((side) => side.report.slices.all.candidate.tasks)),
      ]).toEqual(counts);
    }
  });

  test.each(filesOf("openai-responses"))("%s", async (file, counts) => {
    const { trials, readable, passes, calls } = await read(file);
    expect([readable, trials.length, passes, calls]).toEqual([
      true,
      counts.rollouts,
      counts.passes,
      callsIn(file, counts.calls),
    ]);
  });

  test.each(filesOf("claude-code"))("%s", async (file, { calls, cost, duration_ms }) => {
    const { trials, readable } = await read(file);
    expect([readable, trials]).toMatchObject([
      true,
      [{ success: null, measures: { tool_calls: calls, cost_usd: cost, duration_ms } }],
    ]);
  });

  test.each(filesOf("atif"))("%s", async (file, counts) => {
    const { trials, readable, calls } = await read(file);
    const { total_completion_tokens } = JSON.parse(readFileSync(corpusFile(file), "utf8")).final_metrics;
    expect([readable, trials.length, calls]).toEqual([true, 1, counts.tool_calls]);
    expect(trials[0].measures.tokens).toBe(counts.total_prompt_tokens + total_completion_tokens);
  });

  test.each(filesOf("langfuse"))("%s", async (file, counts) => {
    const { trials, readable, calls } = await read(file);
    expect([readable, trials.length, calls]).toEqual([true, 1, callsIn(file, counts.tool_observations)]);
  });
});
