import type { ImportedFormat, Item, Reader } from "./define.ts";
import type { ImportOptions } from "./options.ts";

/** One pass over a run's files. It holds the readers of the formats met so far, some of which gather across files. */
export class Reading {
  readonly options: ImportOptions;
  readonly #readers = new Map<ImportedFormat, Reader>();

  constructor(options: ImportOptions) {
    this.options = options;
  }

  async readerOf(format: ImportedFormat): Promise<Reader> {
    if (!this.#readers.has(format)) this.#readers.set(format, (await format.load())(this.options));
    return this.#readers.get(format)!;
  }

  /** Whether a file is one of a harness's working files, which are no evidence whatever they look like. */
  isWorkingFile(file: string): boolean {
    return [...this.#readers.values()].some((reader) => reader.isWorkingFile?.(file));
  }

  *finish(): Generator<Item> {
    for (const reader of this.#readers.values()) yield* reader.finish?.() ?? [];
  }
}
