import { gapFor, joinGaps } from "../../model/gap.ts";
import { isRecord } from "../../model/collections.ts";
import type { Trajectory } from "../../model/trial.ts";
import type { Fields } from "../define.ts";
import { fieldsOf, firstText } from "../loose.ts";
import { readMessages } from "../messages/read.ts";
import { everyRecordOf } from "../strict.ts";
import { beyondMessages } from "./events.ts";

/** A sample's messages, with the calls that they lack put back: those of sub-agents, and those trimmed from the history. */
export function trajectoryOf(sample: Fields): Trajectory | undefined {
  const messages = everyRecordOf(sample.messages, "messages");
  const attachments = fieldsOf(sample.attachments);
  const { extras, tracksSubAgents } = beyondMessages(sample, messages, (value) =>
    resolved(value, (key) => attachments[key]),
  );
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

  let gap: string | undefined;
  const trajectory = readMessages(
    resolved(chat, (key) => {
      if (!Object.hasOwn(attachments, key)) gap = "it refers to an attachment that is not in the log";
      return attachments[key];
    }) as unknown[],
  );
  return trajectory && { ...trajectory, gap: joinGaps(trajectory.gap, gapFor(gap)), tracksSubAgents };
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
