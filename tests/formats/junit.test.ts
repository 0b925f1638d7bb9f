import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gateFiles } from "../support/run.ts";
import { trial } from "../support/trials.ts";
import { junitReport } from "./tool-writers.ts";

const PYTEST = readFileSync("tests/formats/fixtures/pytest/junit.xml", "utf8");
const FAILURE = '<failure message="no refund"/>';
const testCase = (name, body = "", classname = "evals.test_agent") =>
  `<testcase classname="${classname}" name="${name}">${body}</testcase>`;
const UNIT = junitReport(testCase("test_parse[1]", "", "unit") + testCase("test_sum", FAILURE, "unit"));
const traced = (task_id, more = {}) => trial(["user: Hello."], { task_id, success: undefined, ...more });
const outcomesOf = ({ trials }) => trials.map(({ task_id, success }) => `${task_id} ${success}`);
const ALONE = PYTEST.replace(/<properties>.*<\/properties>/, "");

test("alone, each attempt at a test is a trial", async () =>
  expect(outcomesOf(await gateFiles({ "junit.xml": ALONE })).sort()).toEqual([
    "test_expected false",
    "test_flaky false",
    "test_flaky false",
    "test_flaky true",
    "test_labelled true",
    "test_passes_teardown null",
    "test_refund[caf\\xe9 <b>] false",
    "test_refund[refund-600] true",
    "test_setup null",
    "test_skipped null",
    "test_teardown false",
  ]));

test("where tests state their task, the others are no trials", async () =>
  expect((await gateFiles({ "junit.xml": PYTEST, "unit.xml": UNIT })).trials).toMatchObject([
    { task_id: "book-1", trial: 2, success: true, measures: { cost_usd: 0.25 } },
  ]));

test.each(["a", "test_agent[a]", "evals/test_agent.py::test_agent[a]", "evals.test_agent.test_agent[a]"])(
  "a test gives its outcome to the task %s, and unit tests beside it are left out",
  async (task) => {
    const cases = testCase("test_agent[a]", FAILURE) + testCase("test_sum", FAILURE, "unit");
    const report = await gateFiles({ "r.jsonl": [traced(task)], "junit.xml": junitReport(cases) });
    expect([outcomesOf(report), report.check("readable").status]).toEqual([[`${task} false`], "pass"]);
  },
);

test.each([
  ["unit tests", UNIT],
  ["the gate's own report", junitReport(testCase("1", FAILURE)).replace("<testsuites", '$& name="trajectory-gate"')],
])("%s beside the results are ignored, and are no results of their own artifact", async (_, xml) => {
  const files = { "a/r.jsonl": [traced("1", { success: true }), traced("2", { success: false })], "b/junit.xml": xml };
  const report = await gateFiles(files);
  expect([outcomesOf(report), report.candidate.ignored]).toEqual([["1 true", "2 false"], ["b/junit.xml"]]);
  expect((await gateFiles(files, { paths: ["a", "b"] })).check("readable").status).toBe("inconclusive");
});

test("a test that only writes its trial does not outvote it, or repeat it", async () => {
  const files = { "r.jsonl": [{ task_id: "a", success: false }], "junit.xml": junitReport(testCase("test_agent[a]")) };
  expect(outcomesOf(await gateFiles(files))).toEqual(["a false"]);
});

test.each([
  [
    "a failed test that wrote no trial",
    [traced("a")],
    testCase("test[a]") + testCase("test[b]", FAILURE),
    "names no trial",
  ],
  [
    "a failed test of a trial that claims success",
    [traced("a", { success: true })],
    testCase("a", FAILURE),
    "say that it succeeded",
  ],
  [
    "one failure for two repeats",
    [0, 1].map((n) => traced("a", { trial: n })),
    testCase("a", FAILURE),
    "does not say which",
  ],
])("%s is inconclusive", async (_, records, cases, says) => {
  const report = await gateFiles({ "r.jsonl": records, "junit.xml": junitReport(cases) });
  expect(report.check("readable")).toMatchObject({ status: "inconclusive", reason: expect.stringContaining(says) });
});

test.each([
  ["shards", { "junit-1.xml": ALONE, "junit-2.xml": UNIT }, "pass"],
  ["unrelated reports", { "evals.xml": ALONE, "unit.xml": UNIT }, "inconclusive"],
  ["a cut report", { "junit.xml": ALONE.slice(0, 900) }, "inconclusive"],
  ["an empty report", { "junit.xml": junitReport("") }, "inconclusive"],
])("alone, whether %s can be read", async (_, files, status) =>
  expect((await gateFiles(files)).check("readable").status).toBe(status),
);
