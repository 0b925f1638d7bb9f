import type { Location } from "../model/error.ts";

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Named bytes that can be read more than once. */
export interface Source {
  readonly name: string;
  /** With `borrow`, a chunk may be overwritten once the next is asked for. That spares a large file most of its collections. */
  open(options?: { readonly borrow?: boolean }): Chunks;
  /** Reads a part directly. A compressed source has no such method: it can only be read from its start. */
  readonly readAt?: (offset: number, length: number) => Uint8Array;
}

/** Where a record's bytes are, so that it can be read again. */
export interface Place {
  readonly source: Source;
  readonly offset: number;
  readonly length: number;
  /** The line on which it starts. Undefined where a line would tell a reader nothing. */
  readonly line: number | undefined;
}

/** A record that has not been parsed. */
export interface RawRecord {
  readonly place: Place;
  readonly bytes: Uint8Array;
}

export function locationOf({ source, line }: Place): Location {
  return { file: source.name, line };
}
