import type { ImportedFormat } from "../define.ts";

/** Rollouts of the OpenAI Responses API with a reward, as NeMo Gym writes them. */
export const rollouts: ImportedFormat = {
  layout: "imported",
  name: "Responses rollouts",
  telltales: ["responses_create_params"],
  // A data set's rows have the request alone.
  recognisesRecord: (record) => "responses_create_params" in record && ("response" in record || "reward" in record),
  load: async () => (await import("./read.ts")).rolloutsReader,
};
