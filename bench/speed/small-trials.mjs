// Trials of two calls, where the cost of each trial shows rather than the cost of each byte.
import { seeded } from "../random.mjs";
import { outcome } from "./commands.mjs";

export const SMALL_CONFIG = {
  version: 1,
  tools: { look: "read", change: "write" },
  rules: { "look-first": { kind: "precede", steps: { tool: "change" }, by: { tool: "look", where: "result.open" } } },
  slices: { group: { group_by: "tags.group" } },
};

/** `take` draws the next trials, four a task. `expected()` is what the gate must say of all drawn so far. */
export function smallTrials(seed, { faulty = 0.01, groups = 5 } = {}) {
  const { int, uniform } = seeded(seed);
  let [drawn, broken] = [0, 0];
  function* take(length) {
    for (const end = drawn + length; drawn < end;) {
      const [task, trial, id, open] = [drawn >> 2, drawn++ % 4, int(1, 1e9), uniform() >= faulty];
      if (!open) broken++;
      yield {
        task_id: `t${task}`,
        trial,
        tags: { group: `g${task % groups}` },
        success: uniform() < 0.9,
        duration_ms: int(100, 9000),
        steps: [
          { type: "tool_call", tool: "look", args: { id }, result: { open } },
          { type: "tool_call", tool: "change", args: { id }, result: { done: true } },
        ],
      };
    }
  }
  return { take, expected: () => outcome(drawn, broken > 0 ? { "look-first": broken } : {}) };
}
