import type { Format } from "../define.ts";

/** Rollouts of the OpenAI Responses API with a reward, as NeMo Gym writes them. */
export const rollouts: Format = {
  name: "Responses rollouts",
  markers: ["responses_create_params"],
  recognises: {
    // A data set's rows have the request alone.
    record: (record) => "responses_create_params" in record && ("response" in record || "reward" in record),
  },

  open: async (options) => (await import("./read.ts")).rolloutsReader(options),
};
