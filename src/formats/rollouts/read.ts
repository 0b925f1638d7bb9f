import { gapFor, joinGaps } from "../../model/gap.ts";
import type { Location } from "../../model/error.ts";
import { counted, folderOf } from "../../model/text.ts";
import type { Reader } from "../define.ts";
import { fieldsOf, firstAmount, firstText, totalOf, versions } from "../loose.ts";
import { mapRecord } from "../native/mapping.ts";
import { readTrial } from "../native/record.ts";
import type { ImportOptions } from "../options.ts";
import { outcomeOf } from "../outcome.ts";
import { locationOf } from "../source.ts";
import { problemFrom, RUN_AGAIN, Unreadable } from "../unreadable.ts";
import { usageOf } from "../usage.ts";

const RESUME = "Run the eval again, until every rollout has a result and none is listed as a failure.";
const CONTINUED = "its earlier turns are kept by the provider; record them in the request's `input`";

export function rolloutsReader(options: ImportOptions): Reader {
  // A rollout that was killed leaves no row, and shows only among the run's inputs.
  const planned = new Map<string, Location>();
  const ended = new Set<string>();
  return {
    *finish() {
      const missing = [...planned].filter(([key]) => !ended.has(key));
      if (!missing[0]) return;
      yield problemFrom(
        new Unreadable(`plans ${counted(missing.length, "rollout")} with no result`, RESUME),
        missing[0][1],
      );
    },
    *record(record, { place }) {
      const at = locationOf(place);
      const key = `${folderOf(at.file)}\0${firstText(record._ng_task_index)}\0${firstText(record._ng_rollout_index)}`;
      const failed = record._ng_failure_class != null;
      if (!failed && !("response" in record || "reward" in record)) return void planned.set(key, at);
      ended.add(key);
      if (failed) throw new Unreadable("is a rollout that failed to run", RESUME);
      const [request, response] = [fieldsOf(record.responses_create_params), fieldsOf(record.response)];
      const output = response.output ?? [];
      if (!Array.isArray(output)) throw new Unreadable("has a `response.output` that is not a list", RUN_AGAIN);
      // The rollout's earlier turns stand in the request.
      const input =
        typeof request.input === "string" ? [{ role: "user", content: request.input }] : [request.input ?? []].flat();
      const taskId = firstText(
        record.task_id,
        record.instance_id,
        fieldsOf(record.task).id,
        record._ng_task_index,
        record.id,
      );
      const usage = fieldsOf(response.usage);
      const native = {
        task_id: taskId ?? null,
        // A response's id may be the task's, and so the same for its repeats.
        trace_id: taskId === undefined ? (firstText(response.id) ?? `${at.file}:${at.line}`) : null,
        suite: firstText(record.suite, fieldsOf(record.config).domain, fieldsOf(record.agent_ref).name) ?? null,
        trial: firstAmount(record._ng_rollout_index, record.trial) ?? null,
        tokens: (firstAmount(usage.total_tokens) ?? totalOf([usage.input_tokens, usage.output_tokens])) || null,
        messages: output.length > 0 ? [{ role: "system", content: request.instructions }, ...input, ...output] : null,
      };
      const mapped = options.fields && mapRecord({ ...record, ...native }, options.fields);
      const trial = readTrial(mapped ? pick(mapped, Object.keys({ ...native, ...options.fields })) : native, at);
      const { reward } = record;
      const scores = { reward: typeof reward === "number" || typeof reward === "boolean" ? reward : null };
      const { success, doubt } = outcomeOf(scores, { pass_mark: options.pass_mark });
      if (doubt) yield problemFrom(doubt, at);
      const isContinued = (request.previous_response_id ?? request.conversation) != null;
      const earlierTurns = isContinued ? gapFor(CONTINUED, -Infinity, trial.trajectory?.steps[0]?.start) : undefined;
      const trajectory = trial.trajectory && {
        ...trial.trajectory,
        gap: joinGaps(earlierTurns, trial.trajectory.gap),
      };
      const inferredBundle = versions({ model: firstText(response.model, request.model) });
      yield {
        kind: "trial",
        trial: {
          ...trial,
          trajectory,
          inferredBundle,
          scores,
          usage: trial.usage ?? usageOf(usage),
          success: trial.success ?? success,
        },
      };
    },
  };
}

function pick(record: Readonly<Record<string, unknown>>, keys: readonly string[]) {
  return Object.fromEntries(keys.map((key) => [key, record[key] ?? null]));
}
