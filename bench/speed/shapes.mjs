// Inputs that strain one part of the gate each. `make(size, setting)` writes one, and gives its command and bytes.
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { approve, call, CONFIG, refund, script } from "../../tests/formats/script.ts";
import { evalEntries, FORMATS } from "../../tests/fuzz/many-trials.ts";
import { zip } from "../../tests/support/zip.ts";
import { check, cli, outcome } from "./commands.mjs";
import { configFile, folderOf, jsonLines, range } from "./files.mjs";
import { longTrial, ROUNDS } from "./long-trials.mjs";
import { REFUND_CONFIG, refunds } from "./refunds.mjs";
import { SMALL_CONFIG, smallTrials } from "./small-trials.mjs";

const EXAMPLES = join(import.meta.dirname, "../../examples");
const RESULTS = "results/results.jsonl";

const NOTE = JSON.stringify({ note: "In transit. ".repeat(20) });
const { modest: _, ...SCRIPT_RULES } = CONFIG.rules;
/** What each format's writer records, and a config that it passes. */
export const SCRIPT = script(
  ...range(4, (page) => call("get_order", { order: "A1", page }, NOTE)),
  approve(),
  refund(),
);
export const SCRIPT_CONFIG = { ...CONFIG, rules: SCRIPT_RULES };

function checking({ dist, root }, config, files, expected) {
  const { cwd, bytes } = folderOf(root, { ...configFile(config), ...files });
  return { ...check(dist, cwd, expected()), bytes };
}

function onRefunds(setting, trials, { config = REFUND_CONFIG, ...options } = {}) {
  const { records, expected } = refunds(trials, setting.seed, options);
  return checking(setting, config, { [RESULTS]: jsonLines(records) }, expected);
}

function onSmallTrials(setting, trials, { config = SMALL_CONFIG, ...options } = {}) {
  const { take, expected } = smallTrials(setting.seed, options);
  return checking(setting, config, { [RESULTS]: jsonLines(take(trials)) }, expected);
}

function tinyFiles(size, setting) {
  const { take, expected } = smallTrials(setting.seed);
  const files = range(size, (index) => [`results/${index % 50}/${index}.json`, jsonLines(take(1))]);
  return checking(setting, SMALL_CONFIG, Object.fromEntries(files), expected);
}

function hugeTrials(kilobytes, setting) {
  const log = range(
    kilobytes * 20,
    (line) => `${String(line).padStart(9)} compiled "src/module.ts" in 12 ms, fine`,
  ).join("\n");
  const steps = [{ type: "tool_call", tool: "look", args: {}, result: { open: true, log } }];
  const records = range(4, (trial) => ({ task_id: "build", trial, success: true, steps }));
  return checking(setting, SMALL_CONFIG, { [RESULTS]: jsonLines(records) }, () => outcome(records.length));
}

function manyRules(size, setting) {
  const rule = (index) => ({ kind: "forbid", steps: { tool: "refund", where: `args.cents == ${-index}` } });
  const rules = {
    ...REFUND_CONFIG.rules,
    ...Object.fromEntries(range(size, (index) => [`rule-${index}`, rule(index)])),
  };
  return onRefunds(setting, setting.scaled(1000), { config: { ...REFUND_CONFIG, rules } });
}

function manyFilters(size, setting) {
  const slices = range(size, (index) => [`slice-${index}`, { where: `tags.group == "g${index}"` }]);
  const config = { ...SMALL_CONFIG, slices: Object.fromEntries(slices) };
  return onSmallTrials(setting, Math.max(4 * size, setting.scaled(4000)), { config, groups: size });
}

function withBaseline(size, setting) {
  const command = onSmallTrials(setting, size);
  const baseline = jsonLines(smallTrials(setting.seed + 1).take(size));
  const { cwd, bytes } = folderOf(setting.root, { [RESULTS]: baseline });
  // Whether two seeds' runs differ is chance, so the verdict is not known beforehand.
  const observe = (stdout) => [command.observe(stdout).violations, JSON.parse(stdout).baselines[0].trials];
  return {
    ...command,
    args: [...command.args, "--baseline", cwd],
    bytes: command.bytes + bytes,
    observe,
    expected: [command.expected.violations, size],
  };
}

