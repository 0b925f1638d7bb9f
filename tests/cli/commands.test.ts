import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { cli, folderWith } from "../support/run.ts";
import { jsonl, trial } from "../support/trials.ts";

const files = {
  "good.jsonl": [trial(['ls {} -> "ok"'])],
  "bad.jsonl": [trial(['rm {} -> "ok"'])],
  "unknown.jsonl": [trial(['ls {} -> "ok"'], { success: null })],
  "trajectory-gate.yml": "rules: { safe: { kind: forbid, steps: { tool: rm } } }",
  "typo.yml": "rulez: {}",
};

describe("check", () => {
  test.each([
    ["check good.jsonl", 0, /^Passed/],
    ["check bad.jsonl", 1, /^Blocked: 1 trial broke `safe`[^]*Next: /],
    ["check unknown.jsonl", 2, /^Inconclusive[^]*Next: /],
    ["check absent.jsonl", 2, /`absent.jsonl` does not exist/],
    ["check good.jsonl --config typo.yml", 3, /^typo.yml:1:1: unknown key "rulez"\. Did you mean "rules"\?\n$/],
    ["check good.jsonl --config absent.yml", 3, /no such config file/],
    ["check good.jsonl --basline x", 3, /Did you mean "--baseline"\?/],
    ["check good.jsonl --json - --trials -", 3, /Two outputs/],
    ["check", 3, /Name the results/],
    ["chek", 3, /Did you mean "check"\?/],
    ["check --help", 0, /--baseline <path>/],
  ])("%s exits %i", (command, code, output) => {
    const run = cli(command.split(" "), folderWith(files));
    expect(run.code).toBe(code);
    expect(code === 3 ? run.stderr : run.stdout).toMatch(output);
  });

  test("gives the library's report, and nothing else on standard output", async () => {
    const cwd = folderWith(files);
    const run = cli(
      [
        "check",
        "bad.jsonl",
        "--baseline",
        "good.jsonl",
        "--json",
        "-",
        "--trials",
        "out/trials.jsonl",
        "--markdown",
        "out/r.md",
      ],
      cwd,
    );
    expect(JSON.parse(run.stdout)).toStrictEqual(
      await evaluate({ paths: ["bad.jsonl"], baselines: ["good.jsonl"], cwd }),
    );
    expect(JSON.parse(readFileSync(join(cwd, "out/trials.jsonl"), "utf8"))).toMatchObject({
      verdict: "fail",
      findings: [{ rule: "safe", step: 0 }],
    });
    expect(readFileSync(join(cwd, "out/r.md"), "utf8")).toMatch(/^### .* Blocked/);
  });

  test("a large output on a pipe arrives whole", () => {
    const many = Array.from({ length: 3000 }, (_, n) => ({ task_id: n, success: true }));
    const run = cli(["check", "r.jsonl", "--trials", "-"], folderWith({ "r.jsonl": many }));
    expect(run.stdout.trim().split("\n")).toHaveLength(3000);
  });

  test("its own outputs, left among the results, change nothing", () => {
    const cwd = folderWith({ "results/r.jsonl": files["good.jsonl"] });
    const run = () =>
      JSON.parse(cli(["check", "results", "--trials", "results/trials.jsonl", "--json", "-"], cwd).stdout);
    expect(run().candidate.digest).toBe(run().candidate.digest);
  });

  test("never overwrites an input", () => {
    const cwd = folderWith(files);
    expect(cli(["check", "*.jsonl", "--trials", "good.jsonl"], cwd).code).toBe(3);
    expect(readFileSync(join(cwd, "good.jsonl"), "utf8")).toBe(jsonl(files["good.jsonl"]));
  });

  test("does not pass for want of a config that is named .yaml", () => {
    const cwd = folderWith({ "bad.jsonl": files["bad.jsonl"], "trajectory-gate.yaml": files["trajectory-gate.yml"] });
    expect(cli(["check", "bad.jsonl"], cwd)).toMatchObject({ code: 3, stderr: expect.stringContaining("Rename it") });
  });
});

describe("bundle, then check", () => {
  const project = () =>
    folderWith({
      "trajectory-gate.yml": "bundle: { components: { model: {}, prompt: { files: [prompts] } } }",
      "prompts/a.md": "one\ntwo\n",
      "results/r.jsonl": files["good.jsonl"],
    });
  const record = (cwd) => cli(["bundle", "--out", "results/bundle.json", "--set", "model=m=1"], cwd);

  test("ties the results to the files, whatever their line endings", () => {
    const cwd = project();
    expect(cli(["check", "results"], cwd).code).toBe(2);
    expect(record(cwd).code).toBe(0);
    expect(JSON.parse(readFileSync(join(cwd, "results/bundle.json"), "utf8"))).toEqual({
      version: 1,
      components: { model: { version: "m=1" }, prompt: { digest: expect.stringMatching(/^sha256:[0-9a-f]{64}$/) } },
    });
    writeFileSync(join(cwd, "prompts/a.md"), "one\r\ntwo\r\n");
    expect(cli(["check", "results"], cwd).code).toBe(0);
  });

  test.each([["prompts/a.md"], ["prompts/new.md"]])("results from before a change to %s are inconclusive", (file) => {
    const cwd = project();
    record(cwd);
    writeFileSync(join(cwd, file), "changed");
    expect(cli(["check", "results"], cwd)).toMatchObject({
      code: 2,
      stdout: expect.stringContaining("from another `prompt`"),
    });
  });

  test.each(["model=", "modle=m-1"])("--set %s is an error", (pair) => {
    expect(cli(["bundle", "--out", "-", "--set", pair], project()).code).toBe(3);
  });
});
