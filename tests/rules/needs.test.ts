import { describe, expect, test } from "vitest";
import { configFrom } from "../../src/config/load.ts";
import { parseConfig } from "../../src/config/parse.ts";
import { toolsNamedBy } from "../../src/config/rule-list.ts";
import { RULE_KINDS } from "../../src/config/schema.ts";
import { compileRules } from "../../src/grade/apply-rules.ts";
import { localProject } from "../../src/io/project.ts";
import { Ledger } from "../../src/trajectory/ledger.ts";
import { StepKinds } from "../../src/trajectory/step-kinds.ts";
import { compileTools } from "../../src/trajectory/tool-table.ts";
import { TrialView } from "../../src/trajectory/views.ts";

const configOf = (value) => configFrom(localProject("."), value);

/** The findings on a trajectory that is empty because its format left these parts out. */
async function findings(value, unrecorded) {
  const trajectory = { steps: [], unrecorded };
  const trial = { source: { file: "f" }, suite: null, taskId: "t", tags: {}, success: true, trajectory };
  const view = new TrialView(trial, new StepKinds(compileTools({})));
  return compileRules(await configOf(value))(view, new Ledger(view)).findings;
}

const UNDECIDED = { status: "inconclusive", message: expect.stringContaining("does not record") };

describe("where calls and messages were not recorded", () => {
  test.each(RULE_KINDS.filter(({ example }) => !example.scores))("$kind neither holds nor breaks", async (kind) => {
    const rule = `kind: ${kind.kind}\n${kind.example.rule}`.replace(/^/gm, "    ");
    const { rules } = (await parseConfig(`rules:\n  it:\n${rule}`, "config")).sections;
    expect(await findings({ rules }, ["tool_calls", "user", "assistant"])).toMatchObject([UNDECIDED]);
  });

  test("nor do the built-in rules", async () => {
    expect(await findings({ tools: { pay: "write" } }, ["tool_calls"])).toMatchObject([UNDECIDED, UNDECIDED]);
  });
});

test.each([
  { kind: "assert", that: "trial['calls'].size() == 0" },
  { kind: "assert", that: "cel.bind(t, trial, t.tool_calls == 0)" },
  { kind: "assert", that: "false", when: "trial.calls.exists(c, c.tool == 'pay')" },
  { kind: "allow", steps: { role: "assistant" } },
])("%j does not pass on calls that were not recorded", async (it) => {
  expect(await findings({ rules: { it } }, ["tool_calls"])).toMatchObject([UNDECIDED]);
});

test.each([
  { kind: "assert", that: "trial.task_id != 'trial.calls'" },
  { kind: "forbid", steps: { role: "user" } },
])("%j needs no calls", async (it) => {
  expect(await findings({ rules: { it } }, ["tool_calls"])).toEqual([]);
});

test("a rule names the tools of its selectors, and of the references that it shares", async () => {
  const config = await configOf({
    path: { references: [["drain", "restart"]] },
    rules: {
      approved: { kind: "precede", steps: { tool: "pay*" }, by: [{ tool: "approve" }, { role: "user" }] },
      path: { kind: "exact_path" },
    },
  });
  expect(toolsNamedBy(config, "approved")).toEqual(["pay*", "approve"]);
  expect(toolsNamedBy(config, "path")).toEqual(["drain", "restart"]);
  expect(config.rules.path).not.toHaveProperty("references");
});
