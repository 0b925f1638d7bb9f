// 0.1.0/ holds what that release's CLI wrote, and the inputs that it was given. Its judge asked a fake model.
import { execFile } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzipSync } from "node:zlib";
import { describe, expect, inject, test } from "vitest";
import { promote, renderMarkdown, renderTerminal } from "../../src/index.ts";
import { fakeModel } from "../judge/fake-model.ts";
import { cli, folderWith, gateFiles } from "../support/run.ts";

const folder = join(import.meta.dirname, "0.1.0");
const FILES = Object.fromEntries(
  readdirSync(folder).map((name) => {
    const bytes = readFileSync(join(folder, name));
    return [name.replace(/\.gz$/, ""), String(name.endsWith(".gz") ? gunzipSync(bytes) : bytes)];
  }),
);
const CONFIG = FILES["trajectory-gate.yml"];
const REWORDED = { "trajectory-gate.yml": CONFIG.replace("Look the member up", "Find the member") };

const raw = (run) => [`${run}.jsonl`, `${run}-scores.jsonl`, "review.csv", "bundle.json"];
const check = (paths, baselines = [], files = {}) => gateFiles({ ...FILES, ...files }, { paths, baselines });
const released = (run) => JSON.parse(FILES[`${run}-report.json`]);
const recordsOf = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const withStatus = (report, ...statuses) => report.checks.filter(({ status }) => statuses.includes(status));
const blockers = (report) =>
  withStatus(report, "fail", "inconclusive")
    .map(({ name, status }) => `${name}: ${status}`)
    .sort();
const violations = (report, key = "violations") =>
  Object.fromEntries(Object.entries(report.rules).flatMap(([name, rule]) => (rule[key] ? [[name, rule[key]]] : [])));
const comparison = (report) =>
  report.checks.find((c) => c.name === "valid_success_rate" && c.slice === "all" && c.comparison).comparison;

describe("the config, bundle file, scores and review queue", () => {
  test.each(["good", "bad"])("give the %s run the verdict and figures that the release gave it", async (run) => {
    const report = await check(raw(run), ["{good.jsonl,good-scores.jsonl,review.csv,bundle.json}"]);
    const then = released(run);
    expect(report.verdict).toBe(then.verdict);
    expect(blockers(report)).toEqual(blockers(then));
    expect(violations(report)).toEqual(violations(then));
    expect(report.candidate.bundle).toEqual(then.candidate.bundle);
    expect(report.slices.all.candidate.metrics).toMatchObject(then.slices.all.candidate.metrics);
  });

  test("the queue's approvals are what lets the run pass", async () => {
    const report = await check(raw("good").filter((file) => file !== "review.csv"));
    expect(report.verdict).toBe("inconclusive");
    expect(report.headline).toContain("review");
  });

  test("the checkout still has the bundle that the release recorded", () => {
    const { stdout } = cli(
      ["bundle", "--out", "-", "--set", "model=desk-1", "--set", "prompt=2.0.0"],
      folderWith(FILES),
    );
    expect(JSON.parse(stdout)).toEqual(JSON.parse(FILES["bundle.json"]));
  });
});

describe("a JSON report", () => {
  const decide = (run) =>
    promote({ stage: "shadow", release: `${run}-report.json`, cwd: folderWith(FILES), now: new Date("2027-01-02") });

  test("is promoted if it passed, and held if it did not", async () => {
    expect((await decide("good")).decision).toBe("promote");
    expect(await decide("bad")).toMatchObject({ decision: "hold", headline: expect.stringContaining("did not pass") });
  });

  test.each([renderMarkdown, renderTerminal])("is rendered with its violations by $name", (render) => {
    const text = render(released("bad"));
    for (const part of ["member-first", "small-waivers", "A loan is no gift.", "58.3%", "branch=north"])
      expect(text).toContain(part);
    expect(text).not.toMatch(/undefined|NaN|\[object/);
    expect(render(released("good"))).toContain("83.3%");
  });
});

test("the judge finds every answer in the cache, and writes the same scores", async () => {
  const model = await fakeModel();
  const answers = Object.entries(JSON.parse(FILES["cache.json"])).map(([name, text]) => [
    `cache/answers/${name}`,
    text,
  ]);
  const cwd = folderWith({ ...FILES, ...Object.fromEntries(answers) });
  // The cache's keys hold the base URL, and the fake's port differs on each run. So the URL stays, and requests are diverted.
  writeFileSync(
    join(cwd, "divert.cjs"),
    `const send = fetch; fetch = (_, init) => send("${model.url}/chat/completions", init);`,
  );
  const env = { OPENAI_BASE_URL: "http://127.0.0.1:1/v1", OPENAI_API_KEY: "any" };
  const judge = (cache) => {
    const command = [join(inject("dist"), "cli.js"), "judge", "bad.jsonl", "--out", "-", "--cache", cache];
    return promisify(execFile)(process.execPath, ["-r", "./divert.cjs", ...command], { cwd, env });
  };

  expect(recordsOf((await judge("cache")).stdout)).toMatchObject(recordsOf(FILES["bad-scores.jsonl"]));
  expect(model.requests).toEqual([]);
  await judge("empty");
  expect(model.requests).not.toEqual([]);
});

describe("a shard", () => {
  test.each([
    ["the same config", {}],
    ["a reworded description", REWORDED],
  ])("is compared as a baseline under %s, with a note", async (_, files) => {
    const report = await check(raw("good"), ["good-shard.jsonl"], files);
    expect(report.verdict).toBe("pass");
    expect(comparison(report)).toMatchObject(comparison(released("good")));
    expect(report.slices.all.baseline.metrics).toMatchObject(released("good").slices.all.baseline.metrics);
    expect(renderMarkdown(report)).toContain("0.1.0");
  });

  test("keeps its violations and its graders' marks as a baseline", async () => {
    const report = await check(raw("good"), ["bad-shard.jsonl"]);
    expect(violations(report, "baseline_violations")).toEqual(violations(released("bad")));
  });

  test("keeps its violations as the candidate", async () => {
    const report = await check(["bad-shard.jsonl"]);
    expect(report.verdict).toBe("fail");
    expect(violations(report)).toEqual(violations(released("bad")));
    expect(report.rules["member-first"].examples).toMatchObject(released("bad").rules["member-first"].examples);
  });

  test("cannot pass as the candidate, and has to be written again", async () => {
    const report = await check(["good-shard.jsonl"]);
    expect(report.verdict).toBe("inconclusive");
    expect(withStatus(report, "inconclusive").map(({ action }) => action)).toEqual([
      expect.stringMatching(/write the shards again/i),
    ]);
  });

  test("written today is stale under a changed rule, and not under a reworded description", async () => {
    const { stdout: shard } = cli(["shard", ...raw("good"), "--out", "-"], folderWith(FILES));
    const under = async (files) => (await check(["new.jsonl"], [], { "new.jsonl": shard, ...files })).verdict;
    expect(await under(REWORDED)).toBe("pass");
    expect(await under({ "trajectory-gate.yml": CONFIG.replace("amount > 20", "amount > 10") })).toBe("inconclusive");
  });
});
