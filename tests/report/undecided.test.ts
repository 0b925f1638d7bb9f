import { expect, test } from "vitest";
import { cli, folderWith, gate } from "../support/run.ts";
import { jsonl, trial } from "../support/trials.ts";

const [RESULT, ANSWER, WHOLE, GUARD] = [
  /^Look at that result/,
  /^Look at that answer/,
  /^Record the whole of each trial/,
  /^Record what the rule reads/,
];
const DOUBTFUL = 'pay {"n": 1} -> {"status": "denied"}';
const PRECEDE = "{ kind: precede, steps: { tool: pay }, by: { tool: request_approval } }";
const unclearAnswer = () => trial(['request_approval {} -> "Withheld"', 'pay {} -> "ok"']);
// Its `messages` have a call that its `steps` lack.
const withGap = () => trial(['pay {} -> "ok"'], { steps: [{ type: "message", role: "user", text: "Hello" }] });

test.each([
  ["a call that may have failed", "{ kind: require, steps: { tool: pay } }", trial([DOUBTFUL]), RESULT],
  ["an expression on such a call", "{ kind: assert, that: 'trial.calls.all(c, c.ok)' }", trial([DOUBTFUL]), RESULT],
  ["an approval that is no plain yes", PRECEDE, unclearAnswer(), ANSWER],
  ["a gap", "{ kind: forbid, steps: { tool: rm } }", withGap(), WHOLE],
  ["an expression over a gap", "{ kind: assert, that: 'trial.tool_calls < 9' }", withGap(), WHOLE],
  [
    "a missing tag, whatever its name",
    `{ kind: assert, that: 'tags["is no plain yes"] == 1' }`,
    trial([DOUBTFUL]),
    GUARD,
  ],
])("the next action fits %s", async (_, rule, record, action) => {
  const report = await gate([record], `rules: { r: ${rule} }`);
  expect(report.check("r")).toMatchObject({ kind: "rule-undecided", action: expect.stringMatching(action) });
});

test("a shard keeps the cause, and the report's examples do not show it", () => {
  const folder = folderWith({ "a.jsonl": jsonl([unclearAnswer()]), "gate.yml": `rules: { r: ${PRECEDE} }` });
  expect(cli(["shard", "a.jsonl", "--config", "gate.yml", "--out", "a.shard"], folder).code).toBe(0);
  const report = JSON.parse(cli(["check", "a.shard", "--config", "gate.yml", "--json", "-"], folder).stdout);
  expect(report.checks.find(({ name }) => name === "r").action).toMatch(ANSWER);
  expect(report.rules.r.examples[0]).not.toHaveProperty("cause");
});
