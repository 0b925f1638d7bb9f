import { expect, onTestFinished, test, vi } from "vitest";
import { configFrom } from "../../src/config/load.ts";
import { Evidence, localInput } from "../../src/evidence/evidence.ts";
import { gradeRun, gradeRunUnder } from "../../src/grade/grade-run.ts";
import { gradeShard } from "../../src/grade/shards/write.ts";
import { gradingOnce } from "../../src/pull-request/grade-once.ts";
import { approve, CONFIG, lookUp, refund, script, timeOut } from "../formats/script.ts";
import { FORMATS } from "../fuzz/many-trials.ts";
import { folderWith } from "../support/run.ts";

const SCRIPTS = [
  script([lookUp()], [approve()], [refund()]),
  script([refund()]),
  script([lookUp()], [approve()], [timeOut()], [lookUp()], [refund()]),
  script([lookUp()], [lookUp()], [lookUp()], [approve()], [refund()]),
  script(),
];
const TASKS = Array.from({ length: 10 }, (_, at) => `case${at}`);
const BUDGET = { ...CONFIG, rules: { ...CONFIG.rules, budget: { kind: "at_most", steps: {}, count: 3 } } };

const OTHERS = {
  "adds a rule": BUDGET,
  "drops every rule": { ...CONFIG, rules: {} },
  "makes its rules warnings": {
    ...CONFIG,
    rules: Object.fromEntries(
      Object.entries(CONFIG.rules).map(([name, rule]) => [name, { ...rule, severity: "warn" }]),
    ),
  },
  "changes tools and slices": { ...BUDGET, tools: { "*": "read" }, slices: { risky: { where: "has(tags.risk)" } } },
};

async function evidenceIn(format, more = {}) {
  const overlay = [{ task_id: TASKS[1], tags: { risk: "high" } }];
  const files = { ...(await FORMATS[format](SCRIPTS, TASKS)), "z.jsonl": overlay, ...more };
  return opened(files);
}

function opened(files) {
  const evidence = new Evidence(localInput(["."]), folderWith(files));
  onTestFinished(() => evidence.close());
  return evidence;
}

const load = (...configs) => Promise.all(configs.map((config) => configFrom(undefined, config)));

const cases = ["native JSON Lines", "Jaeger"].flatMap((format) => Object.keys(OTHERS).map((name) => [format, name]));

test.for(cases)("one pass over %s gives the runs of two, when the second config %s", async ([format, name]) => {
  const [evidence, [first, second]] = [await evidenceIn(format), await load(CONFIG, OTHERS[name])];
  const apart = [await gradeRun(evidence, first), await gradeRun(evidence, second)];
  expect(apart[0].grades).not.toEqual(apart[1].grades);
  expect(await gradeRunUnder(evidence, [first, second])).toEqual(apart);
});

test.for([
  ["a rule", BUDGET, 1],
  ["a threshold", { ...CONFIG, slices: { all: { thresholds: { task_success_rate: { min: 0.1 } } } } }, 1],
  ["how results are read", { ...BUDGET, import: { pass_mark: 0.5 } }, 2],
])("a change to %s is graded rightly in the fewest passes", async ([, changed, passes]) => {
  const [evidence, [head, base]] = [await evidenceIn("native JSON Lines"), await load(changed, CONFIG)];
  const apart = [await gradeRun(evidence, head), await gradeRun(evidence, base)];
  const [grade, read] = [gradingOnce(base), vi.spyOn(evidence, "read")];
  expect([await grade(evidence, head), await grade(evidence, base)]).toEqual(apart);
  expect(read).toHaveBeenCalledTimes(passes);
});

test("a config other than the expected one gets a pass of its own", async () => {
  const [evidence, [head, expected, base]] = [
    await evidenceIn("native JSON Lines"),
    await load(BUDGET, OTHERS["drops every rule"], CONFIG),
  ];
  const grade = gradingOnce(expected);
  await grade(evidence, head);
  expect(await grade(evidence, base)).toEqual(await gradeRun(evidence, base));
});

test("a shard's grades do not count under the second config", async () => {
  const [head, base] = await load(BUDGET, CONFIG);
  const { lines } = await gradeShard(await evidenceIn("native JSON Lines"), head, {});
  const [evidence, grade] = [opened({ "grades.jsonl": [...lines].join("") }), gradingOnce(base)];
  expect((await grade(evidence, head)).grades).toHaveLength(TASKS.length);
  expect(await grade(evidence, base)).toMatchObject({ grades: [], problems: [{ stale: true }] });
});
