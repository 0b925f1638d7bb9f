import { gapFor, joinGaps } from "../../model/gap.ts";
import { countOf, groupBy } from "../../model/collections.ts";
import type { Trial, Usage } from "../../model/trial.ts";
import type { Fields } from "../define.ts";
import { decoded, fieldsOf, firstAmount, firstText, recordsOf, timeOf, versions } from "../loose.ts";
import { readMessages } from "../messages/read.ts";
import { resultOf } from "../messages/result.ts";
import { tokensIn } from "../usage.ts";
import { ABSENT_START, ABSENT_SUB_AGENT, type Action, actionOf, callItem, resultItem, UNFINISHED } from "./actions.ts";

/** Items that neither speak nor act. An `agent_message` here is one agent's to another. */
const PASSIVE = /compaction|^(ghost_snapshot|agent_message|other)$/;
/** How the texts begin that Codex itself sends under the role `user`. */
const INSERTED = /^\s*(# AGENTS\.md instructions|<(skill|\w+_\w+)[ >])/;
/** What Codex puts before a tool's output, which differs in every run. */
const HEADER = /^(?:(?:Chunk ID|Wall time|Exit code|Process|Original token count|Total output lines)\b.*\n)+Output:\n?/;
const SCRIPTED_CALL = /\btools\.(exec_command|shell|apply_patch|mcp__)/;
const NOT_RUN = /^(unsupported (custom tool )?call|failed to parse|aborted\b|[\w ]{0,30}(rejected by user|failed:))/;

/** A thread's rollout, then those of its sub-agents. */
export function readRollouts(
  threads: readonly Fields[][],
  isOrphan: boolean,
): Partial<Trial> & Pick<Trial, "trajectory"> {
  const main = threads[0]!;
  const items = threads.flatMap((lines, at) => itemsOf(lines, at === 0 && !isOrphan));
  // A sub-agent may start from a copy of its parent's history.
  const seen = new Map<string, number>();
  const own = items.filter(({ item, thread }) => {
    const key = `${String(item.type)} ${String(item.call_id)}`;
    if (!seen.has(key)) seen.set(key, threads.indexOf(thread));
    return item.call_id == null || threads[seen.get(key)!] === thread;
  });
  if (threads.length > 1) own.sort((a, b) => (timeOf(a.item.timestamp) ?? 0) - (timeOf(b.item.timestamp) ?? 0));
  const read = readMessages(own.map(({ item }) => item));
  const spawned = countOf(read?.steps ?? [], ({ tool, ok }) => tool === "spawn_agent" && ok !== false);
  const absent = isOrphan ? "it is a sub-agent's, and its parent's rollout is not in the results" : undefined;
  const lost = absent ?? threads.map(gapOf).find(Boolean) ?? (spawned >= threads.length ? ABSENT_SUB_AGENT : undefined);
  const usage = threads.flatMap(usageIn);
  const [start, end] = [timeOf(main[0]?.timestamp), timeOf(main.at(-1)?.timestamp)];
  const ending = payloadsOf(main, "event_msg").findLast(({ type }) =>
    /^(task_complete|turn_aborted)$/.test(String(type)),
  );
  return {
    trajectory: read && { ...read, gap: joinGaps(read.gap, gapFor(lost)), tracksSubAgents: spawned > 0 },
    inferredBundle: versions({ model: firstText(payloadsOf(main, "turn_context")[0]?.model) }),
    tokens: tokensIn(usage),
    usage,
    startedAtMs: start,
    durationMs: start === undefined || end === undefined ? undefined : Math.max(0, end - start),
    reason: firstText(fieldsOf(ending?.error).message),
    details: { stop_reason: ending?.error ? "error" : ending?.reason },
  };
}

function payloadsOf(lines: readonly Fields[], type: string): Fields[] {
  return lines.flatMap((line) => (line.type === type ? [fieldsOf(line.payload)] : []));
}

function gapOf(lines: readonly Fields[]): string | undefined {
  if (lines[0]?.type !== "session_meta" || fieldsOf(lines[0].payload).history_base != null) return ABSENT_START;
  const ordinals = lines.flatMap(({ ordinal }) => firstAmount(ordinal) ?? []);
  if (ordinals.some((ordinal, at) => at > 0 && ordinal > ordinals[at - 1]! + 1)) return "some of its lines are missing";
  const scripts = payloadsOf(lines, "response_item").filter(({ name }) => name === "exec");
  const hasActions = () => payloadsOf(lines, "event_msg").some((event) => actionOf(fieldsOf(event.item ?? event)));
  if (scripts.some(({ input }) => SCRIPTED_CALL.test(String(input))) && !hasActions())
    return "a script called tools, and this release of Codex does not record those calls";
  const turns = payloadsOf(lines, "event_msg").filter(({ type }) =>
    /^(task|turn)_(started|complete|aborted)$/.test(String(type)),
  );
  return String(turns.at(-1)?.type).endsWith("started") ? UNFINISHED : undefined;
}

/** A thread's lines as items of the Responses API. */
function itemsOf(thread: Fields[], speaks: boolean) {
  const actions = thread.map(({ type, payload }) =>
    type === "event_msg" ? actionOf(fieldsOf(fieldsOf(payload).item ?? payload)) : undefined,
  );
  const started = (line: Fields) => fieldsOf(line.payload).type === "item_started";
  const byId = groupBy(
    actions.filter((action) => action !== undefined),
    ({ id }) => id,
  );
  const asked = new Set(payloadsOf(thread, "response_item").map((item) => item.call_id));
  return thread.flatMap((line, at) => {
    const [payload, action] = [fieldsOf(line.payload), actions[at]];
    let items: Fields[] = [];
    if (line.type === "response_item")
      items = responseItems(payload, speaks, byId.get(firstText(payload.call_id))?.at(-1));
    // A script that the model wrote may call tools, and only events show those calls.
    else if (action && !started(line) && !asked.has(action.id) && payload.source !== "user_shell")
      items = [callItem(action), resultItem(action)];
    return items.map((item) => ({ thread, item: { ...item, timestamp: line.timestamp } as Fields }));
  });
}

function responseItems(item: Fields, speaks: boolean, action: Action | undefined): Fields[] {
  const { type, role, name, namespace } = item;
  if (PASSIVE.test(String(type)) || (type === "message" && !speaks)) return [];
  if (role === "user") return userItems(item);
  if (String(type).endsWith("_call_output")) return [outputOf(item, action)];
  const isMcp = typeof namespace === "string" && namespace.startsWith("mcp__");
  return [isMcp ? { ...item, name: `${namespace.replace(/__$/, "")}__${String(name)}` } : item];
}

function userItems({ content, internal_chat_message_metadata_passthrough: about }: Fields): Fields[] {
  const kinds = [fieldsOf(about).content_item_kinds ?? []].flat();
  const parts = typeof content === "string" ? [{ type: "input_text", text: content }] : recordsOf(content);
  const isUsers = ({ text }: Fields, at: number) =>
    typeof kinds[at] === "string" && kinds[at] !== "unknown"
      ? kinds[at].startsWith("user.")
      : !INSERTED.test(String(text));
  return [
    { role: "system", content: parts.filter((part, at) => !isUsers(part, at) && "text" in part) },
    { role: "user", content: parts.filter(isUsers) },
  ];
}

function outputOf({ call_id: id, output }: Fields, action: Action | undefined): Fields {
  const given = resultOf(output);
  // Earlier releases wrapped a command's output in JSON.
  const wrapped = fieldsOf(decoded(given));
  const code = fieldsOf(wrapped.metadata).exit_code;
  const text = typeof given === "string" ? given : "";
  const [header = ""] = HEADER.exec(text) ?? [];
  const body = code !== undefined ? wrapped.output : header ? text.slice(header.length) : given;
  const failed = Boolean(code) || /(Exit code:|exited with code) -?[1-9]/.test(header) || NOT_RUN.test(text);
  // An MCP tool's content is sent as JSON text.
  const parts = resultOf(decoded(body));
  const result = typeof body === "string" && body.startsWith("[") && typeof parts === "string" ? parts : body;
  return resultItem({ id: firstText(id), result, failed: failed || action?.failed === true });
}

/** Each count is announced at least once, and is new when the thread's total has moved. */
function usageIn(lines: readonly Fields[]): Usage[] {
  let model: string | undefined;
  let total: unknown;
  return lines.flatMap((line) => {
    const payload = fieldsOf(line.payload);
    if (line.type === "turn_context") model = firstText(payload.model);
    const { total_token_usage: sum, last_token_usage: last } = fieldsOf(payload.info);
    if (payload.type !== "token_count" || last == null || fieldsOf(sum).total_tokens === total) return [];
    total = fieldsOf(sum).total_tokens;
    return { model, counts: fieldsOf(last) };
  });
}
