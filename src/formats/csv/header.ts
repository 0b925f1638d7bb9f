import type { FieldMapping } from "../options.ts";

/** Where a table's header is, from 1, and what parts its cells. */
export interface CsvLayout {
  readonly headerLine: number;
  readonly delimiter: string;
}

const MAX_TITLE_LINES = 10;

/** "Task ID" is `task_id`. */
export function columnName(heading: string): string {
  return heading
    .replaceAll('"', "")
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");
}

/** A table is known by a header that names the task or the trace, which may stand under a title. */
export function tableLayoutOf(text: string, mapping: FieldMapping = {}): CsvLayout | undefined {
  const idColumns = [mapping.task_id, mapping.trace_id].filter((name) => typeof name === "string");
  const ids = new Set(["task_id", "trace_id", ...idColumns.map(columnName)]);
  for (const [index, line] of text.split(/\r\n?|\n/, MAX_TITLE_LINES).entries()) {
    const isHeader = (cells: string[]) => cells.length > 1 && cells.some((cell) => ids.has(columnName(cell)));
    const delimiter = [",", ";", "\t", "|"].find(
      (candidate) => !line.startsWith("|") && isHeader(line.split(candidate)),
    );
    if (delimiter) return { headerLine: index + 1, delimiter };
  }
  return undefined;
}
