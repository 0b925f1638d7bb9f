import type { Format, Item } from "../formats/define.ts";
import type { Place, RawRecord, Source } from "../formats/source.ts";
import type { Identity } from "../model/identity.ts";
import type { CallSign, Trial } from "../model/trial.ts";

/** As much of a trial as it takes to match overlays with it. */
export interface Heading extends Identity, Pick<Trial, "success" | "source"> {}

/** A trial whose work was done elsewhere: on another thread, or when its shard was written. */
export interface Done<T> {
  readonly kind: "done";
  readonly format: Format;
  readonly heading: Heading;
  readonly value: T;
  /** Undefined for a shard's, whose trial cannot be read again. */
  readonly place?: Place;
  /** The places of the overlays that the work was done with, on a guess. */
  readonly guessed?: number | string | undefined;
  readonly callSigns?: readonly CallSign[];
}

/** What to do with each trial of a run, while it is in memory. */
export interface Work<T> {
  /** It must have no effects: a trial whose overlay is found after it is read again, and gets a second call. */
  readonly on: (trial: Trial) => T;
  /** The same for a trial that may yet be replaced. Whatever the work tallies of it waits until `confirm` is called. */
  readonly draft?: (trial: Trial) => { readonly value: T; readonly confirm: () => void };
  /** Takes over the rest of a large file. It gives each record back in order, done or as it was. */
  readonly share?: (batches: AsyncIterable<readonly RawRecord[]>) => AsyncIterable<readonly (RawRecord | Done<T>)[]>;
  /** Without this, shards count for nothing. */
  readonly readShard?: (source: Source) => AsyncIterable<Item | Done<T>>;
  readonly onTrial?: () => void;
}

export function headingOf({ suite, taskId, trial, traceId, success, source }: Heading): Heading {
  return { suite, taskId, trial, traceId, success, source };
}
