import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, inject, test } from "vitest";
import { approve, CONFIG, lookUp, refund, script, timeOut } from "../formats/script.ts";
import { WRITERS } from "../formats/writers.ts";
import { forAll } from "../fuzz/fuzz.ts";
import { folderWith } from "../support/run.ts";

// One run holds seeded trials in every format, and gives the same outputs on one thread as on several.

/** Workers must grade some trials of these, so their files are large enough for threads. The others' span a few batches. */
const THREADED = ["native JSON Lines", "tau-bench"];
const [LARGE, SMALL] = [24 * 2 ** 20, 2 * 2 ** 20];
/** A file of these holds one trial, or is a container, so each of a few trials gets a folder. */
const ONE_A_FILE = /\.eval|in a string|Langfuse|Claude Code|Codex|Harbor|JUnit/;
const [MANY, FEW] = [60, 4];
/** Where a JSON document keeps its trials. */
const LISTS = ["simulations", "samples", "data", "eval_case_results", "testCases"];

const FORMATS = Object.keys(WRITERS);
const json = JSON.stringify;

const CALLS = { lookUp, approve, refund, timeOut };
const turns = fc.array(fc.constantFrom(...Object.keys(CALLS)), { minLength: 1, maxLength: 2 });
const place = fc.integer({ min: MANY / 2, max: MANY - 1 });
const runs = fc.record({
  trials: fc.array(
    fc.record({
      turns: fc.array(turns, { minLength: 1, maxLength: 4 }),
      // A byte is not a character.
      prompt: fc.constantFrom("Refund A1.", "Remboursez A1, s'il vous plaît. 返金 🙏", "Refund it."),
      size: fc.constantFrom(0, 0.1, 1, 2.9),
      isRisky: fc.boolean(),
    }),
    { minLength: MANY, maxLength: MANY },
  ),
  lineEnd: fc.constantFrom("\n", "\r\n", "\n\n"),
  damaged: place,
  repeated: place,
  threads: fc.integer({ min: 2, max: 4 }),
});

/** Joins what a writer gave each trial under one name. Spaces make the records large and leave them cheap to grade. */
function joined(name, parts, { trials, lineEnd, damaged, repeated }, bytes) {
  const pad = (text, at, among = 1) =>
    text.replace(/[{[]/, (opening) => opening + " ".repeat((trials[at].size * bytes) / MANY / among));
  const padded = (lists) => lists.map((list, at) => list.map((record) => pad(json(record), at, list.length)));
  if (name.endsWith(".jsonl")) {
    const lines = padded(parts);
    lines[repeated].push(lines[0][0]);
    lines[damaged].push('{"task_id": oops}');
    return lines.flat().join(lineEnd);
  }
  if (name.endsWith(".csv")) return parts.map((text, at) => pad(at ? text.replace(/.*\n/, "") : text, at)).join("");
  if (!name.endsWith(".json")) return parts.map((text, at) => pad(text, at)).join("\n");
  const documents = parts.map((text) => JSON.parse(text));
  const key = LISTS.find((list) => list in documents[0]);
  const list = `[${padded(documents.map((one) => (key ? one[key] : one)))
    .flat()
    .join(`,${lineEnd}`)}]`;
  return key ? json({ ...documents[0], [key]: "LIST" }).replace('"LIST"', () => list) : list;
}

/** The files of a run, and the tasks in them. Each format has a folder, and a namespace for its tools. */
async function write(run) {
  const [files, tasks, overlays] = [{}, [], []];
  for (const [index, format] of FORMATS.entries()) {
    const written = [];
    for (const [at, trial] of run.trials.slice(0, ONE_A_FILE.test(format) ? FEW : MANY).entries()) {
      const calls = trial.turns.map((turn) =>
        turn.map((name) => CALLS[name]()).map((call) => ({ ...call, tool: `f${index}__${call.tool}` })),
      );
      const suffix = `${10 + index}${10 + at}`;
      written.push(await WRITERS[format]({ ...script(...calls), prompt: trial.prompt, suffix }));
      tasks.push(`task${suffix}`);
      if (trial.isRisky) overlays.push({ task_id: `task${suffix}`, tags: { risk: "high" } });
    }
    for (const name of Object.keys(written[0])) {
      const parts = written.map((one) => one[name]);
      if (ONE_A_FILE.test(format)) parts.forEach((part, at) => (files[`run/f${index}/${at}/${name}`] = part));
      else files[`run/f${index}/${name}`] = joined(name, parts, run, THREADED.includes(format) ? LARGE : SMALL);
    }
  }
  return { files: { ...files, "run/risk.jsonl": overlays }, tasks };
}

function check(cwd, threads) {
  const outputs = ["json", "trials", "html"];
  const cli = ["--require", join(import.meta.dirname, "watch-workers.cjs"), join(inject("dist"), "cli.js")];
  const options = ["--threads", `${threads}`, ...outputs.flatMap((kind) => [`--${kind}`, `${threads}.${kind}`])];
  const { stdout, stderr } = spawnSync(process.execPath, [...cli, "check", "run", ...options], {
    cwd,
    encoding: "utf8",
  });
  const [report, trials, html] = outputs.map((kind) => readFileSync(join(cwd, `${threads}.${kind}`), "utf8"));
  const gradedByWorkers = Array.from(stderr.matchAll(/^graded f(\d+)$/gm), ([, index]) => FORMATS[index]);
  return { stdout, report, trials: trials.trim().split("\n"), html, gradedByWorkers };
}

test("every format gives on several threads what it gives on one, byte for byte", () =>
  forAll(1, fc.noShrink(fc.noBias(runs)), async (run) => {
    const { files, tasks } = await write(run);
    const config = { ...CONFIG, slices: { risky: { where: "has(tags.risk)" } } };
    const cwd = folderWith({ ...files, "trajectory-gate.yml": json(config) });
    const [one, many] = [check(cwd, 1), check(cwd, run.threads)];
    expect(new Set(one.trials.map((line) => JSON.parse(line).task_id))).toEqual(new Set(tasks));
    expect(one.gradedByWorkers).toEqual([]);
    expect(many.gradedByWorkers).toEqual(expect.arrayContaining(THREADED));
    expect(many.trials).toEqual(one.trials);
    expect(many.report).toBe(one.report);
    expect(many.stdout).toBe(one.stdout);
    expect(many.html === one.html).toBe(true);
  }));
