import { gapFor, joinGaps } from "../../model/gap.ts";
import { entryOf, groupBy } from "../../model/collections.ts";
import type { Location } from "../../model/error.ts";
import { type Trial, withUnrecorded } from "../../model/trial.ts";
import { parseJson } from "../json/text.ts";
import { locationOf, type Place, type RawRecord } from "../source.ts";
import type { Fields, Item, Reader } from "../define.ts";
import { fieldsOf, firstAmount, firstText, timeOf, totalOf, versions } from "../loose.ts";
import { readMessages } from "../messages/read.ts";
import { problemFrom, RUN_AGAIN, Unreadable } from "../unreadable.ts";
import { everyRecordOf } from "../strict.ts";
import { usageByModel, usageOf } from "../usage.ts";
import { isDelegated, lacksSubAgent, SUB_AGENT_TOOL } from "./sub-agents.ts";

/** What the scan notes of a session. Its lines are read again when its trial is made. */
interface Session {
  readonly id: string;
  /** The file of the main agent, once one of its lines has been seen. */
  source: Location;
  hasMainAgent: boolean;
  /** A session file, where the other kind is a run's output. */
  readonly isStored: boolean;
  readonly types: Set<unknown>;
  /** By uuid, since a resumed session repeats its earlier lines. */
  readonly places: Map<unknown, Place>;
}

const ABSENT_SUB_AGENT = "a sub-agent's lines are not in the results; add the session's `subagents` folder";
const ABSENT_START = "its first lines are not in the results; add the session that it continues";

export function claudeCodeReader(): Reader {
  const uuids = new Set<unknown>();
  const sessions = new Map<string, Session>();
  return {
    record(given, { place }) {
      uuids.add(given.uuid);
      const line = unwrapped(given);
      const isStart = line.type === "system" && line.subtype === "init";
      if (!isStart && !["user", "assistant", "result"].includes(String(line.type))) return [];
      const source = locationOf(place);
      const isStored = !("session_id" in line);
      const id = firstText(line.session_id, line.sessionId) ?? source.file;
      // A stored session's sub-agents have files of their own.
      const key = isStored ? id : `${id}\0${source.file}`;
      const session = entryOf(sessions, key, () => ({
        id,
        source,
        hasMainAgent: false,
        isStored,
        types: new Set(),
        places: new Map(),
      }));
      if (!session.hasMainAgent && !isDelegated(line)) {
        session.hasMainAgent = true;
        if (session.source.file !== source.file) session.source = source;
      }
      session.types.add(line.type);
      session.places.set(line.uuid ?? place, place);
      return [];
    },
    *finish(): Generator<Item> {
      for (const session of sessions.values()) {
        const { source, isStored, types, places } = session;
        const make = (records: readonly RawRecord[]) =>
          trialOf(
            session,
            records.map(({ bytes }) => unwrapped(fieldsOf(parseJson(bytes)))),
            uuids,
          );
        yield { kind: "spread", source, recipe: { places: [...places.values()], make } };
        if (!isStored && types.has("system") && !types.has("result"))
          yield problemFrom(new Unreadable("is cut off: the run has no `result` line", RUN_AGAIN), source);
      }
    },
  };
}

/** A session file may keep a sub-agent's line inside a line of progress. */
function unwrapped(line: Fields): Fields {
  const { type, message, agentId } = fieldsOf(line.data);
  if (line.type !== "progress" || type !== "agent_progress") return line;
  return { sessionId: line.sessionId, ...fieldsOf(message), isSidechain: true, agentId };
}

function gapOf(lines: readonly Fields[], uuids: ReadonlySet<unknown>): string | undefined {
  const first = lines.find((line) => line.type !== "system" && !isDelegated(line));
  const { parentUuid: parent, isCompactSummary } = first ?? {};
  if (!first || isCompactSummary === true || (parent != null && !uuids.has(parent))) return ABSENT_START;
  return lacksSubAgent(lines) ? ABSENT_SUB_AGENT : undefined;
}

