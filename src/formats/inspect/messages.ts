import { entryOf, isRecord } from "../../model/collections.ts";
import type { Trajectory } from "../../model/trial.ts";
import type { Fields } from "../define.ts";
import { fieldsOf, firstText, recordsOf, timeOf } from "../loose.ts";
import { readMessages } from "../messages/read.ts";
import { everyRecordOf } from "../strict.ts";

/** A call that only the events have, and whether it ran inside the last call that the messages have too. */
interface Extra {
  readonly event: Fields;
  readonly nested: boolean;
}

/** A sample's messages, with the calls that they lack put back: those of sub-agents, and those trimmed from the history. */
export function trajectoryOf(sample: Fields): Trajectory | undefined {
  const messages = everyRecordOf(sample.messages, "messages");
  const extras = extraCalls(sample, messages);
  const take = (id: unknown, nested: boolean) => {
    const after = extras.get(id) ?? [];
    extras.set(
      id,
      after.filter((extra) => extra.nested !== nested),
    );
    return after.filter((extra) => extra.nested === nested).flatMap(({ event }) => exchangeOf(event));
  };
  const chat = messages.flatMap((message) => {
    const id = message.tool_call_id;
    if (message.role === "tool") return [...take(id, true), answerOf(id, message, message.content), ...take(id, false)];
    return [...(message.role === "assistant" ? take(null, false) : []), chatMessageOf(message)];
  });
  for (const left of extras.values()) chat.push(...left.flatMap(({ event }) => exchangeOf(event)));

  const attachments = fieldsOf(sample.attachments);
  let gap: string | undefined;
  const trajectory = readMessages(
    resolved(chat, (key) => {
      if (!Object.hasOwn(attachments, key)) gap = "it refers to an attachment that is not in the log";
      return attachments[key];
    }) as unknown[],
  );
  return trajectory && { ...trajectory, gap: trajectory.gap ?? gap };
}

/** By the id of the call that they follow, or null for those before any. */
function extraCalls(sample: Fields, messages: readonly Fields[]): Map<unknown, Extra[]> {
  const known = new Set(messages.flatMap((message) => recordsOf(message.tool_calls).map(({ id }) => id)));
  const extras = new Map<unknown, Extra[]>();
  const scoring = new Set<unknown>();
  let last: Fields | undefined;
  // A bridged agent's tools leave no event of their own, so their calls show only in what the model sent and was sent.
  const bridged = new Map<unknown, Record<string, unknown>>();
  const withEvents = new Set<unknown>();
  const visit = (events: unknown, inside: boolean) => {
    for (const event of recordsOf(events)) {
      // A scorer may call tools too, and they are not the agent's.
      const scores = /^scorers?$/.test(String(event.type));
      if (event.event === "step" && scores) return;
      if (event.event === "span_begin" && (scores || scoring.has(event.parent_id))) scoring.add(event.id);
      if (event.event === "tool" && !scoring.has(event.span_id)) {
        withEvents.add(event.id);
        const nested = inside || (timeOf(event.timestamp) ?? Infinity) < (timeOf(last?.completed) ?? -Infinity);
        if (known.has(event.id)) last = event;
        else entryOf(extras, last?.id ?? null, () => []).push({ event, nested: nested && last !== undefined });
      }
      if (event.event === "model" && !scoring.has(event.span_id)) visitModel(event, inside);
      visit(event.events, true);
    }
  };
  const visitModel = ({ input, output }: Fields, nested: boolean) => {
    for (const { tool_call_id: id, content: result, error } of recordsOf(input)) {
      if (bridged.get(id)?.pending) Object.assign(bridged.get(id)!, { result, error, pending: false });
    }
    const [choice] = recordsOf(fieldsOf(output).choices);
    for (const call of recordsOf(fieldsOf(choice?.message).tool_calls)) {
      if (known.has(call.id)) {
        if (!withEvents.has(last?.id)) last = call;
      } else if (!bridged.has(call.id)) {
        const event = { ...call, pending: true };
        bridged.set(call.id, event);
        entryOf(extras, last?.id ?? null, () => []).push({ event, nested: nested && last !== undefined });
      }
    }
  };
  visit(sample.events ?? fieldsOf(sample.transcript).events, false);
  const isCopy = ({ event }: Extra) => bridged.get(event.id) === event && withEvents.has(event.id);
  for (const [id, list] of extras)
    extras.set(
      id,
      list.filter((extra) => !isCopy(extra)),
    );
  return extras;
}

function exchangeOf(event: Fields): Fields[] {
  const call = chatMessageOf({ role: "assistant", tool_calls: [event] });
  return event.pending === true ? [call] : [call, answerOf(event.id, event, event.result)];
}

function answerOf(id: unknown, { function: name, error, tool_error: oldError }: Fields, result: unknown): Fields {
  const failure = isRecord(error) ? `${firstText(error.type)}: ${firstText(error.message) ?? ""}` : oldError;
  return { role: "tool", tool_call_id: id, name, content: failure ?? result, is_error: failure != null };
}

function chatMessageOf({ role, content, tool_calls: calls }: Fields): Fields {
  return {
    role,
    content: Array.isArray(content) ? content.flatMap(partsOf) : content,
    tool_calls: everyRecordOf(calls, "tool calls").map((call) => ({
      id: call.id,
      name: call.function,
      arguments: call.arguments,
    })),
  };
}

/** A provider's own tool has its call and its result in one part. */
function partsOf(part: unknown): unknown[] {
  if (!isRecord(part) || part.type !== "tool_use") return [part];
  const { id, name, tool_type: kind, arguments: input, result, error } = part;
  return [
    { type: "tool_use", id, name: firstText(name, kind), input },
    { type: "tool_result", tool_use_id: id, content: error ?? result, is_error: error != null },
  ];
}

/** Inspect stores long text once, and leaves `attachment://<key>` in its place. */
function resolved(value: unknown, attachment: (key: string) => unknown): unknown {
  if (typeof value === "string")
    return value.startsWith("attachment://") ? attachment(value.slice("attachment://".length)) : value;
  if (Array.isArray(value)) return value.map((item) => resolved(item, attachment));
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, resolved(item, attachment)]));
}
