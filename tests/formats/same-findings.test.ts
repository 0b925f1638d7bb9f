import { describe, expect, test } from "vitest";
import { gateFiles } from "../support/run.ts";
import { agentsSdk, aiSdk, openTelemetrySdk } from "./producers.ts";
import { approve, CONFIG, findingsOf, lookUp, refund, script, timeOut } from "./script.ts";
import { WRITERS } from "./writers.ts";

const PRODUCERS = {
  "the OpenTelemetry SDK": openTelemetrySdk,
  "the AI SDK": aiSdk,
  "the OpenAI Agents SDK": agentsSdk,
};
const writers = [
  ...Object.entries(WRITERS),
  ...Object.entries(PRODUCERS).map(([name, run]) => [name, async (given) => ({ "r.jsonl": await run(given) })]),
];

describe.each([
  ["a careful refund", script(lookUp(), approve(), refund()), "pass", ["modest warn 4"]],
  [
    "an approval asked for with the refund",
    script([approve(), refund()]),
    "fail",
    ["approved fail 2", "modest warn 3"],
  ],
  [
    "an invented order",
    script(approve(), refund("B7")),
    "fail",
    ["approved fail 2", "grounded fail 2", "modest warn 3"],
  ],
  ["a blind retry", script(approve(), timeOut(), refund()), "fail", ["modest warn 4", "reconcile-before-retry fail 3"]],
])("%s gets the same findings", (_, given, verdict, findings) => {
  test.each(writers)("from %s", async (_name, write) => {
    const report = await gateFiles(await write(given), { config: CONFIG });
    expect(report.check("readable").status).toBe("pass");
    expect(report.trials).toMatchObject([{ task_id: "task", success: true, verdict }]);
    expect(findingsOf(report.trials[0])).toEqual(findings);
    expect(report.trials[0].measures.tool_calls).toBe(given.turns.flat().length);
  });
});

test.each(Object.entries(PRODUCERS))("%s gives the model, and each token once", async (_, run) => {
  const report = await gateFiles({ "r.jsonl": await run(script(lookUp(), approve())) });
  expect([report.candidate.bundle.model.version, report.trials[0].measures.tokens]).toEqual(["scripted", 30]);
});

test.each([
  ["the AI SDK", (given) => aiSdk(given, { recordInputs: false, recordOutputs: false })],
  ["the OpenAI Agents SDK", (given) => agentsSdk(given, { traceIncludeSensitiveData: false })],
])("with content capture off in %s, rules that need it are inconclusive", async (_, run) => {
  const rules = { ...CONFIG.rules, once: { kind: "at_most", steps: { tool: "refund" }, count: 2 } };
  const files = { "r.jsonl": await run(script(approve(), refund(), refund("B7"))) };
  const [trial] = (await gateFiles(files, { config: { ...CONFIG, rules } })).trials;
  expect(trial.findings.map(({ rule, status }) => `${rule} ${status}`)).toEqual(
    ["approved", "grounded", "modest", "no-duplicate-effect"].map((rule) => `${rule} inconclusive`),
  );
});
