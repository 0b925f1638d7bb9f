import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { globSync } from "tinyglobby";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { CORPUS, corpusFile } from "../support/corpus.ts";
import { folderWith } from "../support/run.ts";
import { configJsonSchema, trialJsonSchema } from "./json-schema.ts";

const ajv = addFormats(new Ajv({ strictTypes: false, strictRequired: false }));
const [config, trial] = [configJsonSchema(), trialJsonSchema()];
const errorsOf = (schema, value) => (ajv.validate(schema, value) ? [] : ajv.errors);
const cases = (pattern) => (CORPUS ? globSync(pattern, { cwd: corpusFile("../cases"), absolute: true }) : []);
const recordsIn = (file) =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test.each([
  ["config", config],
  ["trial", trial],
])("schemas/%s.schema.json is up to date", (name, schema) =>
  expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(`../../schemas/${name}.schema.json`),
);

describe("the config's schema", () => {
  test.each([...globSync("examples/**/trajectory-gate.yml"), ...cases("*.yml")])("accepts %s", (file) =>
    expect(errorsOf(config, parse(readFileSync(file, "utf8"), { merge: true }))).toEqual([]),
  );

  test.each([
    "",
    "evidence:\nrules:\ntools:\nslices: { all: }\nwaivers:\nimport:",
    "tools: { a: read, b: { effect: id } }",
    "rules: { a: { kind: forbid, steps: [{ tool: [a, b] }, { class: write }] } }",
    "slices: { a: { faults: all } }\nbundle: { components: { model: }, requires: [{ need: { tools: 3 } }] }",
    "import: { fields: { task_id: id, tags: { risk: meta.risk } }, prompt: 2 }",
  ])("accepts the shorthand %j", (text) => expect(errorsOf(config, parse(text))).toEqual([]));

  test.each([
    "rulez: {}",
    "tools: { a: reed }",
    "rules: { a: { kind: forbid } }",
    "import: { fields: { taskid: id } }",
  ])("refuses %j", (text) => expect(errorsOf(config, parse(text))).not.toEqual([]));
});

describe("the trial's schema", () => {
  test.each(globSync("examples/*-agent/run.mjs"))("accepts what %s writes", (runner) => {
    const out = join(folderWith(), "results.jsonl");
    execFileSync(process.execPath, [resolve(runner), "--out", out]);
    const records = recordsIn(out);
    expect(records).not.toEqual([]);
    expect(records.flatMap((record) => errorsOf(trial, record))).toEqual([]);
  });

  test("accepts the AI SDK's steps", () =>
    expect(errorsOf(trial, { task_id: "a", steps: [{ content: [], finishReason: "stop" }] })).toEqual([]));

  test.each([{ success: true }, { task_id: "a", success: [] }, { task_id: "a", steps: [{ type: "tool_call" }] }])(
    "refuses %j",
    (record) => expect(errorsOf(trial, record)).not.toEqual([]),
  );
});
