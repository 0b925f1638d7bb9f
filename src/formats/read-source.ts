import { isRecord } from "../model/collections.ts";
import * as all from "./all.ts";
import type { DocumentFormat, Format, Item, Source } from "./define.ts";
import { JsonCursor, type RawValue } from "./json-cursor.ts";
import { lines, values } from "./json-records.ts";
import { parseJson } from "./json-text.ts";
import { beginsLikeResults, layoutOf, looksLikeResult, namedLikeResults } from "./sniff.ts";
import { problemFrom, Unreadable } from "./unreadable.ts";

const formats: readonly Format[] = Object.values(all);
const recordFormats = formats.filter((format) => format.layout === "records");
const documentFormats = formats.filter((format) => format.layout === "document");

/** Past this many, more damaged records teach nothing. */
const MAX_PROBLEMS = 100;

/**
 * Everything that a file holds, recognised by its content. A file that yields nothing is unrelated.
 * `head` is its first bytes. This never throws: what cannot be read is a problem.
 */
export async function* readSource(source: Source, head: Uint8Array): AsyncGenerator<Item> {
  try {
    const layout = layoutOf(source.name, head);
    if (layout === "unrelated") return;
    const document = await recogniseDocument(source);
    yield* document
      ? document.read(source)
      : readRecords(source, head, layout === "lines" ? lines(source) : values(source));
  } catch (error) {
    yield problemFrom(error, { file: source.name });
  }
}

async function recogniseDocument(source: Source): Promise<DocumentFormat | undefined> {
  const cursor = new JsonCursor(source);
  const keys = new Set<string>();
  try {
    if ((await cursor.peek()) !== "{") return undefined;
    for await (const key of cursor.keys()) {
      keys.add(key);
      const format = documentFormats.find((candidate) => candidate.recognises(keys));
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

async function* readRecords(source: Source, head: Uint8Array, records: AsyncIterable<RawValue>): AsyncGenerator<Item> {
  const problems: Item[] = [];
  let holdsResults = false;
  let damaged = false;
  try {
    for await (const { bytes, line } of records) {
      const at = { file: source.name, line };
      let record: unknown;
      try {
        record = parseJson(bytes);
        if (record === undefined) continue;
        const fields = isRecord(record) ? record : {};
        const format = recordFormats.find((candidate) => candidate.recognises(fields));
        holdsResults ||= format !== undefined || looksLikeResult(fields);
        if (format) yield format.read(fields, at);
        else if (problems.length < MAX_PROBLEMS) throw new Unreadable("is not a trial: it has no `task_id`");
      } catch (error) {
        damaged ||= record === undefined;
        if (problems.length < MAX_PROBLEMS) problems.push(problemFrom(error, at));
      }
    }
  } catch (error) {
    damaged = true;
    problems.push(problemFrom(error, { file: source.name }));
  }
  // Damage may hide what a file was, so one that is named or begins like results counts as results.
  if (holdsResults || (damaged && (namedLikeResults(source.name) || beginsLikeResults(head)))) yield* problems;
}
