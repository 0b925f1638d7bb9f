import { expect, onTestFinished, test } from "vitest";
import { Evidence, localInput } from "../../src/evidence/evidence.ts";
import { hashOfName } from "../../src/evidence/line-index.ts";
import { lookUp, script } from "../formats/script.ts";
import { FORMATS } from "../fuzz/many-trials.ts";
import { folderWith } from "../support/run.ts";
import { jsonl, trial } from "../support/trials.ts";

/** Guesses begin once a file has gone on for this long. */
const START = [0, 1, 2].map((n) => trial([`user: ${"word ".repeat(250_000)}`], { task_id: "start", trial: n }));

/** What the work made of the trials after the start, and the task of each that it was called with. */
async function read(records, files) {
  const evidence = new Evidence(localInput(["."]), folderWith({ "m.jsonl": [...START, ...records], ...files }));
  onTestFinished(() => evidence.close());
  const calls = [];
  const summary = ({ taskId, trial: number, success, tags, scores }) => ({ taskId, number, success, tags, scores });
  const { values } = await evidence.read({}, { on: (one) => (calls.push(one.taskId), summary(one)) });
  const loaded = [];
  for await (const [, one] of evidence.load({}, values.keys())) loaded.push(summary(one));
  expect(loaded).toEqual(values);
  return { values: values.slice(START.length), calls: calls.slice(START.length) };
}

const run = (...names) => names.map((name) => trial(["user: Hi"], { success: undefined, ...name }));

test("overlays in files before and after the results cost no second call, and are there when a trial is loaded", async () => {
  const { values, calls } = await read(run({ task_id: "a", trial: 1 }, { task_id: 7, trace_id: "t" }), {
    "a.jsonl": `${jsonl([{ task_id: "a", trial: "1", success: true }])}{oops\r\n{"task_id": "a", "tags": ["x"]}`,
    "z.jsonl": [
      { trace_id: "t", scores: { tone: 1 } },
      { task_id: "7", trial: 0, success: false },
    ],
  });
  expect(values).toEqual([
    { taskId: "a", number: 1, success: true, tags: { x: true } },
    { taskId: "7", number: 0, success: false, tags: {}, scores: { tone: 1 } },
  ]);
  expect(calls).toEqual(["a", "7"]);
});

test("a wrong guess is taken back, and an overlay that no guess finds is still applied", async () => {
  const { values, calls } = await read(run({ task_id: "a", suite: "one" }, { task_id: "b" }), {
    "z.csv": "task_id,success\nb,true\n",
    "z.jsonl": [{ suite: "another", task_id: "a", tags: { late: true } }],
  });
  expect(values.map(({ tags, success }) => [tags, success])).toEqual([
    [{}, null],
    [{}, true],
  ]);
  expect(calls).toEqual(["a", "b", "a", "b"]);
});

test("two names with one hash each get their own overlay", async () => {
  const names = ["costarring", "liquid"];
  expect(hashOfName(names[0])).toBe(hashOfName(names[1]));
  const { values, calls } = await read(run(...names.map((task_id) => ({ task_id }))), {
    "z.jsonl": names.map((task_id) => ({ task_id, tags: { task_id } })),
  });
  expect([calls, values.map(({ tags }) => tags.task_id)]).toEqual([names, names]);
});

test("a trace is worked on once, with its overlay", async () => {
  const tasks = ["one", "two"];
  const { "outcomes.csv": table, ...files } = await FORMATS.Jaeger(script([lookUp()]), tasks);
  const [header, ...rows] = table
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const overlays = rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
  const { values, calls } = await read([], { ...files, "z.jsonl": overlays });
  expect([calls, values.map(({ success }) => success)]).toEqual([tasks, [true, true]]);
});
