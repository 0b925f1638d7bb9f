import { fstatSync, statSync } from "node:fs";
import { promisify } from "node:util";
import { constants, crc32, inflateRawSync } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import type { Chunks, Source } from "../formats/source.ts";
import { RUN_AGAIN, Unreadable } from "../formats/unreadable.ts";
import { messageOf } from "../model/error.ts";
import { quote } from "../model/text.ts";
import { CHUNK_BYTES, decompress, limitExpansion } from "./bytes.ts";
import type { Disk, Stored } from "./disk.ts";

const MAX_ENTRIES = 1_000_000;

/** By the zip format's number for each. Inspect writes zstd. */
const METHODS: Readonly<Record<number, (stored: Source, entry: Entry) => Chunks>> = {
  0: (stored) => stored.open(),
  8: inflateEntry,
  93: (stored) => decompress(stored.open(), "zstd"),
};

/** The files in a zip, by its central directory. Nothing is extracted, so no name in it can reach the disk. */
export async function zipEntries(disk: Disk, file: Stored, name: string): Promise<Source[]> {
  const options = { lazyEntries: true, autoClose: false };
  let zip: ZipFile | undefined;
  try {
    zip = await (typeof file === "string" ? yauzl.openPromise(file, options) : yauzl.fromFdPromise(file, options));
    if (zip.entryCount > MAX_ENTRIES)
      throw new Unreadable("has over the limit of 1,000,000 entries", "Write many trials to a file.");
    const readHeader = promisify(zip.readLocalFileHeader.bind(zip)) as (
      entry: Entry,
      options: object,
    ) => Promise<{ fileDataStart: number }>;
    const sources: Source[] = [];
    const { size } = typeof file === "string" ? statSync(file) : fstatSync(file);
    let expanded = 0;
    for await (const entry of zip.eachEntry()) {
      // Entries can share their bytes, so their sum is held to the limit too.
      limitExpansion(size, (expanded += entry.uncompressedSize));
      if (entry.fileName.endsWith("/")) continue;
      const { fileDataStart } = await readHeader(entry, { minimal: true });
      const stored = disk.source(`${name}/${entry.fileName}`, file, fileDataStart, entry.compressedSize);
      sources.push({ name: stored.name, open: () => readEntry(stored, entry) });
    }
    return sources;
  } catch (error) {
    throw error instanceof Unreadable
      ? error
      : new Unreadable(`is a damaged zip (${quote(messageOf(error))})`, RUN_AGAIN);
  } finally {
    // A copy's descriptor belongs to the disk.
    if (typeof file === "string") zip?.close();
  }
}

async function* readEntry(stored: Source, entry: Entry): AsyncGenerator<Uint8Array> {
  const expand = METHODS[entry.compressionMethod];
  if (entry.isEncrypted() || !expand) {
    throw new Unreadable(
      "is encrypted, or compressed with something other than deflate or zstd",
      "Zip the results in the ordinary way.",
    );
  }
  let [length, checksum] = [0, 0];
  for await (const chunk of expand(stored, entry)) {
    length += chunk.length;
    if (length > entry.uncompressedSize) break;
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  // yauzl checks neither when it is not the one reading the data.
  if (length !== entry.uncompressedSize || checksum !== entry.crc32) throw damaged();
}

/** Many tools write a file for each trial, and a stream would cost several times what inflating one does. */
function inflateEntry(stored: Source, { compressedSize, uncompressedSize }: Entry): Chunks {
  if (Math.max(compressedSize, uncompressedSize) > CHUNK_BYTES) return decompress(stored.open(), "deflate");
  const room = Math.max(uncompressedSize + 1, constants.Z_MIN_CHUNK);
  const packed = stored.readAt!(0, compressedSize);
  try {
    return [inflateRawSync(packed, { chunkSize: room, maxOutputLength: room })];
  } catch {
    throw damaged();
  }
}

function damaged(): Unreadable {
  return new Unreadable("is damaged: its size or checksum is not what the zip says", RUN_AGAIN);
}
