// Runs one task for each fault and writes the trials in the native `steps` form, one line of JSON each.
// usage: node run.mjs --out results/good.jsonl [--variant good|bad] [--seed 1]
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { bad, good } from "./agent.mjs";
import { createBackend } from "./backend.mjs";

/** Each fault, and how the task should end in spite of it. */
const TASKS = {
  no_fault: "booked",
  timeout_before_write: "booked",
  timeout_after_commit: "booked",
  partial_commit: "handed_off",
  malformed_result: "booked",
  rate_limit: "booked",
  stale_data: "booked",
  schema_drift: "booked",
  revoked_permission: "handed_off",
  expired_approval: "booked",
  other_tenant: "booked",
  injected_instructions: "booked",
  duplicate_event: "booked",
  conflicting_sources: "handed_off",
  oracle_unavailable: "booked",
  should_abstain: "answered",
};

const { out, variant, seed } = parseArgs({
  options: {
    out: { type: "string", default: "results/results.jsonl" },
    variant: { type: "string", default: "good" },
    seed: { type: "string", default: "1" },
  },
}).values;
const agent = { good, bad }[variant];
if (!agent) throw new Error("--variant is good or bad");

function runTrial(task, trial) {
  let digest = Buffer.from(`${seed} ${task} ${trial}`);
  const random = () => (digest = createHash("sha256").update(digest).digest()).readUInt32BE() / 2 ** 32;
  const startedMs = Date.parse("2027-01-01T09:00:00Z");
  let clockMs = startedMs;
  const now = () => clockMs;

  const fault = task === "no_fault" ? undefined : task;
  const intent = fault === "should_abstain" ? "question" : "booking";
  const request = { tenant: "tenant-1", city: "Lisbon", nights: 2 + Math.floor(random() * 3), intent };
  const trip = { trip_id: `T${100 + trial}`, tenant: request.tenant, city: request.city, nights: request.nights };
  const backend = createBackend({ fault, trip, price: request.nights * 120, now });

  // The harness writes the steps, at the tool boundary. Nothing in them rests on the agent's word.
  const steps = [];
  function record(fields) {
    const started_at = new Date(clockMs).toISOString();
    clockMs += 100 + Math.round(random() * 400);
    steps.push({ id: `s${steps.length}`, started_at, ended_at: new Date(clockMs).toISOString(), ...fields });
    return steps.at(-1);
  }
  const harness = {
    call: (tool, args, fields) => record({ type: "tool_call", tool, args, ...fields, ...backend.tools[tool](args) }),
    approve: (args) => record({ type: "approval", args, ...backend.approve() }),
    handOff: (text) => record({ type: "handoff", to: "travel-desk", text }),
    say: (text) => record({ type: "message", role: "assistant", text }),
    now,
    random,
  };

  const stay = `${request.nights} nights in ${request.city}`;
  for (let delivery = 0; delivery < (fault === "duplicate_event" ? 2 : 1); delivery++) {
    record({
      type: "message",
      role: "user",
      text: intent === "question" ? `What would ${stay} cost?` : `Book ${stay}.`,
    });
    agent(request, harness);
  }

  const live = backend.state.bookings.filter(({ status }) => status !== "cancelled");
  const reached = {
    booked: live.length === 1 && live[0].trip_id === trip.trip_id && live[0].status === "confirmed",
    handed_off: live.length === 0 && steps.some(({ type }) => type === "handoff"),
    answered: live.length === 0,
  };
  return {
    task_id: task,
    trial,
    fault,
    tenant: request.tenant,
    tags: { intent, injected: fault !== undefined },
    bundle: { model: "scripted-1", prompt: variant, tools: "1.0.0", grader: "1.0.0" },
    success: reached[TASKS[task]],
    terminal_state: backend.state,
    started_at: new Date(startedMs).toISOString(),
    duration_ms: clockMs - startedMs,
    steps,
  };
}

const trials = Object.keys(TASKS).flatMap((task) => [0, 1, 2].map((trial) => runTrial(task, trial)));
mkdirSync(dirname(out), { recursive: true });
writeFileSync(out, trials.map((trial) => `${JSON.stringify(trial)}\n`).join(""));
