import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cli, folderWith } from "../support/run.ts";

function folderOf(example) {
  return fileURLToPath(new URL(`../../examples/${example}`, import.meta.url));
}

/** Runs an example's agent, and gives the path of its results. */
export function runAgent(example, variant, seed = 1) {
  const out = join(folderWith(), "results.jsonl");
  const args = ["run.mjs", "--variant", variant, "--seed", String(seed), "--out", out];
  execFileSync(process.execPath, args, { cwd: folderOf(example) });
  return out;
}

/** Runs the built `check` in an example's folder. `broken` counts the trials that broke each rule. */
export function check(example, ...args) {
  const out = folderWith();
  const [json, lines] = [join(out, "report.json"), join(out, "trials.jsonl")];
  const { code, stderr } = cli(["check", ...args, "--json", json, "--trials", lines], folderOf(example));
  if (code === 3) throw new Error(stderr);
  const report = JSON.parse(readFileSync(json, "utf8"));
  const trials = readFileSync(lines, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const broken = Object.entries<any>(report.rules).filter(([, rule]) => rule.violations > 0);
  return {
    code,
    report,
    trials,
    broken: Object.fromEntries(broken.map(([name, rule]) => [name, rule.violations])),
    named: (status) => report.checks.filter((one) => one.status === status).map((one) => one.name),
    metric: (name, side = "candidate") => report.slices.all[side].metrics[name].value,
  };
}

export function rulesBrokenBy(trial) {
  return [...new Set<string>(trial.findings.map((finding) => finding.rule))].sort();
}
