// The trajectory is the request's input, then the response's output. An empty output is no trajectory. The task is the
// first of `task_id`, `instance_id`, `task.id`, `_ng_task_index` and `id`, or what `import.fields` names.
//
// A row in `rollouts_failures.jsonl` is missing evidence, and so is a rollout that `rollouts_materialized_inputs.jsonl`
// plans and that has no result. A request with a `previous_response_id` lacks its earlier turns, and is incomplete.
import type { Format } from "../define.ts";

/** Rollouts of the OpenAI Responses API with a reward, as NeMo Gym writes them. */
export const rollouts: Format = {
  name: "Responses rollouts",
  markers: ["responses_create_params"],
  recognises: {
    // A data set's rows have the request alone, and no number of a rollout.
    record: (record) =>
      "_ng_failure_class" in record ||
      ("responses_create_params" in record &&
        ("response" in record || "reward" in record || "_ng_rollout_index" in record)),
  },

  open: async (options) => (await import("./read.ts")).rolloutsReader(options),
};
