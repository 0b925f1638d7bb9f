import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { testRulesIn } from "../src/pipeline/test-rules.ts";
import { folderWith, gate } from "./support/run.ts";
import { trial } from "./support/trials.ts";

// A new check or kind of rule works once its `all.ts` exports it, with no wording or mutants of its own.

vi.mock("../src/gate/checks/all.ts", async (original) => {
  const { defineCheck } = await import("../src/gate/checks/define.ts");
  const { expectation } = await import("../src/gate/finding.ts");
  const checkAaCosts = defineCheck({ serves: "merge" }, ({ candidate }) =>
    expectation("costs-recorded", "inconclusive", {
      name: "costs",
      short: { trials: candidate.grades.filter((grade) => grade.cost_usd === null) },
      fault: ["has no cost", "have no cost"],
      met: "has a cost",
      action: "Record `cost_usd`.",
    }),
  );
  return { checkAaCosts, ...(await original<object>()) };
});

vi.mock("../src/rules/all.ts", async (original) => {
  const { defineRule } = await import("../src/rules/define.ts");
  const { Selector, stepSelector } = await import("../src/trajectory/selector.ts");
  const early = defineRule({
    kind: "early",
    category: "planning",
    holdsWhen: "every step in `calls` is among the first `within` steps",
    options: { calls: stepSelector, within: z.int() },
    example: { rule: "calls: { tool: a }\nwithin: 1", holds: ["a {}", "b {}"], broken: ["b {}", "a {}"] },
    compile({ calls, within }) {
      const selector = new Selector(calls);
      return {
        needs: { toHold: selector.parts, toBreak: [] },
        selectors: [selector],
        check(view, result) {
          for (const step of result.select(selector, view))
            if (step.raw.index >= within) result.breach(step, `${step.label} is late.`);
        },
      };
    },
  });
  return { ...(await original<object>()), early };
});

const LINES = ["user: Hello.", 'greet {"warmly": true} -> "done"', 'pay {"amount": 5} -> "done"', "assistant: Paid."];

describe("a new check", () => {
  const trials = (...costs) => costs.map((cost_usd, at) => trial(LINES, { task_id: `t${at}`, cost_usd }));

  test("blocks in the report's words, names the trials, and comes last in its layer", async () => {
    const report = await gate(trials(1, undefined, undefined));
    expect(report.verdict).toBe("inconclusive");
    expect(report.headline).toContain("2 trials have no cost.");
    expect(report.checks.findLast(({ layer }) => layer === "evidence")).toMatchObject({
      kind: "costs-recorded",
      reason: "2 trials have no cost.",
      action: "Record `cost_usd`.",
      items: ["`t1` trial 0", "`t2` trial 0"],
    });
    expect((await gate(trials(undefined))).check("costs").reason).toBe("1 trial has no cost.");
  });

  test("passes when nothing falls short", async () => {
    const passed = { status: "pass", reason: "Every trial has a cost." };
    expect((await gate(trials(1, 2))).check("costs")).toMatchObject(passed);
  });
});

describe("a new kind of rule", () => {
  const config = (calls, within) => `rules: { it: { kind: early, calls: ${calls}, within: ${within} } }`;
  async function tested(calls, within) {
    const files = { "trajectory-gate.yml": config(calls, within), "r.jsonl": [trial(LINES)] };
    return (await testRulesIn(folderWith(files), ["r.jsonl"])).rules[0];
  }

  test("is applied by `check`", async () => {
    const statusOf = async (tool) => (await gate([trial(LINES)], config(`{ tool: ${tool} }`, 2))).check("it").status;
    expect([await statusOf("greet"), await statusOf("pay")]).toEqual(["pass", "fail"]);
  });

  test.each(["{ tool: greet }", "{ tool: pay, where: args.amount > 9 }"])(
    "is broken by general mutants, and none survives: %s",
    async (calls) => {
      const { changes, flaw } = await tested(calls, 2);
      expect(changes).toEqual([expect.objectContaining({ caught: 1, survived: 0 })]);
      expect(flaw).not.toBe("never-broken");
    },
  );

  test("is not proved by them when it is out of reach", async () => {
    expect(await tested("{ tool: greet }", 1000)).toMatchObject({ flaw: "never-broken", fails: true });
  });
});
