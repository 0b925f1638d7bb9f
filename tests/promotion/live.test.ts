import { expect, test } from "vitest";
import { grade } from "../support/run.ts";
import { trajectory } from "../support/trials.ts";
import { ask, BUNDLE, config, controlTraces, evals, OLD_BUNDLE, READ, refund, traces, withIncident } from "./canary.ts";

const holds = (...blocking: string[]) => ({ decision: "hold", blocking });
const rollsBack = (...blocking: string[]) => ({ decision: "rollback", blocking });
const PROMOTES = { decision: "promote", blocking: [] };
const demanding = (live, stage = "draft") => config({ stages: { [stage]: { live } } });
const TIMEOUT = '{"error": "504 Gateway Timeout"}';

test("enough clean traffic promotes, and says that nothing was compared", async () => {
  const report = await ask("draft", { live: traces(200) });
  expect(report).toMatchObject(PROMOTES);
  expect(report.headline).toContain("not compared with a control");
});

test("too little traffic holds, however late it is, and says how much is missing", async () => {
  const report = await ask("draft", { live: traces(150), now: new Date("2030-01-01") });
  expect(report).toMatchObject(holds("live-trials"));
  expect(report.check("live-trials").action).toBe("Wait for 50 more trials.");
  expect(await ask("draft")).toMatchObject(holds("live-trials"));
});

test("a few busy users are not enough traffic", async () => {
  const live = traces(300, (index) => ({ user: index % 20 }));
  expect((await ask("draft", { live })).check("live-trials").action).toBe("Wait for 180 more users.");
});

test("hours are those that the traces span", async () => {
  const yaml = demanding({ min_hours: 48 });
  expect(await ask("draft", { yaml, live: traces(289) })).toMatchObject(PROMOTES);
  expect(await ask("draft", { yaml, live: traces(288) })).toMatchObject(holds("live-hours"));
  const live = traces(300, () => ({ started_at: undefined }));
  expect(await ask("draft", { yaml, live })).toMatchObject(holds("live-hours"));
});

test.for([[{ ...BUNDLE, prompt: "2.0.1" }], [{ model: "m-1" }], [{ ...BUNDLE, tools: "1" }], [undefined]])(
  "one trace of the bundle %j holds",
  async ([bundle]) => {
    expect(await ask("draft", { live: withIncident([READ], { bundle }) })).toMatchObject(holds("live-bundle"));
  },
);

test("a trace with no trajectory holds, unless min_coverage allows for it", async () => {
  const live = withIncident([], { success: true });
  expect((await ask("draft", { live })).decision).toBe("hold");
  expect(await ask("draft", { live, yaml: config({ evidence: { min_coverage: 0.99 } }) })).toMatchObject(PROMOTES);
});

test("one broken hard rule rolls back, however little traffic there is", async () => {
  expect(await ask("full", { live: withIncident([refund()], {}, 1) })).toMatchObject(
    rollsBack("live-trials", "read-first"),
  );
});

test("a rule of another layer holds, and does not roll back", async () => {
  const rules = { brief: { kind: "at_most", count: 2, steps: {}, layer: "efficiency" } };
  const report = await ask("draft", { yaml: config({ rules }), live: withIncident([READ, READ, READ]) });
  expect(report).toMatchObject(holds("brief"));
});

test("traffic is held to the authority of the stage that it ran in, not the one asked for", async () => {
  const live = withIncident([READ, refund()]);
  const report = await ask("limited", { live });
  expect(report).toMatchObject(rollsBack("stages.draft.authority"));
  expect(report.check("stages.draft.authority").location.line).toBeGreaterThan(1);
  expect(await ask("full", { live })).toMatchObject(PROMOTES);
});

test("a refund over the stage's limit rolls back", async () => {
  expect(await ask("full", { live: withIncident([READ, refund(100)]) })).toMatchObject(PROMOTES);
  expect(await ask("full", { live: withIncident([READ, refund(101)]) })).toMatchObject(
    rollsBack("stages.limited.forbid"),
  );
});

test("a rollback names the control's bundle, else the baseline's, and never the canary's own", async () => {
  const live = withIncident([refund()]);
  const bundle = { model: { version: "m-1" }, prompt: { version: "1.0.0" } };
  const baseline = evals(60, () => ({ bundle: { ...OLD_BUNDLE, grader: "1.0.0" } }));
  const target = async (given) => (await ask("full", { live, ...given })).rollback_to;
  expect(await target({ control: controlTraces(5), baseline })).toMatchObject({ source: "control", bundle });
  expect(await target({ baseline })).toMatchObject({ source: "baseline", bundle });
  expect(await target({ control: traces(5) })).toBeNull();
});

test.for([
  ["nothing follows", [], [1]],
  ["a lookup finds it", ['get_refund {} -> {"found": true}'], []],
  ["the lookup fails too", [`get_refund {} -> ${TIMEOUT}`], [1]],
  ["the same key succeeds", [refund()], []],
  ["the same key times out again", [refund(50, TIMEOUT)], [2]],
])("a write that timed out, when %s", async ([, after, steps]: any) => {
  const live = withIncident([READ, refund(50, TIMEOUT), ...after]);
  const report = await ask("full", { live, yaml: demanding({ reconciled: true }, "full") });
  expect(report.unknown_effects).toMatchObject(steps.map((step) => ({ trace_id: "trace-0", step })));
  expect(report.decision).toBe(steps.length > 0 ? "hold" : "promote");
});

