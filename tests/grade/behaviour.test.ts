import { expect, test } from "vitest";
import { configFrom } from "../../src/config/load.ts";
import { catalogueOf } from "../../src/diagnosis/behaviours.ts";
import { Evidence, localInput } from "../../src/evidence/evidence.ts";
import { readTrial } from "../../src/formats/native/record.ts";
import { gradeRun } from "../../src/grade/grade-run.ts";
import { compileGrading } from "../../src/grade/grading.ts";
import { factKey, factOf } from "../../src/model/behaviour.ts";
import { folderWith } from "../support/run.ts";
import { SHAPES, trial } from "../support/trials.ts";

async function behaviourOf(records, config = {}) {
  const { grade } = compileGrading(await configFrom(undefined, config));
  return records.map((record) => grade(readTrial(record, { file: "run.jsonl" })).behaviour);
}

test.for(SHAPES)("the facts of a trial in the %s shape, shared with a trial that did the same", async (shape) => {
  const lines = (id) => [
    [`search {"id": "A${id}"} -> "ok"`, 'lookup {"mode": "fast", "all": true} -> {"error": "no"}'],
    'search {"text": "A long sentence"} -> "ok"',
    'transfer_to_human {} -> "ok"',
  ];
  const [first, second] = await behaviourOf([1, 2].map((id) => trial(lines(id), {}, shape)));
  expect(first.map(factOf)).toEqual([
    { kind: "calls", tool: "search" },
    { kind: "calls", tool: "lookup" },
    { kind: "fails", tool: "lookup" },
    { kind: "parallel" },
    { kind: "repeats", tool: "search" },
    { kind: "calls", tool: "transfer_to_human" },
    { kind: "hands-over" },
    { kind: "ends-on", tool: "transfer_to_human" },
    { kind: "argument", tool: "lookup", argument: "mode=fast" },
    { kind: "argument", tool: "lookup", argument: "all=true" },
  ]);
  expect(second).toBe(first);
});

test("making no call is a fact, and having no trajectory is none", async () => {
  const records = [trial(["user: Hi", "assistant: No."]), { task_id: "task", success: true }];
  expect(await behaviourOf(records)).toEqual([["no-call"], undefined]);
});

test("a private value is in no fact, under any name", async () => {
  const record = trial([
    'log_in {"password": "swordfish", "hint": "swordfish", "town": "springfield", "via": "web"} -> "ok"',
  ]);
  const [facts] = await behaviourOf([record], { redact: ["town"] });
  expect(facts).toEqual(["calls log_in", "ends-on log_in", "argument via=web|log_in"]);
});

test("a tool's name may hold the separators of a key", () => {
  const fact = { kind: "argument", tool: "a b|c", argument: "why=not needed" } as const;
  expect(factOf(factKey(fact))).toEqual(fact);
});

test("an argument with many values is data in every trial, whichever came first", async () => {
  const words = "one two three four five six seven eight nine ten".split(" ");
  const records = words.map((word) => trial([`find {"query": "${word}", "by": "name"} -> "ok"`], { task_id: word }));
  const evidence = new Evidence(localInput(["."]), folderWith({ "run.jsonl": records }));
  const { grades } = await gradeRun(evidence, await configFrom(undefined, {}));
  evidence.close();
  const facts = ["calls find", "ends-on find", "argument query=*|find", "argument by=name|find"];
  expect(grades.map(({ behaviour }) => behaviour)).toEqual(words.map(() => facts));
  expect(catalogueOf([facts, ["argument query=one|find"]]).all.flatMap(({ argument }) => argument ?? [])).toEqual([
    "by=name",
  ]);
});
