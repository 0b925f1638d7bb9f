import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, inject, test } from "vitest";
import { approve, CONFIG, lookUp, refund, script, timeOut } from "../formats/script.ts";
import { junitReport } from "../formats/tool-writers.ts";
import { forAll } from "../fuzz/fuzz.ts";
import { evalEntries, FORMATS } from "../fuzz/many-trials.ts";
import { folderWith } from "../support/run.ts";
import { zip } from "../support/zip.ts";

// One run holds seeded trials in every format, and gives the same outputs on one thread as on several.

/** Workers must grade some trials of these, so their files are large enough for threads. The others' span a few batches. */
const THREADED = ["native JSON Lines", "tau-bench"];
const [LARGE, SMALL] = [24 * 2 ** 20, 2 * 2 ** 20];
const [SCRIPTS, TRIALS] = [7, 30];

const WRITERS = {
  ...FORMATS,
  "Inspect .eval": async ([first], tasks) => ({ "r.eval": await zip(evalEntries(first, tasks)) }),
};
const NAMES = Object.keys(WRITERS);
const CALLS = { lookUp, approve, refund, timeOut };

const turn = fc.array(fc.constantFrom(...Object.keys(CALLS)), { minLength: 1, maxLength: 2 });
const exactly = (length, values) => fc.array(values, { minLength: length, maxLength: length });
const lateShare = fc.integer({ min: 60, max: 99 }).map((percent) => percent / 100);
const runs = fc.record({
  stories: exactly(
    SCRIPTS,
    fc.record({
      turns: fc.array(turn, { minLength: 1, maxLength: 4 }),
      // A byte is not a character.
      prompt: fc.constantFrom("Refund A1.", "Remboursez A1, déjà payé. 返金 🙏", "Refund it."),
    }),
  ),
  sizes: exactly(TRIALS, fc.constantFrom(0, 0.1, 1, 2.9)),
  risky: exactly(TRIALS, fc.boolean()),
  lineEnd: fc.constantFrom("\n", "\r\n", "\n\n"),
  damaged: lateShare,
  repeated: lateShare,
  threads: fc.integer({ min: 2, max: 4 }),
});

/** Adds about that many spaces, which make records large and leave them cheap to grade. */
function padded(text, bytes, { sizes }) {
  const pieces = text.split(/(?<=^{|},{)/m);
  const spaces = (at) => " ".repeat((sizes[at % TRIALS] * bytes) / pieces.length);
  return pieces.reduce((whole, piece, at) => whole + spaces(at) + piece);
}

function withMishaps(text, { lineEnd, damaged, repeated }) {
  const lines = text.trimEnd().split("\n");
  lines.splice(lines.length * repeated, 0, lines[0]);
  lines.splice(lines.length * damaged, 0, '{"task_id": oops}');
  return lines.join(lineEnd);
}

/** The files of a run, and the tasks in them. Each format has a folder, and a namespace for its tools. */
async function write(run) {
  const [files, tasks] = [{}, []];
  for (const [index, format] of NAMES.entries()) {
    const callOf = (name) => CALLS[name]();
    const inNamespace = (call) => ({ ...call, tool: `f${index}__${call.tool}` });
    const scripts = run.stories.map(({ turns, prompt }) => ({
      ...script(...turns.map((names) => names.map(callOf).map(inNamespace))),
      prompt,
    }));
    const own = run.sizes.map((_, at) => `case${tasks.length + at}`);
    const written = Object.entries<any>(await WRITERS[format](scripts, own, tasks.length));
    for (const [name, content] of written) {
      const bytes = THREADED.includes(format) ? LARGE : SMALL / written.length;
      const text = name.endsWith(".eval") || name.endsWith("outcomes.csv") ? content : padded(content, bytes, run);
      files[`run/f${index}/${name}`] = name === "r.jsonl" ? withMishaps(text, run) : text;
    }
    tasks.push(...own);
  }
  const risky = tasks.filter((_, at) => run.risky[at % TRIALS]);
  files["run/risk.jsonl"] = risky.map((task_id) => ({ task_id, tags: { risk: "high" } }));
  files["run/junit.xml"] = junitReport(`<testcase classname="evals" name="test_agent[case${TRIALS - 1}]"/>`);
  return { files, tasks };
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
  const gradedByWorkers = Array.from(stderr.matchAll(/^graded f(\d+)$/gm), ([, index]) => NAMES[index]);
  return { stdout, report, trials: trials.trim().split("\n"), html, gradedByWorkers };
}

test("every format gives on several threads what it gives on one, byte for byte", () =>
  forAll(1, fc.noShrink(fc.noBias(runs)), async (run) => {
    const { files, tasks } = await write(run);
    const config = { ...CONFIG, slices: { risky: { where: "has(tags.risk)" } } };
    const cwd = folderWith({ ...files, "trajectory-gate.yml": JSON.stringify(config) });
    const [one, many] = [check(cwd, 1), check(cwd, run.threads)];
    const graded = new Set(one.trials.map((line) => JSON.parse(line).task_id));
    expect(tasks.filter((task) => !graded.has(task))).toEqual([]);
    expect(one.gradedByWorkers).toEqual([]);
    expect(many.gradedByWorkers).toEqual(expect.arrayContaining(THREADED));
    expect(many.trials).toEqual(one.trials);
    expect(many.report).toBe(one.report);
    expect(many.stdout).toBe(one.stdout);
    expect(many.html === one.html).toBe(true);
  }));
