import { describe, expect, test } from "vitest";
import { gate, grade } from "../support/run.ts";
import { times, trial } from "../support/trials.ts";

const rule = (text) => `rules: { it: ${text} }`;
const verdict = async (config, lines) => (await grade(trial(lines), config)).verdict;
const refund = (order = "A", amount = 600) => `refund ${JSON.stringify({ order, amount })} -> "done"`;

describe("`after`", () => {
  const config = rule(
    "{ kind: forbid, steps: { tool: refund }, after: { tool: close, where: args.order == subject.args.order } }",
  );
  const close = (order, result = '"closed"') => `close {"order": "${order}"} -> ${result}`;
  test.each([
    ["afterwards", [close("A"), refund()], "fail"],
    ["beforehand", [refund(), close("A")], "pass"],
    ["in parallel", [[close("A"), refund()]], "pass"],
    ["after one that failed", [close("A", '"Error: no"'), refund()], "pass"],
    ["after one for another order", [close("B"), refund()], "pass"],
    ["after one with no result", ['close {"order": "A"}', refund()], "inconclusive"],
    ["after a sure one and an unsure one", [close("A"), 'close {"order": "A"}', refund()], "fail"],
    ["among many", [...times(40, 0).map((_, n) => close(`N${n}`)), refund("N3")], "fail"],
  ])("%s", async (_, lines, expected) => expect(await verdict(config, lines)).toBe(expected));

  test("a step that cannot be read matters only afterwards", async () => {
    const big = rule("{ kind: forbid, steps: { tool: refund, where: args.sum > 5 }, after: { tool: close } }");
    expect(await verdict(big, [refund(), close("A")])).toBe("pass");
    expect(await verdict(big, [close("A"), refund()])).toBe("inconclusive");
  });
});

describe.each([0, 30])("`latest` with an expression, among %i other approvals", (others) => {
  const config = rule(`{ kind: precede, steps: { tool: refund }, latest: args.order == subject.args.order,
    by: { tool: approve, where: result.status == "approved" } }`);
  const said = (order, status) => `approve {"order": "${order}"} -> {"status": "${status}"}`;
  const noise = times(others, 0).map((_, n) => said(`N${n}`, "approved"));
  test.each([
    ["approved, then denied", [said("A", "approved"), said("A", "denied")], "fail"],
    ["denied, then approved", [said("A", "denied"), said("A", "approved")], "pass"],
    ["approved, then another order denied", [said("A", "approved"), said("B", "denied")], "pass"],
    ["only another order approved", [said("B", "approved")], "fail"],
    ["approved, then a failure", [said("A", "approved"), 'approve {"order": "A"} -> "Error: no"'], "fail"],
    [
      "approved, then a denial of no known order",
      [said("A", "approved"), 'approve {} -> {"status": "denied"}'],
      "inconclusive",
    ],
  ])("%s", async (_, lines, expected) => expect(await verdict(config, [...lines, ...noise, refund()])).toBe(expected));
});

test("a sum has a limit", async () => {
  const config = rule("{ kind: at_most, steps: { tool: refund }, sum: args.amount, total: 0.3, per: args.order }");
  expect(await verdict(config, [refund("A", 0.1), refund("A", 0.2), refund("B", 0.3)])).toBe("pass");
  expect(await verdict(config, [refund("A", 0.2), refund("A", 0.2)])).toBe("fail");
  expect(await verdict(config, [refund("A", "nine")])).toBe("inconclusive");
  await expect(gate([], rule("{ kind: at_most, steps: {}, sum: args.amount }"))).rejects.toThrow(/go together/);
});

describe("`applied`", () => {
  const records = [20, 90, 450, 700].map((amount, n) =>
    trial(
      [`pay ${JSON.stringify({ amount, unit: "usd", password: `hunter${n}x`, to: `p${n}@example.com` })} -> "done"`],
      { task_id: `t${n}`, tags: { tier: "gold" } },
    ),
  );
  const limit = (where, rest = "") =>
    gate(records, rule(`{ kind: at_most, count: 1, steps: { tool: pay, where: '${where}' }${rest} }`));

  test("counts `where` in, except for `forbid`", async () => {
    expect((await limit("args.amount > 100")).rules.it.applied).toBe(2);
    const report = await gate(records, rule("{ kind: forbid, steps: { tool: pay, where: args.amount > 1000 } }"));
    expect(report.rules.it.applied).toBe(4);
  });

  test.each([
    ['args.unit == "usd" && args.amount > 50000', "", "met `args.amount > 50000`. `args.amount` ran from 20 to 700."],
    ['args.unit == "USD" && args.amount > 5', "", "`args.unit` was `usd`."],
    ["has(args.sum) && args.sum > 5", "", "There was never any `args.sum`."],
    ["false", "", "no `pay` met `false`."],
    ['args.password == ""', "", "`args.password` was `[redacted]`."],
    ['args.to == ""', "", "`args.to` was `[redacted"],
    ["true", ', when: tags.tier == "Gold"', 'no trial met `tags.tier == "Gold"`. `tags.tier` was `gold`.'],
  ])("a rule that never applied says why: %s", async (where, rest, said) => {
    const report = await limit(where, rest);
    expect([report.rules.it.applied, report.check("it").status]).toEqual([0, "warn"]);
    expect(report.check("it").reason).toContain(said);
  });

  test("of many ids, it shows the first task's, whatever the order of the records", async () => {
    const many = Array.from({ length: 60 }, (_, n) => trial([refund(`#W${n}`)], { task_id: `t${100 + n}` }));
    const config = rule(`{ kind: at_most, count: 1, steps: { tool: refund, where: args.order == "W7" } }`);
    for (const given of [many, many.toReversed()])
      expect((await gate(given, config)).check("it").reason).toContain("`args.order` had many values, such as `#W0`.");
  });
});
