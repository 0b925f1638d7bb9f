import type { GateSettings, OpenEvidence } from "../evaluate.ts";
import type { RunInput } from "../evidence/evidence.ts";
import type { Unavailable } from "../io/project.ts";
import type { Acceptance, EarlierAttempt, EarlierStatus } from "../model/change.ts";

/** What the run being gated produced. */
export interface Results {
  readonly candidate: RunInput;
  /** Whether it uploaded no results at all, as when a change needed no evals. */
  readonly absent: boolean;
  readonly rerun?: RunInput;
  /** The results as they stood at the end of earlier attempts, where a re-run has replaced some. */
  readonly earlier: readonly (EarlierAttempt & { readonly results: RunInput })[];
}

/** A pull request or a push: everything that its verdict rests on, except the configs. */
export interface Change {
  readonly open: OpenEvidence;
  readonly settings: Omit<GateSettings, "acceptChanges">;
  readonly results: Results;
  /** Newest first. */
  readonly baselines: readonly RunInput[];
  /** This gate's earlier statuses on the commit, newest first, or why a re-run could not read them. */
  readonly statuses: readonly EarlierStatus[] | Unavailable;
  /** The label that accepts an intended change. */
  readonly label: string;
  /** This and `failedJobs` cost requests, so they are called only when the answer matters. */
  readonly findAcceptance: () => Promise<Acceptance | Unavailable | undefined>;
  /** The names of the run's jobs that did not succeed. */
  readonly failedJobs: () => Promise<readonly string[]>;
}
