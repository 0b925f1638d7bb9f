import type { Format, Item } from "../formats/define.ts";
import { JsonCursor } from "../formats/json/cursor.ts";
import { lines, values } from "../formats/json/records.ts";
import { parseJson } from "../formats/json/text.ts";
import { FORMATS } from "../formats/list.ts";
import { isOwnOutput } from "../formats/native/format.ts";
import { locationOf, type RawRecord, type Source } from "../formats/source.ts";
import { problemFrom } from "../formats/unreadable.ts";
import { isRecord } from "../model/collections.ts";
import { type Catalogue, WorkFailed } from "./catalogue.ts";
import { formatOfRecord } from "./readers.ts";
import {
  beginsLikeResults,
  isNoise,
  jsonLayoutOf,
  mayHoldLines,
  refuseUnreadable,
  type Start,
  startOf,
} from "./sniff.ts";
import type { Unpacked } from "./unpack.ts";
import { examine } from "./unrecognised.ts";
import type { Done } from "./work.ts";

/** Past this many, more damaged records teach nothing. */
const MAX_PROBLEMS = 100;
/** A file that goes on past this would take longer to grade twice than its overlays take to find. */
const WORTH_GUESSING = 2 ** 20;

/** Adds all that a file holds to the catalogue. The file is recognised by its content, and what cannot be read is a problem. */
export async function readFile<T>(file: Unpacked, isPipe: boolean, catalogue: Catalogue<T>): Promise<void> {
  const { name } = file;
  const { readers } = catalogue;
  const addAll = async (format: Format, items: AsyncIterable<Item> | Iterable<Item>) => {
    catalogue.recognised(name, format);
    for await (const item of items) {
      if (item.kind === "shard") await catalogue.addShard(item.source);
      else catalogue.add(name, format, item);
    }
  };
  try {
    if ("error" in file) throw file.error;
    if ("format" in file) return await addAll(file.format, (await readers.open(file.format)).archive!(file));
    const { source } = file;
    const start = startOf(name, file.head, isPipe);
    refuseUnreadable(start, readers.options);
    if (isNoise(start)) return;
    const layout = await jsonLayoutOf(source, start);
    const format = layout
      ? await formatOfDocument(source)
      : FORMATS.find(({ recognises }) => recognises.text?.(name, start.text, readers.options));
    if (format) await addAll(format, (await readers.open(format)).file!(source, start.text));
    else if (layout ?? mayHoldLines(start))
      await readRecords(layout === "values" ? values(source) : lines(source), start, catalogue);
  } catch (error) {
    if (error instanceof WorkFailed) throw error;
    catalogue.add(name, undefined, problemFrom(error, { file: name }));
  }
}

async function formatOfDocument(source: Source): Promise<Format | undefined> {
  const cursor = new JsonCursor(source);
  const keys = new Set<string>();
  try {
    if ((await cursor.peek()) !== "{") return undefined;
    for await (const key of cursor.keys()) {
      keys.add(key);
      const format = FORMATS.find(({ recognises }) => recognises.document?.(keys));
      if (format) return format;
      await cursor.skip();
    }
  } catch {
    // Reading it as records meets the same damage, and reports it with what else can be read.
  } finally {
    await cursor.close();
  }
  return undefined;
}

async function readRecords<T>(
  batches: AsyncIterable<RawRecord[]>,
  start: Start,
  catalogue: Catalogue<T>,
): Promise<void> {
  const { name } = start;
  const { readers } = catalogue;
  const problems: Item[] = [];
  /** Records that are no results. They are problems only in a file of results. */
  const others: Item[] = [];
  const formats = new Set<Format>();
  let [holdsResults, isDamaged] = [false, false];
  const keep = (list: Item[], error: unknown, raw: RawRecord) =>
    list.length < MAX_PROBLEMS && list.push(problemFrom(error, locationOf(raw.place)));

  function noteUnrecognised(record: unknown, raw: RawRecord): void {
    const found = examine(record, readers.options);
    holdsResults ||= found.holdsResults;
    if (others.length === 0) catalogue.unknown.set(name, problemFrom(found.error, { file: name }).problem);
    keep(others, found.error, raw);
    if (found.summarises)
      catalogue.addSummary(found.summarises, problemFrom(found.error, locationOf(raw.place)).problem);
  }

  try {
    for await (const batch of sharedWhenLarge(batches, catalogue)) {
      for (const raw of batch) {
        if ("kind" in raw) {
          if (!readers.get(raw.format)) await readers.open(raw.format);
          catalogue.addDone(name, raw);
          continue;
        }
        let record: unknown;
        try {
          record = parseJson(raw.bytes);
          const format = isRecord(record) ? formatOfRecord(record, readers.options) : undefined;
          if (format && isRecord(record)) {
            if (!formats.has(format)) catalogue.recognised(name, format);
            formats.add(format);
            const items = (readers.get(format) ?? (await readers.open(format))).record!(record, raw);
            // Grading the traces of a batch takes several young collections, each of which would copy the record.
            record = null;
            catalogue.addRecord(format, items, raw.place);
          } else if (isRecord(record) && isOwnOutput(record)) catalogue.ownOutputs.add(name);
          else if (record !== undefined) noteUnrecognised(record, raw);
        } catch (error) {
          if (error instanceof WorkFailed) throw error;
          isDamaged ||= record === undefined;
          keep(problems, error, raw);
        }
      }
    }
  } catch (error) {
    if (error instanceof WorkFailed) throw error;
    isDamaged = true;
    problems.push(problemFrom(error, { file: name }));
  }
  // Damage may hide what a file was, so one that is named or begins like results counts as results.
  if (!holdsResults && formats.size === 0 && !(isDamaged && (start.isMeantAsResults || beginsLikeResults(start))))
    return;
  const allowsOthers = [...formats].some((format) => format.hasOtherRecords);
  for (const problem of allowsOthers ? problems : [...problems, ...others]) catalogue.add(name, undefined, problem);
}

/** A file's batches, which pass through other threads once the run has proved large enough for that to pay. */
async function* sharedWhenLarge<T>(
  batches: AsyncIterable<RawRecord[]>,
  catalogue: Catalogue<T>,
): AsyncGenerator<readonly (RawRecord | Done<T>)[]> {
  const unread = batches[Symbol.asyncIterator]();
  const rest = { [Symbol.asyncIterator]: () => unread };
  for await (const batch of rest) {
    yield batch;
    const share = batch[0] && catalogue.shareNow(batch[0].place.source);
    if (share || (batch.at(-1)?.place.offset ?? 0) > WORTH_GUESSING) await catalogue.expectOverlays();
    if (share) return yield* share(rest);
  }
}
