import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { gateFiles } from "../support/run.ts";
import { jsonl, trial } from "../support/trials.ts";
import { zip } from "../support/zip.ts";

const records = [
  trial(["user: Où est ma commande ? ✈", 'get_order {"id": 1} -> {"note": "a \\"quoted\\" } brace"}'], {
    task_id: "a",
    trial: 0,
  }),
  trial(["user: Hello", "assistant: Hi"], { task_id: "b", trial: 0, success: false }),
];
const clean = jsonl(records);
const pretty = records.map((record) => JSON.stringify(record, null, 2)).join("\n");

describe("the same trials, saved in another way, give the same evidence", () => {
  test.each([
    ["CRLF", "r.jsonl", () => clean.replaceAll("\n", "\r\n")],
    ["CR alone", "r.jsonl", () => clean.replaceAll("\n", "\r")],
    ["a BOM", "r.jsonl", () => `\ufeff${clean}`],
    ["two files with a BOM each, joined", "r.jsonl", () => records.map((r) => `\ufeff${jsonl([r])}`).join("")],
    ["blank lines and no last newline", "r.jsonl", () => `\n${clean.replace("\n", "\n\n  \n").trimEnd()}`],
    ["an array", "r.json", () => JSON.stringify(records)],
    ["a pretty array", "r.json", () => JSON.stringify(records, null, 2)],
    ["pretty objects in a row", "r.json", () => pretty],
    ["another extension", "r.txt", () => clean],
    ["gzip", "r.jsonl.gz", () => gzipSync(clean)],
    ["a zip", "r.zip", () => zip({ "out/r.jsonl": clean, "__MACOSX/out/._r.jsonl": "\0\u0005" })],
    ["a zip in a zip", "r.zip", async () => zip({ "inner.zip": await zip({ "r.jsonl.gz": gzipSync(clean) }) })],
    ["Python's NaN", "r.jsonl", () => clean.replaceAll('"success"', '"cost_usd": NaN, "success"')],
    [
      "outcomes as text",
      "r.jsonl",
      () => clean.replace('"success":true', '"success":"TRUE"').replace('"success":false', '"reward":"0.5"'),
    ],
  ])("%s", async (_, name, content) => {
    const expected = await gateFiles({ "r.jsonl": clean });
    const report = await gateFiles({ [name]: await content() });
    expect(report.verdict).toBe("pass");
    expect(report.trials.map((t) => t.success)).toEqual([true, false]);
    expect(report.candidate.digest).toBe(expected.candidate.digest);
  });
});

