import type { Config } from "../config/config.ts";
import { compileRule } from "../config/rule-list.ts";
import { unique } from "../model/collections.ts";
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
  const open = missesIn(run.grades.filter((grade) => !isHeldOut(grade)));
  const values = unique(open.flatMap((miss) => (miss.part === part ? (miss.value ?? []) : []))).sort((a, b) =>
    typeof a === "number" && typeof b === "number" ? a - b : compareText(`${typeof a}${a}`, `${typeof b}${b}`),
  );
  return { cause: key, steps, part, reads: open.length > 0 ? reads : undefined, values };
}
