// Gives main a history of ten full runs, and then gates a change on only the trials that its verdict needs.
// usage: node saving.mjs [careful|reckless] [seed]
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const [variant = "careful", seed = "11"] = process.argv.slice(2);
const cli = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
process.chdir(fileURLToPath(new URL(".", import.meta.url)));
const folder = "results/saving";
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

const config = `${folder}/trajectory-gate.yml`;
writeFileSync(config, `${readFileSync("trajectory-gate.yml", "utf8")}\nstatistics:\n  adaptive: true\n`);

const baselines = ["10", "9", "8", "7", "6", "5", "4", "3", "2", "1"].flatMap((run) => {
  execFileSync(process.execPath, ["run.mjs", "--seed", run, "--out", `${folder}/main-${run}.jsonl`]);
  return ["--baseline", `${folder}/main-${run}.jsonl`];
});
const harness = [process.execPath, "run.mjs", "--variant", variant, "--seed", seed];
const gate = spawnSync(
  process.execPath,
  [cli, "run", "--out", `${folder}/pr`, "--config", config, ...baselines, "--", ...harness],
  { stdio: "inherit" },
);
process.exitCode = gate.status ?? 3;