describe("evidence that cannot be read never passes", () => {
  const line = JSON.stringify({ ...records[0], task_id: "c" });
  test.each([
    ["an empty file", "x.jsonl", "", /`x.jsonl` is empty/],
    ["an empty array", "x.json", "[ ]\n", /`x.json` is empty/],
    ["a line cut off", "x.jsonl", `${line}\n${line.slice(0, 60)}`, /`x.jsonl:2` is cut off/],
    ["a file cut off in its first key", "x.jsonl", '{"task_', /`x.jsonl:1` is cut off/],
    ["a first record cut off, under another extension", "x.txt", line.slice(0, 60), /`x.txt:1` is cut off/],
    ["an array cut off between records", "x.json", `[\n${line},\n`, /`x.json:3` is cut off/],
    ["a damaged line under another extension", "x.out", `${line}\n{"task_id": oops}\n`, /`x.out:2` is not valid JSON/],
    ["a banner above the records", "x.txt", `Running evals...\n${line}\n`, /`x.txt:1` is not valid JSON/],
    ["an error page", "x.json", "<html>502</html>", /`x.json:1` is not valid JSON/],
    ["NUL bytes", "x.jsonl", "\0".repeat(100), /`x.jsonl:1` is not valid JSON/],
    ["UTF-16", "x.jsonl", Buffer.from(`\ufeff${line}`, "utf16le"), /is UTF-16/],
    ["Latin-1", "x.jsonl", Buffer.from(`${line}\n`, "latin1"), /`x.jsonl:1` is not valid UTF-8/],
    ["a record with no task id", "x.jsonl", `${line}\n{"success": true}\n`, /`x.jsonl:2` .*no `task_id`/],
    ["only records with no task id", "x.jsonl", '{"id": 1, "success": true, "messages": []}\n', /no `task_id`/],
    ["an outcome that is no boolean", "x.jsonl", '{"task_id": "c", "success": "maybe"}', /`success` is not valid/],
    [
      "a task id that JSON has rounded",
      "x.jsonl",
      '{"task_id": 12345678901234567890, "success": true}',
      /`task_id` is not valid/,
    ],
    [
      "a message of an unknown shape",
      "x.jsonl",
      jsonl([{ task_id: "c", success: true, messages: [{ role: "assistant", content: [{ type: "tool-call" }] }] }]),
      /message 0 .*`tool-call`/,
    ],
    ["a gzip cut off", "x.jsonl.gz", gzipSync(`${line}\n`).subarray(0, 50), /`x.jsonl.gz` could not be read/],
    ["a zip that is none", "x.zip", "PK\u0003\u0004 and no more", /`x.zip` is a damaged zip/],
    ["a bundle file from the future", "bundle.json", '{"version": 2, "components": {}}', /unknown version/],
    [
      "nesting with no end",
      "x.jsonl",
      `{"task_id":"c","success":true,"steps":[{"type":"tool_call","tool":"t","result":${"[".repeat(1e5)}${"]".repeat(1e5)}}]}`,
      /too deeply nested/,
    ],
  ])("%s", async (_, name, content, message) => {
    const report = await gateFiles({ "good.jsonl": clean, [name]: content });
    expect(report.verdict).toBe("inconclusive");
    expect(report.check("readable").reason).toMatch(message);
    expect(report.check("readable").action).toBeTruthy();
  });

  test("a zip entry whose bytes were changed fails its checksum", async () => {
    const bytes = await zip({ "r.jsonl": clean }, { compress: false });
    bytes.write("Jello", bytes.indexOf("Hello"));
    expect((await gateFiles({ "r.zip": bytes })).check("readable").reason).toMatch(/`r.zip\/r.jsonl` is damaged/);
  });

  test.each([
    ["a small", clean],
    ["a large", clean.padEnd(2 ** 21)],
  ])("%s zip entry that holds more than its zip says is damaged", async (_, text) => {
    const bytes = await zip({ "r.jsonl": text });
    const sizeAt = bytes.lastIndexOf("PK\u0001\u0002") + 24;
    bytes.writeUInt32LE(bytes.readUInt32LE(sizeAt) - 100, sizeAt);
    expect((await gateFiles({ "r.zip": bytes })).check("readable").reason).toMatch(/`r.zip\/r.jsonl` is damaged/);
  });

  test.each([["nothing-here"], ["*.none"], ["logs"]])("the path %s, which gives no results", async (path) => {
    const report = await gateFiles({ "good.jsonl": clean, "logs/run.log": "started" }, { paths: ["good.jsonl", path] });
    expect(report.verdict).toBe("inconclusive");
    expect(report.headline).toContain(path);
  });

  test("a violation in what could be read still fails", async () => {
    const config = { rules: { "no-reads": { kind: "forbid", steps: { tool: "get_order" } } } };
    const report = await gateFiles({ "r.json": JSON.stringify(records).slice(0, -20) }, { config });
    expect(report.verdict).toBe("fail");
    expect(report.layers).toMatchObject({ evidence: "inconclusive", policy: "fail" });
  });
});

test("unrelated files are listed as ignored", async () => {
  const unrelated = {
    "chart.png": Buffer.from("89504e470d0a1a0a0000", "hex"),
    "empty.log": "",
    "events.jsonl": '{"level":"info","task_id":"a","msg":"started"}\n',
    "run.log": "[INFO] started\n{not json}\n",
    "summary.json": '{"passed": 1, "failed": 1}',
  };
  const report = await gateFiles({ "r.jsonl": clean, ...unrelated });
  expect(report.verdict).toBe("pass");
  expect(report.candidate.ignored).toEqual(Object.keys(unrelated));
  // As a shell's `*` would name them.
  expect(
    (await gateFiles({ "r.jsonl": clean, ...unrelated }, { paths: ["r.jsonl", "run.log", "chart.png"] })).verdict,
  ).toBe("pass");
});

test("the order of paths changes nothing, and a file named twice is read once", async () => {
  const files = { "a/1.jsonl": [records[0]], "b/2.jsonl": [records[1]] };
  const { check: _, ...forward } = await gateFiles(files, { paths: ["a", "b/*.jsonl", "a/1.jsonl"] });
  const { check, ...backward } = await gateFiles(files, { paths: ["a/1.jsonl", "b/*.jsonl", "a"] });
  expect(backward).toEqual(forward);
  expect(check("duplicates").status).toBe("pass");
});

test("records larger than a read are whole", async () => {
  const long = [0, 1, 2].map((n) => trial([`user: ${'é"\\'.repeat(300_000)}`], { task_id: `t${n}` }));
  const [lines, array] = [await gateFiles({ "r.jsonl": long }), await gateFiles({ "r.json": JSON.stringify(long) })];
  expect(lines.candidate.trials).toBe(3);
  expect(array.candidate.digest).toBe(lines.candidate.digest);
});

test("a glob that matches folders reads what is in them", async () => {
  const files = { "eval-1/r.jsonl": [records[0]], "eval-2/deep/r.jsonl": [records[1]], "other/r.jsonl": "{" };
  const report = await gateFiles(files, { paths: ["eval-*"] });
  expect([report.verdict, report.trials.length]).toEqual(["pass", 2]);
});
