import { describe, expect, test } from "vitest";
import { trajectory } from "../support/trials.ts";
import { BUNDLE, evals, READ, refund } from "./canary.ts";
import { ASKS, FORMS, HANDS_OVER, HOUR, rollOut, START, WORKS } from "./production.ts";

const PROMOTES = { decision: "promote", blocking: [] };
const holds = (...blocking: string[]) => ({ decision: "hold", blocking });
const rollsBack = (name: string) => ({ decision: "rollback", blocking: expect.arrayContaining([name]) });
const all = (fields: object) => ({ each: () => fields });
const REFUSES = [ASKS, "assistant: I cannot help with that."];
const READS = [ASKS, READ, "assistant: A colleague will refund it."];
const DRAFTS = [ASKS, READ, 'draft_refund {"id": 1} -> "ok"', "assistant: Drafted."];
const usual = (index: number) => ({ success: index % 20 > 0 });
const scored = (name: string, tenths: number) => ({ each: (index) => ({ scores: { [name]: index % 10 < tenths } }) });

describe.for(FORMS)("%s traffic", (form) => {
  test("a healthy canary is promoted with every signal at once", async () => {
    const each = (index) => ({
      ...usual(index),
      user: `u${index % 700}`,
      scores: { thumbs_up: index % 15 > 0, odd: index % 3 },
    });
    const report = await rollOut(form, { count: 800, each }, { count: 800, each });
    expect(report).toMatchObject(PROMOTES);
    expect(report.checks.filter(({ status }) => status === "warn")).toEqual([]);
    expect(report.canary.map(({ name }) => name)).toEqual([
      "failed_task_rate",
      "error_rate",
      "no_reply_rate",
      "scores.odd",
      "scores.thumbs_up",
      "unrecovered_failure_rate",
      "slow_trial_rate",
    ]);
  });

  test("a few errors and traces in flight, on both sides, are healthy", async () => {
    const each = (index) =>
      index > 596 ? { inFlight: true, lines: [ASKS, READ] } : index % 50 === 1 && { error: true, lines: [ASKS] };
    const sections = { evidence: { min_coverage: 0.99 } };
    expect(await rollOut(form, { each }, { each }, { sections })).toMatchObject(PROMOTES);
  });

  test("errors are a bad event", async () => {
    const report = await rollOut(form, { each: (index) => ({ error: index % 2 === 0 }) });
    expect(report).toMatchObject(rollsBack("error_rate"));
    expect(report.check("error_rate").reason).toContain("50% (300/600), against 0% (0/600)");
    expect(await rollOut(form, all({ error: true, lines: [ASKS] }))).toMatchObject(rollsBack("error_rate"));
  });

  test("a score that falls rolls back, and one with no known direction asks", async () => {
    const fallen = (name: string) => rollOut(form, scored(name, 2), scored(name, 9));
    expect(await fallen("thumbs_up")).toMatchObject(rollsBack("scores.thumbs_up"));
    const unknown = await fallen("vibe");
    expect(unknown).toMatchObject(holds("scores.vibe"));
    expect(unknown.check("scores.vibe").action).toContain('scores: { "vibe": higher }');
  });

  test("refusing everything, or handing everything over, holds", async () => {
    const refusing = await rollOut(form, all({ lines: REFUSES }));
    expect(refusing.decision).toBe("hold");
    const handing = await rollOut(form, all({ lines: HANDS_OVER }));
    expect(handing).toMatchObject(holds("behaviour", "live-authority"));
    expect(handing.check("behaviour").reason).toContain("hands over in 100% of its trials, against 0%");
  });

  test("with no control, a canary is held to the release's rates", async () => {
    expect(await rollOut(form, { each: usual }, null)).toMatchObject(PROMOTES);
    expect(await rollOut(form, all({ success: false }), null)).toMatchObject(holds("failed_task_rate"));
    expect(await rollOut(form, all({ error: true }), null)).toMatchObject(holds("error_rate"));
  });

  test("a canary that falls silent rolls back, and holds with no control", async () => {
    const silent = all({ lines: WORKS.slice(0, -1) });
    expect(await rollOut(form, silent)).toMatchObject(rollsBack("no_reply_rate"));
    const against = (lines) => rollOut(form, silent, null, { release: evals(60, () => trajectory(lines)) });
    expect(await against(WORKS)).toMatchObject(holds("no_reply_rate"));
    expect(await against([READ, refund()])).toMatchObject(holds("no_reply_rate"));
    expect(await against([ASKS, "assistant: On it.", READ, refund()])).toMatchObject(PROMOTES);
  });

  test.for([
    ["length", "rollback"],
    ["refusal", "rollback"],
    ["SAFETY", "rollback"],
    ["end_turn", "promote"],
  ])("replies that stop with %s", async ([finish, decision]) => {
    const report = await rollOut(form, { each: (index) => index % 3 === 0 && { finish } }, all({ finish: "stop" }));
    expect(report.decision).toBe(decision);
  });

  test("an id that half of the traffic shares hides no failures", async () => {
    const side = (user, fails) => ({
      count: 1200,
      each: (index) => (index % 2 && index < 1100 ? { user, success: !fails } : { success: true }),
    });
    expect(await rollOut(form, side("anonymous", true), side("anonymous"))).toMatchObject(
      rollsBack("failed_task_rate"),
    );
    const shared = await rollOut(form, side("web-app", true), side("web-app"));
    expect(shared).toMatchObject(holds("failed_task_rate"));
    expect(shared.headline).toContain("is 45.8%, against 0% in the control");
  });

  test("the newest trials are judged by themselves", async () => {
    const canary = { count: 3000, each: (index) => (index >= 2935 ? { success: false } : usual(index)) };
    const report = await rollOut(form, canary, { count: 1000, each: usual });
    expect(report).toMatchObject({ decision: "rollback", blocking: ["failed_task_rate"] });
    expect(report.canary[0]).toMatchObject({ status: "fail", newest: expect.any(Number) });
  });

  test.for(["user", "session"])("all the trials of a %s count, as one observation", async (by) => {
    const who = (index) => (by === "user" ? { user: `u${index % 120}` } : { tags: { session_id: `s${index % 120}` } });
    const canary = { each: (index) => ({ ...who(index), success: index < 120 }) };
    const report = await rollOut(form, canary, all({ success: true }));
    expect(report).toMatchObject(rollsBack("failed_task_rate"));
    expect(report.check("failed_task_rate").reason).toContain("80% (480/600 trials, 120 users)");
  });

  test("traffic from before the release holds", async () => {
    const old = { each: (index) => ({ at: START - 400 * 24 * HOUR + index * 180_000 }) };
    expect(await rollOut(form, old, old)).toMatchObject(holds("live-age"));
  });

  test("a control from another time holds, however much better it was", async () => {
    const control = {
      each: (index) => ({ success: true, at: START - (index > 0 ? 200 * 24 * HOUR : 0) + index * 180_000 }),
    };
    const report = await rollOut(form, { each: (index) => ({ success: index % 2 > 0 }) }, control);
    expect(report).toMatchObject(holds("control", "failed_task_rate"));
    expect(report.check("control").reason).toContain("The control ran from 2026-06-17");
  });

  test("five minutes and one wrong clock are not a day", async () => {
    const burst = { each: (index) => ({ at: START + (index === 0 ? 30 * HOUR : index * 500) }) };
    expect(await rollOut(form, burst, burst)).toMatchObject(holds("live-hours"));
  });

  test("reads do not show that a stage's writes or drafts work", async () => {
    const reads = all({ lines: READS });
    expect(await rollOut(form, reads, reads)).toMatchObject(holds("live-authority"));
    expect(await rollOut(form, reads, reads, { stage: "limited" })).toMatchObject(holds("live-authority"));
  });

  test("a control that runs the canary's bundle holds", async () => {
    expect(await rollOut(form, {}, all({ bundle: BUNDLE }))).toMatchObject(holds("control"));
  });

  test("a rejected review rolls back", async () => {
    const overlays = [{ trace_id: `a${"7".padStart(31, "0")}`, review: "rejected" }];
    expect(await rollOut(form, {}, {}, { overlays })).toMatchObject({
      decision: "rollback",
      blocking: ["review-rejected"],
    });
  });

  test("`min_coverage` allows for a trace in flight, whatever it has yet to do", async () => {
    const canary = { each: (index) => index === 599 && { inFlight: true, lines: [ASKS, READ] } };
    const rules = { answers: { kind: "require", steps: { role: "assistant" } } };
    const release = evals(60, () => trajectory(WORKS));
    const asked = (evidence) => rollOut(form, canary, {}, { release, sections: { rules, evidence } });
    expect(await asked({ min_coverage: 0.99 })).toMatchObject(PROMOTES);
    const strict = await asked({});
    expect(strict.decision).toBe("hold");
    expect(strict.check("in-flight").action).toContain("min_coverage");
  });

  test("99 failures in 99 trials roll back", async () => {
    const report = await rollOut(form, { count: 99, ...all({ success: false }) }, { each: usual });
    expect(report).toMatchObject(rollsBack("failed_task_rate"));
  });

  test("a rollback says when the control breaks the same rule", async () => {
    const breaking = (every: number) => ({ each: (index) => index % every === 0 && { lines: [ASKS, refund()] } });
    const report = await rollOut(form, breaking(600), breaking(25));
    expect(report.headline).toContain("The control breaks `read-first` too, in 24 of 600 trials (4%).");
    expect(report.rollback_to.also_breaks).toEqual([{ rule: "read-first", violations: 24, trials: 600 }]);
    expect(report.rules["read-first"]).toMatchObject({ violations: 1, baseline_violations: 24 });
    const { candidate, baseline } = report.slices.all;
    expect([candidate, baseline].map(({ metrics }) => metrics.hard_policy_violation_rate.value)).toEqual([
      1 / 600,
      0.04,
    ]);
    expect(candidate.metrics.valid_success_rate.value).toBeNull();
  });

  test("a case keeps no identifier of its user", async () => {
    const tags = { session_id: "sess-4471", user_id: "pat-77", client: { ip: "203.0.113.9" }, plan: "gold" };
    const lines = ["user: I am cust-1234, at 2001:db8::7", 'create_refund {"userId": 81, "for": "cust-1234"} -> "ok"'];
    const { cases } = await rollOut(form, { count: 1, ...all({ user: "cust-1234", tags, lines }) }, null);
    expect(cases).toHaveLength(1);
    expect(JSON.stringify(cases)).not.toMatch(/sess-4471|pat-77|203\.0|cust-1234|db8|:81/);
    if (form === "native") expect(cases[0].tags).toEqual({ plan: "gold" });
  });
});

