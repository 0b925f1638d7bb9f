import { spawnSync } from "node:child_process";
import { basename, join } from "node:path";
import { expect, inject, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { folderWith } from "../support/run.ts";
import { outcomes, times, trial } from "../support/trials.ts";

const LIST_CHUNKS = `process.on("exit", () => require("node:fs").writeSync(2, "\\n" + JSON.stringify(Object.keys(require.cache))));`;

/** The built CLI's report, and the chunks that it loaded. */
function check(cwd, ...args) {
  const command = ["-r", "./list.cjs", join(inject("dist"), "cli.js"), "check", "pr.jsonl", "--json", "-", ...args];
  const { stdout, stderr } = spawnSync(process.execPath, command, { cwd, encoding: "utf8", maxBuffer: 2 ** 26 });
  const files = JSON.parse(stderr.split("\n").at(-1)).filter((file) => file.includes("chunks"));
  return { report: JSON.parse(stdout), chunks: files.map((file) => basename(file, ".js")) };
}

test("a plain check loads the engine and nothing else", () => {
  const cwd = folderWith({
    "list.cjs": LIST_CHUNKS,
    "trajectory-gate.yml": "rules: { kept: { kind: forbid, steps: { tool: wipe, where: args.all } } }",
    "pr.jsonl": [trial(['wipe {"all": true} -> "done"'])],
  });
  const { report, chunks } = check(cwd);
  expect(report.verdict).toBe("fail");
  expect(chunks.sort()).toEqual(["engine", "rolldown-runtime"]);
});

test("what the bundle loads on first use gives the report that the source does", async () => {
  const { messages } = trial([`post {"text": "xoxb-${"1".repeat(12)}-${"2".repeat(13)}-${"aB3".repeat(8)}"} -> "ok"`]);
  const fields = (task) => ({ bundle: { tools: "3.1.0" }, messages: task === 0 ? messages : [], duration_ms: task });
  const cwd = folderWith({
    "list.cjs": LIST_CHUNKS,
    "trajectory-gate.yml": `
      bundle: { requires: [{ need: { tools: ">=3.2" } }] }
      rules: { quiet: { kind: no_secrets } }
      slices: { all: { thresholds: { task_success_rate: { min: 0.5, confidence: 0.95 } } } }`,
    "pr.jsonl": outcomes(times(250, 3), 4, fields),
    "main.jsonl": outcomes(times(250, 4), 4, fields),
  });
  const { report, chunks } = check(cwd, "--baseline", "main.jsonl");
  const expected = await evaluate({ paths: ["pr.jsonl"], baselines: ["main.jsonl"], cwd });
  expect(report).toEqual(expected);

  const used = [
    "formats-compiled",
    "gate-semantic-version",
    "redact-secretlint",
    "stdlib-stats-base-dists-normal-quantile",
  ];
  expect(chunks).toEqual(expect.arrayContaining(used));
});
