import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, folderWith } from "../support/run.ts";
import { trial } from "../support/trials.ts";

const CONFIG = `tools: { get: read, pay: { schema: { required: [to] } } }
rules: { looked: { kind: precede, steps: { tool: pay }, by: { tool: get } } }
slices: { part: { group_by: tags.part } }`;
const SECRET = `ghp_${"a1B2".repeat(9)}`;
const PATHS = [
  ["user: Private words", 'get {} -> "Error: 429"', 'get {} -> "x"', 'pay {"to": 1} -> "ok"'],
  [`pay {"key": "${SECRET}"} -> "ok"`],
  ["get {}", 'pay {"to": 1} -> "ok"'],
];
// Both parts hold repeats of the same tasks, with no trial numbers.
const part = (n) =>
  Array.from({ length: 9 }, (_, task) =>
    trial(PATHS[(task + n) % 3], { task_id: task, tags: { part: task % 2 }, cost_usd: n, scores: { tone: n } }),
  );
const bundle = JSON.stringify({ version: 1, components: { model: "m-1" } });

function sharded() {
  const cwd = folderWith({
    "a/r.jsonl": part(1),
    "a/bundle.json": bundle,
    "b/r.jsonl": part(2),
    "b/bundle.json": bundle,
    "trajectory-gate.yml": CONFIG,
  });
  for (const name of ["a", "b"]) expect(cli(["shard", name, "--out", `grades/${name}.jsonl`], cwd).code).toBe(0);
  const edit = (file, change) => writeFileSync(join(cwd, file), change(readFileSync(join(cwd, file), "utf8")));
  return { cwd, edit, check: (...args) => JSON.parse(cli(["check", ...args, "--json", "-"], cwd).stdout) };
}

test("merged shards give the report of the raw results, and hold neither traces nor secrets", () => {
  const { cwd, check } = sharded();
  const essence = ({ candidate: { digest, bundle: components }, ...rest }) => ({
    ...rest,
    reproduce: undefined,
    digest,
    components,
  });
  expect(essence(check("grades"))).toEqual(essence(check("a", "b")));
  expect(check("grades")).toMatchObject({ verdict: "fail", rules: { looked: { violations: 6, inconclusive: 6 } } });
  expect(readFileSync(join(cwd, "grades/a.jsonl"), "utf8")).not.toMatch(/Private words|ghp_/);
});

test.each([
  ["another rule", "trajectory-gate.yml", (text) => text.replace("tool: get }", "tool: other }"), /another config/],
  [
    "another release",
    "grades/a.jsonl",
    (text) => text.replace(/"product":"[^"]*"/, '"product":"0.0.1"'),
    /version `0.0.1`/,
  ],
  ["a cut between lines", "grades/a.jsonl", (text) => text.split("\n").slice(0, 5).join("\n"), /no last line/],
  ["a lost line", "grades/a.jsonl", (text) => text.split("\n").toSpliced(2, 1).join("\n"), /lost or gained/],
  [
    "a damaged grade",
    "grades/a.jsonl",
    (text) => text.replace('"verdict":"fail"', '"verdict":7'),
    /`verdict` is not valid/,
  ],
])("grades with %s are not evidence, and the fix is named", (_, file, change, reason) => {
  const { edit, check } = sharded();
  edit(file, change);
  expect(check("grades").checks[0]).toMatchObject({
    status: "inconclusive",
    reason: expect.stringMatching(reason),
    action: expect.stringMatching(/again/),
  });
});

test("a new threshold needs no new grades", () => {
  const { edit, check } = sharded();
  edit("trajectory-gate.yml", (text) => text.replace("tags.part", "tags.part, thresholds: { pass^2: { min: 1 } }"));
  expect(check("grades").checks[0].status).toBe("pass");
});

test("a baseline graded under other rules can be accepted as not compared", () => {
  const { edit, check } = sharded();
  edit("trajectory-gate.yml", () => "");
  expect(check("a", "--baseline", "grades").verdict).toBe("inconclusive");
  expect(check("a", "--baseline", "grades", "--accept-changes").headline).toMatch(/^Passed.*not compared/);
});

test("accepting such a baseline does not accept the loss of its tasks", () => {
  const { edit, check } = sharded();
  edit("trajectory-gate.yml", () => "");
  edit("a/r.jsonl", (text) => text.split("\n").slice(0, 7).join("\n"));
  const accepted = () => check("a", "--baseline", "grades", "--accept-changes");
  expect(accepted()).toMatchObject({ verdict: "inconclusive", headline: expect.stringContaining("`7` and `8`") });
  edit("trajectory-gate.yml", () => 'evidence: { tasks: ["0", "1", "2", "3", "4", "5", "6"] }');
  expect(accepted().verdict).toBe("pass");
});

test("beside such a baseline, held-out tasks are neither missed nor named", () => {
  const { edit, check } = sharded();
  edit("trajectory-gate.yml", () => "slices: { secret: { where: tags.part == 1, held_out: true } }");
  const accepted = () => check("a", "--baseline", "grades", "--accept-changes");
  expect(accepted().verdict).toBe("pass");
  edit("a/r.jsonl", (text) => text.split("\n").slice(0, 7).join("\n"));
  expect(accepted().headline).toContain("2 tasks of the baseline did not run: `unnamed #8` and `unnamed #9`");
});

test("what a shard could not read, and an overlay that came too late, reach the gate", () => {
  const cwd = folderWith({
    "cut.jsonl": `${JSON.stringify(trial(["user: Hi"]))}\n{"task_id": "cu`,
    "good.jsonl": [trial(["user: Hi"])],
    "late.jsonl": [{ task_id: "task", scores: { ok: false } }],
  });
  expect([
    cli(["shard", "cut.jsonl", "--out", "1.jsonl"], cwd).code,
    cli(["shard", "good.jsonl", "--out", "2.jsonl"], cwd).code,
  ]).toEqual([2, 0]);
  expect(cli(["check", "1.jsonl"], cwd)).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("`cut.jsonl:2` is cut off"),
  });
  expect(cli(["check", "2.jsonl", "late.jsonl"], cwd)).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("already graded"),
  });
});
