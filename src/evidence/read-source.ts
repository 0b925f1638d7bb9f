import { isRecord } from "../model/collections.ts";
import type { Location } from "../model/error.ts";
import * as all from "../formats/all.ts";
import type { DocumentFormat, Fields, Format, ImportedFormat, Item, Source } from "../formats/define.ts";
import { JsonCursor, type RawValue } from "../formats/json/cursor.ts";
import { lines, values } from "../formats/json/records.ts";
import { parseJson } from "../formats/json/text.ts";
import type { Reading } from "./reading.ts";
import { beginsLikeResults, layoutOf, looksLikeResult, namedLikeResults } from "./sniff.ts";
import { problemFrom, Unreadable } from "../formats/unreadable.ts";

const formats: readonly Format[] = Object.values(all);
const recordFormats = formats.filter((format) => format.layout === "records");
const documentFormats = formats.filter((format) => format.layout === "document");
export const importedFormats = formats.filter((format) => format.layout === "imported");
const telltales = importedFormats.flatMap((format) => format.telltales);

/** Past this many, more damaged records teach nothing. */
const MAX_PROBLEMS = 100;
const NAME_THE_TASK =
  "Give each record a `task_id`, or say which field holds it: `import: { fields: { task_id: <name> } }`.";

/**
 * Everything that a file holds, recognised by its content. A file that yields nothing is unrelated.
 * `head` is its first bytes. This never throws: what cannot be read is a problem.
 */
export async function* readSource(source: Source, head: Uint8Array, reading: Reading): AsyncGenerator<Item> {
  try {
    const { fields } = reading.options;
    const ids = [fields?.task_id, fields?.trace_id].filter((name) => typeof name === "string");
    const layout = layoutOf(source.name, head, telltales, ids);
    if (layout === "unrelated") return;
    if (typeof layout === "object")
      return yield* (await import("../formats/csv/read.ts")).readTable(source, layout, fields, reading.audit);
    const document = await recogniseDocument(source);
    if (!document) yield* readRecords(source, head, layout === "lines" ? lines(source) : values(source), reading);
    else if (document.layout === "document") yield* document.read(source);
    else yield* (await reading.readerOf(document)).document!(source);
  } catch (error) {
    yield problemFrom(error, { file: source.name });
  }
}

async function recogniseDocument(source: Source): Promise<DocumentFormat | ImportedFormat | undefined> {
  const cursor = new JsonCursor(source);
  const keys = new Set<string>();
  try {
    if ((await cursor.peek()) !== "{") return undefined;
    for await (const key of cursor.keys()) {
      keys.add(key);
      const format =
        documentFormats.find((candidate) => candidate.recognises(keys)) ??
        importedFormats.find((candidate) => candidate.recognisesDocument?.(keys));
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

/** A record that needs nothing else of its file or run to be read. Undefined for any other. */
export function readAlone(bytes: Uint8Array, at: Location): Item | undefined {
  const record = parseJson(bytes);
  if (!isRecord(record) || importedFormats.some((format) => format.recognisesRecord?.(record))) return undefined;
  return recordFormats.find((format) => format.recognises(record))?.read(record, at);
}

async function* readRecords(
  source: Source,
  head: Uint8Array,
  records: AsyncIterable<RawValue>,
  reading: Reading,
): AsyncGenerator<Item> {
  const mapping = reading.options.fields;
  const mapRecord = mapping && (await import("../formats/native/mapping.ts")).mapRecord;
  const problems: Item[] = [];
  const strays: Item[] = [];
  const met = new Set<ImportedFormat>();
  let holdsResults = false;
  let damaged = false;
  const unread = records[Symbol.asyncIterator]();
  let next: AsyncIterator<RawValue | Item> = unread;
  try {
    for (let step; !(step = await next.next()).done;) {
      if ("kind" in step.value) {
        yield step.value;
        continue;
      }
      const { bytes, line } = step.value;
      const at = { file: source.name, line };
      let record: unknown;
      try {
        record = parseJson(bytes);
        if (record === undefined) continue;
        const given: Fields = isRecord(record) ? record : {};
        // Other tools' records may have a `task_id` too, so they are asked first.
        const imported = importedFormats.find((candidate) => candidate.recognisesRecord?.(given));
        if (imported) {
          holdsResults = true;
          if (!met.has(imported)) yield { kind: "part", format: imported.name };
          met.add(imported);
          yield* (await reading.readerOf(imported)).record!(given, at, bytes);
          continue;
        }
        const fields = (mapping && mapRecord?.(given, mapping)) ?? given;
        const format = recordFormats.find((candidate) => candidate.recognises(fields));
        const isResult = format !== undefined || looksLikeResult(fields);
        holdsResults ||= isResult;
        const kept = isResult ? problems : strays;
        if (format) {
          const item = format.read(fields, at);
          if (item.kind === "trial" && item.format === "native") reading.audit?.note(given, fields, at);
          const shortcut =
            next === unread && item.kind === "trial" && item.trial.trajectory && reading.shortcutAfter(bytes);
          if (shortcut) next = shortcut(source.name, { [Symbol.asyncIterator]: () => unread })[Symbol.asyncIterator]();
          yield item;
        } else if (kept.length < MAX_PROBLEMS)
          kept.push(problemFrom(new Unreadable("is not a trial: it has no `task_id`", NAME_THE_TASK), at));
      } catch (error) {
        damaged ||= record === undefined;
        if (problems.length < MAX_PROBLEMS) problems.push(problemFrom(error, at));
      }
    }
  } catch (error) {
    damaged = true;
    problems.push(problemFrom(error, { file: source.name }));
  } finally {
    await unread.return?.();
  }
  // Damage may hide what a file was, so one that is named or begins like results counts as results.
  if (!holdsResults && !(damaged && (namedLikeResults(source.name) || beginsLikeResults(head, telltales)))) return;
  yield* problems;
  if (![...met].some((format) => format.hasOtherRecords)) yield* strays;
}
