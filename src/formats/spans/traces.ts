import { entryOf, groupBy } from "../../model/collections.ts";
import type { Location } from "../../model/error.ts";
import type { Trial } from "../../model/trial.ts";
import type { Fields, Item, Reader, Recipe } from "../define.ts";
import { parseJson } from "../json/text.ts";
import { fieldsOf } from "../loose.ts";
import { locationOf, type Place, type RawRecord } from "../source.ts";
import { problemFrom, Unreadable } from "../unreadable.ts";
import { type AddPart, type Content, showsAgent, type TracePart, trialOf } from "./contents.ts";
import { OpenTraces } from "./open-traces.ts";
import { type Page, pageOf, unfinished } from "./pages.ts";
import { NO_PLACES, PlaceLists } from "./place-lists.ts";
import type { TracerTraits } from "./trace-trial.ts";

interface Tracer extends TracerTraits {
  /** For a format whose API answers in pages: what a record lists. */
  readonly listingOf?: (record: Fields) => string;
}

/** Adds each part that a record holds. Those that it has added count, even if it then throws `Unreadable`. */
export type PartsOf = (record: Fields, add: AddPart, bytes: Uint8Array) => void;

/** In a larger record, the parsed spans and what is made of them would be too much to have in memory together. */
const MOST_READ_AHEAD = 16 * 2 ** 20;

const FETCH_ALL =
  "Fetch every page, to the last, and put them all among the results (see `trajectory-gate docs formats`).";
const INSTRUMENT =
  "Turn on the agent's instrumentation (see `trajectory-gate docs formats`), or leave these traces out.";

/**
 * The reader of a format of spans, which come in any order and from any file. It notes which records each trace is in,
 * and drafts its trial as soon as it looks whole. A trace that never does, or that gets a late span, is read again at the end.
 */
export function traceReader(partsOf: PartsOf, tracer: Tracer): Reader {
  class Trace implements Recipe {
    readonly id: string;
    /** Where it was first met. */
    readonly source: Location;
    /** Its list among `lists`. */
    list: number;
    /** What came of it when it looked whole. */
    drafted: "trial" | "no trial" | undefined;

    constructor(id: string, source: Location, list: number) {
      this.id = id;
      this.source = source;
      this.list = list;
    }

    get places(): Place[] {
      return lists.placesOf(this.list);
    }

    make(records: readonly RawRecord[]): Trial | undefined {
      const contents: Content[] = [];
      for (const raw of records) for (const part of partsIn(raw, this.id)) contents.push(part.read());
      return trialOf(this.id, contents, this.source, tracer);
    }
  }

  const pages: Page[] = [];
  const traces = new Map<string, Trace>();
  const lists = new PlaceLists();
  const open = new OpenTraces<Trace>();
  let sawAgent = false;
  // An exporter's batch holds many traces. It is parsed once for all of them.
  const parsed = new WeakMap<RawRecord, Map<string, TracePart[]>>();

  function partsIn(raw: RawRecord, id: string): TracePart[] {
    const known = parsed.get(raw);
    if (known) return known.get(id) ?? [];
    const parts = groupBy(upToDamage(partsOf, raw), (part) => part.traceId);
    // What a WeakMap holds outlives a young collection, and is copied by it.
    if (parts.size > 1) {
      for (const own of parts.values()) readAhead(own, raw.place);
      parsed.set(raw, parts);
    }
    return parts.get(id) ?? [];
  }

  function noteTrace(id: string, place: Place): Trace {
    let trace = traces.get(id);
    if (!trace) {
      traces.set(id, (trace = new Trace(id, locationOf(place), NO_PLACES)));
      open.begin(trace);
    } else if (trace.drafted) {
      // Another recipe leaves the draft behind.
      traces.set(id, (trace = new Trace(id, trace.source, trace.list)));
      open.noteLateSpan();
    }
    trace.list = lists.add(trace.list, place);
    return trace;
  }

  function* drafts(whole: Iterable<readonly [Trace, Content[]]>): Generator<Item> {
    for (const [trace, contents] of whole) {
      let trial: Trial | undefined;
      try {
        trial = trialOf(trace.id, contents, trace.source, tracer);
      } catch {
        // It is read again at the end, and what is wrong with it is reported then.
        continue;
      }
      trace.drafted = trial ? "trial" : "no trial";
      if (trial) yield { kind: "draft", trial, recipe: trace };
    }
  }

  return {
    record(record, { place, bytes }) {
      const found = new Map<string, { readonly trace: Trace; readonly parts: TracePart[] }>();
      const traceIds = new Set<string>();
      const page = tracer.listingOf && pageOf(record, tracer.listingOf(record), locationOf(place), traceIds);
      if (page) pages.push(page);
      const add = (part: TracePart) => {
        const { traceId } = part;
        if (page) traceIds.add(traceId);
        entryOf(found, traceId, () => ({ trace: noteTrace(traceId, place), parts: [] })).parts.push(part);
        sawAgent ||= showsAgent(part.read());
      };
      try {
        partsOf(record, add, bytes);
      } catch (error) {
        for (const { trace } of found.values()) open.drop(trace);
        throw error;
      }
      for (const { trace, parts } of found.values()) if (found.size > 1 && open.has(trace)) readAhead(parts, place);
      return drafts(open.add(found.values(), place.length));
    },
    *finish(): Generator<Item> {
      for (const { source } of unfinished(pages))
        yield problemFrom(new Unreadable("is one page of a longer list", FETCH_ALL), source);
      yield* drafts(open.rest());
      for (const trace of traces.values()) {
        const { source } = trace;
        if (!sawAgent) {
          const cause = "has traces, but no span of a model, a tool or an agent";
          return yield problemFrom(new Unreadable(cause, INSTRUMENT), source);
        }
        if (trace.drafted !== "no trial") yield { kind: "spread", source, recipe: trace };
      }
      traces.clear();
    },
  };
}

/** The scan has already reported a record's damage, and noted the traces that came before it. */
function upToDamage(partsOf: PartsOf, { bytes }: RawRecord): TracePart[] {
  const [record, parts] = [fieldsOf(parseJson(bytes)), [] as TracePart[]];
  try {
    partsOf(record, (part) => parts.push(part), bytes);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
  }
  return parts;
}

/** A batch's traces take their turns, and what is made of a span is far fewer objects to keep than its parsed record. */
function readAhead(parts: TracePart[], { length }: Place): void {
  if (length > MOST_READ_AHEAD) return;
  try {
    parts.forEach((part, at) => {
      const content = part.read();
      parts[at] = { traceId: part.traceId, read: () => content };
    });
  } catch {
    // It throws again in its trace's turn.
  }
}
