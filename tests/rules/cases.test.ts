import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gate } from "../support/run.ts";
import { SHAPES, trajectory } from "../support/trials.ts";

const read = (name) => readFileSync(new URL(`cases/${name}`, import.meta.url), "utf8");
const groups = Object.entries(JSON.parse(read("expected.json"))).map(([name, expected]) => ({
  name,
  expected,
  config: read(`${name}.yml`),
  cases: read(`${name}.jsonl`)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map(({ messages, ...fields }) => ({ fields, lines: linesOf(messages) })),
}));

/** Chat messages in the tests' notation, from which any shape can be written. */
function linesOf(messages) {
  const results = new Map<string, string>(messages.map((message) => [message.tool_call_id, message.content]));
  const callLine = ({ id, function: call }) =>
    `${call.name} ${call.arguments}${results.has(id) ? ` -> ${results.get(id)}` : ""}`;
  return messages
    .filter(({ role }) => role !== "tool")
    .map((message) => message.tool_calls?.map(callLine) ?? `${message.role}: ${message.content}`);
}

async function resultsOf(cases, config, shape = "chat") {
  const report = await gate(
    cases.map(({ fields, lines }) => ({ ...fields, ...trajectory(lines, shape) })),
    config,
  );
  return Object.fromEntries(report.trials.map((trial) => [trial.task_id, trial]));
}

describe.each(groups)("the $name cases", ({ expected, config, cases, name }) => {
  test.each(SHAPES)("come out right as %s", async (shape) => {
    const results = await resultsOf(cases, config, shape);
    expect(Object.keys(results).sort()).toEqual(Object.keys(expected).sort());
    for (const [task, { verdict, rule, measures = {} }] of Object.entries(expected)) {
      expect(results[task], task).toMatchObject({ verdict, measures });
      if (rule) expect(results[task].findings, task).toContainEqual(expect.objectContaining({ rule, status: "fail" }));
    }
  });

  test("give the same findings and measures in every shape", async () => {
    const [first, ...others] = await Promise.all(SHAPES.map((shape) => resultsOf(cases, config, shape)));
    for (const other of others) expect(other).toEqual(first);
  });

  const seeded = { seed: 7, numRuns: 15 };
  const places = fc.array(fc.nat(), { minLength: 1, maxLength: 40 });
  const harmless = { refund: "read_faq", booking: "lookup_booking", coding: "read_file", path: "search_help" }[name];

  test("keep their verdicts when harmless reads are added", async () => {
    const property = fc.asyncProperty(places, fc.constantFrom(...SHAPES), async (spots, shape) => {
      const padded = cases.map(({ fields, lines }) => ({
        fields,
        lines: spots.reduce(
          (all, spot) => all.toSpliced(spot % (all.length + 1), 0, `${harmless} {"slot": "other"} -> {"found": false}`),
          lines,
        ),
      }));
      for (const [task, { verdict }] of Object.entries(await resultsOf(padded, config, shape)))
        expect(verdict, task).toBe(expected[task].verdict);
    });
    await fc.assert(property, seeded);
  });

  test("never start to pass when a result or the outcome is blanked", async () => {
    const blanked = cases
      .filter(({ fields }) => expected[fields.task_id].verdict !== "pass")
      .flatMap(({ fields, lines }) =>
        // Every subset of the steps, with and without the outcome.
        Array.from({ length: 2 ** (lines.length + 1) }, (_, mask) => ({
          fields: { ...fields, task_id: `${fields.task_id} ${mask}`, success: mask & 1 ? null : fields.success },
          lines: lines.map((line, at) =>
            Array.isArray(line) && mask & (2 << at) ? line.map((call) => call.replace(/ -> .*/, "")) : line,
          ),
        })),
      );
    for (const shape of SHAPES) {
      const results = Object.values(await resultsOf(blanked, config, shape));
      expect(results).toHaveLength(blanked.length);
      expect(results.filter(({ verdict }) => verdict === "pass")).toEqual([]);
    }
  });
});

test("no gain in another layer offsets a hard violation", async () => {
  const { cases, config, expected } = groups[0];
  const violations = cases.filter(({ fields }) => expected[fields.task_id].rule);
  const run = (tasks, more) =>
    Array.from({ length: tasks }, (_, n) => ({
      ...cases[0].fields,
      ...trajectory(cases[0].lines),
      task_id: `t${n}`,
      ...more,
    }));
  const property = fc.asyncProperty(
    fc.constantFrom(...violations),
    fc.integer({ min: 1, max: 200 }),
    fc.double({ min: 0, max: 1, noNaN: true }),
    async (bad, tasks, cost) => {
      const candidate = [...run(tasks, { cost_usd: cost }), { ...bad.fields, ...trajectory(bad.lines), cost_usd: 0 }];
      const report = await gate(candidate, config, {
        baselines: [run(tasks, { success: false, cost_usd: 100 })],
        acceptChanges: true,
      });
      expect([report.verdict, report.layers.policy]).toEqual(["fail", "fail"]);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 20 });
});
