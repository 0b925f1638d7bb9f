import fs, { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Archive, ImportedFormat, Source } from "../formats/define.ts";
import { importedFormats } from "./read-source.ts";
import { Unreadable } from "../formats/unreadable.ts";
import { compareText } from "../model/text.ts";
import { decompress, fileChunks, headOf, skipping } from "./bytes.ts";
import type { FoundFile } from "./find-files.ts";

/** A file that is no archive, with its first bytes; an archive that is itself a format; or one that could not be opened. */
export type Unpacked =
  | { readonly source: Source; readonly head: Uint8Array }
  | { readonly name: string; readonly format: ImportedFormat; readonly entries: Archive["entries"] }
  | { readonly name: string; readonly error: unknown };

const MAX_NESTING = 4;
const ZIP = /^504b0(304|506)/;
const GZIP = /^1f8b/;
const UTF8_BOM = /^efbbbf/;
// Zips by their bytes, but documents by their names.
const OFFICE_FILE = /\.(xlsx|docx|pptx|od[stp]|jar|whl|npz|pth?)$/i;
/** What macOS adds to a zip: `._results.jsonl` is no damaged result. */
const RESOURCE_FORK = /(^|\/)(__MACOSX\/|\._)/;

/** Opens files down to the plain ones inside, by their bytes. `close` removes what it had to put on disk. */
export class Unpacker {
  #folder: string | undefined;
  #spooled = 0;

  async *unpack({ path, name }: FoundFile): AsyncGenerator<Unpacked> {
    try {
      // A pipe can be read only once, and from its start.
      const file = statSync(path).isFile() ? path : await this.#spool(fs.createReadStream(path));
      yield* this.#open({ name, open: () => fileChunks(file) }, 0, file);
    } catch (error) {
      yield { name, error };
    }
  }

  close(): void {
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true });
  }

  async *#open(source: Source, depth: number, path?: string): AsyncGenerator<Unpacked> {
    const { name } = source;
    if (RESOURCE_FORK.test(name)) return;
    try {
      if (depth > MAX_NESTING)
        throw new Unreadable("is nested in more than 4 archives", "Upload the results unpacked.");
      const { head, whole } = await headOf(source);
      const magic = head.toString("hex", 0, 4);
      if (ZIP.test(magic) && !OFFICE_FILE.test(name)) {
        const { zipEntries } = await import("./zip.ts");
        const entries = await zipEntries(path ?? (await this.#spool(source.open())), name);
        entries.sort((a, b) => compareText(a.name, b.name));
        // Of two entries with one name the later counts, as it does for the Python that appended it.
        const inside = new Map(entries.map((entry) => [entry.name.slice(name.length + 1), entry]));
        const names = new Set(inside.keys());
        const format = importedFormats.find((candidate) => candidate.recognisesArchive?.(names));
        if (format) yield { name, format, entries: inside };
        else for (const entry of entries) yield* this.#open(entry, depth + 1);
      } else if (GZIP.test(magic))
        yield* this.#open({ name, open: () => decompress(source.open(), "gzip") }, depth + 1);
      else if (UTF8_BOM.test(magic)) yield* this.#open({ name, open: () => skipping(source.open(), 3) }, depth + 1);
      else yield { source: whole ? { name, open: () => [head] } : source, head };
    } catch (error) {
      yield { name, error };
    }
  }

  /** A zip is read from its end, so one that is not a file yet has to become one. */
  async #spool(chunks: ReturnType<Source["open"]>): Promise<string> {
    this.#folder ??= mkdtempSync(join(tmpdir(), "trajectory-gate-"));
    const path = join(this.#folder, String(this.#spooled++));
    await fs.promises.writeFile(path, chunks);
    return path;
  }
}
