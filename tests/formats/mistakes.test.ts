import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { cli, folderWith, gateFiles } from "../support/run.ts";
import { trial } from "../support/trials.ts";

describe("outcomes for repeats that are named by their folder", () => {
  const config = { import: { task_id_from: "folder" } };
  const stream = (session_id, duration_ms) => [
    { type: "system", subtype: "init", session_id, model: "m" },
    { type: "assistant", session_id, message: { role: "assistant", content: "Done." } },
    { type: "result", subtype: "success", session_id, duration_ms },
  ];
  const streams = { "a/2.jsonl": stream("two", 2), "a/10.jsonl": stream("ten", 10) };

  test("attach by the number of the file", async () => {
    const report = await gateFiles({ ...streams, "o.csv": "task_id,trial,success\na,10,0\na,2,1\n" }, { config });
    expect(report.check("readable").status).toBe("pass");
    expect(report.trials).toMatchObject([
      { trial: 2, success: true, measures: { duration_ms: 2 } },
      { trial: 10, success: false, measures: { duration_ms: 10 } },
    ]);
  });

  test.each([
    ["other numbers", "task_id,trial,success\na,1,1\na,2,0\n"],
    ["numbers from 0", "task_id,trial,success\na,0,1\na,1,0\n"],
    ["no numbers", "task_id,success\na,1\na,0\n"],
  ])("with %s attach to none, and are no trials", async (_, outcomes) => {
    const report = await gateFiles({ ...streams, "o.csv": outcomes }, { config });
    expect([report.verdict, ...report.trials.map((t) => t.success)]).toEqual(["inconclusive", null, null]);
    expect(report.check("readable")).toMatchObject({
      reason: expect.stringContaining("2 trials with no number"),
      action: expect.stringContaining("`trace_id`"),
    });
  });
});

describe("an outcome by trace id", () => {
  const id = "00000000000000000123456789abcdef";
  const results = { "r.jsonl": [trial(["user: Hi"], { trace_id: id, success: null })] };
  const outcome = (trace) => ({ "o.csv": `trace_id,task_id,success\n${trace},other,TRUE\n` });

  test.each([id.toUpperCase(), `0x${id}`])("attaches as %s", async (spelt) =>
    expect((await gateFiles({ ...results, ...outcome(spelt) })).trials).toMatchObject([
      { task_id: "task", success: true },
    ]),
  );

  test("that matches no trace is reported", async () => {
    const report = await gateFiles({ ...results, ...outcome("f".repeat(32)) });
    expect([report.trials.length, report.check("readable").reason]).toEqual([
      1,
      expect.stringContaining("matches no single trial"),
    ]);
  });

  test("is a trial beside results that have their own outcomes", async () => {
    const report = await gateFiles({ "r.jsonl": [trial(["user: Hi"])], ...outcome(id) });
    expect([report.verdict, report.trials.length]).toEqual(["pass", 2]);
  });
});

test.each([
  ["v.csv", "task_id,trial,Review\ntask,0,rejected\n", "fail"],
  ["v.csv", "task_id,trial,Reviewed\ntask,0,rejected\n", "inconclusive"],
  ["v.csv", "task_id,review\ntask,rejcted\n", "inconclusive"],
  ["v.csv", "task_id,review\ntask,Rejected: rude\n", "inconclusive"],
  ["v.csv", "task_id,review\ntask,declined\n", "fail"],
  ["v.csv", "task_id,review\ntask,requested\n", "pass"],
  ["v.csv", "task_id,Human review\ntask,no\n", "inconclusive"],
  ["v.csv", "task_id,trial,review,Decision\ntask,0,,Rejected\n", "inconclusive"],
  ["v.jsonl", [{ task_id: "task", trial: 0, reviewed: "rejected" }], "inconclusive"],
  ["v.csv", "task_id,trial,tags.claim\ntask,0,rejected\n", "pass"],
  ["v.csv", "task_id,claim,needs_review,reviewer\ntask,rejected,no,kim\n", "pass"],
])("a rejection is never just a tag: %s %j", async (name, content, verdict) => {
  const report = await gateFiles({ "r.jsonl": [trial(["user: Hi"], { trial: 0 })], [name]: content });
  expect(report.verdict).toBe(verdict);
  if (verdict === "inconclusive") expect(report.check("readable").action).toContain("`review`");
});

describe("an entry of `import.fields` that no record has", () => {
  const readable = async (files, fields) =>
    (await gateFiles(files, { config: { import: { fields: { task_id: "id", success: "passed", ...fields } } } })).check(
      "readable",
    );
  const records = { "r.jsonl": [{ id: "a", passed: true, case: { risk: "low" } }, { id: "b" }] };

  test.each([
    [{ "r.csv": "id,passed\na,TRUE\n" }, { success: "pased" }, /no `pased`.*`import.fields.success`/, /mean `passed`/],
    [records, { success: "pased" }, /no `pased`/, /mean `passed`/],
    [records, { tags: { risk: "case.rsik" } }, /`import.fields.tags.risk`/, /mean `case.risk`/],
    [records, { messages: "transcript" }, /no `transcript`/, /also have `case`/],
  ])("is named: %j %j", async (files, fields, reason, action) =>
    expect(await readable(files, fields)).toMatchObject({
      reason: expect.stringMatching(reason),
      action: expect.stringMatching(action),
    }),
  );

  test("is no fault where a run may lack it, or the records are native", async () => {
    expect((await readable(records, { fault: "injected" })).status).toBe("pass");
    expect((await readable({ "r.jsonl": [{ task_id: "a", success: true }] }, {})).status).toBe("pass");
  });
});

describe("init", () => {
  test("drafts no slice that would publish a secret or a person", () => {
    const tags = (n) => ({
      password: `p${n}`,
      apiKey: `k${n}`,
      user_id: n,
      owner: `u${n}@example.com`,
      risk: `r${n}`,
      has_card: n > 0,
    });
    const cwd = folderWith({ "r.jsonl": [0, 1].map((n) => ({ task_id: n, success: true, tags: tags(n) })) });
    const { slices } = parse(cli(["init", "r.jsonl", "--out", "-"], cwd).stdout);
    expect(Object.keys(slices)).toEqual(["all", "has_card", "risk"]);
  });

  test.each([
    ["# mine\nimport:\n  fields: { task_id: id }\n", 0],
    ["---\n# mine\nversion: 1\nimport: { fields: { task_id: id } }", 0],
    ["{ version: 1, import: { fields: { task_id: id } } } # mine\n", 0],
    ["# mine\nimport: { fields: { task_id: id } }\ntools: {}\n", 3],
  ])("completes a config that has only `import`: %j", (begun, code) => {
    const cwd = folderWith({ "r.jsonl": [{ id: "a", success: true }], "trajectory-gate.yml": begun });
    expect(cli(["init", "r.jsonl"], cwd).code).toBe(code);
    const text = readFileSync(join(cwd, "trajectory-gate.yml"), "utf8");
    expect(text).toContain("# mine");
    expect([parse(text).import, "slices" in parse(text)]).toEqual([{ fields: { task_id: "id" } }, code === 0]);
  });
});
