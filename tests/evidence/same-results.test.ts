import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { localConfig } from "../../src/config/load.ts";
import { Evidence, localInput } from "../../src/evidence/evidence.ts";
import { gradeShard } from "../../src/grade/shards/write.ts";
import { evaluate } from "../../src/index.ts";
import { localProject } from "../../src/io/project.ts";
import { approve, CONFIG, lookUp, refund, script, timeOut } from "../formats/script.ts";
import { messagesOf, WRITERS } from "../formats/writers.ts";
import { folderWith } from "../support/run.ts";

// However the same trials arrive, they give the same report.

const config = {
  ...CONFIG,
  rules: { ...CONFIG.rules, careful: { kind: "forbid", when: "has(tags.risk)", steps: { tool: "refund" } } },
  slices: { risky: { where: "has(tags.risk)" } },
};
const turns = fc.array(fc.constantFrom(lookUp, approve, refund, timeOut), { minLength: 1, maxLength: 2 });
const scripts = fc
  .array(turns, { minLength: 1, maxLength: 4 })
  .map((all) => script(...all.map((turn) => turn.map((make) => make()))));
const seeded = { seed: 13, numRuns: 4 };
const RISKY = { "risk.jsonl": [{ task_id: "task", tags: { risk: "high" } }] };

async function resultOf(cwd, paths, more = {}) {
  const trials = [];
  const { verdict, checks, slices, rules, candidate } = await evaluate({
    cwd,
    paths,
    config,
    onTrial: (trial) => trials.push(trial),
    ...more,
  });
  const examples = Object.values(rules).map((rule) =>
    rule.examples.map((example) => ({ ...example, source: undefined })),
  );
  return {
    verdict,
    trials,
    slices,
    examples,
    digest: candidate.digest,
    checks: checks.map(({ name, status }) => `${name} ${status}`),
  };
}

async function shard(cwd, paths, out) {
  const evidence = new Evidence(localInput(paths), cwd);
  const { lines } = await gradeShard(evidence, await localConfig(localProject(cwd), config), {});
  mkdirSync(join(cwd, "grades"), { recursive: true });
  writeFileSync(join(cwd, "grades", out), [...lines].join(""));
  evidence.close();
}

describe.each(Object.entries(WRITERS))("%s, with an overlay", (_, write) => {
  const holds = (same) =>
    fc.assert(
      fc.asyncProperty(scripts, async (given) => {
        const names = Object.keys({ ...(await write(given)), ...RISKY });
        const cwd = folderWith({ ...(await write(given)), ...RISKY });
        const expected = await resultOf(cwd, names);
        expect(expected.slices.risky.candidate.trials).toBe(1);
        expect(await same(cwd, names)).toEqual(expected);
      }),
      seeded,
    );

  test.skipIf(process.platform === "win32")("gives from pipes what it gives from files", () =>
    holds((cwd, names) => {
      for (const name of names) {
        mkdirSync(join(cwd, "pipes", name, ".."), { recursive: true });
        execFileSync("mkfifo", [join("pipes", name)], { cwd });
        execFile("sh", ["-c", 'cat "$0" > "pipes/$0"', name], { cwd });
      }
      return resultOf(
        cwd,
        names.map((name) => `pipes/${name}`),
      );
    }),
  );

  test("gives compressed what it gives plain", () =>
    holds((cwd, names) => {
      for (const name of names) writeFileSync(join(cwd, name), gzipSync(readFileSync(join(cwd, name))));
      return resultOf(cwd, names);
    }));

  test("gives from its shard what it gives raw", () =>
    holds(async (cwd, names) => {
      await shard(cwd, names, "1.jsonl");
      return resultOf(cwd, ["grades"]);
    }));

  test("is shown in the HTML report as it was graded", async () => {
    const cwd = folderWith({ ...(await write(script(lookUp(), refund()))), ...RISKY });
    let html = "";
    await resultOf(cwd, ["."], { onHtml: (page) => (html = page) });
    expect(html).toContain("get_order");
  });
});

const FIELDS = {
  success: fc.boolean(),
  tags: fc.constant({ risk: "high" }),
  scores: fc.record({ tone: fc.integer({ min: 0, max: 5 }) }),
  cost_usd: fc.integer({ min: 1, max: 9 }),
  duration_ms: fc.integer({ min: 1, max: 900 }),
  tokens: fc.integer({ min: 1, max: 900 }),
  started_at: fc.constant("2027-01-01T10:00:00Z"),
  task_version: fc.constantFrom("1", "2"),
  fault: fc.constant("rate_limit"),
  bundle: fc.constant({ model: "m" }),
  review: fc.constantFrom("approved", "rejected"),
};

test("a field gives the same report inline as in an overlay, wherever that stands", async () => {
  const trial = fc.tuple(scripts, fc.record(FIELDS), fc.subarray(Object.keys(FIELDS)), fc.boolean());
  const property = fc.asyncProperty(
    fc.array(trial, { minLength: 1, maxLength: 5 }),
    fc.constantFrom("a.jsonl", "z.jsonl"),
    async (trials, file) => {
      const [whole, lean, overlays] = [[], [], []];
      for (const [at, [given, fields, moved, byTrace]] of trials.entries()) {
        const record = { task_id: `t${at >> 1}`, trial: at % 2, trace_id: `trace-${at}`, messages: messagesOf(given) };
        const pick = (isMoved) =>
          Object.fromEntries(Object.entries(fields).filter(([name]) => moved.includes(name) === isMoved));
        whole.push({ ...record, ...fields });
        lean.push({ ...record, ...pick(false) });
        overlays.push({
          ...(byTrace ? { trace_id: record.trace_id, tags: {} } : { task_id: record.task_id, trial: record.trial }),
          ...pick(true),
        });
      }
      const [inline, apart] = [folderWith({ "r.jsonl": whole }), folderWith({ "r.jsonl": lean, [file]: overlays })];
      expect(await resultOf(apart, ["."])).toEqual(await resultOf(inline, ["."]));
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 40 });
});

test("traces in which only another shard shows that calls are traced give the verdict of the raw files", async () => {
  const span = (trace, id, attributes, more = {}) => ({
    trace_id: trace,
    span_id: id,
    name: id,
    start_time: "2027-01-02T10:00:00Z",
    end_time: "2027-01-02T10:00:01Z",
    attributes,
    ...more,
  });
  const run = (task) => [
    span(task, "root", { task_id: task, success: true, "gen_ai.operation.name": "invoke_agent" }),
    span(task, "chat", { "gen_ai.operation.name": "chat" }, { parent_span_id: "root" }),
  ];
  const lookup = span("b", "call", { "gen_ai.tool.name": "get_order" }, { parent_span_id: "root" });
  const cwd = folderWith({ "a.jsonl": run("a"), "b.jsonl": [...run("b"), lookup] });
  for (const name of ["a.jsonl", "b.jsonl"]) await shard(cwd, [name], name);
  const undecided = ({ trials }) => trials[0].findings.map(({ rule }) => rule);
  const raw = await resultOf(cwd, ["a.jsonl", "b.jsonl"]);
  expect(undecided(raw)).not.toContain("approved");
  expect(await resultOf(cwd, ["grades"])).toEqual(raw);
  expect(undecided(await resultOf(cwd, ["grades/a.jsonl"]))).toContain("approved");
});
