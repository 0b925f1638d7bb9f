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
