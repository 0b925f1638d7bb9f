// How changes in behaviour are found:
// 1. Only the decided trials of paired tasks count, and no held-out task.
// 2. Each behaviour gets the exact test that success gets, paired by task, but two-sided. The normal approximation
//    takes over when the count's variance passes 40. Behaviours too rare to reach significance are left out.
// 3. The Benjamini–Hochberg procedure holds false discoveries to 1% among arguments, 1% among orders and 6% among the
//    rest.
// 4. Behaviours that are in nearly the same trials (a correlation of 0.7, either way) are one change. `also` lists the
//    others.
// 5. Changes are ranked by `associated_drop`: the change in how often it happens, times the gap in valid success
//    between trials with and without it. The gap is taken within each side, at its lower 95% bound. Ties go to the
//    clearer change.
//
// The test takes a task's trials to be independent. A backend that misbehaves for a whole run is reported as a change.
import { groupBy, sumOf } from "../model/collections.ts";
import type { Behaviour, BehaviourChange, BehaviourCounts } from "../model/diagnosis.ts";
import { compareText } from "../model/text.ts";
import { zOf } from "../stats/distributions.ts";
import { catalogueOf, describeBehaviour, type Facts, shows } from "./behaviours.ts";
import { type PairedTrials, tallyBehaviours } from "./tallies.ts";

/**
 * The false discovery rate of each family. Arguments and orders are many, so they are tested apart, where they cannot
 * drown a change in the tools. Together the rates bound the chance that two equal runs report any change.
 */
const RATES = { tools: 0.06, argument: 0.01, order: 0.01 };
const MOST_CHANGES = 20;
/** Of the significant behaviours, this many are merged and ranked, and on this many trials. */
const MOST_CONSIDERED = 100;
const MOST_SAMPLED = 2000;
/** Two behaviours that correlate this well, either way, are one change. */
const ALIKE = 0.7;
/** Of behaviours that are one change, the earliest here says it most plainly. */
const PLAINEST_FIRST: readonly Behaviour["kind"][] = [
  "no-call",
  "calls",
  "order",
  "argument",
  "fails",
  "repeats",
  "parallel",
  "ends-on",
  "hands-over",
];

type Tallied = ReturnType<typeof tallyBehaviours>[number];
type Found = Tallied & { readonly p: number; readonly drop: number };

/** What the candidate does differently on the tasks that both sides ran, most telling first. */
export function findBehaviourChanges(tasks: readonly PairedTrials[]): BehaviourChange[] {
  const trials = tasks.flatMap(({ baseline, candidate }) => [...baseline, ...candidate]);
  const facts = trials.map((grade) => grade.behaviour!);
  const families = groupBy(tallyBehaviours(tasks, catalogueOf(facts)), ({ behaviour: { kind } }) =>
    kind === "argument" || kind === "order" ? kind : "tools",
  );
  const candidates = sumOf(tasks, ({ candidate }) => candidate.length);
  const found = [...families]
    .flatMap(([family, members]) => discoveries(members, RATES[family]))
    // An order is tested with its reverse, and the one that grew stands for both.
    .filter(({ behaviour, tally }) => behaviour.kind !== "order" || tally.excess > 0)
    .map((one): Found => ({ ...one, drop: associatedDrop(one, candidates) }))
    .sort(
      (a, b) =>
        b.drop - a.drop ||
        b.tally.z - a.tally.z ||
        compareText(describeBehaviour(a.behaviour), describeBehaviour(b.behaviour)),
    );
  const stride = Math.max(1, facts.length / MOST_SAMPLED);
  const sample = Array.from({ length: facts.length / stride }, (_, at) => facts[Math.floor(at * stride)]!);
  return mergeAlike(found.slice(0, MOST_CONSIDERED), sample).slice(0, MOST_CHANGES).map(changeOf);
}

/** Benjamini and Hochberg's procedure, over the behaviours that are common enough to be significant at all. */
function discoveries(family: readonly Tallied[], rate: number): (Tallied & { readonly p: number })[] {
  const tested = family
    .filter(({ tally }) => tally.canReach(rate))
    .map((one) => ({ ...one, p: one.tally.p }))
    .sort((a, b) => a.p - b.p);
  return tested.slice(0, tested.findLastIndex(({ p }, rank) => p <= (rate * (rank + 1)) / tested.length) + 1);
}

/**
 * The change in how often it happens, times how much less often such trials succeed. That gap is taken within each
 * side, or any new habit of a worse agent would get all the blame, and at its lower 95% bound, so luck gets none.
 */
function associatedDrop({ baseline, candidate }: Tallied, candidates: number): number {
  const share = ({ count, trials }: BehaviourCounts) => count / trials;
  const successRate = (side: BehaviourCounts) => (side.successes_with + side.successes_without) / side.trials;
  const reach = candidate.trials / candidates;
  const change = share(candidate) - share(baseline);
  const mixed = [baseline, candidate].filter(({ count, trials }) => count > 0 && count < trials);
  // All of one side does it and none of the other, so the trials cannot say. It gets half.
  if (mixed.length === 0) return (reach * Math.max(0, successRate(baseline) - successRate(candidate))) / 2;

  const weightOf = (side: BehaviourCounts) => side.count * (1 - share(side));
  const weight = sumOf(mixed, weightOf);
  const gap = sumOf(mixed, (side) => side.count * successRate(side) - side.successes_with) / weight;
  const error = (zOf(0.95) * 0.5) / Math.sqrt(weight);
  return reach * Math.max(0, change * gap - Math.abs(change) * error);
}

/** Each behaviour joins the first group whose leader it is like. */
function mergeAlike(found: readonly Found[], sample: readonly Facts[]): [Found, ...Found[]][] {
  const groups: { readonly leader: readonly boolean[]; readonly members: [Found, ...Found[]] }[] = [];
  for (const one of found) {
    const shown = sample.map((facts) => shows(facts, one.behaviour) === true);
    const group = groups.find(({ leader }) => Math.abs(correlation(leader, shown)) >= ALIKE);
    if (group) group.members.push(one);
    else groups.push({ leader: shown, members: [one] });
  }
  return groups.map(({ members }) => members);
}

function correlation(a: readonly boolean[], b: readonly boolean[]): number {
  let [inA, inB, inBoth] = [0, 0, 0];
  for (let at = 0; at < a.length; at++) {
    if (a[at]) inA++;
    if (b[at]) inB++;
    if (a[at] && b[at]) inBoth++;
  }
  return (a.length * inBoth - inA * inB) / Math.sqrt(inA * (a.length - inA) * inB * (a.length - inB));
}

/** A group is named by its plainest member among those that changed about as clearly as any. */
function changeOf(group: readonly [Found, ...Found[]]): BehaviourChange {
  const clearest = Math.max(...group.map(({ tally }) => tally.z));
  const plainness = ({ behaviour, tally }: Found) =>
    2 * PLAINEST_FIRST.indexOf(behaviour.kind) + Number(tally.excess < 0);
  const [named] = group.filter(({ tally }) => tally.z >= 0.85 * clearest).sort((a, b) => plainness(a) - plainness(b));
  const { behaviour, baseline, candidate, p } = named!;
  return {
    description: describeBehaviour(behaviour),
    ...behaviour,
    baseline,
    candidate,
    p,
    associated_drop: group[0].drop,
    also: group.filter((one) => one !== named).map((one) => describeBehaviour(one.behaviour)),
  };
}
