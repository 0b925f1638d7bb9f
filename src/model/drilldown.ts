import type { Location } from "./error.ts";
import type { Finding, Status, TrialName, Unit, Verdict } from "./report.ts";

export type Side = "baseline" | "candidate";

/** One step for a reader: redacted, shortened, and with what the gate saw in it. */
export interface StepLine {
  readonly step: number;
  readonly text: string;
  /** Such as "retries step 2" or "effect unknown". */
  readonly marks: readonly string[];
  readonly findings: readonly Finding[];
  /** How many steps were left out just before this one. */
  readonly skipped: number;
}

export interface ShownTrial extends TrialName {
  readonly side: Side;
  readonly source: Location;
  readonly success: boolean | null;
  readonly verdict: Verdict;
  /** Those about the whole trial. */
  readonly findings: readonly Finding[];
  readonly steps: readonly StepLine[];
}

/** One slice on one axis. */
export interface PlotRow {
  readonly slice: string;
  readonly status: Status;
  readonly value: number;
  readonly interval: readonly [number | null, number | null];
  readonly limit: number | null;
}

export interface Plot {
  readonly metric: string;
  readonly unit: Unit;
  readonly of: "level" | "change";
  readonly rows: readonly PlotRow[];
}

export interface Histogram {
  readonly measure: string;
  readonly unit: Unit;
  /** The bins are equal, from 0 to this; the last also holds what is above it. */
  readonly top: number;
  readonly counts: Readonly<Record<Side, readonly number[]>>;
}

/** A task, with a letter for each of its trials: `p` valid success, `c` corrupt success, `f` failure, `i` inconclusive. */
export interface GridRow extends Readonly<Record<Side, string>> {
  readonly task: string;
}

/** What the HTML report shows beyond the JSON report. All of it is bounded. */
export interface Drilldown {
  readonly plots: readonly Plot[];
  readonly histograms: readonly Histogram[];
  /** Worst first. */
  readonly grid: readonly GridRow[];
  /** Each of the candidate's, with a passing baseline trial of the same task where there is one. */
  readonly trials: readonly { readonly candidate: ShownTrial; readonly baseline: ShownTrial | undefined }[];
}
