// Takes prompt 3.1.0 through every stage, and then two that pass their evals too: 3.2.0 breaks a rule and is rolled
// back midway, and 3.4.0 fails quietly and is held.
// usage: node demo.mjs [<path of the CLI>]
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const cli = process.argv[2] ?? fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
process.chdir(fileURLToPath(new URL(".", import.meta.url)));
const node = (...args) => execFileSync(process.execPath, args);
const STAGES = ["shadow", "draft", "limited", "full"];

function rollOut(prompt, inService) {
  const file = (name) => `results/${prompt}/${name}`;
  node("run.mjs", "--prompt", prompt, "--out", file("evals.jsonl"));
  node("run.mjs", "--prompt", inService, "--out", file("baseline.jsonl"));
  node(cli, "check", file("evals.jsonl"), "--baseline", file("baseline.jsonl"), "--json", file("release.json"));
  node("run.mjs", "--prompt", inService, "--stage", "full", "--count", "1500", "--out", file("control.jsonl"));
  writeFileSync(file("drill.jsonl"), node("drill.mjs", prompt));

  for (const [index, stage] of STAGES.entries()) {
    const args = ["--release", file("release.json"), "--drill", file("drill.jsonl"), "--cases", file("cases.jsonl")];
    const before = STAGES[index - 1];
    if (before) {
      node("run.mjs", "--prompt", prompt, "--stage", before, "--out", file(`${before}.jsonl`));
      args.push(file(`${before}.jsonl`), "--control", file("control.jsonl"));
    }
    console.log(`\n== Prompt ${prompt} asks for ${stage}\n`);
    if (spawnSync(process.execPath, [cli, "promote", "--stage", stage, ...args], { stdio: "inherit" }).status) return;
  }
}

rollOut("3.1.0", "3.0.0");
rollOut("3.2.0", "3.1.0");
rollOut("3.4.0", "3.1.0");
