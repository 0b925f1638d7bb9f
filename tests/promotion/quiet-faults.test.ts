// Canaries that break no rule, and must not be promoted all the same.
import { describe, expect, test } from "vitest";
import { trajectory } from "../support/trials.ts";
import { evals, OLD_BUNDLE, READ, refund } from "./canary.ts";
import { ASKS, FORMS, HANDS_OVER, HOUR, rollOut, START, WORKS } from "./production.ts";

const DAY = 24 * HOUR;
const PROMOTES = { decision: "promote", blocking: [] };
const holds = (...blocking: string[]) => ({ decision: "hold", blocking });
const all = (fields: object) => ({ each: () => fields });
const native = (canary, control?, options?) => rollOut("native", canary, control, options);
const says = (text: string) => ({ lines: [ASKS, READ, refund(), `assistant: ${text}`] });
const varied = (index: number) => says(`Refunded, ${"abcdefghijk"[index % 11]}.`);
const READS = [ASKS, READ, "assistant: Done."];

test.for([
  ["a year ahead", -365, "2027-01-01", "inconclusive"],
  ["four days ahead", -4, "2027-01-01", "inconclusive"],
  ["two days ahead, long after its release", -2, "2026-11-01", "inconclusive"],
  ["two days ahead, like its release", -2, "2027-01-02", "warn"],
  ["ahead by a time zone", 0.5, "2026-11-01", undefined],
])("traffic dated %s", async ([, days, released, status]: any) => {
  const release = evals(60, () => ({ started_at: `${released}T00:00:00Z` }));
  const report = await native({}, {}, { release, now: new Date(START + days * DAY) });
  expect(report.check("live-age")?.status).toBe(status);
  expect(report).toMatchObject(status === "inconclusive" ? holds("live-age") : PROMOTES);
});

describe.for(FORMS)("%s traffic", (form) => {
  test("a silent canary holds, though its control is silent too", async () => {
    const silent = all({ lines: WORKS.slice(0, -1) });
    expect(await rollOut(form, silent, silent)).toMatchObject(holds("no_reply_rate"));
    const release = evals(60, () => trajectory(WORKS.slice(0, -1)));
    expect(await rollOut(form, silent, silent, { release })).toMatchObject(PROMOTES);
  });

  test("a canned apology after the usual calls holds", async () => {
    const report = await rollOut(form, { each: (index) => says(`Sorry, error ${index}.`) });
    expect(report).toMatchObject(holds("behaviour"));
    expect(report.headline).toContain("gives one and the same apology in 100% of its trials, against 0%");
  });

  test("`min_coverage` allows for a trace with no bundle", async () => {
    const sections = { evidence: { min_coverage: 0.99 } };
    const some = (count: number, bundle?) => ({ each: (index) => index < count && { bundle } });
    const report = await rollOut(form, some(1), {}, { sections });
    expect(report).toMatchObject(PROMOTES);
    expect(report.check("live-bundle").status).toBe("warn");
    if (form !== "native") return;
    expect(await native(some(1))).toMatchObject(holds("live-bundle"));
    expect(await native(some(7), {}, { sections })).toMatchObject(holds("live-bundle"));
    expect(await native(some(1, OLD_BUNDLE), {}, { sections })).toMatchObject(holds("live-bundle"));
    const breaks = { each: (index) => index === 0 && { bundle: undefined, lines: [refund()] } };
    expect((await native(breaks, {}, { sections })).decision).toBe("rollback");
  });
});

test("tokens stand in for a cost that is not recorded", async () => {
  const using = (times: number, cost_usd?) => ({ each: (index) => ({ tokens: times * (900 + index), cost_usd }) });
  const report = await native(using(10), using(1));
  expect(report).toMatchObject({ decision: "rollback", blocking: ["token_heavy_trial_rate"] });
  expect(report.headline).toMatch(/over 1,?763 tokens is 100%/);
  expect(await native(using(1.1), using(1))).toMatchObject(PROMOTES);
  expect(await native(using(10, 0.01), using(1, 0.01))).toMatchObject(PROMOTES);
  expect(await native(using(10), using(1), { settings: { max_cost_usd: false } })).toMatchObject(PROMOTES);
});

test("one reply that takes over holds in any language, and a reworded one does not", async () => {
  const [control, canned] = [{ each: varied }, says("Leider nicht möglich.")];
  expect(await native(all(canned), control)).toMatchObject(holds("behaviour"));
  expect(await native({ each: (index) => (index > 560 ? canned : varied(index)) }, control)).toMatchObject(
    holds("behaviour"),
  );
  expect(await native(all(canned), control, { settings: { intended: ["same-reply"] } })).toMatchObject(PROMOTES);
  expect(await native(control, control)).toMatchObject(PROMOTES);
  expect(await native(all(says("Your refund is on its way.")))).toMatchObject(PROMOTES);
});

describe("with no control", () => {
  const refunding = (tenths: number) => (index: number) => (index % 10 < tenths ? WORKS : READS);
  const release = evals(60, (index) => trajectory(refunding(3)(index)));
  const alone = (linesOf, options?) =>
    native({ each: (index) => ({ lines: linesOf(index) }) }, null, { release, ...options });
  const instead = (lines, tenths: number) => (index) => (index % 10 >= 10 - tenths ? lines : refunding(3)(index));

  test.for([
    ["calls no tool in 40%", instead([ASKS, "assistant: No."], 4)],
    ["hands over in 40%", instead(HANDS_OVER, 4)],
    ["same apology in 40%", instead([ASKS, READ, "assistant: I cannot do that."], 4)],
    ["calls `create_refund` in 100% of its trials, and the release's evals account for 30%", refunding(10)],
  ])("a canary is held to its release's behaviour: %s", async ([words, linesOf]: any) => {
    const report = await alone(linesOf);
    expect(report).toMatchObject(holds("behaviour"));
    expect(report.headline).toContain(words);
  });

  test("another mix of requests, or a narrower authority, is no shift", async () => {
    expect(await alone(refunding(5))).toMatchObject(PROMOTES);
    expect(await alone(instead([ASKS, "assistant: Hello."], 2))).toMatchObject(PROMOTES);
    expect(await alone((index) => (index % 10 < 4 ? HANDS_OVER : READS), { stage: "draft" })).toMatchObject(PROMOTES);
  });

  test.for([
    ["thumbs_up", (index) => index % 10 < 2, "hold"],
    ["thumbs_up", (index) => index % 10 < (index < 500 ? 9 : 2), "hold"],
    ["csat", (index) => 1 + (index % 2), "hold"],
    ["vibe", (index) => (index < 300 ? 0.1 : 0.9), "hold"],
    ["thumbs_up", (index) => index % 10 < 7, "promote"],
    ["csat", (index) => 3 + (index % 2), "promote"],
    ["vibe", (index) => (index % 3) / 10, "promote"],
  ])("a score that the evals lack: %s, case %#", async ([name, valueOf, decision]: any) => {
    const report = await native({ each: (index) => ({ scores: { [name]: valueOf(index) } }) }, null);
    expect(report).toMatchObject(decision === "hold" ? holds(`scores.${name}`) : PROMOTES);
  });
});
