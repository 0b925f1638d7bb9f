import { countOf, entryOf, groupBy } from "../../model/collections.ts";
import { canonical } from "../../model/hash.ts";
import type { Fields } from "../define.ts";
import { fieldsOf, recordsOf, timeOf } from "../loose.ts";

/** A call that only the events have, and whether it ran inside the last call that the messages have too. */
interface Extra {
  readonly event: Fields;
  readonly nested: boolean;
}

/** A call as an event shows it: a tool's own, or one in a reply of the model. */
interface Sighting {
  readonly call: Fields;
  readonly ran: boolean;
  readonly isInside: boolean;
}

type Resolve = (value: unknown) => unknown;

interface Beyond {
  /** The calls that the messages lack, by the id of the call that they follow, or null for those before any. */
  readonly extras: Map<unknown, Extra[]>;
  /** Whether the events have more calls or replies than the messages, as when sub-agents ran under Inspect too. */
  readonly tracksSubAgents: boolean;
}

/** What a sample's events show beyond its messages. */
export function beyondMessages(sample: Fields, messages: readonly Fields[], resolve: Resolve): Beyond {
  const { sightings, replies } = sightingsIn(sample.events ?? fieldsOf(sample.transcript).events, resolve);
  const callsThat = (ran: boolean) => sightings.flatMap((one) => (one.ran === ran ? [one.call] : []));
  const held = messages.flatMap((message) => recordsOf(message.tool_calls));
  const ran = surplus(callsThat(true), held, resolve);
  // A bridged agent's tools leave no event of their own, so their calls show only in what the model sent and was sent.
  const asked = surplus(callsThat(false), [...held, ...ran], resolve);
  const heldIds = new Set(held.map(({ id }) => id));
  const ranIds = new Set(callsThat(true).map(({ id }) => id));
  const extras = new Map<unknown, Extra[]>();
  let last: Fields | undefined;
  for (const { call, isInside, ran: isOwnEvent } of sightings) {
    if (ran.has(call) || asked.has(call)) {
      const nested = isInside || (timeOf(call.timestamp) ?? Infinity) < (timeOf(last?.completed) ?? -Infinity);
      entryOf(extras, last?.id ?? null, () => []).push({ event: call, nested: nested && last !== undefined });
    } else if (heldIds.has(call.id) && (isOwnEvent || !ranIds.has(call.id))) last = call;
  }
  return {
    extras,
    tracksSubAgents: extras.size > 0 || replies > countOf(messages, ({ role }) => role === "assistant"),
  };
}

function sightingsIn(events: unknown, resolve: Resolve): { sightings: Sighting[]; replies: number } {
  const sightings: Sighting[] = [];
  let replies = 0;
  const scoring = new Set<unknown>();
  const unanswered = new Map<unknown, Record<string, unknown>>();
  // A request that is retried, or answered from a cache, repeats its reply.
  const asked = new Set<string>();
  const visitModel = ({ input, output }: Fields, isInside: boolean) => {
    for (const { tool_call_id: id, content: result, error } of recordsOf(input).toReversed()) {
      if (unanswered.has(id)) Object.assign(unanswered.get(id)!, { result, error, pending: false });
      unanswered.delete(id);
    }
    const [choice] = recordsOf(fieldsOf(output).choices);
    if (choice) replies++;
    for (const given of recordsOf(fieldsOf(choice?.message).tool_calls)) {
      const key = exactKey(given, resolve);
      if (asked.has(key)) continue;
      asked.add(key);
      const call = { ...given, pending: true };
      unanswered.set(given.id, call);
      sightings.push({ call, ran: false, isInside });
    }
  };
  const visit = (list: unknown, isInside: boolean) => {
    for (const event of recordsOf(list)) {
      // A scorer may call tools too, and they are not the agent's.
      const scores = /^scorers?$/.test(String(event.type));
      if (event.event === "step" && scores) return;
      if (event.event === "span_begin" && (scores || scoring.has(event.parent_id))) scoring.add(event.id);
      if (scoring.has(event.span_id)) continue;
      if (event.event === "tool") sightings.push({ call: event, ran: true, isInside });
      if (event.event === "model") visitModel(event, isInside);
      visit(event.events, true);
    }
  };
  visit(events, false);
  return { sightings, replies };
}

function exactKey({ id, function: tool, arguments: args }: Fields, resolve: Resolve): string {
  return canonical([id, tool, resolve(args)]);
}

/** The calls that are not among those held. Ids recur, and an approver may change arguments, so each stands for one. */
function surplus(calls: readonly Fields[], held: readonly Fields[], resolve: Resolve): Set<Fields> {
  const [left, free] = [new Set(calls), new Set(held)];
  for (const keyOf of [
    (call: Fields) => exactKey(call, resolve),
    (call: Fields) => canonical([call.id, call.function]),
  ]) {
    const byKey = groupBy([...free], keyOf);
    for (const call of left) {
      const match = byKey.get(keyOf(call))?.pop();
      if (match && free.delete(match)) left.delete(call);
    }
  }
  return left;
}
