import fs, { statSync } from "node:fs";
import type { Archive, Format } from "../formats/define.ts";
import { FORMATS } from "../formats/list.ts";
import type { Chunks, Source } from "../formats/source.ts";
import { Unreadable } from "../formats/unreadable.ts";
import { entryOf } from "../model/collections.ts";
import { compareText } from "../model/text.ts";
import { decompress, headOf, skipping } from "./bytes.ts";
import type { Disk, Stored } from "./disk.ts";
import type { FoundFile } from "./find-files.ts";

/** A file that is no archive, with its first bytes; an archive that is itself a format; or one that could not be opened. */
export type Unpacked =
  | { readonly name: string; readonly source: Source; readonly head: Uint8Array }
  | (Archive & { readonly format: Format })
  | { readonly name: string; readonly error: unknown };

const MAX_NESTING = 4;
const ZIP = /^504b0(304|506)/;
const GZIP = /^1f8b/;
const ZSTD = /^28b52ffd/;
const UTF8_BOM = /^efbbbf/;
const BOM_BYTES = 3;
/** These are zips by their bytes, but documents by their names. */
const OFFICE_FILE = /\.(xlsx|docx|pptx|od[stp]|jar|whl|npz|pth?)$/i;
/** What macOS adds to a zip: `._results.jsonl` is no damaged result. */
const RESOURCE_FORK = /(^|\/)(__MACOSX\/|\._)/;

/** Opens files down to the plain ones inside, by their bytes. */
export class Unpacker {
  readonly #disk: Disk;
  readonly #pipes = new Map<string, Promise<number>>();

  constructor(disk: Disk) {
    this.#disk = disk;
  }

  isPipe({ path }: FoundFile): boolean {
    return this.#pipes.has(path);
  }

  async *unpack({ path, name }: FoundFile): AsyncGenerator<Unpacked> {
    try {
      // A pipe can be read only once, so it is copied, and every later reading is of the copy.
      const isFile = !this.#pipes.has(path) && isRereadable(path);
      const file = isFile ? path : await entryOf(this.#pipes, path, () => this.#disk.copy(fs.createReadStream(path)));
      yield* this.#open(this.#disk.source(name, file), 0, file);
    } catch (error) {
      yield { name, error };
    }
  }

  async *#open(source: Source, depth: number, file?: Stored): AsyncGenerator<Unpacked> {
    const { name, readAt } = source;
    if (RESOURCE_FORK.test(name)) return;
    const inside = (open: () => Chunks) => this.#open({ name, open }, depth + 1);
    try {
      if (depth > MAX_NESTING)
        throw new Unreadable("is nested in more than 4 archives", "Upload the results unpacked.");
      const { head, whole } = await headOf(source);
      const magic = head.toString("hex", 0, 4);
      if (ZIP.test(magic) && !OFFICE_FILE.test(name)) yield* this.#openZip(source, depth, file);
      else if (GZIP.test(magic)) yield* inside(() => decompress(source.open(), "gzip"));
      else if (ZSTD.test(magic)) yield* inside(() => decompress(source.open(), "zstd"));
      else if (UTF8_BOM.test(magic)) {
        const rest: Source["readAt"] = readAt && ((offset, length) => readAt(offset + BOM_BYTES, length));
        yield* this.#open({ name, open: () => skipping(source.open(), BOM_BYTES), readAt: rest }, depth + 1);
      } else {
        // A small file is read from memory while it is scanned. Its source outlives the scan, so it then lets go.
        const kept = whole ? [head] : [];
        yield { name, head, source: remembering(source, kept) };
        kept.length = 0;
      }
    } catch (error) {
      yield { name, error };
    }
  }

  async *#openZip(source: Source, depth: number, file: Stored | undefined): AsyncGenerator<Unpacked> {
    const { name } = source;
    const { zipEntries } = await import("./zip.ts");
    // A zip is read from its end, so one inside another archive has to become a file first.
    const sources = await zipEntries(this.#disk, file ?? (await this.#disk.copy(source.open())), name);
    sources.sort((a, b) => compareText(a.name, b.name));
    // Of two entries with one name the later counts, as it does for the Python that appended it.
    const entries = new Map(sources.map((entry) => [entry.name.slice(name.length + 1), entry]));
    const names = new Set(entries.keys());
    const format = FORMATS.find(({ recognises }) => recognises.archive?.(names));
    if (format) yield { name, format, entries };
    else for (const entry of sources) yield* this.#open(entry, depth + 1);
  }
}

/** Throws for a folder, which is listed as a file only when it could not be opened. */
function isRereadable(path: string): boolean {
  const stats = statSync(path);
  if (stats.isDirectory())
    throw new Unreadable("is a folder that cannot be listed", "Let the gate read it, or move it out of the results.");
  return stats.isFile();
}

function remembering(source: Source, kept: readonly Uint8Array[]): Source {
  return { ...source, open: (options) => (kept.length > 0 ? kept : source.open(options)) };
}
