import { RUN_AGAIN, Unreadable } from "./unreadable.ts";

const SNIFFED_BYTES = 1 << 16;
const lenient = new TextDecoder();

export function namedLikeResults(name: string): boolean {
  return /\.(json|jsonl|ndjson|zip|eval)(\.gz)?$/i.test(name);
}

export function beginsLikeResults(head: Uint8Array): boolean {
  return /"(task_id|simulations|agent_info|traj)"\s*:/.test(lenient.decode(head.subarray(0, SNIFFED_BYTES)));
}

/** Whether a record that no format recognises is a result all the same, and so cannot be ignored. */
export function looksLikeResult(record: Readonly<Record<string, unknown>>): boolean {
  const hasOutcome = "success" in record || "reward" in record;
  return Array.isArray(record.messages) || (hasOutcome && ("steps" in record || "trial" in record));
}

/** How a file's records are laid out, from its first bytes. Throws for results in a form that we cannot read. */
export function layoutOf(name: string, head: Uint8Array): "lines" | "values" | "unrelated" {
  const text = lenient.decode(head.subarray(0, SNIFFED_BYTES));
  const named = namedLikeResults(name);
  const wide = /^(\ufffd\ufffd)?\0?[{[]\0/.test(text);
  if (wide) throw new Unreadable("is UTF-16 text", "Save it as UTF-8 (in PowerShell: `-Encoding utf8`).");
  if (String.fromCharCode(...head.subarray(257, 262)) === "ustar") {
    throw new Unreadable("is a tar archive", "Upload the results as plain files, gzip or zip.");
  }
  if (named && head.length <= SNIFFED_BYTES && /^\s*(\[\s*\]\s*)?$/.test(text)) {
    throw new Unreadable("is empty", `${RUN_AGAIN} If it is no result file, leave it out.`);
  }
  if (/\.log$/i.test(name) && !/"(success|reward|messages|steps)"\s*:/.test(text)) return "unrelated";
  // A record spread over lines has its second line start with a key, never with a brace.
  if (/^\s*\{[^\n]*\n\s*\{/.test(text)) return /^\s*\{[^\n]*\[\s*\n/.test(text) ? "values" : "lines";
  if (/^\s*(\{|\[\s*\{)/.test(text) || (named && /^\s*\[(?![a-z]+\])/i.test(text))) return "values";
  return named || (/^\{.*"task_id"/m.test(text) && !/\.(log|md|html)$/i.test(name)) ? "lines" : "unrelated";
}
