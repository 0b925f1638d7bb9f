import type { Outcome, ShownTrial, Side } from "../../model/drilldown.ts";
import type { Status, Unit } from "../../model/report.ts";
import type { Block } from "../blocks.ts";

// What the HTML report embeds for its viewer. All of it is redacted, and held-out tasks are hidden in it.

/** One figure of the first screen. */
export interface Tile {
  readonly label: string;
  readonly value: string;
  readonly baseline: string | undefined;
}

/** One slice on one axis. */
export interface PlotRow {
  readonly slice: string;
  readonly status: Status;
  readonly value: number;
  readonly interval: readonly [number | null, number | null];
  readonly limit: number | null;
  /** Whether the values above the limit are the bad ones. */
  readonly isCeiling: boolean;
}

export interface Plot {
  readonly metric: string;
  readonly unit: Unit;
  readonly of: "level" | "change";
  readonly rows: readonly PlotRow[];
}

export interface Histogram {
  readonly title: string;
  readonly unit: Unit;
  /** The bins are equal, from 0 to this; the last also holds what is above it. */
  readonly top: number;
  readonly counts: Readonly<Record<Side, readonly number[]>>;
}

/** A metric over the past runs, oldest first, and last the candidate. */
export interface Trend {
  readonly title: string;
  readonly unit: Unit;
  readonly points: readonly {
    readonly run: string;
    readonly value: number | null;
    readonly interval?: readonly [number, number];
    /** `compared` runs make the level that the candidate is held to. */
    readonly role: "past" | "compared" | "candidate";
  }[];
}

export const FILTER_GROUPS = ["outcome", "slice", "rule", "failure", "behaviour", "reason"] as const;
export type FilterGroup = (typeof FILTER_GROUPS)[number];

/** A set of the candidate's trials. */
export interface Filter {
  readonly group: FilterGroup;
  /** As the summary words it, with users' text in code spans. */
  readonly label: string;
  /** Of the whole run, whatever the page leaves out. */
  readonly count: number;
}

/** What trials have in common. Filters are given by their places in `filters`. */
export interface Profile {
  readonly outcome: Outcome;
  readonly filters: readonly number[];
}

/** A trial's number, and its places in `profiles` and, if its steps are in the page, in `trials`. */
export type TrialEntry = readonly [trial: number, profile: number, shown?: number];

/** A task, with the trials of the candidate and of the newest baseline run. */
export interface TaskEntry extends Readonly<Record<Side, readonly TrialEntry[]>> {
  readonly name: string;
  /** What the summary calls it, if its name is long. */
  readonly label?: string;
  /** Why it has no steps to show, if it is not for lack of room. */
  readonly lacks?: "held out" | "trajectory";
  /** Its valid successes and its trials in each past run, oldest first. */
  readonly record?: readonly (readonly [passed: number, trials: number])[];
}

export interface TrialList {
  readonly filters: readonly Filter[];
  readonly profiles: readonly Profile[];
  /** Worst first. */
  readonly tasks: readonly TaskEntry[];
  readonly trials: readonly ShownTrial[];
  readonly compared: boolean;
  /** Of the whole runs. `withSteps` counts the trials of both sides whose steps could be shown. */
  readonly totals: { readonly tasks: number; readonly trials: number; readonly withSteps: number };
  /** The two trials that the summary sets side by side. */
  readonly featured?: { readonly task: string; readonly trial: number; readonly against: number };
}

export interface PageData {
  readonly story: readonly Block[];
  readonly tiles: readonly Tile[];
  readonly plots: readonly Plot[];
  readonly histograms: readonly Histogram[];
  readonly trends: readonly Trend[];
  /** A promotion has none. */
  readonly list?: TrialList;
}
