import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { evaluate } from "../../src/index.ts";
import { jsonl } from "./trials.ts";

/** A folder that lasts for one test. A list of records is written as JSON Lines. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "trajectory-gate-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), Array.isArray(content) ? jsonl(content) : content);
  }
  return folder;
}

/** Runs the built CLI. */
export function cli(args, cwd = process.cwd()) {
  const run = spawnSync(process.execPath, [join(inject("dist"), "cli.js"), ...args], {
    cwd,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return { code: run.status, stdout: run.stdout, stderr: run.stderr };
}

/** Gates files through the library. The report comes with `trials`, and `check(name, slice)`, the worst of that name. */
export async function gateFiles(files, options = {}) {
  const trials = [];
  const report = await evaluate({
    paths: ["."],
    cwd: folderWith(files),
    now: new Date("2027-01-02"),
    onTrial: (t) => trials.push(t),
    ...options,
  });
  const check = (name, slice) =>
    report.checks.find((c) => c.name === name && (slice === undefined || c.slice === slice));
  return { ...report, trials, check };
}

/** Gates records under a config in YAML, against baseline runs given as records. */
export function gate(records, config = "", { baselines = [], files = {}, ...options } = {}) {
  const runs = Object.fromEntries(baselines.map((run, index) => [`base-${index}/results.jsonl`, run]));
  return gateFiles(
    { "pr/results.jsonl": records, "trajectory-gate.yml": config, ...runs, ...files },
    { paths: ["pr"], baselines: baselines.map((_, index) => `base-${index}`), ...options },
  );
}

/** The result for a single record. */
export async function grade(record, config) {
  const report = await gate([record], config);
  if (report.trials.length !== 1) throw new Error(report.headline);
  return report.trials[0];
}