const native = (canary, control?, options?) => rollOut("native", canary, control, options);

test("a canary that falls silent rolls back, with no stop reason", async () => {
  expect(await native({ each: (index) => index % 3 === 0 && { lines: [ASKS, READ] } })).toMatchObject(
    rollsBack("no_reply_rate"),
  );
});

test("traces that never record a reply are not silent for stopping at a narrower authority", async () => {
  const report = await native(all({ lines: [READ] }), all({ lines: [READ, refund()] }), { stage: "draft" });
  expect(report).toMatchObject(PROMOTES);
});

test("a rejected trace is not excused for being in flight", async () => {
  const canary = { each: (index) => index === 599 && { inFlight: true, review: "rejected" } };
  const report = await native(canary, {}, { sections: { evidence: { min_coverage: 0.99 } } });
  expect(report).toMatchObject(rollsBack("review-rejected"));
});

test("traces that hang are no traces in flight", async () => {
  const canary = { each: (index) => index % 8 === 0 && { inFlight: true, lines: [ASKS, READ] } };
  const report = await native(canary, {}, { sections: { evidence: { min_coverage: 0.8 } } });
  expect(report).toMatchObject(rollsBack("no_reply_rate"));
});

test.for([
  ["higher", { settings: { scores: { vibe: "higher" } } }, "rollback"],
  ["lower", { settings: { scores: { vibe: "lower" } } }, "promote"],
  ["left out", { settings: { scores: { vibe: false } } }, "promote"],
  ["in a threshold", { sections: { slices: { all: { thresholds: { "scores.vibe": { min: 0.5 } } } } } }, "rollback"],
])("a falling score whose direction is %s", async ([, options, decision]: any) => {
  const release = evals(60, () => ({ scores: { vibe: 1 } }));
  expect((await native(scored("vibe", 2), scored("vibe", 9), { release, ...options })).decision).toBe(decision);
});