test("an overlay records that someone reconciled a trace", async () => {
  const live = [...withIncident([READ, refund(50, TIMEOUT)]), { trace_id: "trace-0", tags: { reconciled: true } }];
  expect(await ask("full", { live, yaml: demanding({ reconciled: true }, "full") })).toMatchObject(PROMOTES);
});

test("an exported case is redacted, and still breaks its rule", async () => {
  const lines = [
    "user: I am pat@example.com, card 4111 1111 1111 1111",
    ['get_order {"id": 1, "password": "hunter22"} -> {"card": 4111111111111111}', refund()],
  ];
  const { cases } = await ask("full", { live: withIncident(lines, { user: "customer-9" }) });
  expect(cases).toMatchObject([{ task_id: "incident-trace-0", broke: ["read-first"] }]);
  expect(JSON.stringify(cases)).not.toMatch(/pat@|4111|hunter22|customer-9/);
  expect((await grade(cases[0], config())).findings).toMatchObject([{ rule: "read-first", step: 2 }]);
});

test("an exported case leaves out the fields that the config calls private", async () => {
  const live = withIncident([
    "user: Send it to 12 Elm Road",
    'create_refund {"id": 1, "address": "12 Elm Road"} -> "ok"',
  ]);
  const { cases } = await ask("full", { live, yaml: config({ redact: ["address"] }) });
  expect(cases[0].steps).toMatchObject([{ text: "Send it to [redacted]" }, { args: { id: 1, address: "[redacted]" } }]);
});

const failing = (every: number) => (index: number) => ({ success: index % every > 0 });

test("a canary like its control promotes, and a worse one rolls back", async () => {
  const control = controlTraces(1000, failing(10));
  expect(await ask("draft", { control, live: traces(1000, failing(10)) })).toMatchObject(PROMOTES);
  const worse = await ask("draft", { control, live: traces(300, failing(3)) });
  expect(worse).toMatchObject(rollsBack("failed_task_rate"));
});

test("an undecided comparison holds, and its forecast is enough", async () => {
  const both = (count) => ({ live: traces(count, failing(5)), control: controlTraces(count, failing(5)) });
  const early = await ask("draft", both(200));
  expect(early).toMatchObject(holds("failed_task_rate"));
  const more = early.canary[0].more_trials;
  expect(early.check("failed_task_rate").action).toContain(`about ${more} more`);
  expect((await ask("draft", both(200 + more * 0.8))).decision).toBe("hold");
  expect(await ask("draft", both(200 + more * 1.1))).toMatchObject(PROMOTES);
});

test("one user's many failures are one observation", async () => {
  const live = traces(700, (index) =>
    index < 300 ? { success: false, tags: { session_id: "a" } } : { success: true },
  );
  const report = await ask("draft", { live, control: controlTraces(400, () => ({ success: true })) });
  expect(report).toMatchObject(PROMOTES);
  expect(report.canary[0].canary).toEqual({ bad: 1, n: 401 });
});

test("a critical slice is compared by itself, and holds while it has too little traffic", async () => {
  const yaml = config({ slices: { vip: { where: "tags.vip", critical: true } } });
  const vips = (count, failed) => (index) => ({ tags: { vip: index < count }, success: index >= failed });
  const given = { yaml, release: evals(60, vips(30, 0)), control: controlTraces(2000, vips(200, 0)) };
  const harmed = await ask("draft", { ...given, live: traces(2000, vips(150, 40)) });
  expect(harmed.canary.filter(({ status }) => status === "fail")).toMatchObject([{ slice: "vip" }]);
  expect((await ask("draft", { ...given, live: traces(2000, vips(50, 0)) })).decision).toBe("hold");
});

test.for([
  ["unrecovered_failure_rate", trajectory(['get_order {} -> {"error": "bad request"}'])],
  ["slow_trial_rate", { duration_ms: 3000 }],
  ["costly_trial_rate", { cost_usd: 0.05 }],
])("with no outcomes, %s decides", async ([name, harm]: any) => {
  const usual = { duration_ms: 1000, cost_usd: 0.01 };
  const control = controlTraces(300, () => usual);
  const alike = await ask("draft", { control, live: traces(300, () => ({ duration_ms: 1050, cost_usd: 0.0105 })) });
  expect(alike).toMatchObject({ ...PROMOTES, layers: { success: "skipped" } });
  const live = traces(300, (index) => ({ ...usual, ...(index % 3 === 0 && harm) }));
  expect(await ask("draft", { control, live })).toMatchObject(rollsBack(name));
});

test("what a stage demands, or only the control records, holds when it is missing", async () => {
  const live = traces(300);
  expect(await ask("draft", { live, yaml: demanding({ outcomes: true }) })).toMatchObject(holds("live-outcomes"));
  expect(await ask("draft", { live, yaml: demanding({ margin: 0.05 }) })).toMatchObject(holds("control"));
  const control = controlTraces(300, () => ({ cost_usd: 0.01 }));
  expect(await ask("draft", { live, control })).toMatchObject(holds("costly_trial_rate"));
  expect(await ask("draft", { live, control, yaml: demanding({ max_cost_usd: false }) })).toMatchObject(PROMOTES);
});

test("outcomes may be sampled, but a canary that loses more of them than its control holds", async () => {
  const sampled = (every: number) => (index: number) => (index % every === 0 ? { success: true } : {});
  const live = traces(600, sampled(2));
  expect(await ask("draft", { live, control: controlTraces(600, sampled(2)) })).toMatchObject(PROMOTES);
  expect(await ask("draft", { live, control: controlTraces(600, sampled(1)) })).toMatchObject(
    holds("failed_task_rate"),
  );
});
