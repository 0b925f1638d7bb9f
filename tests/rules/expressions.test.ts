import { evaluate } from "@marcbachmann/cel-js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { makeStep } from "../../src/model/trial.ts";
import { expression, expressionSchema } from "../../src/trajectory/expression.ts";
import { loadPatternsFor } from "../../src/trajectory/patterns.ts";
import { StepKinds } from "../../src/trajectory/step-kinds.ts";
import { compileTools } from "../../src/trajectory/tool-table.ts";
import { TrialView } from "../../src/trajectory/views.ts";

await loadPatternsFor("matches");

const ARGS = { n: 2, f: 1.5, s: "ab", yes: true, nothing: null, list: [1, 2, "x"], map: { k: 1 } };

function answer(source, args: object = ARGS) {
  expressionSchema("step", "any").parse(source);
  const steps = [makeStep(0, "tool_call", 0, { tool: "pay", args, result: "done" })];
  const trial = { source: { file: "f" }, suite: null, taskId: "t", tags: {}, success: true, trajectory: { steps } };
  const view = new TrialView(trial, new StepKinds(compileTools({})));
  return expression(source, "step").value(view, view.steps[0]);
}

test.each([
  ["args.n * 2 + 0.5", 4.5],
  ["args.absent > 1 || args.yes", true],
  ["args.absent > 1 && !args.yes", false],
  ["args.list.exists(x, x > 1)", true],
  ["args.list.all(x, x > 1)", false],
  ["args.list.map(x, x == 2, x * 2)", [4]],
  ["[[1], [2, 3]].map(x, x.map(x, x + 1).sum() + size(x))", [3, 9]],
  ["cel.bind(m, args.map, m.k == 1)", true],
  ["has(args.nothing) && !has(args.absent)", true],
  ["args.?absent.k.orValue(7)", 7n],
  ["trial.calls.exists_one(c, c.tool == tool && c.ok)", true],
  [`'matches(x).all(y)'.matches(r"(?i)^MATCHES\\(") // it's a comment`, true],
  ['timestamp("2027-01-02 10:00:00") - duration("1h") == timestamp("2027-01-02T10:00:00.000001+01:00")', true],
])("%s is %o", (source, value) => expect(answer(source)).toEqual({ value }));

test("a key named constructor is data at any depth", () => {
  const args = { a: [{ constructor: "x" }], b: [{ constructor: "x" }] };
  const source = 'args.a == args.b && size(args.a[0]) == 1 && type(args.a[0]) == map && !("toString" in args)';
  expect(answer(source, args)).toEqual({ value: true });
});

test.each([
  ["args.absent > 1", "there is no `absent`"],
  ["args.list[7] == 1", "there is no `7`"],
  ["result.ok", "there is no `ok`, since the result is text and not JSON"],
  ["time > trial.started_at", "the time was not recorded"],
  ["args.s > 1", "no such overload"],
  ["args.n && true", "neither true nor false"],
  ["args.list.filter(x, x > 1).size() > 0", "no such overload"],
  ["args.s.matches(args.s + '(')", "missing closing )"],
])("%s is undecided: %s", (source, cause) => {
  expect(answer(source)).toEqual({ undecided: expect.stringContaining(cause) });
});

test("loops inside loops stop at a limit", () => {
  const args = { list: Array.from({ length: 1500 }, () => true) };
  expect(answer("args.list.all(a, args.list.all(b, b))", args)).toEqual({
    undecided: expect.stringContaining("past the limit"),
  });
});

test("standard expressions have the value that cel-js gives them", () => {
  const atoms = [...Object.keys(ARGS), "absent"].map((key) => `args.${key}`);
  const unary = [
    "!$",
    "size($)",
    "$.k",
    "$[0]",
    "[$]",
    "$.all(v, v > 0)",
    "$.exists(v, v == 2)",
    "$.filter(v, v != 1)",
  ];
  const { source } = fc.letrec((tie) => ({
    source: fc.oneof(
      { maxDepth: 2, depthSize: "max" },
      fc.constantFrom(...atoms, "2", "'ab'", "has(args.map.k)"),
      fc
        .tuple(fc.constantFrom(...unary), tie("source"))
        .map(([form, inner]) => form.replace("$", `(${String(inner)})`)),
      fc
        .tuple(tie("source"), fc.constantFrom("==", "!=", "<", ">=", "in", "&&", "||"), tie("source"))
        .map((parts) => `(${parts.join(" ")})`),
    ),
  }));
  const property = fc.property(source, (text) => {
    fc.pre(expressionSchema("step", "any").safeParse(text).success);
    let expected;
    try {
      expected = { value: evaluate(String(text), { args: ARGS }) };
    } catch {
      expected = { undecided: expect.any(String) };
    }
    expect(answer(text)).toEqual(expected);
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
});

test.each([
  ["tags.tier == 'gold'", "tags", true],
  ["trial['calls'].size() > 0", "trial.calls", true],
  ["cel.bind(t, trial, t.calls.size() > 0)", "trial.calls", true],
  ["trial.cost_usd > 1", "trial.calls", false],
  ["args.tags == 'tags'", "tags", false],
  ["args.list.exists(tags, tags == 1)", "tags", false],
])("whether %s reads %s: %s", (source, path, reads) => expect(expression(source, "step").reads(path)).toBe(reads));

test("the parts of a conjunction are whole expressions", () => {
  const { conjuncts } = expression("(ok || false) == (true) && (tool == ')' && index > 0)", "step");
  expect(conjuncts.map((part) => part.source)).toEqual(["(ok || false) == true", "tool == ')'", "index > 0"]);
});
