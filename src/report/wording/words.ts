import type { GateFinding } from "../../gate/checks/all.ts";
import type { CheckFinding } from "../../gate/finding.ts";
import type { Grade } from "../../model/grade.ts";
import { blocks, type Check, MOST_ITEMS, trialName } from "../../model/report.ts";
import { quote } from "../../model/text.ts";
import { taskName } from "../../model/trial.ts";

/** A finding in plain words. Users' text stands in code spans. */
export interface Words {
  /** What was found. Start it in lower case: it follows a colon in the headline, and gets a capital elsewhere. */
  readonly reason: string;
  /** For the headline, where that should differ from `reason`. */
  readonly summary?: string;
  /** For the headline of a pass, when this warning is of something that got worse. */
  readonly alert?: string;
  /** What to do next. Every finding that blocks needs one. */
  readonly action?: string;
  /** A line for each thing concerned. By default, the names of `trials` or `tasks`. */
  readonly items?: readonly string[];
  readonly trials?: readonly Grade[];
  readonly tasks?: readonly string[];
}

/** An entry for every kind of these findings. */
export type Wording<Found extends CheckFinding> = {
  readonly [Kind in Found["kind"]]: (finding: Extract<Found, { readonly kind: Kind }>) => Words;
};

/** The part of the gate's wording that one file holds. */
export type Topic = Partial<Wording<GateFinding>>;

export type FindingOfKind<Kind extends GateFinding["kind"]> = Extract<GateFinding, { readonly kind: Kind }>;

export function wordsFor<Found extends CheckFinding>(found: Found, wording: Wording<NoInfer<Found>>): Words {
  // TypeScript cannot see that an entry and a finding of the same kind go together.
  return (wording[found.kind as Found["kind"]] as (finding: Found) => Words)(found);
}

/** Findings as the checks of a report. */
export function wordFindings<Found extends CheckFinding>(
  findings: readonly Found[],
  wording: Wording<NoInfer<Found>>,
): Check[] {
  return findings.map((found) => {
    const { layer, slice, name, kind, status, location, threshold, comparison, follows } = found;
    const words = wordsFor(found, wording);
    const [trials, tasks] = [words.trials?.slice(0, MOST_ITEMS), words.tasks?.slice(0, MOST_ITEMS)];
    return {
      layer,
      slice,
      name,
      kind,
      status,
      reason: capitalised(words.reason),
      summary: blocks(found) ? (words.summary ?? words.reason) : status === "warn" ? words.alert : undefined,
      follows,
      action: words.action,
      items: words.items?.slice(0, MOST_ITEMS) ?? trials?.map(trialLabel) ?? tasks?.map(quote),
      trials: trials?.map(trialName),
      tasks,
      location,
      threshold,
      comparison,
    };
  });
}

export function capitalised(clause: string): string {
  return clause.charAt(0).toUpperCase() + clause.slice(1);
}

export function trialLabel(trial: Pick<Grade, "suite" | "taskId" | "trial">): string {
  return `${quote(taskName(trial))} trial ${trial.trial}`;
}

/** Words only as many of a long list as a report keeps. */
export function itemsOf<T>(things: readonly T[], describe: (thing: T) => string): string[] {
  return things.slice(0, MOST_ITEMS).map((thing) => describe(thing));
}
