import * as z from "zod";
import type { Bundle } from "../../model/bundle.ts";
import { entryOf, isRecord } from "../../model/collections.ts";
import { canonical, digestOf } from "../../model/hash.ts";
import type { Trial } from "../../model/trial.ts";
import type { Reader } from "../define.ts";
import { locationOf } from "../source.ts";
import { id, maybe, number, successFromReward, trialNumber } from "../fields.ts";
import { firstText } from "../loose.ts";
import { readMessages } from "../messages/read.ts";
import { validate } from "../unreadable.ts";

const resultSchema = z.compile(
  z.object({
    task_id: id,
    trial: maybe(trialNumber),
    reward: maybe(number),
    info: maybe(z.object({ error: z.unknown().optional(), task: z.unknown().optional() })),
    traj: z.array(z.unknown()),
  }),
);

/** Every trial of a run has the same long system message, so it is digested once. */
let latest: { readonly system: string; readonly bundle: Bundle } | undefined;

/** The system message is the agent's whole prompt, and is the domain's policy. */
function bundleOf(system: string): Bundle {
  if (latest?.system !== system) {
    const component = { digest: digestOf(system) };
    latest = { system, bundle: { policy: component, prompt: component } };
  }
  return latest.bundle;
}

const versions = new Map<string, string>();
const MOST_VERSIONS = 1000;

/** Each trial repeats its task, and sorting the task's keys costs as much as parsing the whole trial. */
function versionOf(task: unknown): string {
  if (versions.size > MOST_VERSIONS) versions.clear();
  return entryOf(versions, JSON.stringify(task), () => digestOf(canonical(task)));
}

export const tau1Reader: Reader = {
  record(fields, { place }) {
    const { task_id, trial: number, reward, info, traj } = validate(resultSchema, fields);
    const [first] = traj;
    const system = isRecord(first) && first.role === "system" ? first.content : undefined;
    const trial: Trial = {
      source: locationOf(place),
      suite: null,
      taskId: task_id,
      trial: number,
      taskVersion: info?.task == null ? undefined : versionOf(info.task),
      tags: {},
      inferredBundle: typeof system === "string" ? bundleOf(system) : undefined,
      // The runner writes reward 0 with an error when it crashes itself, which is no verdict on the agent.
      success: info?.error == null ? successFromReward(reward) : null,
      reason: firstText(info?.error),
      trajectory: readMessages(traj),
    };
    return [{ kind: "trial", trial }];
  },
};
