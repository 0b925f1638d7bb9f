import { entryOf, unique } from "../../model/collections.ts";
import type { Fields } from "../define.ts";
import { fieldsOf, firstAmount, firstText, recordsOf } from "../loose.ts";

export const SUB_AGENT_TOOL = /^(Task|Agent)$/;

export function isDelegated(line: Fields): boolean {
  return line.parent_tool_use_id != null || line.isSidechain === true;
}

function blocksOf(line: Fields, type: string): Fields[] {
  return recordsOf(fieldsOf(line.message).content).filter((block) => block.type === type);
}

/** Whether a sub-agent ran whose lines are absent, or hold fewer calls than its result says that it made. */
export function lacksSubAgent(lines: readonly Fields[]): boolean {
  // A stream names a sub-agent by the call that started it, a session file by an id, and an older one not at all.
  const callsOf = new Map<string | undefined, Set<unknown>>();
  for (const line of lines.filter(isDelegated)) {
    const calls = entryOf(callsOf, firstText(line.parent_tool_use_id, line.agentId), () => new Set());
    for (const { id } of blocksOf(line, "tool_use")) calls.add(id);
  }
  const reports = new Map<unknown, Fields>();
  for (const line of lines) {
    const report = fieldsOf(line.toolUseResult ?? line.tool_use_result);
    for (const { tool_use_id: id, is_error } of blocksOf(line, "tool_result")) reports.set(id, { ...report, is_error });
  }
  let unnamed = callsOf.get(undefined)?.size;
  const started = lines
    .flatMap((line) => blocksOf(line, "tool_use"))
    .filter(({ name }) => SUB_AGENT_TOOL.test(String(name)));
  const isAbsent = (id: unknown) => {
    const report = reports.get(id) ?? {};
    const stated = firstAmount(report.totalToolUseCount);
    const own = [id, report.agentId]
      .map((key) => (key == null ? undefined : callsOf.get(firstText(key))))
      .find(Boolean);
    if (own) return own.size < (stated ?? 0);
    // One that was refused never started.
    if (stated === 0 || (stated === undefined && report.is_error === true)) return false;
    return unnamed === undefined || (unnamed -= stated ?? 0) < 0;
  };
  return unique(started.map(({ id }) => id)).some(isAbsent);
}
