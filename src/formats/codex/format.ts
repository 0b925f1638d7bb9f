import type { Format } from "../define.ts";
import { isRolloutLine, isStreamLine } from "./shapes.ts";

/** Codex CLI sessions: its rollout files, and the output of `codex exec --json`. */
export const codex: Format = {
  name: "Codex",
  markers: ["cli_version"],
  recognises: { record: (record) => isRolloutLine(record) || isStreamLine(record) || record.record_type === "state" },
  // Notices, snapshots and more, which differ with every release.
  hasOtherRecords: true,
  open: async () => (await import("./read.ts")).codexReader(),
};
