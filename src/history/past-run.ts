import type { Config } from "../config/config.ts";
import { gradingInputs } from "../config/grading-inputs.ts";
import { allRules } from "../config/rule-list.ts";
import type { Bundle } from "../model/bundle.ts";
import { entryOf } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import { canonical, digestOf, digestOfLines } from "../model/hash.ts";
import { redactAll } from "../redact/outputs.ts";

/** Where a run came from, as far as the caller knows. */
export interface Origin {
  /** Such as a workflow run's number. Later results under one name replace the earlier. */
  readonly run?: string | undefined;
  readonly commit?: string | undefined;
  /** In ISO 8601. */
  readonly at?: string | undefined;
}

export interface PastTask {
  readonly suite: string | null;
  readonly taskId: string;
  /** A digest of its version. */
  readonly version?: string | undefined;
  /** For a held-out task, whose `taskId` is then a digest. */
  readonly hidden?: boolean | undefined;
}

/** A trial that broke rules. `task` is its place in the run's `tasks`. */
interface PastBreach {
  readonly task: number;
  readonly success: boolean | null;
  readonly rules: readonly string[];
}

/** What is remembered of one run of the base branch: counts, and what they were measured with. */
export interface PastRun extends Origin {
  /** Of its results, whatever config graded them. */
  readonly id: string;
  readonly suites: readonly { readonly suite: string | null; readonly bundle: Bundle }[];
  /** A digest of how results were read into outcomes, and one of what each rule meant. */
  readonly reading: string;
  readonly rules: Readonly<Record<string, string>>;
  /** Of all its trials. Null unless each has a cost. */
  readonly cost: number | null;
  /** The runs of one file share this list. The counts below are in its order. */
  readonly tasks: readonly PastTask[];
  readonly trials: readonly number[];
  /** The trials with an outcome, and those whose outcome was success. Rules play no part in either. */
  readonly outcomes: readonly number[];
  readonly successes: readonly number[];
  readonly breaches: readonly PastBreach[];
}

export interface History {
  /** Newest first. */
  readonly runs: readonly PastRun[];
  /** Tasks that the base branch stopped running, though nobody accepted their removal. They are still expected. */
  readonly lost?: readonly PastTask[];
}

/** Thirty runs tell little more than ten, and a file of them stays small. */
export const MOST_RUNS = 30;

const SHORT = 12;

export function shortDigest(text: string): string {
  return digestOf(text).slice(-SHORT);
}

type Meanings = Pick<PastRun, "reading" | "rules">;

const meanings = new WeakMap<Config["rules"], Meanings>();

/** A rule's digest covers all that can change which trials break it, such as the classes of tools. */
export function meaningsOf(config: Config): Meanings {
  if (meanings.has(config.rules)) return meanings.get(config.rules)!;
  const { rules, tools, definitions, stop, graders } = gradingInputs(config) as Record<string, Record<string, unknown>>;
  const shared = digestOf(canonical([tools, definitions, stop, graders]));
  const made = {
    reading: shortDigest(canonical(config.import ?? {})),
    rules: Object.fromEntries(
      allRules(config).map(({ name }) => [name, shortDigest(canonical([rules?.[name], shared]))]),
    ),
  };
  meanings.set(config.rules, made);
  return made;
}

/** A run as the gate indexes it. */
interface IndexedRun {
  readonly grades: readonly Grade[];
  readonly tasks: ReadonlyMap<string, readonly [Grade, ...Grade[]]>;
  readonly suites: ReadonlyMap<string | null, { readonly bundle: Bundle }>;
}

export function idOf({ grades, suites }: IndexedRun): string {
  const results = digestOfLines(grades, ({ task, trial, success, fingerprint, startedAtMs, cost_usd, duration_ms }) =>
    [task, trial, success, fingerprint, startedAtMs, cost_usd, duration_ms].join("\0"),
  );
  return shortDigest(results + canonical([...suites].map(([suite, { bundle }]) => [suite, bundle])));
}

/** The tasks of which a run has a trial. Its list may name others. */
export function tasksRunIn({ tasks, trials }: PastRun): PastTask[] {
  return tasks.filter((_, at) => trials[at]! > 0);
}

export function versionDigester(): (version: string | undefined) => string | undefined {
  const digests = new Map<string, string>();
  return (version) => version && entryOf(digests, version, () => shortDigest(version));
}

export function rulesBrokenBy({ findings }: Grade): string[] {
  return findings.length === 0
    ? []
    : [...new Set(findings.flatMap(({ rule, status }) => (status === "inconclusive" ? [] : rule)))];
}

export function rememberRun(run: IndexedRun, config: Config, origin: Origin = {}): PastRun {
  const versionOf = versionDigester();
  const past = { tasks: [] as PastTask[], trials: [] as number[], outcomes: [] as number[], successes: [] as number[] };
  const breaches: PastBreach[] = [];
  let cost: number | null = 0;
  let startedAtMs = Infinity;
  for (const trials of run.tasks.values()) {
    const [{ suite, taskId, taskVersion }] = trials;
    let [ran, outcomes, successes] = [0, 0, 0];
    for (const grade of trials) {
      const { success, fingerprint, cost_usd } = grade;
      // A record of a crash, with nothing in it, could break no rule.
      if (success === null && fingerprint === null) continue;
      ran++;
      if (success !== null) outcomes++;
      if (success) successes++;
      const rules = rulesBrokenBy(grade);
      if (rules.length > 0) breaches.push({ task: past.tasks.length, success, rules });
      cost = cost === null || cost_usd === null ? null : cost + cost_usd;
      startedAtMs = Math.min(startedAtMs, grade.startedAtMs ?? Infinity);
    }
    past.tasks.push({ suite, taskId, version: versionOf(taskVersion) });
    past.trials.push(ran);
    past.outcomes.push(outcomes);
    past.successes.push(successes);
  }
  return {
    id: idOf(run),
    run: origin.run,
    commit: origin.commit,
    at: origin.at ?? (startedAtMs < Infinity ? new Date(startedAtMs).toISOString() : undefined),
    suites: redactAll([...run.suites].map(([suite, { bundle }]) => ({ suite, bundle }))),
    ...meaningsOf(config),
    cost,
    ...past,
    breaches,
  };
}
