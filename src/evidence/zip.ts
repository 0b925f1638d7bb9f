import { statSync } from "node:fs";
import { promisify } from "node:util";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import type { Source } from "../formats/define.ts";
import { RUN_AGAIN, Unreadable } from "../formats/unreadable.ts";
import { messageOf } from "../model/error.ts";
import { quote } from "../model/text.ts";
import { decompress, fileChunks, limitExpansion } from "./bytes.ts";

const MAX_ENTRIES = 1_000_000;
const ZSTD_PIECE_BYTES = 4096;

type Chunks = AsyncIterable<Uint8Array>;

/** By the zip format's number for each. Inspect writes zstd. */
const METHODS: Readonly<Record<number, (stored: Chunks) => Chunks>> = {
  0: (stored) => stored,
  8: (stored) => decompress(stored, "deflate"),
  93: unzstd,
};

/** The files in a zip, by its central directory. Nothing is extracted, so no name in it can reach the disk. */
export async function zipEntries(path: string, name: string): Promise<Source[]> {
  let zip: ZipFile | undefined;
  try {
    zip = await yauzl.openPromise(path, { lazyEntries: true, autoClose: false });
    if (zip.entryCount > MAX_ENTRIES)
      throw new Unreadable("has over the limit of 1,000,000 entries", "Write many trials to a file.");
    const readHeader = promisify(zip.readLocalFileHeader.bind(zip)) as (
      entry: Entry,
      options: object,
    ) => Promise<{ fileDataStart: number }>;
    const sources: Source[] = [];
    const { size } = statSync(path);
    let expanded = 0;
    for await (const entry of zip.eachEntry()) {
      // Entries can share their bytes, so their sum is held to the limit too.
      limitExpansion(size, (expanded += entry.uncompressedSize));
      if (entry.fileName.endsWith("/")) continue;
      const { fileDataStart } = await readHeader(entry, { minimal: true });
      sources.push({ name: `${name}/${entry.fileName}`, open: () => readEntry(path, entry, fileDataStart) });
    }
    return sources;
  } catch (error) {
    throw error instanceof Unreadable
      ? error
      : new Unreadable(`is a damaged zip (${quote(messageOf(error))})`, RUN_AGAIN);
  } finally {
    zip?.close();
  }
}

/** Node 20 has no zstd of its own. */
async function* unzstd(stored: Chunks): Chunks {
  const { Decompress } = await import("fzstd");
  const blocks: Uint8Array[] = [];
  const stream = new Decompress((block) => blocks.push(block));
  for await (const chunk of stored) {
    // A few bytes can stand for a whole block, so small pieces keep what is held at once small too.
    for (let from = 0; from < chunk.length; from += ZSTD_PIECE_BYTES) {
      stream.push(chunk.subarray(from, from + ZSTD_PIECE_BYTES));
      yield* blocks.splice(0);
    }
  }
  stream.push(new Uint8Array(0), true);
  yield* blocks;
}

async function* readEntry(path: string, entry: Entry, start: number): AsyncGenerator<Uint8Array> {
  const expand = METHODS[entry.compressionMethod];
  if (entry.isEncrypted() || !expand) {
    throw new Unreadable(
      "is encrypted, or compressed with something other than deflate or zstd",
      "Zip the results in the ordinary way.",
    );
  }
  const stored = fileChunks(path, start, start + entry.compressedSize);
  let [length, checksum] = [0, 0];
  for await (const chunk of expand(stored)) {
    length += chunk.length;
    if (length > entry.uncompressedSize) break;
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  // yauzl checks neither when it is not the one reading the data.
  if (length !== entry.uncompressedSize || checksum !== entry.crc32) {
    throw new Unreadable("is damaged: its size or checksum is not what the zip says", RUN_AGAIN);
  }
}
