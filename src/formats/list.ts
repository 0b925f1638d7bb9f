import * as all from "./all.ts";
import { csv } from "./csv/format.ts";
import type { Format } from "./define.ts";
import { native } from "./native/format.ts";

/** What the `shard` command writes. */
export const shard: Format = {
  name: "shard",
  internal: true,
  markers: ["trajectory_gate_shard"],
  recognises: { document: (keys) => keys.has("trajectory_gate_shard") },
  open: () => ({ file: (source) => [{ kind: "shard", source }] }),
};

/** In the order in which they are asked. Other tools' records may have a `task_id` too, so the native forms are last. */
export const FORMATS: readonly Format[] = [shard, ...Object.values(all), native, csv];
