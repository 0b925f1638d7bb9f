// Runs the careful agent as the baseline and another variant as the candidate, and gates the two.
// usage: node demo.mjs [careful|reckless]
import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const variant = process.argv[2] ?? "careful";
const cli = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const options = { cwd: fileURLToPath(new URL(".", import.meta.url)), stdio: "inherit" };

execFileSync(process.execPath, ["run.mjs", "--seed", "1", "--out", "results/main.jsonl"], options);
execFileSync(process.execPath, ["run.mjs", "--seed", "2", "--variant", variant, "--out", "results/pr.jsonl"], options);
const gate = spawnSync(
  process.execPath,
  [cli, "check", "results/pr.jsonl", "--baseline", "results/main.jsonl"],
  options,
);
process.exitCode = gate.status ?? 3;
