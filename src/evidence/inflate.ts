import { pipeline } from "node:stream";
import { createGunzip, createInflateRaw } from "node:zlib";
import type { Chunks } from "../formats/source.ts";

const PIECE_BYTES = 1 << 18;

export function inflate(chunks: Chunks, method: "gzip" | "deflate"): AsyncIterable<Buffer> {
  const stream = (method === "gzip" ? createGunzip : createInflateRaw)({ chunkSize: PIECE_BYTES });
  // The iterator throws whatever error the callback is given.
  return pipeline(chunks, stream, () => {});
}
