import type { Reader } from "../define.ts";
import { fieldsOf, firstAmount, firstText, totalOf, versions } from "../loose.ts";
import { mapRecord } from "../native/mapping.ts";
import { readTrial } from "../native/record.ts";
import type { ImportOptions } from "../options.ts";
import { outcomeOf } from "../outcome.ts";
import { locationOf } from "../source.ts";
import { problemFrom, RUN_AGAIN, Unreadable } from "../unreadable.ts";

export function rolloutsReader(options: ImportOptions): Reader {
  return {
    *record(record, { place }) {
      const at = locationOf(place);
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
        messages: output.length > 0 ? [...input, ...output] : null,
      };
      const mapped = options.fields && mapRecord({ ...record, ...native }, options.fields);
      const trial = readTrial(mapped ? pick(mapped, Object.keys({ ...native, ...options.fields })) : native, at);
      const { reward } = record;
      const scores = { reward: typeof reward === "number" || typeof reward === "boolean" ? reward : null };
      const { success, doubt } = outcomeOf(scores, { pass_mark: options.pass_mark });
      if (doubt) yield problemFrom(doubt, at);
      const inferredBundle = versions({ model: firstText(response.model, request.model) });
      yield {
        kind: "trial",

        trial: { ...trial, inferredBundle, scores, success: trial.success ?? success },
      };
    },
  };
}

function pick(record: Readonly<Record<string, unknown>>, keys: readonly string[]) {
  return Object.fromEntries(keys.map((key) => [key, record[key] ?? null]));
}
