import { closeSync, openSync, readSync } from "node:fs";
import type { Source } from "../formats/define.ts";
import { Unreadable } from "../formats/unreadable.ts";

export const CHUNK_BYTES = 1 << 20;
const HEAD_BYTES = 1 << 16;

const MAX_EXPANDED_BYTES = 64 * 2 ** 30;
/** Traces that are copies of one another shrink some 200 times. Only a bomb, of one byte over and over, does much more. */
const MAX_EXPANSION = 500;
const HARMLESS_BYTES = 64 * 2 ** 20;

export function limitExpansion(packed: number, expanded: number): void {
  if (expanded > MAX_EXPANDED_BYTES)
    throw new Unreadable("expands past the limit of 64 GiB", "Split the results into shards.");
  if (expanded > HARMLESS_BYTES && expanded > packed * MAX_EXPANSION) {
    throw new Unreadable(
      "expands past the limit of 500 times its size",
      "Check what the eval wrote: results do not shrink so much.",
    );
  }
}

/** Reads synchronously, which is several times quicker than a stream for small files, and yields between chunks. */
export async function* fileChunks(path: string, start = 0, end = Infinity): AsyncGenerator<Buffer> {
  const descriptor = openSync(path, "r");
  try {
    for (let position = start, size = HEAD_BYTES; position < end; size = CHUNK_BYTES) {
      const buffer = Buffer.allocUnsafe(Math.min(size, end - position));
      const length = readSync(descriptor, buffer, 0, buffer.length, position);
      if (length === 0) return;
      position += length;
      yield buffer.subarray(0, length);
      if (length === CHUNK_BYTES) await new Promise((resume) => setImmediate(resume));
    }
  } finally {
    closeSync(descriptor);
  }
}

/** A source's first bytes: at least enough to tell what it is, unless it is shorter. */
export async function headOf(source: Source): Promise<{ head: Buffer; whole: boolean }> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of source.open()) {
    chunks.push(chunk);
    length += chunk.length;
    if (length >= HEAD_BYTES) return { head: Buffer.concat(chunks), whole: false };
  }
  return { head: Buffer.concat(chunks), whole: true };
}

export async function* skipping(chunks: ReturnType<Source["open"]>, count: number): AsyncGenerator<Uint8Array> {
  let left = count;
  for await (const chunk of chunks) {
    yield chunk.subarray(left);
    left = Math.max(0, left - chunk.length);
  }
}

export async function* decompress(
  chunks: ReturnType<Source["open"]>,
  method: "gzip" | "deflate",
): AsyncGenerator<Buffer> {
  const [zlib, { pipeline }] = await Promise.all([import("node:zlib"), import("node:stream")]);
  const stream = (method === "gzip" ? zlib.createGunzip : zlib.createInflateRaw)({ chunkSize: CHUNK_BYTES / 4 });
  let length = 0;
  // The iterator below throws whatever error the callback is given.
  for await (const chunk of pipeline(chunks, stream, () => {}) as AsyncIterable<Buffer>) {
    length += chunk.length;
    limitExpansion(stream.bytesWritten, length);
    yield chunk;
  }
}
