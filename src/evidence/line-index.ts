import { parseJson } from "../formats/json/text.ts";
import { isRecord, sumOf } from "../model/collections.ts";

const NEWLINE = 10;

/** JSON Lines, with a hash table from the name in each record to its line. Threads share it, and none copies it. */
export interface LineIndex {
  readonly bytes: Uint8Array;
  /** Where each line ends. Lines count from 1, so that 0 can end a chain. */
  readonly ends: Int32Array;
  readonly hashes: Int32Array;
  /** The first line of each bucket, and the one after each line in its bucket. */
  readonly first: Int32Array;
  readonly next: Int32Array;
}

/** FNV-1a, of a trace id or a task id, and of a trial's number if there is one. */
export function hashOfName(id: unknown, trial?: unknown): number {
  const text = typeof id === "string" || typeof id === "number" ? String(id) : "";
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return typeof trial === "string" || typeof trial === "number" ? (hash + Math.imul(+trial + 1, 0x9e3779b1)) | 0 : hash;
}

/** The pieces must end with a line break. */
export function indexLines(pieces: readonly Uint8Array[]): LineIndex {
  const bytes = new Uint8Array(new SharedArrayBuffer(sumOf(pieces, ({ length }) => length)));
  pieces.reduce((at, piece) => (bytes.set(piece, at), at + piece.length), 0);
  const breaks = [-1];
  for (let end = -1; (end = bytes.indexOf(NEWLINE, end + 1)) !== -1;) breaks.push(end);
  const column = () => new Int32Array(new SharedArrayBuffer(4 * breaks.length));
  const index = { bytes, ends: column(), hashes: column(), first: column(), next: column() };
  index.ends.set(breaks);
  for (let line = breaks.length - 1; line > 0; line--) {
    const record = recordIn(bytesOfLine(index, line));
    if (!record) continue;
    const hash = record.trace_id == null ? hashOfName(record.task_id, record.trial) : hashOfName(record.trace_id);
    const bucket = (hash >>> 0) % breaks.length;
    index.hashes[line] = hash;
    index.next[line] = index.first[bucket]!;
    index.first[bucket] = line;
  }
  return index;
}

/** The lines whose names have this hash, in order. */
export function linesWith({ hashes, first, next }: LineIndex, hash: number): number[] {
  const lines: number[] = [];
  for (let line = first[(hash >>> 0) % first.length]!; line !== 0; line = next[line]!)
    if (hashes[line] === hash) lines.push(line);
  return lines;
}

export function bytesOfLine({ bytes, ends }: LineIndex, line: number): Uint8Array {
  return bytes.subarray(ends[line - 1]! + 1, ends[line]);
}

/** Undefined for any other JSON, and for damage, which the scan reports. */
export function recordIn(bytes: Uint8Array): Record<string, unknown> | undefined {
  try {
    const record = parseJson(bytes);
    return isRecord(record) ? record : undefined;
  } catch {
    return undefined;
  }
}
