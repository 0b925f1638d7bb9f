import type { GateFinding } from "../../gate/checks/list.ts";
import type { CheckFinding, Expectation } from "../../gate/finding.ts";
import type { Grade } from "../../model/grade.ts";
import { blocks, type Check, MOST_ITEMS, trialName } from "../../model/report.ts";
import { counted, quote } from "../../model/text.ts";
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

type Expecting = { readonly expects: Expectation };

/** An entry for every kind of these findings, other than expectations. */
export type Wording<Found extends CheckFinding> = {
  readonly [Kind in Exclude<Found, Expecting>["kind"]]: (finding: Extract<Found, { readonly kind: Kind }>) => Words;
};

/** The part of the gate's wording that one file holds. */
export type Topic = Partial<Wording<GateFinding>>;

export type FindingOfKind<Kind extends GateFinding["kind"]> = Extract<GateFinding, { readonly kind: Kind }>;

export function wordsFor<Found extends CheckFinding>(found: Found, wording: NoInfer<Wording<Found>>): Words {
  if (isExpecting(found)) return describeExpectation(found.expects);
  // TypeScript cannot see that an entry and a finding of the same kind go together.
  return (wording[found.kind as keyof typeof wording] as (finding: Found) => Words)(found);
}

function isExpecting(found: object): found is Expecting {
  return "expects" in found;
}

function describeExpectation({ short, of, fault, met, action }: Expectation): Words {
  const [noun, { length }] = "trials" in short ? ["trial", short.trials] : ["task", short.tasks];
  const whose = of === undefined ? "" : ` of ${quote(of)}`;
  if (length === 0) return { reason: `every ${noun}${whose} ${met}.` };
  const phrase = typeof fault === "string" ? fault : fault[length === 1 ? 0 : 1];
  return { reason: `${counted(length, noun)}${whose} ${phrase}.`, action, ...short };
}

/** Findings as the checks of a report. */
export function wordFindings<Found extends CheckFinding>(
  findings: readonly Found[],
  wording: NoInfer<Wording<Found>>,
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