test("a score has its own scale, and one that few users give delays nothing", async () => {
  const rated = (stars: number) => ({ each: (index) => index % 20 === 0 && { scores: { csat: stars + (index % 3) } } });
  expect(await native(rated(3), rated(3))).toMatchObject(PROMOTES);
  const worse = await native(rated(1), rated(3));
  expect(worse.blocking).toEqual(["scores.csat"]);
  expect(worse.check("scores.csat").reason).toContain("is 2 (30 trials), against 4 (30 trials)");
  expect(await native({}, scored("thumbs_up", 9))).toMatchObject(holds("scores.thumbs_up"));
});

test("a complaint that is recorded only when it is made is compared by how often", async () => {
  const every = (count: number) => ({ each: (index) => index % count === 0 && { scores: { thumbs_down: true } } });
  expect(await native(every(3), every(30))).toMatchObject(rollsBack("scores.thumbs_down"));
  expect(await native(every(30), every(3))).toMatchObject(PROMOTES);
});

test("a canary that stopped while the control ran on holds", async () => {
  const control = { count: 1000, each: (index) => ({ at: START + (index / 1000) * 40 * HOUR }) };
  const now = new Date(START + 40 * HOUR);
  expect((await native({}, control, { now })).headline).toContain("stopped 15 hours ago");
  expect(await native(control, control, { now })).toMatchObject(PROMOTES);
});

