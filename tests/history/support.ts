import { evaluate } from "../../src/index.ts";
import { folderWith, gate } from "../support/run.ts";
import { outcomes, times } from "../support/trials.ts";

/** Twenty tasks that always pass, and twenty that pass half of the time. */
export const USUAL = [...times(20, 4), ...times(20, 2)];
/** Twenty points lower. */
export const LOWER = [...times(20, 4), ...times(16, 0), ...times(4, 2)];

/** A run of four trials a task, under its own prompt. Which trials succeed turns with the task. */
export function runOf(successes, prompt, fieldsOf = (_task, _trial) => ({})) {
  return outcomes(successes, 4, (task, trial) => ({
    trial: (trial + task) % 4,
    bundle: { prompt: String(prompt), grader: "1" },
    ...fieldsOf(task, trial),
  }));
}

/** Newest first, with the prompts `p0`, `p1` and so on. */
export const pastOf = (levels, fieldsOf?) => levels.map((successes, age) => runOf(successes, `p${age}`, fieldsOf));

/** The text of the history after gating these runs, newest first, one after another. */
export async function historyOf(runs, config = "", history?) {
  for (const [age, run] of [...runs.entries()].reverse()) {
    const files = { "run.jsonl": run, "trajectory-gate.yml": config, ...(history && { "history.json": history }) };
    const options = { paths: ["run.jsonl"], cwd: folderWith(files), commit: `c0ffee${age}`.padEnd(40, "0") };
    await evaluate({ ...options, history: history && "history.json", onHistory: (text) => (history = text) });
  }
  return history;
}

export function gateWithHistory(records, history, config = "", options = {}) {
  return gate(records, config, { files: { "history.json": history }, history: "history.json", ...options });
}
