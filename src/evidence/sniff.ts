import type { CsvLayout } from "../formats/csv/rows.ts";
import { RUN_AGAIN, Unreadable } from "../formats/unreadable.ts";

const SNIFFED_BYTES = 1 << 16;
const MAX_TITLE_LINES = 10;
const lenient = new TextDecoder();

export function namedLikeResults(name: string): boolean {
  return /\.(json|jsonl|ndjson|zip|eval)(\.gz)?$/i.test(name);
}

export function beginsLikeResults(head: Uint8Array, telltales: readonly string[]): boolean {
  const text = lenient.decode(head.subarray(0, SNIFFED_BYTES));
  return hasKey(text, ["task_id", "simulations", "agent_info", "traj", ...telltales]);
}

function hasKey(text: string, keys: readonly string[]): boolean {
  return new RegExp(`"(${keys.join("|")})"\\s*:`).test(text);
}

/** "Task ID" is `task_id`. */
export function columnName(heading: string): string {
  return heading
    .replaceAll('"', "")
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");
}

/** A table is known by a header that names the task or the trace, which may stand under a title. */
function tableLayoutOf(text: string, idColumns: readonly string[]): CsvLayout | undefined {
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

/** Whether a record that no format recognises is a result all the same, and so cannot be ignored. */
export function looksLikeResult(record: Readonly<Record<string, unknown>>): boolean {
  const hasOutcome = "success" in record || "reward" in record;
  return Array.isArray(record.messages) || (hasOutcome && ("steps" in record || "trial" in record));
}

/** How a file's records are laid out, from its first bytes. Throws for results in a form that we cannot read. */
export function layoutOf(
  name: string,
  head: Uint8Array,
  telltales: readonly string[],
  idColumns: readonly string[],
): "lines" | "values" | CsvLayout | "unrelated" {
  const text = lenient.decode(head.subarray(0, SNIFFED_BYTES));
  const named = namedLikeResults(name);
  const namedLikeTable = /\.[ct]sv(\.gz)?$/i.test(name);
  const wide =
    /^(\ufffd\ufffd)?\0?[{[]\0/.test(text) ||
    (/^(\ufffd\ufffd)?\0?[^\0]\0/.test(text) && tableLayoutOf(text.replace(/[\0\ufffd]/g, ""), idColumns));
  if (wide) throw new Unreadable("is UTF-16 text", "Save it as UTF-8 (in PowerShell: `-Encoding utf8`).");
  if (String.fromCharCode(...head.subarray(257, 262)) === "ustar") {
    throw new Unreadable("is a tar archive", "Upload the results as plain files, gzip or zip.");
  }
  if ((named || namedLikeTable) && head.length <= SNIFFED_BYTES && /^\s*(\[\s*\]\s*)?$/.test(text)) {
    throw new Unreadable("is empty", `${RUN_AGAIN} If it is no result file, leave it out.`);
  }
  if (/\.log$/i.test(name) && !hasKey(text, ["success", "reward", "messages", "steps", ...telltales]))
    return "unrelated";
  // A record spread over lines has its second line start with a key, never with a brace.
  if (/^\s*\{[^\n]*\n\s*\{/.test(text)) return /^\s*\{[^\n]*\[\s*\n/.test(text) ? "values" : "lines";
  if (/^\s*(\{|\[\s*\{)/.test(text) || (named && /^\s*\[(?![a-z]+\])/i.test(text))) return "values";
  const table = /\.(md|html|py|[cm]?[jt]s|ya?ml)$/i.test(name) ? undefined : tableLayoutOf(text, idColumns);
  if (table) return table;
  if (namedLikeTable && /^.*(^|[,;\t"])(success|reward)([,;\t"]|$)/im.test(text.split("\n", 1)[0]!)) {
    const action = "Name that column `task_id`, or say which it is: `import: { fields: { task_id: <column> } }`.";
    throw new Unreadable("has outcomes, but no `task_id` or `trace_id` column", action);
  }
  if (namedLikeTable && head.length < SNIFFED_BYTES && !/[\r\n]/.test(text)) {
    throw new Unreadable("is cut off in its first line", `${RUN_AGAIN} If it is no result file, leave it out.`);
  }
  return named || (/^\{.*"task_id"/m.test(text) && !/\.(log|md|html)$/i.test(name)) ? "lines" : "unrelated";
}
