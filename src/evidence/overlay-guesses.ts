import type { Fields, Reader } from "../formats/define.ts";
import { parseJson } from "../formats/json/text.ts";
import { native } from "../formats/native/format.ts";
import { entryOf, isRecord } from "../model/collections.ts";
import type { Trial } from "../model/trial.ts";
import { findFiles, type Input } from "./find-files.ts";
import { inMatchingOrder } from "./overlays.ts";
import { formatOfRecord } from "./readers.ts";
import type { Unpacker } from "./unpack.ts";

// Which trial an overlay is for is known only once the whole run has been read, and grading every trial of a large run
// again would double its time. So each is graded with the overlays that plainly name it, and again only if that was wrong.

const NEWLINE = 10;
const MOST_BYTES = 32 * 2 ** 20;
/** Looking costs a read of each file's start. */
const MOST_FILES = 500;

/** A file of JSON Lines that begins with a record that has no trajectory. */
export interface OverlayFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export async function findOverlayFiles(inputs: readonly Input[], cwd: string, unpacker: Unpacker) {
  const found: OverlayFile[] = [];
  let [room, looks] = [MOST_BYTES, MOST_FILES];
  const files = (await Promise.all(inputs.map((input) => findFiles(input, cwd)))).flatMap((one) => one.files);
  for (const file of files) {
    for await (const unpacked of unpacker.unpack(file)) {
      if (looks-- === 0) return found;
      if (!("head" in unpacked) || found.some(({ name }) => name === unpacked.name)) continue;
      if (!bareRecordIn(unpacked.head.subarray(0, lineEnd(unpacked.head, 0)))) continue;
      const chunks: Uint8Array[] = [];
      try {
        for await (const chunk of unpacked.source.open()) {
          if ((room -= chunk.length) < 0) return found;
          chunks.push(chunk);
        }
      } catch {
        // The scan reports any damage.
      }
      found.push({ name: unpacked.name, bytes: Buffer.concat(chunks) });
    }
  }
  return found;
}

interface Line {
  readonly file: OverlayFile;
  readonly line: number;
  readonly offset: number;
}

/** Gives the overlays that name a trial just as it names itself. Only their places are kept, since there may be many. */
export function overlayGuesser(files: readonly OverlayFile[], reader: Reader): (trial: Trial) => readonly Trial[] {
  if (files.length === 0) return () => [];
  const byName = new Map<string, Line[]>();
  for (const file of files) {
    for (let offset = 0, line = 1; offset < file.bytes.length; offset = lineEnd(file.bytes, offset) + 1, line++) {
      const record = bareRecordIn(bytesAt(file, offset));
      if (record)
        entryOf(byName, nameOf(record.trace_id, record.task_id, record.trial), () => []).push({ file, line, offset });
    }
  }

  function read({ file, line, offset }: Line): Trial[] {
    const bytes = bytesAt(file, offset);
    const place = { source: { name: file.name, open: () => [] }, offset, length: bytes.length, line };
    const items = [...reader.record!(parseJson(bytes) as Fields, { bytes, place })];
    return items.flatMap((item) => (item.kind === "trial" ? item.trial : []));
  }

  return ({ traceId, taskId, trial = 0 }) => {
    const names = [nameOf(undefined, taskId), nameOf(undefined, taskId, trial)];
    if (traceId !== undefined) names.push(nameOf(traceId));
    try {
      return inMatchingOrder(names.flatMap((name) => byName.get(name) ?? []).flatMap(read));
    } catch {
      // The scan reports a record that is not valid.
      return [];
    }
  };
}

/** Equal for the same overlays in the same order. Undefined for none. */
export function placesOf(overlays: readonly Trial[] = []): string | undefined {
  return overlays.map(({ source }) => `${source.line}:${source.file}`).join("\0") || undefined;
}

function nameOf(traceId: unknown, taskId?: unknown, trial?: unknown): string {
  const textOf = (part: unknown) => (typeof part === "string" || typeof part === "number" ? part : "");
  return traceId == null ? `${textOf(taskId)}\0${textOf(trial)}` : `${textOf(traceId)}`;
}

function bareRecordIn(bytes: Uint8Array): Fields | undefined {
  try {
    const record = parseJson(bytes);
    const isBare = isRecord(record) && record.messages == null && record.steps == null;
    return isBare && formatOfRecord(record, {}) === native ? record : undefined;
  } catch {
    return undefined;
  }
}

function bytesAt({ bytes }: OverlayFile, offset: number): Uint8Array {
  return bytes.subarray(offset, lineEnd(bytes, offset));
}

function lineEnd(bytes: Uint8Array, from: number): number {
  const end = bytes.indexOf(NEWLINE, from);
  return end === -1 ? bytes.length : end;
}
