// What is read from Codex. Given both kinds of file, a thread is read from its rollout:
// - Tools. `exec --json`: `command_execution`, `file_change`, `web_search` and `mcp__<server>__<tool>`. Codex leaves
//   others out. Rollout: As the model called them, such as `exec_command` and `apply_patch`.
// - User messages. `exec --json`: None. Rollout: Without `AGENTS.md` and the rest that Codex adds.
// - Sub-agents. `exec --json`: Leave it incomplete. Rollout: Joined to their parent. An absent one leaves it
//   incomplete.
//
// A command that exits with an error is a failed call. A thread that lacks its start, some lines or the end of its last
// turn is incomplete.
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
