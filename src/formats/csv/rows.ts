import { parse } from "csv-parse/stream";
import { parse as parseWhole } from "csv-parse/sync";
import type { Place, Source } from "../source.ts";
import type { CsvLayout } from "./header.ts";
import { RUN_AGAIN, Unreadable } from "../unreadable.ts";

/** A row that is not blank. */
export interface Row {
  readonly header: readonly string[];
  readonly cells: readonly string[];
  readonly place: Place;
}

function optionsFor(delimiter: string) {
  return {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    bom: true,
    trim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_empty_values: true,
  };
}

/** The cells of the row at a place. A place also holds whatever was skipped just before its row. */
export function cellsIn(bytes: Uint8Array, { delimiter }: CsvLayout): string[] {
  return parseWhole(bytes, optionsFor(delimiter)).at(-1) ?? [];
}

/** The rows under the header. */
export async function* csvRows(source: Source, { headerLine, delimiter }: CsvLayout): AsyncGenerator<Row> {
  const parser = parse({ ...optionsFor(delimiter), from_line: headerLine, info: true });
  // Node has had `from` since 20.6, and the DOM's types have not caught up.
  const streams = ReadableStream as unknown as { from(chunks: ReturnType<Source["open"]>): ReadableStream };
  const rows = streams
    .from(source.open())
    .pipeThrough<{ record: string[]; info: { lines: number; bytes: number } }>(parser);
  let header: string[] | undefined;
  let offset = 0;
  try {
    for await (const { record, info } of rows) {
      const refuse = (cause: string, action: string) => new Unreadable(cause, action, info.lines);
      if (record.some((cell) => cell.includes("\ufffd"))) throw refuse("is not valid UTF-8", "Save it as CSV UTF-8.");
      if (!header) {
        header = record;
        const named = header.filter((name) => name !== "");
        if (new Set(named).size < named.length) throw refuse("has two columns of one name", "Rename or remove one.");
      } else if (record.slice(header.length).some(Boolean) || header.slice(record.length).some(Boolean)) {
        const action = "Give each row a cell for each column, and put quotes around a cell that holds the separator.";
        throw refuse(`has a row of ${record.length} cells under a header of ${header.length}`, action);
      } else if (record.join() !== header.join()) {
        yield { header, cells: record, place: { source, offset, length: info.bytes - offset, line: info.lines } };
      }
      offset = info.bytes;
    }
  } catch (error) {
    // The parser's own message quotes the file.
    const { code, lines } = error as { code?: unknown; lines?: number };
    if (typeof code !== "string" || !/^CSV_|QUOTE/.test(code)) throw error;
    throw new Unreadable("is not valid CSV: a quote is out of place or never closed", RUN_AGAIN, lines);
  }
}
