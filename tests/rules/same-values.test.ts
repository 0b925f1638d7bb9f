import { expect, test } from "vitest";
import { grade } from "../support/run.ts";
import { times, trial } from "../support/trials.ts";

const call = (tool, args, result = "done") => `${tool} ${JSON.stringify(args)} -> ${JSON.stringify(result)}`;
const verdictOf = async (lines, config) => (await grade(trial(lines), config)).verdict;
const [COMPOSED, DECOMPOSED] = ["Jos\u00e9", "Jose\u0301"];

test.each([
  [{ n: "10.00" }, { n: 10 }, "fail"],
  [{ n: "100.0" }, { n: "100" }, "fail"],
  [{ n: "10.50" }, { n: 10.5 }, "fail"],
  [{ n: { amount: "10.50" } }, { n: { amount: "10.5" } }, "fail"],
  [{ n: 1, note: null }, { n: 1 }, "fail"],
  [{ n: [{ id: 1 }] }, { n: [{ id: 1, note: null }] }, "fail"],
  [{ n: COMPOSED }, { n: DECOMPOSED }, "fail"],
  [{ n: "100.0" }, { n: 1 }, "pass"],
  [{ n: "1.10" }, { n: "1.1" }, "pass"],
  [{ n: "007" }, { n: 7 }, "pass"],
  [{ n: { phone: null } }, { n: { email: null } }, "pass"],
  [{ n: [null, 1] }, { n: [1] }, "pass"],
])("writes with %j and then %j", async (first, second, verdict) => {
  for (const config of [
    "tools: { pay: write }",
    "tools: { pay: { effect: n } }",
    "tools: { pay: { idempotency_key: key } }",
    "rules: { r: { kind: at_most, steps: { tool: pay }, count: 1, per: args.n } }",
  ])
    expect(await verdictOf([call("pay", first), call("pay", second)], config)).toBe(verdict);
});

test.each([
  "args.to == subject.args.to",
  "args.to in [subject.args.to]",
  "args.to.contains(subject.args.to)",
  `args.to.matches("^${COMPOSED}$")`,
])("the Unicode normal form does not count in %s, with or without an index", async (where) => {
  const config = `rules: { r: { kind: precede, steps: { tool: pay }, by: { tool: approve, where: '${where}' } } }`;
  for (const others of [0, 20]) {
    const lines = (to) => [
      ...times(others, call("approve", { to: "x" })),
      call("approve", { to }),
      call("pay", { to: COMPOSED }),
    ];
    expect(await verdictOf(lines(DECOMPOSED), config)).toBe("pass");
    expect(await verdictOf(lines("Jose"), config)).toBe("fail");
  }
});

test.each([
  ["OrderedDict([('status', 'approved'), ('by', OrderedDict())])", "pass"],
  ["OrderedDict({'status': 'approved'})", "pass"],
  ["collections.OrderedDict([('status', 'open')])", "fail"],
  ["defaultdict(<class 'str'>, {'status': 'approved'})", "pass"],
  ["OrderedDict([('status', 'approved'), ('by", "inconclusive"],
  ['{"status": "approved"}\n\nTell the customer about order A17.', "pass"],
  ['```json\n{"status": "approved"}\n```\nTook 3 ms', "pass"],
  ["{'status': 'open'} (cached)", "fail"],
  ['{"status": "approved"}\nError: the write was rolled back', "inconclusive"],
  ['{"status": "approved"}\n{"status": "open"}', "inconclusive"],
  ['{"status": "approved"}, {"sta', "inconclusive"],
  ['{"status": "approved", "by": {"id": 1} and', "inconclusive"],
])("an approval that returns %j", async (result, verdict) => {
  const config = `rules: { r: { kind: precede, steps: { tool: pay }, by: { tool: approve, where: result.status == "approved" } } }`;
  expect(await verdictOf([call("approve", {}, result), call("pay", {})], config)).toBe(verdict);
});

test("the words after a result's data still ground a value", async () => {
  const lines = ["user: hi", call("find", {}, '{"n": 1}\nSee order A17.'), call("pay", { id: "A17" })];
  expect(await verdictOf(lines, "rules: { r: { kind: grounded, steps: { tool: pay }, args: id } }")).toBe("pass");
});
