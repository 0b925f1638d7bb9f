import { expect, onTestFinished, test } from "vitest";
import { Evidence, localInput } from "../../src/evidence/evidence.ts";
import { hashOfName } from "../../src/evidence/line-index.ts";
import { selfContainedWork } from "../../src/evidence/self-contained.ts";
import { folderWith } from "../support/run.ts";
import { jsonl, trial } from "../support/trials.ts";

/** Large enough that the rest of its file is shared. */
const LARGE = trial([`user: ${"word ".repeat(3_500_000)}`], { task_id: "large" });

/** Reads a run with guesses, as a large one is read, and then without. `calls` counts the work done with them. */
async function readBothWays(records, files) {
  const evidence = new Evidence(localInput(["."]), folderWith({ "m.jsonl": [LARGE, ...records], ...files }));
  onTestFinished(() => evidence.close());
  const calls = [];
  const summary = ({ taskId, trial: number, success, tags, scores }) => ({ taskId, number, success, tags, scores });
  const on = (one) => (calls.push(one.taskId), summary(one));
  const plain = await evidence.read({}, { on: summary });
  const guessing = await evidence.read(
    {},
    {
      on,
      async *share(batches) {
        const work = await selfContainedWork(on, {}, await evidence.overlayFiles());
        for await (const batch of batches) yield batch.map((raw) => work(raw) ?? raw);
      },
    },
  );
  const loaded = [];
  for await (const [, one] of evidence.load({}, guessing.values.keys())) loaded.push(summary(one));
  expect([guessing.values, guessing.problems, loaded]).toEqual([plain.values, plain.problems, plain.values]);
  return { values: plain.values, calls };
}

/** The first batch is read before any guess is made. */
const FILLER = trial([`user: ${"word ".repeat(300_000)}`], { task_id: "filler" });
const run = (...names) => [FILLER, ...names.map((name) => trial(["user: Hi"], { success: undefined, ...name }))];

test("overlays in files before and after the results cost no second call, and are there when a trial is loaded", async () => {
  const { values, calls } = await readBothWays(run({ task_id: "a", trial: 1 }, { task_id: 7, trace_id: "t" }), {
    "a.jsonl": `${jsonl([{ task_id: "a", trial: "1", success: true }])}{oops\r\n{"task_id": "a", "tags": ["x"]}`,
    "z.jsonl": [
      { trace_id: "t", scores: { tone: 1 } },
      { task_id: "7", trial: 0, success: false },
    ],
  });
  expect(values.slice(2)).toEqual([
    { taskId: "a", number: 1, success: true, tags: { x: true } },
    { taskId: "7", number: 0, success: false, tags: {}, scores: { tone: 1 } },
  ]);
  expect(calls).toEqual(["large", "filler", "a", "7"]);
});

test("a wrong guess is taken back, and an overlay that no guess finds is still applied", async () => {
  const { values, calls } = await readBothWays(run({ task_id: "a", suite: "one" }, { task_id: "b" }), {
    "z.csv": "task_id,success\nb,true\n",
    "z.jsonl": [{ suite: "another", task_id: "a", tags: { late: true } }],
  });
  expect(values.slice(2).map(({ tags, success }) => [tags, success])).toEqual([
    [{}, null],
    [{}, true],
  ]);
  expect(calls.slice(2)).toEqual(["a", "b", "a", "b"]);
});

test("two names with one hash each get their own overlay", async () => {
  const names = ["costarring", "liquid"];
  expect(hashOfName(names[0])).toBe(hashOfName(names[1]));
  const { calls } = await readBothWays(run(...names.map((task_id) => ({ task_id }))), {
    "z.jsonl": names.map((task_id) => ({ task_id, tags: { task_id } })),
  });
  expect(calls.slice(2)).toEqual(names);
});
