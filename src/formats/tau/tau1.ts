import * as z from "zod";
import { isRecord } from "../../model/collections.ts";
import { canonical, digestOf } from "../../model/hash.ts";
import type { RecordFormat } from "../define.ts";
import { id, maybe, number, successFromReward, trialNumber } from "../fields.ts";
import { readMessages } from "../messages/read.ts";
import { validate } from "../unreadable.ts";

const resultSchema = z.lazy(() =>
  z.object({
    task_id: id,
    trial: maybe(trialNumber),
    reward: maybe(number),
    info: maybe(z.object({ error: z.unknown().optional(), task: z.unknown().optional() })),
    traj: z.array(z.unknown()),
  }),
);

/** tau-bench results. They record no model, agent cost, tokens or time. */
export const tau1: RecordFormat = {
  layout: "records",
  recognises: (record) => "traj" in record,
  read(fields, source) {
    const { task_id, trial, reward, info, traj } = validate(resultSchema, fields);
    const [first] = traj;
    const system = isRecord(first) && first.role === "system" ? first.content : undefined;
    // The system message is the agent's whole prompt, and is the domain's policy.
    const component = typeof system === "string" ? { digest: digestOf(system) } : undefined;
    return {
      kind: "trial",
      format: "tau-bench",
      trial: {
        source,
        suite: null,
        taskId: task_id,
        trial,
        taskVersion: info?.task == null ? undefined : digestOf(canonical(info.task)),
        tags: {},
        inferredBundle: component && { policy: component, prompt: component },
        // The runner writes reward 0 with an error when it crashes itself, which is no verdict on the agent.
        success: info?.error == null ? successFromReward(reward) : null,
        trajectory: readMessages(traj),
      },
    };
  },
};
