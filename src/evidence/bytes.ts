import type { Chunks, Source } from "../formats/source.ts";
import { Unreadable } from "../formats/unreadable.ts";

export const CHUNK_BYTES = 1 << 20;
export const HEAD_BYTES = 1 << 16;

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

export async function* skipping(chunks: Chunks, count: number): AsyncGenerator<Uint8Array> {
  let left = count;
  for await (const chunk of chunks) {
    yield chunk.subarray(left);
    left = Math.max(0, left - chunk.length);
  }
}

export type Compression = "gzip" | "deflate" | "zstd";

export async function* decompress(chunks: Chunks, method: Compression): AsyncGenerator<Uint8Array> {
  let [packed, expanded] = [0, 0];
  async function* counted() {
    for await (const chunk of chunks) {
      packed += chunk.length;
      yield chunk;
    }
  }
  const pieces = method === "zstd" ? unzstd(counted()) : (await import("./inflate.ts")).inflate(counted(), method);
  for await (const chunk of pieces) {
    limitExpansion(packed, (expanded += chunk.length));
    yield chunk;
  }
}

const ZSTD_PIECE_BYTES = 4096;

/** Node 20 has no zstd of its own. */
async function* unzstd(chunks: Chunks): AsyncGenerator<Uint8Array> {
  const { Decompress } = await import("fzstd");
  const blocks: Uint8Array[] = [];
  const stream = new Decompress((block) => blocks.push(block));
  for await (const chunk of chunks) {
    // A few bytes can expand to a whole block, so small pieces keep the memory in use small.
    for (let from = 0; from < chunk.length; from += ZSTD_PIECE_BYTES) {
      stream.push(chunk.subarray(from, from + ZSTD_PIECE_BYTES));
      yield* blocks.splice(0);
    }
  }
  stream.push(new Uint8Array(0), true);
  yield* blocks;
}
