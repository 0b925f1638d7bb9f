import { entryOf } from "../../model/collections.ts";
import type { Location } from "../../model/error.ts";
import type { Archive, Fields } from "../define.ts";
import { partsOf, wholeRecord } from "../json/document.ts";
import { parseJson } from "../json/text.ts";
import { fieldsOf } from "../loose.ts";
import { locationOf, type RawRecord, type Source } from "../source.ts";
import { RUN_AGAIN, Unreadable } from "../unreadable.ts";

/** Where a sample is, and how to get its records, which may fail for that sample alone. */
export type FoundSample = readonly [at: Location, records: () => Promise<RawRecord[]> | RawRecord[]];

/** A chunked sample is a folder, with a `sample.json` and its lists cut into numbered files. */
const SAMPLE = /^(samples\/.+_epoch_\d+)(?:\.json|(\/sample\.json))$/;
const CHUNK = /^(samples\/.+_epoch_\d+)\/(?:metadata|(?:messages|events|attachments)\/\d+)\.json$/;

export async function* samplesOfDocument(source: Source): AsyncGenerator<FoundSample> {
  for await (const raw of partsOf(source, ["samples"])) {
    // A log that was written without its samples has null here.
    if (String.fromCharCode(...raw.bytes.subarray(0, 4)) !== "null") yield [locationOf(raw.place), () => [raw]];
  }
}

export function* samplesOfArchive({ name: file, entries }: Archive): Generator<FoundSample> {
  const chunks = new Map<string | undefined, Source[]>();
  for (const [name, source] of entries) entryOf(chunks, CHUNK.exec(name)?.[1], () => []).push(source);
  for (const [name, source] of entries) {
    const [, folder, isChunked] = SAMPLE.exec(name) ?? [];
    if (folder === undefined) continue;
    const sources = [source, ...(isChunked ? (chunks.get(folder) ?? []) : [])];
    const read = async () => {
      const records = [];
      for (const one of sources) records.push(await wholeRecord(one));
      return records;
    };
    yield [{ file }, read];
  }
}

/** A sample as a JSON log has it, from its one record or from its chunks. */
export function sampleOf([main, ...chunks]: readonly RawRecord[]): Fields {
  const sample = fieldsOf(parseJson(main!.bytes));
  const { source, line } = main!.place;
  if (line !== undefined || !source.name.endsWith("/sample.json")) return sample;
  const lacks = (kind: string) => new Unreadable(`has a sample that lacks some of its ${kind}`, RUN_AGAIN);
  const listOf = (kind: string) => {
    const numbered = chunks.flatMap(({ place, bytes }) => {
      const [, folder, first] = /(\w+)\/(\d+)\.json$/.exec(place.source.name) ?? [];
      return folder === kind ? { first: Number(first), bytes } : [];
    });
    let items: unknown[] = [];
    for (const { first, bytes } of numbered.sort((a, b) => a.first - b.first)) {
      if (first !== items.length) throw lacks(kind);
      items = items.concat(parseJson(bytes));
    }
    return items;
  };
  const pool = listOf("messages");
  const ranges = (sample.message_refs ?? []) as [number, number][];
  if (ranges.some(([, end]) => end > pool.length)) throw lacks("messages");
  const metadata = chunks.find(({ place }) => place.source.name.endsWith("/metadata.json"));
  return {
    ...sample,
    messages: ranges.flatMap(([start, end]) => pool.slice(start, end)),
    events: listOf("events"),
    attachments: Object.fromEntries(listOf("attachments").entries()),
    metadata: metadata && parseJson(metadata.bytes),
  };
}
