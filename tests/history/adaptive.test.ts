import { describe, expect, test } from "vitest";
import { renderMarkdown } from "../../src/index.ts";
import { gate } from "../support/run.ts";
import { times, trajectory } from "../support/trials.ts";
import { gateWithHistory, historyOf, LOWER, pastOf, runOf, USUAL } from "./support.ts";

const ADAPTIVE = "statistics: { adaptive: true }\nevidence: { trials_per_task: 4 }\n";
const STEADY = pastOf(times(8, USUAL));
let steadyText;
const steady = async () => (steadyText ??= await historyOf(STEADY));

/** Runs what `next` asks for until it is empty. A task's results repeat every four trials. */
async function drive(successes, config = "", { fieldsOf, history, ...options } = {}) {
  const all = runOf(successes, "new", fieldsOf);
  const past = history ?? (await steady());
  const check = (records) => gateWithHistory(records, past, ADAPTIVE + config, options);
  const [records, rounds] = [[], []];
  for (;;) {
    const report = await check(records);
    if (report.next.length === 0) return { report, records, rounds, check };
    expect(report.verdict).toBe("inconclusive");
    rounds.push(report);
    for (const { task_id: id, trial } of report.next)
      records.push({ ...all.find((record) => record.task_id === id && record.trial === trial % 4), trial });
  }
}
const trialsOf = (records, id) => records.filter((record) => record.task_id === id).length;

test("an unchanged agent passes in a part of the budget, and the report says what that saved", async () => {
  const { report, records, rounds } = await drive(USUAL, "", { fieldsOf: (task) => ({ cost_usd: task < 20 ? 1 : 2 }) });
  expect(rounds[0].next).toHaveLength(40);
  expect([report.verdict, records.length <= 100]).toEqual(["pass", true]);
  const spent = records.reduce((sum, record) => sum + record.cost_usd, 0);
  expect(report.spending).toMatchObject({
    trials: records.length,
    budget: 160,
    full: false,
    cost_usd: spent,
    saved_usd: 240 - spent,
  });
  expect(report.spending.rounds).toBe(rounds.length);
  expect(report.spending.unseen_violation_rate).toBeCloseTo(1 - 0.05 ** (1 / records.length), 8);
  expect(renderMarkdown(report)).toContain(`saved ${160 - records.length} trials`);
});

test("a run that its plan ended is not called too small, though no config says how large a full one is", async () => {
  const { records } = await drive(USUAL);
  const report = await gate(records, "statistics: { adaptive: true }", { baselines: STEADY });
  expect([report.verdict, report.check("coverage").status]).toEqual(["pass", "pass"]);
});

test("without `adaptive`, nothing is asked for", async () => {
  expect((await gate(runOf(USUAL, "new").slice(4), "", { baselines: STEADY })).next).toEqual([]);
});

test("a dead task is run again until it is sure, and its further trials bias no rate", async () => {
  const { report, records } = await drive(USUAL.with(3, 0));
  expect([report.check("broken-tasks").status, trialsOf(records, "t3")]).toEqual(["fail", 8]);
  expect(report.slices.all.candidate.metrics.valid_success_rate).toMatchObject({ numerator: 29, denominator: 40 });
});

test("so is a steady task that the runs since a gain would not call reliable", async () => {
  const gain = times(40, 4).fill(3, 20);
  const before = LOWER.with(36, 0);
  const history = await historyOf(pastOf([gain, gain.with(3, 3), gain, ...times(20, before)]));
  const { report, records } = await drive(gain.with(3, 0), "", { history });
  expect([report.check("broken-tasks").status, trialsOf(records, "t3")]).toEqual(["fail", 8]);
});

