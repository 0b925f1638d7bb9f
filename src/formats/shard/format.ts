import type { DocumentFormat } from "../define.ts";

/** What the `shard` command writes: a header, a line for each grade, and a line that counts them. */
export const shard: DocumentFormat = {
  layout: "document",
  recognises: (keys) => keys.has("trajectory_gate_shard"),
  async *read(source) {
    yield* (await import("./read.ts")).readShard(source);
  },
};
