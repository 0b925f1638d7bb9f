// A harness for `run` that costs little: it copies the planned trials from a file. usage: node round-driver.mjs <file>
import { readFileSync, writeFileSync } from "node:fs";

const plan = JSON.parse(readFileSync(process.env.TRAJECTORY_GATE_PLAN, "utf8"));
const lines = readFileSync(process.argv[2], "utf8").split("\n");
const planned = plan.map(({ task_id, trial }) => `${lines[4 * Number(task_id.split("-")[1]) + trial]}\n`);
writeFileSync(`${process.env.TRAJECTORY_GATE_OUT}/results.jsonl`, planned.join(""));
