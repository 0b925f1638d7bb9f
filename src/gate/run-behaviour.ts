import { factOf } from "../model/behaviour.ts";
import { countOf, entryOf, groupBy, unique } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import type { RunBehaviour } from "../model/report.ts";
import { compareText } from "../model/text.ts";

/** A hand-over is announced in set words, and is counted as a hand-over, so it has no reply here. */
export function replyOf({ live, behaviour }: Grade): string | undefined {
  return behaviour?.includes("hands-over") ? undefined : live?.reply;
}

/** The trials that gave the commonest reply. */
export function withCommonestReply(grades: readonly Grade[]): readonly Grade[] {
  const groups = groupBy(grades, replyOf);
  groups.delete(undefined);
  return [...groups.values()].reduce<readonly Grade[]>((most, same) => (same.length > most.length ? same : most), []);
}

/** Undefined under a config with no stages, and where no calls were recorded. */
export function behaviourOf(all: readonly Grade[]): RunBehaviour | undefined {
  const grades = all.filter(({ live, behaviour }) => live && behaviour);
  if (grades.length === 0) return undefined;
  const tools = new Map<string, { tool: string; trials: number; first: number }>();
  for (const [keys, { length }] of groupBy(grades, ({ behaviour }) => behaviour!)) {
    const called = keys.map(factOf).flatMap(({ kind, tool }) => (kind === "calls" ? [tool!] : []));
    for (const tool of called) entryOf(tools, tool, () => ({ tool, trials: 0, first: 0 })).trials += length;
    if (called.length > 0) tools.get(called[0]!)!.first += length;
  }
  const stages = grades.flatMap(({ live }) => live!.forbiddenIn ?? []).sort(compareText);
  return {
    trials: grades.length,
    no_call: countOf(grades, ({ behaviour }) => behaviour!.includes("no-call")),
    hands_over: countOf(grades, ({ behaviour }) => behaviour!.includes("hands-over")),
    same_reply: withCommonestReply(grades).length || null,
    apologises: countOf(grades, ({ live }) => live!.apologises === true),
    tools: [...tools.values()].sort((a, b) => compareText(a.tool, b.tool)),
    forbidden: unique(stages).map((stage) => ({ stage, trials: countOf(stages, (other) => other === stage) })),
  };
}
