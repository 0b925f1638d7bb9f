import { gapFor, joinGaps } from "../../model/gap.ts";
import { type Trial, withUnrecorded } from "../../model/trial.ts";
import type { Fields } from "../define.ts";
import { fieldsOf, firstText } from "../loose.ts";
import { readMessages } from "../messages/read.ts";
import { describeShape } from "../messages/unknown.ts";
import { tokensIn, usageOf } from "../usage.ts";
import { ABSENT_START, ABSENT_SUB_AGENT, type Action, actionOf, callItem, resultItem, UNFINISHED } from "./actions.ts";

/** Items that neither speak nor act. */
const PASSIVE = /^(reasoning|todo_list|plan|error)$/;

/** The output of `codex exec --json`. It has neither the prompt nor the model's name. */
export function readStream(lines: readonly Fields[]): Partial<Trial> & Pick<Trial, "trajectory"> {
  const messages: Fields[] = [];
  /** Where the call of each item that is still running stands. */
  const running = new Map<unknown, number>();
  let lost: string | undefined;
  for (const line of lines) {
    if (line.item == null) continue;
    const item = fieldsOf(line.item);
    const [type, isOver] = [String(item.type ?? item.item_type), line.type === "item.completed"];
    const action = actionOf(item) ?? otherActionOf(item);
    if (action) {
      const at = running.get(item.id) ?? messages.length;
      messages[at] = callItem(action);
      running.set(item.id, at);
      if (isOver) running.delete(item.id);
      if (isOver && action.result !== undefined) messages.push(resultItem(action));
      if (type === "collab_tool_call" && !action.failed) lost ??= ABSENT_SUB_AGENT;
    } else if (/^(agent|assistant)_message$/.test(type)) {
      if (isOver) messages.push({ role: "assistant", content: item.text });
    } else if (!PASSIVE.test(type)) lost ??= `it has an item that is not known: ${describeShape(item)}`;
  }
  const last = lines.findLast(({ type }) => String(type).startsWith("turn.")) ?? {};
  const isFinished = last.type === "turn.completed" || last.type === "turn.failed";
  const read = readMessages(messages);
  const gap = [
    read?.gap,
    lines[0]?.type === "thread.started" ? undefined : gapFor(ABSENT_START, -Infinity, read?.steps[0]?.start),
    gapFor(lost),
    isFinished ? undefined : gapFor(UNFINISHED, read?.steps.at(-1)?.start),
  ].reduce(joinGaps);
  // Each turn states the thread's usage so far.
  const usage = usageOf(lines.findLast((line) => line.usage)?.usage);
  return {
    trajectory: withUnrecorded({ steps: [], ...read, gap }, { user: true }),
    tokens: tokensIn(usage),
    usage,
    reason: firstText(fieldsOf(last.error).message),
    details: { stop_reason: last.type === "turn.failed" ? "error" : undefined },
  };
}

function otherActionOf({ type, id, tool, status, query, prompt }: Fields): Action | undefined {
  const ended = { id: firstText(id), result: "", failed: status === "failed" };
  if (type === "web_search") return { ...ended, tool: type, args: { query } };
  return type === "collab_tool_call" ? { ...ended, tool: String(tool), args: { prompt } } : undefined;
}