function trialOf({ id, source, isStored }: Session, lines: Fields[], uuids: ReadonlySet<unknown>): Trial {
  const times = lines.flatMap((line) => timeOf(line.timestamp) ?? []).sort((a, b) => a - b);
  const isTimed = isStored && times.length === lines.length;
  if (isTimed && lines.some(isDelegated)) lines.sort((a, b) => timeOf(a.timestamp)! - timeOf(b.timestamp)!);
  const results = lines.filter(({ type }) => type === "result");
  const last = results.at(-1) ?? {};
  // One response is split over lines, a block to each, and every one repeats its usage.
  const spoken = lines.filter(({ type }) => type === "user" || type === "assistant");
  const messages = [
    ...groupBy(spoken, (line) => (line.type === "assistant" && fieldsOf(line.message).id) || line).values(),
  ];
  const read = readMessages(messages.map(messageOf));
  const tracksSubAgents = read?.steps.some(({ tool = "" }) => SUB_AGENT_TOOL.test(tool));
  const trajectory = read && { ...read, gap: joinGaps(read.gap, gapFor(gapOf(lines, uuids))), tracksSubAgents };
  const models = lines.filter((line) => !isDelegated(line)).map((line) => line.model ?? fieldsOf(line.message).model);
  const billed = Object.values(fieldsOf(last.modelUsage));
  const perResponse = messages.map((parts) => fieldsOf(parts.at(-1)!.message).usage);
  return {
    source,
    suite: null,
    taskId: null,
    traceId: id,
    tags: {},
    inferredBundle: versions({ model: firstText(...models.filter((model) => model !== "<synthetic>").slice(0, 10)) }),
    // `subtype: success` says that the run ended, and nothing of the task.
    success: null,
    // A run's output does not repeat its prompt.
    trajectory:
      trajectory && withUnrecorded(trajectory, { user: !trajectory.steps.some(({ role }) => role === "user") }),
    costUsd: firstAmount(last.total_cost_usd, last.cost_usd) || undefined,
    durationMs:
      totalOf(results.map((result) => result.duration_ms)) ?? (isTimed ? times.at(-1)! - times[0]! : undefined),
    tokens: tokensOf(billed) ?? tokensOf(results.map(({ usage }) => usage)) ?? tokensOf(perResponse),
    usage: usageIn(results, messages),
    startedAtMs: times[0],
    details: { stop_reason: last.subtype },
  };
}

function messageOf(parts: readonly [Fields, ...Fields[]]): Fields {
  const [first] = parts;
  // Other agents and scheduled tasks also write under the role `user`.
  const isRelayed = (fieldsOf(first.origin).kind ?? "human") !== "human";
  const isSpeech = !isDelegated(first) && !isRelayed && !first.isMeta && !first.isSynthetic && !first.isCompactSummary;
  const blocks = parts.flatMap((line) => {
    const { content } = fieldsOf(line.message);
    return typeof content === "string" ? [{ type: "text", text: content }] : everyRecordOf(content, "content blocks");
  });
  // A line may repeat the blocks of its response so far.
  const distinct = [...groupBy(blocks, (block) => (block.type === "tool_use" && block.id) || block).values()];
  const content = distinct.map((copies) => copies.at(-1)!).filter(({ type }) => type !== "text" || isSpeech);
  return { role: first.type, content, timestamp: first.timestamp };
}

/** A run's result states what was billed, and a stored session has only its responses. */
function usageIn(results: readonly Fields[], messages: readonly Fields[][]): Trial["usage"] {
  const billed = usageByModel(results.at(-1)?.modelUsage);
  const stated = results.length > 0 ? results : messages.map((parts) => fieldsOf(parts.at(-1)!.message));
  return billed.length > 0 ? billed : stated.flatMap(({ usage, model }) => usageOf(usage, model) ?? []);
}

function tokensOf(usages: readonly unknown[]): number | undefined {
  const isCount = (key: string) => /^(output|(cache_?(read|creation)_?)?input)_?tokens$/i.test(key);
  return (
    totalOf(
      usages.flatMap((usage) =>
        Object.entries(fieldsOf(usage)).flatMap(([key, count]) => (isCount(key) ? [count] : [])),
      ),
    ) || undefined
  );
}
