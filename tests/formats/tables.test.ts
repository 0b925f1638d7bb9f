import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { gateFiles } from "../support/run.ts";
import { trial } from "../support/trials.ts";

const clean = "task_id,trial,success,cost_usd,tags.risk\n007,0,true,0.5,high\n8,0,false,1.5,low\n";
const config = { slices: { risk: { group_by: "tags.risk" } } };

test.each([
  ["CRLF and a BOM", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
  [
    "semicolons, decimal commas and TRUE",
    "sep=;\ntask_id;trial;success;cost_usd;tags.risk\n007;0;TRUE;0,5;high\n8;0;FALSE;1,5;low",
  ],
  ["tabs", clean.replaceAll(",", "\t")],
  ["a title, blank rows and headings", `Results\n\n${clean.replace("task_id", "Task ID").replace("\n8", "\n,,,,\n8")}`],
  ["words for outcomes", clean.replace("true", "Passed").replace("false", "no")],
  ["a row of totals", `${clean}Total,0,NA,2,\n`],
  ["gzip", gzipSync(clean)],
])("CSV with %s gives the same trials", async (_, content) => {
  const report = await gateFiles({ "r.csv": content }, { config });
  expect(report.trials.map((t) => [t.task_id, t.success, t.measures.cost_usd])).toEqual([
    ["007", true, 0.5],
    ["8", false, 1.5],
  ]);
  expect(Object.keys(report.slices)).toEqual(["all", "risk=high", "risk=low"]);
});

test.each([
  ["a row cut off", clean.slice(0, -10), /r.csv:3` has a row of 3 cells/],
  ["an open quote", `${clean}"9,0,true,1,low\n`, /not valid CSV/],
  ["an outcome that is none", clean.replace("true", "maybe"), /r.csv:2` `success` is not valid/],
  ["no id column", "case,success\n1,true\n", /no `task_id` or `trace_id` column/],
  ["UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le"), /is UTF-16/],
  ["Latin-1", Buffer.from(clean.replace("high", "élevé"), "latin1"), /not valid UTF-8/],
])("CSV with %s names the cause", async (_, content, message) =>
  expect((await gateFiles({ "r.csv": content })).check("readable").reason).toMatch(message),
);

test("an unrecognised file says what was expected", async () =>
  expect((await gateFiles({ "r.json": '{"passed": 3}' })).check("readable")).toMatchObject({
    reason: expect.stringContaining("`r.json` is not a trial: it has no `task_id`, only `passed`"),
    action: expect.stringContaining("import: { fields: { task_id: <name> } }"),
  }));

describe("a field mapping", () => {
  const fields = { task_id: "case.id", success: "ok", messages: "log", tags: { risk: "case.risk" } };
  const log = trial(['refund {} -> "ok"']).messages;
  test.each([
    ["r.jsonl", [{ case: { id: 7, risk: "high" }, ok: "yes", success: "the request went through", log }]],
    ["r.csv", `case.id,case.risk,OK,log\n7,high,yes,"${JSON.stringify(log).replaceAll('"', '""')}"\n`],
  ])("reads a home-grown %s", async (name, content) => {
    const report = await gateFiles({ [name]: content }, { config: { ...config, import: { fields } } });
    expect(report.trials).toMatchObject([{ task_id: "7", success: true, measures: { tool_calls: 1 } }]);
    expect(Object.keys(report.slices)).toContain("risk=high");
  });
});

describe("overlays", () => {
  const results = {
    "r.jsonl": [0, 1].map((n) => trial([`user: ${n}`], { trial: n, trace_id: `t${n}`, success: null })),
  };
  const outcomes = "task_id,trial,success\ntask,0,1\ntask,1,0\n";

  test("give outcomes by trial, and tags to every trial of a task", async () => {
    const report = await gateFiles(
      { ...results, "o.csv": outcomes, "tags.csv": "task_id,risk\ntask,high\n" },
      { config },
    );
    expect([report.verdict, ...report.trials.map((t) => t.success)]).toEqual(["pass", true, false]);
    expect(report.slices["risk=high"].candidate.trials).toBe(2);
  });

  test.each([
    [
      "a trace",
      { "o.csv": outcomes, "x.jsonl": [{ trace_id: "t9", success: true }] },
      /x.jsonl:1` is an overlay for trace `t9`/,
    ],
    ["a trial", { "o.csv": `${outcomes}tusk,0,1\n` }, /o.csv:4` is an overlay for task `tusk`, trial 0/],
    [
      "a task",
      { "o.csv": outcomes, "x.csv": "task_id,scores.tone\ntusk,1\n" },
      /x.csv:2` is an overlay for task `tusk`/,
    ],
  ])("one for %s that is not there is reported, and is no trial", async (_, overlays, message) => {
    const report = await gateFiles({ ...results, ...overlays });
    expect([report.verdict, report.trials.length, report.check("readable").reason]).toEqual([
      "inconclusive",
      2,
      expect.stringMatching(message),
    ]);
  });
});