function underExample(example, size, { dist, root }) {
  const trial = longTrial(example, size);
  const { cwd, bytes } = folderOf(root, { "long.jsonl": jsonLines([trial]) });
  // The graders' example is laid over the refund agent's.
  for (const layer of ["refund-agent", example]) cpSync(join(EXAMPLES, layer), cwd, { recursive: true });
  const observe = (stdout) => {
    const { verdict, measures } = JSON.parse(stdout);
    return { verdict, calls: measures.tool_calls };
  };
  // No model has scored the trial, which leaves a graded rule open.
  const verdict = example === "graders" ? "inconclusive" : "pass";
  const expected = { verdict, calls: trial.steps.filter((step) => step.tool).length };
  return { args: cli(dist, "check", "long.jsonl", "--trials", "-"), cwd, bytes, observe, expected };
}

async function inFormat(write, size, setting) {
  const files = await write(
    SCRIPT,
    range(size, (index) => `t${index}`),
  );
  const placed = Object.fromEntries(Object.entries(files).map(([name, content]) => [`results/${name}`, content]));
  return checking(setting, SCRIPT_CONFIG, placed, () => outcome(size));
}

/** Another command on the refund workload, whose output must hold `text`. */
function printing(setting, size, text, ...args) {
  const observe = (stdout, code) => [code, stdout.includes(text)];
  return { ...onRefunds(setting, size), args: cli(setting.dist, ...args), observe, expected: [0, true] };
}

function promotion(size, { dist, root, seed }) {
  const stages = {
    shadow: { authority: ["read", "write"] },
    full: { authority: ["read", "write"], live: { min_trials: 1 } },
  };
  const run = (length, prompt) =>
    jsonLines(
      Array.from(smallTrials(seed, { faulty: 0 }).take(length), (trial) => ({
        ...trial,
        bundle: { model: "m", prompt },
      })),
    );
  const files = { [RESULTS]: run(200, "2.0.0"), "live.jsonl": run(size, "2.0.0"), "control.jsonl": run(size, "1.0.0") };
  const { cwd, bytes } = folderOf(root, { ...configFile({ ...SMALL_CONFIG, stages }), ...files });
  execFileSync(process.execPath, cli(dist, "check", "results", "--json", "release.json"), { cwd });
  const args = [
    "--stage",
    "full",
    "--release",
    "release.json",
    "live.jsonl",
    "--control",
    "control.jsonl",
    "--json",
    "-",
  ];
  const observe = (stdout) => {
    const { decision, candidate } = JSON.parse(stdout);
    // A small run is held for more traffic, and a large one promoted.
    return { rolledBack: decision === "rollback", trials: candidate.trials };
  };
  return { args: cli(dist, "promote", ...args), cwd, bytes, observe, expected: { rolledBack: false, trials: size } };
}

const shape = (name, size, make) => ({ name, size, make });
const formats = { ...FORMATS, "Inspect .eval": async (...given) => ({ "r.eval": await zip(evalEntries(...given)) }) };

export const SHAPES = [
  shape("Tiny files", 500, tinyFiles),
  shape("Kilobytes in each of 4 huge trials", 2500, hugeTrials),
  ...Object.keys(ROUNDS).map((example) =>
    shape(`Steps in one trial, ${example}`, 1000, (size, setting) => underExample(example, size, setting)),
  ),
  shape("Slices from `group_by`, 20 trials each", 60, (size, setting) =>
    onSmallTrials(setting, 20 * size, { groups: size }),
  ),
  shape("Slices from `where`", 20, manyFilters),
  shape("Rules", 50, manyRules),
  shape("Trials, all violating", 200, (size, setting) => onRefunds(setting, size, { faulty: 1 })),
  shape("Small trials, with a baseline", 1000, withBaseline),
  ...Object.entries(formats).map(([name, write]) =>
    shape(`Trials in the format ${name}`, 100, (size, setting) => inFormat(write, size, setting)),
  ),
  shape("Trials, `explain`", 300, (size, setting) =>
    printing(setting, size, "notify_customer", "explain", "results", "--task", `refund-${(size - 1) >> 2}`),
  ),
  shape("Trials, `init`", 300, (size, setting) =>
    printing(setting, size, "notify_customer", "init", "results", "--out", "-"),
  ),
  shape("Live trials, `promote`", 1000, promotion),
];
