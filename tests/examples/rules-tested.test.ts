import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { testRulesIn } from "../../src/pipeline/test-rules.ts";
import { folderWith } from "../support/run.ts";
import { runAgent } from "./run-example.ts";

const GOOD_VARIANT = { "refund-agent": "careful", "booking-agent": "good", "coding-agent": "good" };

function folderOf(example) {
  if (example !== "graders") return `examples/${example}`;
  // It is laid over the refund agent, whose list of tasks it reads.
  const folder = folderWith({ "tasks.txt": readFileSync("examples/refund-agent/tasks.txt") });
  cpSync("examples/graders", folder, { recursive: true });
  return folder;
}

test.each(readdirSync("examples").filter((name) => existsSync(`examples/${name}/trajectory-gate.yml`)))(
  "every rule of %s passes `test`",
  async (example) => {
    const results = GOOD_VARIANT[example] ? [runAgent(example, GOOD_VARIANT[example])] : [];
    const { passes, rules } = await testRulesIn(folderOf(example), results);
    expect(rules.flatMap(({ examples }) => examples.flatMap(({ mistake }) => mistake ?? []))).toEqual([]);
    expect([passes, rules.filter(({ flaw }) => flaw).map(({ rule }) => rule.name)]).toEqual([true, []]);
  },
);
