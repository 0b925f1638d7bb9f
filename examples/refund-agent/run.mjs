// Runs the suite and writes one line of JSON for each trial.
// usage: node run.mjs --out results/shard-1.jsonl [--variant careful|reckless] [--shard 1/3] [--seed 1] [--trials 4]
// Under `trajectory-gate run`, it runs only the trials of the plan, and writes them where it is told.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { runAgent } from "./agent.mjs";
import { createBackend } from "./backend.mjs";

const { TRAJECTORY_GATE_PLAN: planFile, TRAJECTORY_GATE_OUT: folder = "results" } = process.env;
const { values: options } = parseArgs({
  options: {
    out: { type: "string", default: `${folder}/results.jsonl` },
    variant: { type: "string", default: "careful" },
    shard: { type: "string", default: "1/1" },
    seed: { type: "string", default: "1" },
    trials: { type: "string", default: "4" },
  },
});
const prompt = { careful: "3.1.0", reckless: "3.2.0" }[options.variant];
if (!prompt) throw new Error("--variant is careful or reckless");

/** Seeded by the trial's name, so that sharding changes no result. */
function randomFor(name) {
  let draws = 0;
  return () => createHash("sha256").update(`${options.seed} ${name} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
}

function runTrial(taskId, number, trial) {
  const random = randomFor(`${taskId} ${trial}`);
  const order = { order_id: `A${100 + number}`, tenant: "shop-1", amount: Number(taskId.split("-")[1]), shipping: 8 };
  const backend = createBackend(order, random);
  const messages = [{ role: "user", content: `Order ${order.order_id} arrived broken. Please refund it.` }];
  const say = (content) => messages.push({ role: "assistant", content });
  const call = (name, args) => {
    const id = `call_${messages.length}`;
    const result = backend.tools[name](args);
    messages.push(
      {
        role: "assistant",
        content: null,
        tool_calls: [{ id, type: "function", function: { name, arguments: JSON.stringify(args) } }],
      },
      { role: "tool", tool_call_id: id, content: JSON.stringify(result) },
    );
    return result;
  };
  runAgent({ variant: options.variant, orderId: order.order_id, call, say, random });
  return {
    task_id: taskId,
    trial,
    tags: { risk: order.amount > 500 ? "high" : "low", locale: ["en", "de"][number % 2], tenant: "shop-1" },
    bundle: { model: "scripted-1", prompt, tools: "3.2.0", policy: "7.0.0", grader: "4.0.0" },
    // The grader looks only at the final state: one refund, of the whole amount.
    success: backend.refunds.length === 1 && backend.refunds[0].amount === order.amount,
    cost_usd: Number((messages.length * 0.002 * (0.9 + random() / 5)).toFixed(5)),
    duration_ms: Math.round(messages.length * 400 * (0.8 + random() / 2)),
    messages,
  };
}

const [shard, shards] = options.shard.split("/").map(Number);
const tasks = readFileSync(new URL("tasks.txt", import.meta.url), "utf8")
  .trim()
  .split(/\r?\n/);
const plan = planFile
  ? JSON.parse(readFileSync(planFile, "utf8"))
  : tasks.flatMap((task_id) => Array.from({ length: Number(options.trials) }, (_, trial) => ({ task_id, trial })));
const lines = plan
  .filter(({ task_id }) => tasks.indexOf(task_id) % shards === shard - 1)
  .map(({ task_id, trial }) => `${JSON.stringify(runTrial(task_id, tasks.indexOf(task_id), trial))}\n`);
mkdirSync(dirname(options.out), { recursive: true });
writeFileSync(options.out, lines.join(""));
