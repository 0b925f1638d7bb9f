import type { ImportedFormat, Item, Reader, Shortcut } from "../formats/define.ts";
import { MappingAudit } from "../formats/native/mapping-audit.ts";
import type { ImportOptions } from "../formats/options.ts";

/** A thread takes about as long to start and warm up as this much takes to grade. */
const WORTH_THREADS = 16 * 2 ** 20;

/** One pass over a run's files. It holds the readers of the formats met so far, some of which gather across files. */
export class Reading {
  readonly options: ImportOptions;
  readonly audit: MappingAudit | undefined;
  readonly #readers = new Map<ImportedFormat, Reader>();

  readonly #shortcut: Shortcut | undefined;
  #plainBytes = 0;

  constructor(options: ImportOptions, shortcut?: Shortcut) {
    this.options = options;
    this.audit = options.fields && new MappingAudit(options.fields);
    // A shortcut reads records as they stand.
    this.#shortcut = (options.fields ?? options.task_id_from) ? undefined : shortcut;
  }

  /** Counts a record that was a whole trial by itself. Gives the shortcut once there have been enough for it to pay. */
  shortcutAfter(record: Uint8Array): Shortcut | undefined {
    return (this.#plainBytes += record.length) > WORTH_THREADS ? this.#shortcut : undefined;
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
    yield* this.audit?.problems() ?? [];
  }
}
