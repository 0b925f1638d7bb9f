import type { Bundle } from "../model/bundle.ts";
import type { Location } from "../model/error.ts";
import type { Identity } from "../model/identity.ts";
import type { Plan, Problem, Trial } from "../model/trial.ts";
import type { ImportOptions } from "./options.ts";
import type { Place, RawRecord, Source } from "./source.ts";

export type Fields = Readonly<Record<string, unknown>>;

/** How to make one trial from its records, now or later. No trial then has to stay in memory. */
export interface Recipe {
  readonly places: readonly Place[];
  /** Gets the record at each place. Undefined when they turn out to hold no trial. It may throw `Unreadable`. */
  readonly make: (records: readonly RawRecord[]) => Trial | undefined;
}

/** What a reader finds. */
export type Item =
  /** A trial from `Reader.record` needs no recipe, since reading that record again makes it again. */
  | { readonly kind: "trial"; readonly trial: Trial; readonly recipe?: Recipe }
  /** A trial that is spread over several records. It is made once every file has been scanned. */
  | { readonly kind: "spread"; readonly source: Location; readonly recipe: Recipe }
  /** A spread trial as it seems so far. It counts only if a `spread` item has the same recipe, and then is not made again. */
  | { readonly kind: "draft"; readonly trial: Trial; readonly recipe: Recipe }
  | { readonly kind: "plan"; readonly plan: Plan }
  | { readonly kind: "bundle"; readonly bundle: Bundle }
  /** A file of grades. It holds no trials, and grading reads it. */
  | { readonly kind: "shard"; readonly source: Source }
  | { readonly kind: "problem"; readonly problem: Problem };

/** A zip, and its files by their names inside it. */
export interface Archive {
  readonly name: string;
  readonly entries: ReadonlyMap<string, Source>;
}

/** A trial or an overlay that a scan has found. */
export interface Known extends Identity, Pick<Trial, "success"> {
  readonly hasTrajectory: boolean;
}

/** Reads one format for one run. It has a method for each thing that its format recognises. Any may throw `Unreadable`. */
export interface Reader {
  /** `raw.bytes` are overwritten by later records, so keep only the place. */
  record?(record: Fields, raw: RawRecord): Iterable<Item>;
  /** For a file that was recognised as a `document` or by its `text`. */
  file?(source: Source, start: string): AsyncIterable<Item> | Iterable<Item>;
  archive?(archive: Archive): AsyncIterable<Item>;
  /** What could be known only once every file had been scanned. It never throws. */
  finish?(): Iterable<Item>;
  /** What depends on the trials that the other formats hold. It comes last, and never throws. */
  settle?(others: readonly Known[]): Iterable<Item>;
  /** Whether a file is one of the harness's working files, which are no evidence whatever they look like. */
  isWorkingFile?(file: string): boolean;
}

/** Is told of each record that `import.fields` was applied to, and of the native record that came of it. */
export type MappingWatcher = (given: Fields, native: Fields, at: Location) => void;

/** A kind of result file. To add one, define it in a folder of its own and export it from all.ts. */
export interface Format {
  /** As reports show it. */
  readonly name: string;
  /** JSON keys that give a file away as this format's, even when it is damaged or named like a log. */
  readonly markers: readonly string[];
  readonly recognises: {
    /** One object of a JSON Lines file or a JSON array. */
    readonly record?: (record: Fields, options: ImportOptions) => boolean;
    /** A file that is one JSON object, perhaps too large to parse whole. Asked after each top-level key. */
    readonly document?: (keys: ReadonlySet<string>) => boolean;
    /** A zip, by the names in it. */
    readonly archive?: (names: ReadonlySet<string>) => boolean;
    /** A file that is not JSON, by its name and the start of its text. It may throw `Unreadable`. */
    readonly text?: (name: string, start: string, options: ImportOptions) => boolean;
  };
  /** Each record is one trial, which no other record bears on. Such records can be read on any thread. */
  readonly selfContained?: true;
  /** Its files also hold records that say nothing of a trial. */
  readonly hasOtherRecords?: true;
  /** The gate writes it, so it is not offered to users as a format for their results. */
  readonly internal?: true;
  /** Makes a run's reader. A large reader is imported here, so that only the runs that need it load it. */
  open(options: ImportOptions, watcher?: MappingWatcher): Reader | Promise<Reader>;
}
