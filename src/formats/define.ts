import type { Bundle } from "../model/bundle.ts";
import type { Location } from "../model/error.ts";
import type { Draft } from "../model/grade.ts";
import type { PackedGrade } from "../grade/packed-grade.ts";
import type { Plan, Problem, Trial } from "../model/trial.ts";
import type { RawValue } from "./json/cursor.ts";
import type { ImportOptions } from "./options.ts";

export type Fields = Readonly<Record<string, unknown>>;

/** Named bytes that can be read more than once. */
export interface Source {
  readonly name: string;
  open(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** A zip, and its files by their names inside it. */
export interface Archive {
  readonly name: string;
  readonly entries: ReadonlyMap<string, Source>;
}

export type Item =
  | { readonly kind: "trial"; readonly format: string; readonly trial: Trial }
  /** The file is of this format, though its trials may come only once every file has been read. */
  | { readonly kind: "part"; readonly format: string }
  /** A trial that a shortcut has graded. */
  | { readonly kind: "draft"; readonly format: string; readonly draft: Draft }
  /** How the grades that follow it in a shard file were made, and one of them. */
  | { readonly kind: "shard"; readonly product: string; readonly grading: string; readonly tools: readonly string[] }
  | { readonly kind: "graded"; readonly format: string; readonly grade: PackedGrade }
  | { readonly kind: "plan"; readonly plan: Plan }
  | { readonly kind: "bundle"; readonly bundle: Bundle }
  | { readonly kind: "problem"; readonly problem: Problem };

/** Takes over the rest of a large file's records. It gives each back in order, graded or as it was. */
export type Shortcut = (file: string, records: AsyncIterable<RawValue>) => AsyncIterable<RawValue | Item>;

/** A format whose files are a series of JSON objects, each of which stands alone. */
export interface RecordFormat {
  readonly layout: "records";
  recognises(record: Readonly<Record<string, unknown>>): boolean;
  /** Throws `Unreadable` for a record of this format that makes no sense. */
  read(record: Readonly<Record<string, unknown>>, at: Location): Item;
}

/** A format whose file is one JSON object, which may be too large to parse whole. */
export interface DocumentFormat {
  readonly layout: "document";
  /** Asked after each top-level key, with those seen so far. */
  recognises(keys: ReadonlySet<string>): boolean;
  read(source: Source): AsyncIterable<Item>;
}

/** Another tool's format. Recognising it is cheap, and the code that reads it is loaded when it is first met. */
export interface ImportedFormat {
  readonly layout: "imported";
  readonly name: string;
  /** Keys that give a file away as this format's even when it is damaged, or named like a log. */
  readonly telltales: readonly string[];
  readonly recognisesRecord?: (record: Fields) => boolean;
  /** Asked after each top-level key, with those seen so far. */
  readonly recognisesDocument?: (keys: ReadonlySet<string>) => boolean;
  readonly recognisesArchive?: (names: ReadonlySet<string>) => boolean;
  /** Whether its files also hold records that say nothing of a trial. */
  readonly hasOtherRecords?: true;
  load(): Promise<(options: ImportOptions) => Reader>;
}

/** Reads one format for one run. It has a method for each layout that its format recognises. */
export interface Reader {
  record?(record: Fields, at: Location, bytes: Uint8Array): Iterable<Item>;
  document?(source: Source): AsyncIterable<Item>;
  archive?(archive: Archive): AsyncIterable<Item>;
  /** What could be known only once every file had been read. It never throws. */
  finish?(): Iterable<Item>;
  isWorkingFile?(file: string): boolean;
}

export type Format = RecordFormat | DocumentFormat | ImportedFormat;
