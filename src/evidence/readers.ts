import type { Fields, Format, Item, Known, Reader } from "../formats/define.ts";
import { FORMATS } from "../formats/list.ts";
import { MappingAudit } from "../formats/native/mapping-audit.ts";
import type { ImportOptions } from "../formats/options.ts";

const RECORD_FORMATS = FORMATS.filter(({ recognises }) => recognises.record);

export function formatOfRecord(record: Fields, options: ImportOptions): Format | undefined {
  return RECORD_FORMATS.find((format) => format.recognises.record!(record, options));
}

/** The readers of the formats that one run has met. Some of them gather across files. */
export class Readers {
  readonly options: ImportOptions;
  readonly #audit: MappingAudit | undefined;
  readonly #readers = new Map<Format, Reader>();

  constructor(options: ImportOptions) {
    this.options = options;
    this.#audit = options.fields && new MappingAudit(options.fields);
  }

  /** Undefined until it has been opened. It spares a run an `await` for each record. */
  get(format: Format): Reader | undefined {
    return this.#readers.get(format);
  }

  async open(format: Format): Promise<Reader> {
    if (!this.#readers.has(format))
      this.#readers.set(format, await format.open(this.options, this.#audit?.note.bind(this.#audit)));
    return this.#readers.get(format)!;
  }

  /** Whether a file is one of a harness's working files, which are no evidence whatever they look like. */
  isWorkingFile(file: string): boolean {
    for (const reader of this.#readers.values()) if (reader.isWorkingFile?.(file)) return true;
    return false;
  }

  /** What could be known only once every file had been scanned. */
  *finish(): Generator<readonly [Format | undefined, Item]> {
    for (const [format, reader] of this.#readers) for (const item of reader.finish?.() ?? []) yield [format, item];
    for (const item of this.#audit?.problems() ?? []) yield [undefined, item];
  }

  /** What depends on the run's trials. They are listed only if a reader asks. */
  *settle(known: () => readonly Known[]): Generator<readonly [Format, Item]> {
    for (const [format, reader] of this.#readers)
      for (const item of reader.settle?.(known()) ?? []) yield [format, item];
  }
}
