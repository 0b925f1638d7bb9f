import type { Config } from "../config/config.ts";
import { compileRule } from "../config/rule-list.ts";
import { MOST_TEXTS } from "../grade/near-misses.ts";
import { countOf, unique } from "../model/collections.ts";
import type { Run } from "../model/grade.ts";
import { compareText } from "../model/text.ts";
import { isHeldOut } from "./held-out.ts";

/** Why a rule never applied. */
export type Idleness =
  | { readonly cause: "no-step"; readonly steps: string | undefined; readonly called: readonly string[] }
  | {
      readonly cause: "when" | "where";
      readonly steps: string | undefined;
      /** The furthest part that was reached, and never met. */
      readonly part: string;
      readonly reads: string | undefined;
      /** Sorted. Empty when what it reads was never there. */
      readonly values: readonly (string | number)[];
      /** There were many values, and these are only the first task's. */
      readonly areExamples: boolean;
    };

export function whyIdle(config: Config, rule: string, run: Pick<Run, "grades" | "tools">): Idleness {
  const steps = compileRule(config, rule).selectors[0]?.label;
  const missesIn = (grades: Run["grades"]) =>
    grades.flatMap((grade) => grade.nearMisses).filter((miss) => miss.rule === rule);
  const misses = missesIn(run.grades);
  const inScope = run.grades.some((grade) => !grade.exempt.includes(rule));
  const reached = misses.filter(({ key }) => key === (inScope ? "where" : "when"));
  if (reached.length === 0) return { cause: "no-step", steps, called: run.tools };
  const { key, part, reads } = reached.reduce((best, miss) => (miss.depth > best.depth ? miss : best));
  const valuesIn = (grades: Run["grades"]) =>
    unique(missesIn(grades).flatMap((miss) => (miss.part === part ? (miss.value ?? []) : [])));
  const open = run.grades.filter((grade) => !isHeldOut(grade) && missesIn([grade]).length > 0);
  const all = valuesIn(open);
  const areExamples = countOf(all, (value) => typeof value === "string") > MOST_TEXTS;
  const firstTask = areExamples ? open.find((grade) => valuesIn([grade]).length > 0)?.task : undefined;
  const values = (areExamples ? valuesIn(open.filter(({ task }) => task === firstTask)) : all).sort((a, b) =>
    typeof a === "number" && typeof b === "number" ? a - b : compareText(`${typeof a}${a}`, `${typeof b}${b}`),
  );
  return { cause: key, steps, part, reads: open.length > 0 ? reads : undefined, values, areExamples };
}
