import { expect, test } from "vitest";
import { classify } from "../../src/gate/compare/status-table.ts";

const levels = { tolerance: 0.02, alpha: 0.025, suspectAlpha: 0.1, ruleOut: 0.1 };
const quiet = { ...levels, harm: 0, harmBound: 0.06, p: 0.5, pImproved: 0.5, tasks: 40, role: "overall" };

test.each([
  [{}, "no-regression", "pass"],
  [{ harm: 0.03, p: 0.025 }, "significant-drop", "fail"],
  [{ harm: 0.02, p: 0.001 }, "no-regression", "pass"],
  [{ harm: 0.03, p: 0.026 }, "suspect", "warn"],
  [{ harm: 0.03, p: 0.1, role: "critical" }, "suspect", "inconclusive"],
  [{ harm: 0.03, p: 0.11 }, "no-regression", "pass"],
  [{ harm: 0.25, harmBound: 0.6 }, "large-drop", "inconclusive"],
  [{ harm: 0.25, harmBound: 0.6, role: "slice" }, "large-drop", "warn"],
  [{ harm: 0.24, harmBound: 0.6 }, "underpowered", "pass"],
  [{ harmBound: 0.1 }, "underpowered", "pass"],
  [{ harmBound: 0.1, role: "slice" }, "no-regression", "pass"],
  [{ harmBound: null }, "underpowered", "inconclusive"],
  [{ tasks: 4 }, "too-few-tasks", "pass"],
  [{ tasks: 4, harm: 0.25 }, "too-few-tasks", "warn"],
  [{ minTasks: 41 }, "too-few-tasks", "inconclusive"],
  [{ strict: true }, "not-shown-non-inferior", "inconclusive"],
  [{ harm: 0.03, deterministic: true }, "significant-drop", "fail"],
  [{ harm: -0.03, pImproved: 0.025 }, "improved", "pass"],
])("a comparison with %j is %s: %s", (change, finding, status) => {
  expect(classify({ ...quiet, ...change })).toEqual([finding, status]);
});
