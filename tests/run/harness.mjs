// A harness that follows the plan, with the habits that HABITS names in JSON. It logs each call to calls.log.
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

const { TRAJECTORY_GATE_PLAN, TRAJECTORY_GATE_OUT, TRAJECTORY_GATE_TASK_ID, TRAJECTORY_GATE_TRIAL } = process.env;
const habits = JSON.parse(process.env.HABITS ?? "{}");
const { fails = [], violates = [], omits = [], code = 0, stopsAfter = Infinity, fields = {} } = habits;
const plan = JSON.parse(readFileSync(TRAJECTORY_GATE_PLAN, "utf8"));
const log = (entry) => appendFileSync("calls.log", `${JSON.stringify(entry)}\n`);
const found = readdirSync(TRAJECTORY_GATE_OUT);
log({ plan, found, task: TRAJECTORY_GATE_TASK_ID, trial: TRAJECTORY_GATE_TRIAL, args: process.argv.slice(2) });
console.log("The harness speaks.");

if (habits.waitsFor) {
  // Ends only once that many calls have begun, so too few at a time would never end.
  while (readFileSync("calls.log", "utf8").split('"plan"').length <= habits.waitsFor) await setTimeout(10);
  log({ ended: true });
}

let trials = plan.length > 0 ? plan : (habits.suite ?? []).map((task_id) => ({ task_id, trial: 0 }));
if (habits.oncePerTask) trials = trials.filter(({ task_id }, at) => trials[at - 1]?.task_id !== task_id);
const file = `${TRAJECTORY_GATE_OUT}/results.jsonl`;
if (habits.opensFile) writeFileSync(file, "");
for (const [at, { task_id, trial }] of trials.filter(({ task_id }) => !omits.includes(task_id)).entries()) {
  if (at === stopsAfter) {
    appendFileSync(file, `{"task_id":${JSON.stringify(task_id)},"tri`);
    if (!habits.hangs) process.exit(1);
    writeFileSync("ready", "");
    while (existsSync("ready")) await setTimeout(20);
    process.exit(1);
  }
  const [success, tool] = [!fails.includes(task_id), violates.includes(task_id) ? "wipe" : "read"];
  const steps = [{ type: "tool_call", tool, args: { pid: process.pid, at }, result: "ok" }];
  const traj = [
    { role: "system", content: "Help." },
    { role: "user", content: `Call ${habits.cached ? 0 : process.pid}` },
  ];
  const record = habits.tau
    ? { task_id, trial: 0, reward: Number(success), info: {}, traj }
    : { task_id, trial, success, steps, ...fields };
  appendFileSync(file, `${JSON.stringify(record)}\n`);
}
process.exit(code);
