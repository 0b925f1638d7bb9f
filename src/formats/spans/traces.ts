import { entryOf, groupBy } from "../../model/collections.ts";
import type { Location } from "../../model/error.ts";
import { quote } from "../../model/text.ts";
import type { Trial } from "../../model/trial.ts";
import { snippet } from "../../redact/secrets.ts";
import type { Fields, Item, Reader } from "../define.ts";
import { parseJson } from "../json/text.ts";
import { fieldsOf, firstText } from "../loose.ts";
import { asNative } from "../native/mapping.ts";
import { readTrial } from "../native/record.ts";
import { withReward } from "../outcome.ts";
import { locationOf, type Place, type RawRecord } from "../source.ts";
import { problemFrom, Unreadable } from "../unreadable.ts";
import { withLabels } from "./labels.ts";
import { type Page, pageOf, unfinished } from "./pages.ts";
import { SpanTree } from "./span-tree.ts";
import type { Span } from "./span.ts";
import { readTrace, type TracerTraits } from "./trace-trial.ts";

interface Content {
  readonly span?: Span;
  /** Fields of the native record that the harness attached to the trace. */
  readonly labels?: Fields;
  readonly ids?: Trial["inferredIds"];
}

/** Something that a record says of one trace. Scanning needs only the id, so the rest is read on demand. */
export interface TracePart {
  readonly traceId: string;
  read(): Content;
}

interface Paging {
  /** For a format whose API answers in pages: what a record lists. */
  readonly listingOf?: (record: Fields) => string;
}

const FETCH_ALL =
  "Fetch every page, to the last, and put them all among the results (see `trajectory-gate docs formats`).";

type PartsOf = (record: Fields, bytes: Uint8Array) => Iterable<TracePart>;

/**
 * The reader of a format of spans, which come in any order and from any file. It first notes which records each
 * trace is in, and then makes one trial at a time from those records.
 */
export function traceReader(partsOf: PartsOf, tracer: TracerTraits & Paging): Reader {
  const pages: Page[] = [];
  const placesOf = new Map<string, Place[]>();
  let sawAgent = false;
  // An exporter's batch holds many traces. It is parsed once for all of them.
  const parsed = new WeakMap<RawRecord, Map<string, TracePart[]>>();

  function partsIn(raw: RawRecord, id: string): TracePart[] {
    const parts =
      parsed.get(raw) ??
      groupBy(upToDamage(partsOf(fieldsOf(parseJson(raw.bytes)), raw.bytes)), (part) => part.traceId);
    // What a WeakMap holds outlives a young collection, and is copied by it.
    if (parts.size > 1) parsed.set(raw, parts);
    return parts.get(id) ?? [];
  }

  function make(id: string, records: readonly RawRecord[]): Trial | undefined {
    const contents: Content[] = [];
    for (const raw of records) for (const part of partsIn(raw, id)) contents.push(part.read());
    // A collector also receives health checks and the like, which are no trials.
    return contents.some(showsAgent) ? trialOf(id, contents, locationOf(records[0]!.place), tracer) : undefined;
  }

  return {
    record(record, { place, bytes }) {
      const traceIds = new Set<string>();
      const page = tracer.listingOf && pageOf(record, tracer.listingOf(record), locationOf(place), traceIds);
      if (page) pages.push(page);
      for (const part of partsOf(record, bytes)) {
        if (page) traceIds.add(part.traceId);
        const places = entryOf(placesOf, part.traceId, () => []);
        if (places.at(-1) !== place) places.push(place);
        sawAgent ||= showsAgent(part.read());
      }
      return [];
    },
    *finish(): Generator<Item> {
      for (const { source } of unfinished(pages))
        yield problemFrom(new Unreadable("is one page of a longer list", FETCH_ALL), source);
      for (const [id, places] of placesOf) {
        const source = locationOf(places[0]!);
        if (!sawAgent) {
          const action =
            "Turn on the agent's instrumentation (see `trajectory-gate docs formats`), or leave these traces out.";
          return yield problemFrom(
            new Unreadable("has traces, but no span of a model, a tool or an agent", action),
            source,
          );
        }
        // A list that has grown has room to spare, and a copy has none.
        yield { kind: "spread", source, recipe: { places: places.slice(), make: (records) => make(id, records) } };
        placesOf.delete(id);
      }
    },
  };
}

/** The scan has already reported a record's damage, and noted the traces that came before it. */
function* upToDamage(parts: Iterable<TracePart>): Generator<TracePart> {
  try {
    yield* parts;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
  }
}

function showsAgent({ span, labels = {} }: Content): boolean {
  return (
    "task_id" in labels || "success" in labels || Boolean(span?.kind ?? span?.call ?? span?.output ?? span?.tokens)
  );
}

function trialOf(id: string, contents: readonly Content[], source: Location, tracer: TracerTraits): Trial {
  let labels: Fields = {};
  for (const { labels: more } of contents) {
    if (!more || Object.keys(more).length === 0) continue;
    for (const field of ["task_id", "trial", "success"]) {
      const [old, given] = [labels[field], more[field]].map((value) => firstText(value, JSON.stringify(value)));
      if (old === undefined || given === undefined || old === given) continue;
      const cause = `has two values of ${quote(field)} in the trace ${quote(snippet(id, 40))}`;
      throw new Unreadable(cause, "Start a new trace for each trial.");
    }
    labels = withLabels(labels, more);
  }
  const fields = asNative({ ...labels, trace_id: id });
  const stated = withReward(readTrial(fields, source), fields, tracer.passMark);
  const tree = new SpanTree(contents.map(({ span }) => span).filter((span) => span !== undefined));
  const traced = readTrace(tree, tracer);
  const { tags, details } = stated;
  const inferredIds = {
    user: details?.user === undefined ? firstId(contents, "user") : undefined,
    session_id: "session_id" in tags ? undefined : firstId(contents, "session_id"),
  };
  const { user = details?.user, session_id } = inferredIds;
  const request = tree.lastRequest;
  return Object.assign({}, stated, traced, {
    costUsd: stated.costUsd ?? traced.costUsd,
    inFlight: tree.isInFlight || undefined,
    lastRequest: request && { finish: request.finish, isEmpty: request.hasEmptyReply === true },
    inferredIds,
    tags: session_id === undefined ? tags : { ...tags, session_id },
    details: { ...details, user, stop_reason: details?.stop_reason ?? (tree.endedInError ? "error" : undefined) },
  });
}

/** The trace's own, or that of its earliest span that has one: a sub-agent may have a session of its own. */
function firstId(contents: readonly Content[], name: "user" | "session_id"): string | undefined {
  const having = contents.filter(({ ids }) => ids?.[name] !== undefined);
  return having.sort((a, b) => Number((a.span?.start ?? 0n) - (b.span?.start ?? 0n)))[0]?.ids![name];
}