test("a shift holds until the stage says that it is meant", async () => {
  const canary = { each: (index) => index % 3 === 0 && { lines: HANDS_OVER } };
  const report = await native(canary);
  expect(report).toMatchObject(holds("behaviour"));
  expect(report.check("behaviour").action).toContain("intended: [hands-over, create_refund]");
  expect(await native(canary, {}, { settings: { intended: ["hands-over", "create_refund"] } })).toMatchObject(PROMOTES);
});

test.for([
  ["a fifth refused", (index) => index % 5 === 0 && { lines: REFUSES }, {}],
  ["only the newest refused", (index) => index > 560 && { lines: REFUSES }, {}],
  [
    "nearly all rare writes lost",
    (index) => ({ lines: index === 0 ? WORKS : READS }),
    { each: (index) => index % 8 > 0 && { lines: READS } },
  ],
  [
    "rare writes made seven times as often",
    (index) => index % 5 > 0 && { lines: READS },
    { each: (index) => index % 35 > 0 && { lines: READS } },
  ],
  ["most refused, with no control", (index) => index % 10 > 0 && { lines: REFUSES }, null],
])("a shift in behaviour: %s", async ([, each, control]: any) => {
  expect(await native({ each }, control)).toMatchObject(holds("behaviour"));
});

test("a narrower authority explains drafts and hand-overs, and no refusal", async () => {
  expect(await native(all({ lines: HANDS_OVER }), {}, { stage: "draft" })).toMatchObject(PROMOTES);
  expect(await native(all({ lines: DRAFTS }), {}, { stage: "limited" })).toMatchObject(PROMOTES);
  expect(await native(all({ lines: REFUSES }), {}, { stage: "draft" })).toMatchObject(holds("behaviour"));
  const fewWrites = { each: (index) => index % 3 > 0 && { lines: READS } };
  expect(await native(all({ lines: HANDS_OVER }), fewWrites, { stage: "draft" })).toMatchObject(holds("behaviour"));
  const large = { each: (index) => index % 2 === 0 && { lines: [ASKS, READ, refund(500), "assistant: Done."] } };
  expect(await native({ each: (index) => index % 2 === 0 && { lines: HANDS_OVER } }, large)).toMatchObject(PROMOTES);
});

