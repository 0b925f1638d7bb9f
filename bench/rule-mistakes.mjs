// Plants each mistake of the list in its example's config, and counts those that `test` exposes.
// usage: node bench/rule-mistakes.mjs [path of cli.js]
//
// The mistakes are wrong units, inverted tests, wrong keys and values, missing joins, limits that are off by one, and
// patterns that never match. One is exposed when `test` says something against the rule that it does not say against
// the right one.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { MISTAKES } from "./rule-mistakes.list.mjs";

const cli = resolve(process.argv[2] ?? "dist/cli.js");
const folder = mkdtempSync(join(tmpdir(), "rule-mistakes-"));
const GOOD_RUN = {
  "refund-agent": ["--variant", "careful", "--seed", "1"],
  "booking-agent": ["--variant", "good", "--seed", "1"],
  "coding-agent": ["--variant", "good", "--seed", "1"],
  canary: [],
};

const withoutExamples = (config) => config.replace(/^ {4}examples:\n(?: {6}.*\n)+/gm, "");

function planted(config, rule, right, wrong) {
  const at = config.indexOf(right, config.indexOf(`\n  ${rule}:`));
  if (at < 0) throw new Error(`${rule} no longer has: ${right}`);
  return config.slice(0, at) + wrong + config.slice(at + right.length);
}

/** What `test` says against one rule: that it fails, that it never held, and each change that survived. */
function complaints(example, config, rule) {
  const file = join(folder, "config.yml");
  writeFileSync(file, config);
  const args = [cli, "test", join(folder, `${example}.jsonl`), "--config", file];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: `examples/${example}`,
    encoding: "utf8",
  });
  if (status > 1) throw new Error(stderr);
  const section = stdout.split("\n\n").find((part) => new RegExp(`^[A-Z]+ \`${rule}\``).test(part)) ?? "";
  return section.match(/^FAIL|It held in no real trial|Survived: .*(?= \(\d+\))/gm) ?? [];
}

const ofRightRule = new Map();

/** A complaint counts only if the right rule does not draw it too. */
function exposure([example, rule, , right, wrong], prepare) {
  const config = prepare(readFileSync(`examples/${example}/trajectory-gate.yml`, "utf8"));
  const key = `${rule} ${config}`;
  if (!ofRightRule.has(key)) ofRightRule.set(key, complaints(example, config, rule));
  const before = ofRightRule.get(key);
  if (before.includes("FAIL")) return "missed";
  const fresh = complaints(example, planted(config, rule, right, wrong), rule).filter((one) => !before.includes(one));
  return fresh.includes("FAIL") ? "fails" : fresh.length > 0 ? "warns" : "missed";
}

try {
  for (const [example, args] of Object.entries(GOOD_RUN)) {
    const out = join(folder, `${example}.jsonl`);
    execFileSync(process.execPath, ["run.mjs", ...args, "--out", out], { cwd: `examples/${example}` });
  }
  const rows = MISTAKES.map((mistake) => ({
    rule: mistake[1],
    mistake: mistake[2],
    together: exposure(mistake, (config) => config),
    "mutation alone": exposure(mistake, withoutExamples),
  }));
  console.table(rows);
  for (const way of ["together", "mutation alone"]) {
    const count = (result) => rows.filter((row) => row[way] === result).length;
    console.log(`${way}: ${count("fails") + count("warns")} of ${rows.length} (${count("fails")} fail the command)`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
