import { parse } from "csv-parse/stream";
import type { Source } from "../define.ts";
import { RUN_AGAIN, Unreadable } from "../unreadable.ts";

/** Where a table's header is, from 1, and what parts its cells. */
export interface CsvLayout {
  readonly headerLine: number;
  readonly delimiter: string;
}

/** The rows of a CSV file that are not blank, by column name, without their empty cells. */
export async function* csvRows(
  source: Source,
  { headerLine, delimiter }: CsvLayout,
): AsyncGenerator<{ cells: Record<string, string>; line: number }> {
  const parser = parse({
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    from_line: headerLine,
    bom: true,
    trim: true,
    info: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_empty_values: true,
  });
  // Node has had `from` since 20.6, and the DOM's types have not caught up.
  const streams = ReadableStream as unknown as { from(chunks: ReturnType<Source["open"]>): ReadableStream };
  const rows = streams.from(source.open()).pipeThrough<{ record: string[]; info: { lines: number } }>(parser);
  let header: string[] | undefined;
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
        const cells = header.map((name, at) => [name, record[at]!] as const).filter(([name, cell]) => name && cell);
        yield { cells: Object.fromEntries(cells), line: info.lines };
      }
    }
  } catch (error) {
    // The parser's own message quotes the file.
    const { code, lines } = error as { code?: unknown; lines?: number };
    if (typeof code !== "string" || !/^CSV_|QUOTE/.test(code)) throw error;
    throw new Unreadable("is not valid CSV: a quote is out of place or never closed", RUN_AGAIN, lines);
  }
}