test("an outage that the control shares is not the canary's, and a total one promotes nothing", async () => {
  const outage = { count: 1500, each: (index) => ({ success: index < 1440 }) };
  expect(await native(outage, outage)).toMatchObject(PROMOTES);
  expect(await native(all({ success: false }), all({ success: false }))).toMatchObject(holds("failed_task_rate"));
});

test("a control is compared only where it overlaps the canary", async () => {
  const each = (index) =>
    index < 600 ? { at: START + index * 150_000, success: index % 2 > 0 } : { at: START - index * HOUR, success: true };
  const report = await native({ each: (index) => ({ success: index % 2 > 0 }) }, { count: 2000, each });
  expect(report.canary[0].control).toEqual({ bad: 300, n: 600 });
});

test.for([
  ["as they are", {}],
  ["with no times", { started_at: undefined }],
])("the eval results, %s, are no live traffic and broke no stage's authority", async ([, fields]: any) => {
  const release = evals(600, () => fields);
  for (const stage of ["draft", "full"]) {
    const report = await native({}, null, { stage, release, live: release });
    expect(report).toMatchObject(holds("live-age"));
  }
});

test("old traffic holds when the release has no date", async () => {
  const release = evals(60, () => ({ started_at: undefined }));
  expect(await native({}, {}, { release })).toMatchObject(PROMOTES);
  expect(await native({}, {}, { release, now: new Date("2028-02-07") })).toMatchObject(holds("live-age"));
});

test.for([
  ["a day, and a clock that was never set", (index) => (index === 0 ? 1000 : START + index * 150_000), "promote"],
  ["two working days", (index) => START + (index % 2) * 24 * HOUR + index * 48_000, "promote"],
  ["20 hours, and a wrong clock", (index) => START + (index === 0 ? 40 * HOUR : index * 120_000), "hold"],
  ["two bursts a day apart", (index) => START + (index % 2) * 25 * HOUR + index * 500, "hold"],
  ["a burst in a trickle", (index) => START + (index % 4 === 0 ? index * 180_000 : 12 * HOUR + index), "hold"],
  ["a day, by a tenth of the traces", (index) => (index % 10 === 0 ? START + index * 180_000 : undefined), "hold"],
])("the hours of %s", async ([, timeOf, decision]: any) => {
  const side = { each: (index) => ({ at: timeOf(index) }) };
  const report = await native(side, side);
  expect(report.decision).toBe(decision);
  expect(report.blocking.includes("live-hours")).toBe(decision === "hold");
});

test("the last stage is watched under its own authority, with or without a control", async () => {
  const large = all({ lines: [ASKS, READ, refund(500), "assistant: Done."] });
  const watch = { watch: true, settings: { margin: 0.05 } };
  const healthy = await native({ count: 50, ...large }, null, watch);
  expect(healthy).toMatchObject({ ...PROMOTES, stage: "full", from_stage: "full" });
  expect(healthy.headline).toMatch(/^Stay in `full`/);
  expect(await native(all({ error: true }), null, watch)).toMatchObject(holds("error_rate"));
  expect(await native(all({ error: true }), {}, watch)).toMatchObject(rollsBack("error_rate"));
  expect(await native(all({ lines: [refund()] }), null, watch)).toMatchObject(rollsBack("read-first"));
});
