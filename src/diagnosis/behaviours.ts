import { anyValueKey, factKey, factOf, MOST_VALUES } from "../model/behaviour.ts";
import { entryOf, groupBy } from "../model/collections.ts";
import type { Behaviour } from "../model/diagnosis.ts";
import { compareText, quote } from "../model/text.ts";

/** Orders grow with the square of the tools, so only the commonest tools have theirs compared. */
const MOST_ORDERED = 16;

/** A trial's facts, as its grade keeps them. Trials that did the same share one list. */
export type Facts = readonly string[];

/** The behaviours worth comparing in some trials, and which of them a trial shows, by their places in `all`. */
export interface Catalogue {
  readonly all: readonly Behaviour[];
  readonly shownBy: (facts: Facts) => readonly number[];
  /** For an order, the place of the reverse order. A trial that calls both tools shows exactly one of the two. */
  readonly reverseOf: (place: number) => number | undefined;
}

export function catalogueOf(trials: Iterable<Facts>): Catalogue {
  const lists = new Map<Facts, number>();
  for (const facts of trials) lists.set(facts, (lists.get(facts) ?? 0) + 1);
  const counts = new Map<string, number>();
  for (const [facts, times] of lists) for (const key of facts) counts.set(key, (counts.get(key) ?? 0) + times);

  const known = [...counts]
    .sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]))
    .map(([key]) => ({ key, fact: factOf(key) }));
  const choiceOf = ({ key, fact }: (typeof known)[number]) => (fact.argument === undefined ? key : anyValueKey(fact));
  const isChoice = ([key, values]: [string, typeof known]) =>
    values[0]!.fact.argument === undefined || (values.length <= MOST_VALUES && !counts.has(key));
  const kept = [...groupBy(known, choiceOf)].filter(isChoice).flatMap(([, values]) => values);
  const ordered = kept.filter(({ fact }) => fact.kind === "calls").slice(0, MOST_ORDERED);

  const all: Behaviour[] = kept.map(({ fact }) => ({ ...fact, tool: fact.tool ?? null }));
  const places = new Map(kept.map(({ key }, place) => [key, place]));
  const ranks = new Map(ordered.map(({ key }, rank) => [key, rank]));
  for (const first of ordered)
    for (const second of ordered) all.push({ kind: "order", tool: first.fact.tool!, before: second.fact.tool! });
  const orderAt = (first: number, second: number) => kept.length + first * ordered.length + second;

  function shownIn(facts: Facts): number[] {
    const [shown, called]: [number[], number[]] = [[], []];
    for (const key of facts) {
      const [place, rank] = [places.get(key), ranks.get(key)];
      if (place !== undefined) shown.push(place);
      if (rank === undefined) continue;
      for (const earlier of called) shown.push(orderAt(earlier, rank));
      called.push(rank);
    }
    return shown;
  }

  const shared = new Map<Facts, number[]>();
  return {
    all,
    shownBy: (facts) => (lists.get(facts)! > 1 ? entryOf(shared, facts, () => shownIn(facts)) : shownIn(facts)),
    reverseOf(place) {
      const offset = place - kept.length;
      return offset < 0 ? undefined : orderAt(offset % ordered.length, Math.floor(offset / ordered.length));
    },
  };
}

/** Whether a trial does this. Undefined for an order, when it does not call both tools. */
export function shows(facts: Facts, { kind, tool, argument, before }: Behaviour): boolean | undefined {
  if (kind !== "order") return facts.includes(factKey({ kind, tool: tool ?? undefined, argument }));
  const [first, second] = [tool!, before].map((name) => facts.indexOf(factKey({ kind: "calls", tool: name })));
  return first! < 0 || second! < 0 ? undefined : first! < second!;
}

export function describeBehaviour({ kind, tool, argument = "", before = "" }: Behaviour): string {
  const name = quote(tool ?? "");
  return {
    calls: `Calls ${name}`,
    fails: `Has a failed call of ${name}`,
    repeats: `Calls ${name} more than once`,
    "ends-on": `Ends on ${name}`,
    argument: `Calls ${name} with ${quote(argument)}`,
    order: `Calls ${name} before ${quote(before)}`,
    "no-call": "Calls no tool",
    parallel: "Makes calls in parallel",
    "hands-over": "Hands over",
  }[kind];
}
