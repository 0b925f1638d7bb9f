import * as z from "zod";
import type { Bundle, Component } from "../../model/bundle.ts";
import { isRecord, sumOf } from "../../model/collections.ts";
import { canonical, digestOf } from "../../model/hash.ts";
import type { Plan, Trial } from "../../model/trial.ts";
import type { Reader } from "../define.ts";
import { locationOf, type RawRecord, type Source } from "../source.ts";
import { trialFrom } from "../recipe.ts";
import { amount, id, maybe, number, successFromReward, time, trialNumber, usage } from "../fields.ts";
import { JsonCursor } from "../json/cursor.ts";
import { parseJson } from "../json/text.ts";
import { readMessages } from "../messages/read.ts";
import { Unreadable, validate } from "../unreadable.ts";
import { usageOf } from "../usage.ts";
import { reasonOf } from "./reason.ts";

// `llm_args` is left unread on purpose: it can hold an API key.
const participant = () => maybe(z.object({ implementation: maybe(z.string()), llm: maybe(z.string()) }));

const infoSchema = z.lazy(() =>
  z.object({
    num_trials: maybe(trialNumber),
    agent_info: participant(),
    user_info: participant(),
    environment_info: maybe(z.object({ domain_name: maybe(z.string()), policy: maybe(z.string()) })),
  }),
);
type Info = z.output<typeof infoSchema>;

const taskSchema = z.lazy(() =>
  z.object({
    id: maybe(id),
    user_scenario: z.unknown().optional(),
    initial_state: z.unknown().optional(),
    evaluation_criteria: z.unknown().optional(),
  }),
);

const simulationSchema = z.lazy(() =>
  z.object({
    id: maybe(id),
    task_id: maybe(id),
    trial: maybe(trialNumber),
    start_time: maybe(time()),
    duration: maybe(amount),
    termination_reason: maybe(z.string()),
    agent_cost: maybe(amount),
    reward_info: maybe(z.looseObject({ reward: maybe(number) })),
    messages: maybe(z.array(z.unknown())),
  }),
);

export const tau2Reader: Reader = {
  async *file(source) {
    const info = await readInfo(source);
    const suite = info.environment_info?.domain_name ?? null;
    const shared = { suite, inferredBundle: bundleOf(info) };
    const make = ([raw]: readonly RawRecord[]) => readSimulation(raw!, shared);
    const tasks: Plan["tasks"][number][] = [];
    const cursor = new JsonCursor(source);
    let simulations = 0;
    try {
      for await (const key of cursor.keys()) {
        if (key === "tasks" && (await cursor.peek()) === "[") {
          for await (const { bytes } of cursor.elements()) tasks.push(...taskOf(parseJson(bytes)));
          yield { kind: "plan", plan: { suite, trialsPerTask: info.num_trials, tasks } };
        } else if (key === "simulations") {
          for await (const raw of cursor.elements()) {
            simulations++;
            yield trialFrom([raw], make, locationOf(raw.place));
          }
        } else parseJson((await cursor.value()).bytes);
      }
      await cursor.expectEnd();
    } finally {
      await cursor.close();
    }
    if (simulations === 0) throw new Unreadable("holds no simulations", "Run the eval again, as a text run.");
  },
};

/** A pass of its own, since every simulation needs it and it may stand after them. */
async function readInfo(source: Source): Promise<Info> {
  const cursor = new JsonCursor(source);
  try {
    for await (const key of cursor.keys()) {
      if (key === "info") return validate(infoSchema, parseJson((await cursor.value()).bytes));
      await cursor.skip();
    }
  } finally {
    await cursor.close();
  }
  throw new Unreadable("has `simulations` but no `info`");
}

function bundleOf({ agent_info: agent, user_info: user, environment_info: environment }: Info): Bundle {
  const bundle: Record<string, Component> = {};
  if (agent?.llm) bundle.model = { version: agent.llm };
  if (environment?.policy) bundle.policy = { digest: digestOf(environment.policy) };
  // Another simulated user is another test, so it belongs with what measures the agent.
  const simulator = user?.implementation === "dummy_user" ? "no user" : user?.llm && `user ${user.llm}`;
  if (simulator) bundle.environment = { version: simulator };
  return bundle;
}

function taskOf(value: unknown): Plan["tasks"] {
  const { id: taskId, ...definition } = validate(taskSchema, value);
  // Newer harnesses add null fields to tasks that are otherwise the same.
  const withoutNulls: unknown = JSON.parse(JSON.stringify(definition, (_, field: unknown) => field ?? undefined));
  return taskId === undefined ? [] : [{ id: taskId, version: digestOf(canonical(withoutNulls)) }];
}

function readSimulation({ bytes, place }: RawRecord, shared: Pick<Trial, "suite" | "inferredBundle">): Trial {
  const simulation = validate(simulationSchema, parseJson(bytes));
  if (simulation.task_id === undefined && simulation.id === undefined) throw new Unreadable("has no `task_id`");
  const messages = (simulation.messages ?? []).flatMap(agentSide);
  const harnessFailed = simulation.termination_reason === "infrastructure_error";
  const success = harnessFailed ? null : successFromReward(simulation.reward_info?.reward);
  return {
    ...shared,
    source: locationOf(place),
    taskId: simulation.task_id ?? null,
    trial: simulation.trial,
    traceId: simulation.id,
    tags: {},
    success,
    reason: success ? undefined : reasonOf(simulation.termination_reason, simulation.reward_info),
    trajectory: readMessages(messages),
    // Models with no known price are logged as costing 0.
    costUsd: simulation.agent_cost || undefined,
    durationMs: simulation.duration === undefined ? undefined : simulation.duration * 1000,
    tokens: sumOf(messages, agentTokens) || undefined,
    usage: messages.flatMap((one) => (isRecord(one) && one.role === "assistant" && usageOf(one.usage)) || []),
    startedAtMs: simulation.start_time,
    details: { stop_reason: simulation.termination_reason },
  };
}

/** The simulated user has tools too. The agent never sees their results, and their calls are not its own. */
function agentSide(message: unknown): unknown[] {
  if (!isRecord(message) || message.role !== "tool") return [message];
  if (Array.isArray(message.tool_messages)) return message.tool_messages.flatMap(agentSide);
  return message.requestor === "user" ? [] : [message];
}

function agentTokens(message: unknown): number {
  if (!isRecord(message) || message.role !== "assistant" || message.usage == null) return 0;
  return validate(usage, message.usage) ?? 0;
}
