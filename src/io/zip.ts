import { promisify } from "node:util";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import type { Source } from "../formats/define.ts";
import { RUN_AGAIN, Unreadable } from "../formats/unreadable.ts";
import { messageOf } from "../model/error.ts";
import { quote } from "../model/text.ts";
import { decompress, fileChunks } from "./bytes.ts";

const MAX_ENTRIES = 1_000_000;
const STORED = 0;
const DEFLATED = 8;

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
    for await (const entry of zip.eachEntry()) {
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

async function* readEntry(path: string, entry: Entry, start: number): AsyncGenerator<Uint8Array> {
  if (entry.isEncrypted() || (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED)) {
    throw new Unreadable(
      "is encrypted, or compressed with something other than deflate",
      "Zip the results in the ordinary way.",
    );
  }
  const stored = fileChunks(path, start, start + entry.compressedSize);
  let [length, checksum] = [0, 0];
  for await (const chunk of entry.compressionMethod === STORED ? stored : decompress(stored, "deflate")) {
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
