import { expect, test } from "vitest";
import { gradingInputs } from "../../src/config/grading-inputs.ts";
import { configFrom } from "../../src/config/load.ts";
import { canonical } from "../../src/model/hash.ts";
import { parseScript, printScript } from "../../src/rule-tests/notation.ts";
import { gate } from "../support/run.ts";
import { trial } from "../support/trials.ts";

const configWith = (side, lines, more = "") => `rules:
  approved:
    kind: precede
    steps: { tool: refund, where: args.amount > 500 }
    by: { tool: approve, where: result.ok }
    examples:
      ${side}:
        - |
${lines.map((line) => `          ${line}`).join("\n")}
    ${more}`;
const check = (...config) =>
  gate([trial(["user: Hello", "assistant: Hi"], { tags: { risk: "low" } })], configWith(...config));
const [approve, refund] = ['approve {} -> {"ok": true}', 'refund {"amount": 600} -> "done"'];

test.each([
  ["holds", [approve, refund]],
  ["broken", [refund, approve]],
  ["broken", [approve, `& ${refund}`]],
  ["broken", [approve, 'with: {"ok": false}', refund]],
  ["broken", ["# a comment", "user: a -> b", 'refund {"amount": 600, "note": "a -> b"} → done']],
  ["broken", [refund], 'when: tags.risk == "high"'],
  ["holds", ['trial: {"tags": {"risk": "low"}}', refund], 'when: tags.risk == "high"'],
])("a right example changes nothing: %s %j", async (...config) => {
  expect((await check(...config)).verdict).toBe("pass");
});

test.each([
  ["broken", [approve, refund], /the rule holds for this example/],
  ["holds", [refund], /breaks the rule.*no earlier `approve`/],
  ["holds", ["refund {} -> 1"], /cannot be decided.*no `amount`/],
  ["broken", ["refund 600"], /`refund 600` is no step/],
  ["broken", ["User: hello"], /is no step/],
  ["broken", ["refund {amount: 600} -> 1"], /is no step/],
  ["broken", ["trial: high"], /needs a JSON object/],
])("a wrong example is a located config error: %s %j", async (side, lines, message) => {
  const error = await check(side, lines).catch((thrown) => thrown);
  expect(error.message).toMatch(/^trajectory-gate.yml:8:\d+: rules.approved.examples/);
  expect(error.message).toMatch(message);
});

test("examples make no shard stale", async () => {
  const inputs = async (examples) =>
    canonical(
      gradingInputs(await configFrom({}, { rules: { it: { kind: "forbid", steps: { tool: "rm" }, examples } } })),
    );
  expect(await inputs({ broken: ["rm {}"] })).toBe(await inputs(undefined));
});

test("what is printed is read back", () => {
  const lines = [
    { type: "message", role: "user", text: ' two\nlines "here"', beside: false },
    { type: "approval", status: "denied", args: { id: 1 }, beside: false },
    {
      type: "tool_call",
      tool: "Search the web",
      args: '{"q": "->"}',
      result: "ok",
      authorization: "denied",
      beside: true,
    },
  ];
  const fields = { tags: { a: 1 } };
  const printed = printScript({
    fields,
    lines: lines.map((line) => (line.tool ? { ...line, args: JSON.parse(line.args) } : line)),
  });
  expect(parseScript(printed.join("\n"))).toEqual({ fields, lines });
});