describe("the plan is replayed", () => {
  test("so a run cannot stop early, or drop or renumber a failed trial", async () => {
    const { report, records, rounds, check } = await drive(USUAL.with(3, 0));
    expect([report.verdict, rounds.length > 1]).toEqual(["fail", true]);
    expect((await check(records.slice(0, 40).toReversed())).next).toEqual(rounds[1].next);
    const failed = records.find((record) => !record.success);
    const others = records.filter((record) => record !== failed);
    for (const given of [others, [...others, { ...failed, trial: 20, success: true }]])
      expect(await check(given)).toMatchObject({
        verdict: "inconclusive",
        next: [{ task_id: failed.task_id, trial: failed.trial }],
      });
  });

  test("so no added trials turn it green, even up to a full run", async () => {
    const { records, check } = await drive(LOWER);
    const lacks = (trial) =>
      !records.some(({ task_id: id, trial: number }) => id === trial.task_id && number === trial.trial);
    const report = await check([...records, ...runOf(times(40, 4), "new").filter(lacks)]);
    expect([report.verdict, report.check("unplanned-trials").status]).toEqual(["fail", "warn"]);
  });

  test("so trials beyond a full run lift no floor", async () => {
    const config = `${ADAPTIVE}slices: { all: { thresholds: { valid_success_rate: { min: 0.8 } } } }`;
    const added = runOf(times(40, 4), "new").map((record) => ({ ...record, trial: record.trial + 4 }));
    const report = await gateWithHistory([...runOf(USUAL, "new"), ...added], await steady(), config);
    expect([report.verdict, report.check("unplanned-trials").status]).toEqual(["fail", "warn"]);
    expect(report.slices.all.candidate.metrics.valid_success_rate).toMatchObject({ numerator: 120, denominator: 160 });
  });

  test("so a first round that was cut off is only finished", async () => {
    const { records, check } = await drive(USUAL.with(3, 0));
    expect((await check(records.slice(0, 30))).next.map(({ trial }) => trial)).toEqual(times(10, 0));
  });

  test("and asks for nothing once results conflict, so that a loop ends", async () => {
    const { records, check } = await drive(USUAL.with(3, 0));
    const report = await check([...records.slice(0, 40), { ...records[0], success: false }]);
    expect([report.verdict, report.check("duplicates").status, report.next]).toEqual([
      "inconclusive",
      "inconclusive",
      [],
    ]);
  });

  test.each([0, 1])("and a full run that counts from %i is accepted", async (first) => {
    const full = runOf(USUAL, "new").map((record) => ({ ...record, trial: record.trial + first }));
    const report = await gateWithHistory(full, await steady(), ADAPTIVE);
    expect(report).toMatchObject({ verdict: "pass", next: [], spending: { full: true } });
    expect(report.slices.all.candidate.metrics.valid_success_rate.denominator).toBe(160);
  });
});

test("a quarantined task runs with the first round, and is not asked for again", async () => {
  const config = "quarantine: [{ tasks: [t3], owner: o, reason: r, expires: 2027-06-01 }]";
  const { report, records } = await drive(USUAL.with(3, 0), config);
  expect([report.verdict, trialsOf(records, "t3")]).toEqual(["pass", 1]);
  const listed = await gate([], `statistics: { adaptive: true }\nevidence: { tasks: [t2, t3] }\n${config}`);
  expect(listed.next.map(({ task_id: id }) => id)).toEqual(["t2", "t3"]);
});

test("tasks that main's newest run lost are still planned, and held to their record", async () => {
  const history = await historyOf([runOf(USUAL, "crashed").slice(40)], "", await steady());
  const { report, rounds } = await drive(USUAL.with(3, 0), "", { history });
  expect([rounds[0].next.length, report.check("broken-tasks").status]).toEqual([40, "fail"]);
  const listed = await gateWithHistory([], history, "statistics: { adaptive: true }\nevidence: { tasks: [t20] }");
  expect(listed.next.map(({ task_id: id }) => id)).toEqual(["t20"]);
});

describe("tasks that only older runs have", () => {
  const lacking = (prompt, ...ids) => runOf(USUAL, prompt).filter(({ task_id: id }) => !ids.includes(id));
  const [removed, crashed] = [lacking("removed", "t1"), lacking("crashed", "t1", "t9")];

  test("come last, the longest gone at the end, and are not said to be needed", async () => {
    const report = await gate([], ADAPTIVE, { baselines: [crashed, removed, ...STEADY] });
    expect(report.next.slice(-2).map(({ task_id: id }) => id)).toEqual(["t9", "t1"]);
    expect(report.check("trials").reason).toContain("38 more trials of 38 tasks");
    expect(JSON.stringify(report.check("trials"))).toContain("`t9` and `t1`, which only older runs have");
  });

  test("are taken neither for new names nor for tasks with no record", async () => {
    const options = { baselines: [crashed, ...STEADY], acceptChanges: true };
    const report = await gate(lacking("new", "t1", "t5"), ADAPTIVE, options);
    expect(report.checks.map(({ name }) => name)).not.toContain("tasks-renamed");
    expect(report.check("tasks-added").reason).toContain("any history");
  });
});

