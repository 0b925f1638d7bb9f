import fc from "fast-check";
import { expect, test } from "vitest";
import { grade } from "../support/run.ts";
import { trial } from "../support/trials.ts";

const config = (where, more = "", kind = "precede") =>
  `rules: { it: { kind: ${kind}, steps: { tool: pay }, by: { tool: approve, where: '${where}' }${more} } }`;
const call = (tool, args) => `${tool} ${JSON.stringify(args)} -> "ok"`;
const calls = (tool, count) => Array.from({ length: count }, (_, n) => call(tool, { n }));

async function outcome(lines, rules) {
  const { verdict, findings } = await grade(trial(lines, {}, "steps"), rules);
  return [verdict, ...findings.map(({ step }) => step)];
}

test("indexed keys and inequalities agree with trying every pair", async () => {
  const args = fc.record({
    n: fc.oneof({ weight: 12, arbitrary: fc.nat(5) }, fc.constantFrom("2", null, undefined)),
    id: fc.constantFrom(1, 1, 1, 2, undefined),
  });
  const step = fc
    .tuple(fc.constantFrom("approve", "approve", "approve", "pay"), args)
    .map(([tool, a]) => call(tool, a));
  const property = fc.asyncProperty(
    fc.array(fc.oneof({ weight: 5, arbitrary: step }, fc.tuple(step, step)), { minLength: 30, maxLength: 40 }),
    fc.constantFrom(
      "args.n >= subject.args.n",
      "subject.args.n > args.n",
      "args.n > subject.args.n",
      "args.n <= subject.args.n",
    ),
    fc.constantFrom("", " && args.id == subject.args.id"),
    fc.constantFrom("", ", single_use: true"),
    fc.constantFrom("precede", "follow"),
    async (lines, inequality, join, more, kind) => {
      // Under `||` the expression has no parts to index by.
      const plain = config(`(${inequality}${join}) || false`, more, kind);
      expect(await outcome(lines, config(inequality + join, more, kind))).toEqual(await outcome(lines, plain));
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 80 });
});

// Trying every pair of these would pass the limit, and be inconclusive.
const COUNT = 4000;

test.each([
  ["args.n >= subject.args.n", ", single_use: true"],
  ["args.n <= subject.args.n", ""],
])("%s%s is decided over thousands of calls", async (where, more) => {
  const lines = [...calls("approve", COUNT), ...calls("pay", COUNT)];
  expect(await outcome(lines, config(where, more))).toEqual(["pass"]);
  const extra = call("pay", { n: -1 });
  expect(await outcome([...lines, extra], config(where, more))).toEqual(["fail", 2 * COUNT]);
});

test("a condition that cannot be indexed stops at a limit, and says how to avoid it", async () => {
  const lines = [call("approve", {}), ...calls("approve", 2300), ...calls("pay", 2300)];
  const { verdict, findings } = await grade(trial(lines, {}, "steps"), config("!has(args.n) || !has(subject.ok)"));
  expect([verdict, findings[0].message]).toEqual(["inconclusive", expect.stringMatching(/5 million pairs.*by a key/)]);
});
