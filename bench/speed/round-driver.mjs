// A harness for `run` that costs little: it copies the planned trials from the folder `pool`.
import { readFileSync, writeFileSync } from "node:fs";

const plan = JSON.parse(readFileSync(process.env.TRAJECTORY_GATE_PLAN, "utf8"));
const lines = plan.map(({ task_id, trial }) => `${readFileSync(`pool/${task_id}-${trial}.json`, "utf8")}\n`);
writeFileSync(`${process.env.TRAJECTORY_GATE_OUT}/results.jsonl`, lines.join(""));
