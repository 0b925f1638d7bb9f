import type { Bundle } from "../model/bundle.ts";
import type { Location } from "../model/error.ts";
import type { Plan, Problem, Trial } from "../model/trial.ts";

/** Named bytes that can be read more than once. */
export interface Source {
  readonly name: string;
  open(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export type Item =
  | { readonly kind: "trial"; readonly format: string; readonly trial: Trial }
  | { readonly kind: "plan"; readonly plan: Plan }
  | { readonly kind: "bundle"; readonly bundle: Bundle }
  | { readonly kind: "problem"; readonly problem: Problem };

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

export type Format = RecordFormat | DocumentFormat;
