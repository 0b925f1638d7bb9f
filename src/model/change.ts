// What only a pull request or a push on GitHub has, as findings and notes tell of it.

/** A label that is on the pull request. It counts only when it has no `flaw`. */
export interface Acceptance {
  readonly pullNumber: number;
  readonly by: string;
  readonly flaw?: "before-last-push" | "bot";
}

export interface ConfigChange {
  readonly verb: "adds" | "removes" | "changes";
  /** A section, a rule, a tool or a slice by its path, or the whole file. */
  readonly what: string;
}

/** Why the baseline's results cannot be reused. `names` are those of components, or of jobs. */
export type ReuseObstacle =
  | { readonly kind: "no-components" | "unreadable" }
  | { readonly kind: "without-files" | "files-changed" | "jobs-failed"; readonly names: readonly string[] };

/** An earlier attempt on the same commit, under the same config. */
export interface EarlierAttempt {
  readonly attempt: number;
  readonly url: string;
}

/** The commit status that an earlier attempt set. It outlasts that attempt's results. */
export interface EarlierStatus extends EarlierAttempt {
  /** The `violationKey` of each report in which it saw a hard rule broken. */
  readonly violated: readonly string[];
  readonly description: string;
}
