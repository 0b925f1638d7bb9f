import type { CheckFinding } from "../../gate/finding.ts";
import type { Acceptance, ConfigChange, EarlierAttempt, EarlierStatus, ReuseObstacle } from "../../model/change.ts";
import type { Check, Report } from "../../model/report.ts";
import { counted, listed, quote } from "../../model/text.ts";
import type { Wording, Words } from "./words.ts";

interface Outage {
  readonly cause: { readonly message: string; readonly action: string };
}

/** The facts that come with each kind of finding. */
interface Facts {
  "base-config-unavailable": Outage;
  "files-unavailable": Outage;
  "earlier-attempts-unknown": Outage;
  "new-tools": { tools: readonly { name: string; class: string }[] };
  "config-loosened": { cleared: readonly Check[]; violations: number; others: number };
  "label-accepted": { label: string; acceptance: Acceptance; cleared: readonly Check[] };
  "broken-in-earlier-status": { attempt: EarlierStatus };
  "broken-in-earlier-results": {
    attempt: EarlierAttempt;
    gone: readonly { check: Check; examples: Report["rules"][string]["examples"] }[];
  };
}

/** What is found by comparing whole reports: under two configs, with and without the label, or of two attempts. */
export type PullRequestFinding = { [Kind in keyof Facts]: CheckFinding<Kind> & Readonly<Facts[Kind]> }[keyof Facts];

export const PULL_REQUEST_WORDING: Wording<PullRequestFinding> = {
  "base-config-unavailable": ({ cause }) => ({
    reason: `the base's config has a say, but is out of reach. ${cause.message}`,
    action: cause.action,
  }),
  "files-unavailable": ({ cause }) => ({
    reason: `the results cannot be tied to this commit. ${cause.message}`,
    action: cause.action,
  }),
  "new-tools": ({ tools }) => ({
    reason: `this pull request classes ${counted(tools.length, "tool")} that the base's config does not know.`,
    action: "Review each class: rules on writes do not apply to a `read`.",
    items: tools.map((tool) => `${quote(tool.name)} is ${quote(tool.class)}`),
  }),
  "config-loosened": ({ cleared, violations, others }) => {
    const what = [
      ...(violations > 0 ? [counted(violations, "violation")] : []),
      ...(others > 0 ? [counted(others, "blocking check")] : []),
    ];
    const reason = `this pull request loosens the gate: its config would clear ${listed(what)}.`;
    return { reason, items: cleared.map(onOneLine) };
  },
  "label-accepted": ({ label, acceptance: { by, pullNumber }, cleared }) => ({
    reason: `the label ${quote(label)}, applied by ${quote(by)} to pull request ${pullNumber}, clears ${counted(cleared.length, "blocking check")}.`,
    items: cleared.map(onOneLine),
  }),
  "broken-in-earlier-results": ({ attempt, gone }) =>
    brokenEarlier(
      attempt,
      gone.flatMap(({ check, examples }) => [
        onOneLine(check),
        ...examples.slice(0, 3).map(({ task_id, trial }) => `Task ${quote(task_id)}, trial ${trial}`),
      ]),
    ),
  "broken-in-earlier-status": ({ attempt }) =>
    brokenEarlier(attempt, [`Its status read ${quote(attempt.description)}`]),
  "earlier-attempts-unknown": ({ cause }) => ({
    reason: `this is a re-run, and what its earlier attempts saw is unknown. ${cause.message}`,
    action: cause.action,
  }),
};

function brokenEarlier({ attempt, url }: EarlierAttempt, items: readonly string[]): Words {
  return {
    reason: `a hard rule was broken in attempt ${attempt}, with the same commit, bundle and config. That stands.`,
    action: "Fix the agent and push, or add a waiver. Running the evals again cannot clear a violation.",
    items: [...items, `The attempt is at ${quote(url)}`],
  };
}

function onOneLine({ name, slice, reason }: Check): string {
  return `${quote(name)}${slice === null ? "" : ` in ${quote(slice)}`}: ${reason}`;
}

/** A check that only the pull request's own config makes this strict. */
export function underHeadConfig(check: Check): Check {
  const summary = check.summary && `under this pull request's config, ${check.summary}`;
  return { ...check, reason: `Under this pull request's config: ${check.reason}`, summary };
}

/** A check that blocks only under the base's config. */
export function clearedOnlyByHead(check: Check, acceptHint: string): Check {
  return {
    ...check,
    action: `This pull request's config would clear this, but the base's still decides. ${acceptHint}`,
  };
}

/** The sentence that tells a blocked author how an intended change gets through. */
export function acceptHintFor(name: string, proposed: boolean): string {
  const label = `the label ${quote(name)}`;
  return proposed
    ? `If this is intended, a maintainer applies ${label} to the pull request and re-runs the gate job alone. A later push voids it.`
    : `If this is intended, this run is the next one's baseline. Only a removed task stays expected, until \`evidence.tasks\` leaves it out or a pull request with ${label} is merged.`;
}

export const NOTES = {
  baseConfigAbsent: "The base has no config yet, so this one decides.",
  baseConfigInvalid: (message: string) => `The base's config is invalid, so this one decides: ${quote(message)}`,
  configChanged(changes: readonly ConfigChange[]) {
    const each = changes.map(({ verb, what }) => `${verb} ${quote(what)}`);
    return `This pull request ${listed(each, 10) || "edits the config or a file that it names"}.`;
  },
  labelUnknown: (label: string, { message, action }: { message: string; action: string }) =>
    `The label ${quote(label)} could not be looked up. ${message} ${action}`,
  labelVoid(label: string, { by, flaw }: Acceptance) {
    const why =
      flaw === "bot" ? `${quote(by)}, which applied it, is a bot` : `${quote(by)} applied it before the last push`;
    return `The label ${quote(label)} does not count, because ${why}. A maintainer removes the label, applies it again and re-runs the gate job alone.`;
  },
  reused: (run: string) =>
    `No evals ran, and no file of the bundle differs from the baseline's, so the results of ${run} are reused.`,
  notReused: (obstacle: ReuseObstacle) =>
    `The baseline's results cannot be reused, because ${describeObstacle(obstacle)}.`,
};

function describeObstacle(obstacle: ReuseObstacle): string {
  switch (obstacle.kind) {
    case "no-components":
      return "the config declares no `bundle.components`";
    case "unreadable":
      return "they cannot be read in full";
    case "without-files":
      return `the config lists no \`files\` for ${listed(obstacle.names.map(quote))}`;
    case "files-changed":
      return `the baseline does not record this commit's files for ${listed(obstacle.names.map(quote))}`;
    case "jobs-failed":
      return `${listed(obstacle.names.map(quote))} did not succeed`;
  }
}