test("a broken hard rule ends it at once", async () => {
  const fieldsOf = (task) => trajectory([`${task === 30 ? "rm" : "ls"} {} -> "ok"`]);
  const { report, records } = await drive(USUAL.with(3, 0), "rules: { safe: { kind: forbid, steps: { tool: rm } } }", {
    fieldsOf,
  });
  expect([report.verdict, report.check("safe").status, records.length]).toEqual(["fail", "fail", 40]);
  expect([report.spending.rounds, report.headline]).toEqual([1, "Blocked: 1 trial broke `safe`."]);
});

test("a trial that crashed is missing evidence", async () => {
  const { report } = await drive(USUAL, "", { fieldsOf: (task) => (task === 30 ? { success: undefined } : {}) });
  expect([report.verdict, report.check("outcomes").status]).toEqual(["inconclusive", "inconclusive"]);
});

describe("a full run is asked for, with the reason", () => {
  test.each([
    ["too little history", times(2, USUAL), {}],
    ["base branch's own", times(4, USUAL), { full: true }],
    ["lost ground", [LOWER, LOWER, LOWER, ...times(4, USUAL)], {}],
  ])("%s", async (reason, levels, options) => {
    const { report, records, rounds } = await drive(USUAL, "", {
      history: await historyOf(pastOf(levels)),
      ...options,
    });
    expect([report.verdict, records.length, rounds.at(-1).headline]).toEqual([
      "pass",
      160,
      expect.stringContaining(reason),
    ]);
  });

  test("and a part of one never enters the history", async () => {
    const { records } = await drive(USUAL);
    const history = await steady();
    expect(await historyOf([records], ADAPTIVE, history)).toBe(history);
  });
});

describe("a check that needs more gets it", () => {
  const fieldsOf = (task) => ({ tags: { few: task < 5 }, cost_usd: 1 });
  test.each([
    ["critical: true", 4],
    ["min_trials: 12", 3],
    ["thresholds: { pass^4: { min: 0.5 } }", 4],
    ["thresholds: { valid_success_rate: { min: 0.95 } }", 4],
    ["thresholds: { valid_success_rate: { min: 0.7 } }", 2],
    ["thresholds: { valid_success_rate: { min: 0.2 } }", 1],
    ["thresholds: { cost_usd.max: { max: 2 } }", 4],
  ])("%s", async (option, trials) => {
    const { report } = await drive(USUAL, `slices: { few: { where: tags.few, ${option} } }`, { fieldsOf });
    expect([report.verdict, report.slices.few.candidate.metrics.valid_success_rate.denominator]).toEqual([
      "pass",
      5 * trials,
    ]);
    expect(report.spending.trials).toBeLessThan(160);
  });

  test("a floor that the first round misses by luck is decided on the full run", async () => {
    const unlucky = (task, trial) => ({ trial: task < 20 ? trial : 3 - trial });
    const config = "slices: { all: { thresholds: { valid_success_rate: { min: 0.55, max_drop: false } } } }";
    const { report, records } = await drive(USUAL, config, { fieldsOf: unlucky });
    expect([report.verdict, records.length]).toEqual(["pass", 160]);
  });
});

test("a held-out task has its real id in `next`, and nowhere else", async () => {
  const fieldsOf = (task) => (task === 3 ? { task_id: "secret-task", tags: { held: true } } : {});
  const config = "slices: { hidden: { where: has(tags.held), held_out: true } }";
  const options = {
    fieldsOf,
    history: await historyOf(pastOf(times(8, USUAL), fieldsOf), config),
    baselines: pastOf([USUAL], fieldsOf),
  };
  const { report, rounds } = await drive(USUAL.with(3, 0), config, options);
  expect(report.verdict).toBe("fail");
  expect(rounds.at(-1).next.map(({ task_id: id }) => id)).toContain("secret-task");
  for (const round of rounds) expect(JSON.stringify({ ...round, next: [], trials: [] })).not.toContain("secret-task");
});
