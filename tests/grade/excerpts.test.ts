import { expect, test } from "vitest";
import { gate } from "../support/run.ts";
import { trial } from "../support/trials.ts";

const tasks = Array.from({ length: 60 }, (_, n) => `task-${10 + n}`);
const records = tasks.map((task_id) =>
  trial([`pay {"for": "${task_id}", "password": "swordfish"} -> "ok"`], { task_id }),
);
const RULE = "rules: { never: { kind: forbid, steps: { tool: pay } } }";
const waiverOf = (waived) =>
  `waivers: [{ rule: never, reason: known, owner: payments, expires: 2027-02-01, tasks: [${waived}] }]`;

test.for([
  ["the first tasks", records, RULE, 10],
  ["the first tasks, though they come last", records.toReversed(), RULE, 10],
  ["tasks far down the list, when those before are waived", records, `${RULE}\n${waiverOf(tasks.slice(0, 50))}`, 60],
] as const)("every example has its redacted excerpt: %s", async ([, given, config, first]) => {
  const { examples } = (await gate(given, config)).rules.never;
  expect(examples.map(({ excerpt }) => excerpt.at(-1)?.text)).toEqual(
    [0, 1, 2, 3, 4].map((n) => `pay {"for":"task-${first + n}","password":"[redacted]"} → ok`),
  );
});
