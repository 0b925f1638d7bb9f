// Codex reports what it ran as items, in `exec --json` and in a rollout's events, where their types are capitalised.
import type { Fields } from "../define.ts";
import { fieldsOf, firstText } from "../loose.ts";
import { resultOf } from "../messages/result.ts";

export interface Action {
  readonly id: string | undefined;
  readonly tool: string;
  readonly args: unknown;
  /** Undefined while it runs. */
  readonly result: unknown;
  readonly failed: boolean;
}

/** Undefined for an item that is no command, patch or MCP call. Earlier rollouts have `…_end` events for the same. */
export function actionOf(item: Fields): Action | undefined {
  const type = String(item.type ?? item.item_type)
    .replaceAll("_", "")
    .toLowerCase();
  const { status, exit_code: code } = item;
  const hasFailed = /^(failed|declined)$/.test(String(status)) || item.success === false || Boolean(code);
  const action = (tool: string, args: unknown, result: unknown, failed = hasFailed) => ({
    id: firstText(item.id, item.call_id),
    tool,
    args,
    result: status === "in_progress" ? undefined : (result ?? ""),
    failed,
  });
  if (/^(commandexecution|execcommandend)$/.test(type))
    return action("command_execution", { command: item.command }, item.aggregated_output);
  if (/^(filechange|patchapplyend)$/.test(type)) return action("file_change", { changes: item.changes }, item.stdout);
  if (!/^mcptoolcall(end)?$/.test(type)) return undefined;
  const { server, tool, arguments: args } = fieldsOf(item.invocation ?? item);
  const { Ok, Err } = fieldsOf(item.result);
  const answer = fieldsOf(Ok ?? item.result);
  const error = firstText(fieldsOf(item.error).message, Err);
  const result = error ?? answer.structured_content ?? answer.structuredContent ?? resultOf(answer.content);
  const failed = hasFailed || error !== undefined || answer.isError === true;
  return action(`mcp__${String(server)}__${String(tool)}`, args ?? {}, result, failed);
}

export function callItem({ id, tool, args }: Pick<Action, "id" | "tool" | "args">): Fields {
  return { type: "function_call", call_id: id, name: tool, arguments: args };
}

export function resultItem({ id, result, failed }: Pick<Action, "id" | "result" | "failed">): Fields {
  return { type: "function_call_output", call_id: id, output: result, is_error: failed || undefined };
}

export const ABSENT_SUB_AGENT =
  "a sub-agent's work is not in the results; add the rollouts of Codex's `sessions` folder";
export const ABSENT_START = "its first lines are not in the results";
export const UNFINISHED = "its last turn never ended, so the file is cut off";
