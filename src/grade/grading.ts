import type { Config } from "../config/config.ts";
import { entryOf } from "../model/collections.ts";
import type { PendingGrade } from "../model/grade.ts";
import type { Trial } from "../model/trial.ts";
import type { StepKinds } from "../trajectory/step-kinds.ts";
import type { TrialView } from "../trajectory/views.ts";
import type { SharedRules } from "./apply-rules.ts";
import { compileTrialGrading, type Keeping } from "./grade-trial.ts";
import type { GradePool } from "./packed-grade.ts";
import { byOtherRules, differOnlyInRules, fromScratch } from "./second-config.ts";
import { compileVerdicts } from "./verdicts.ts";

/** All that one thread needs to grade the trials of one run. */
export interface Grading {
  readonly grade: (trial: Trial) => PendingGrade;
  /** Grades a trial that may yet be replaced. Its tools count as seen only once it is confirmed. */
  readonly draft: (trial: Trial) => { readonly value: PendingGrade; readonly confirm: () => void };
  readonly viewOf: (trial: Trial) => TrialView;
  /** Grades that were made elsewhere join it too. */
  readonly pool: GradePool;
  readonly keeping: Keeping;
  /** Every tool called in the trials graded so far. */
  toolsSeen(): string[];
}

/** With `other`, each grade also says what it would be under that config. */
export function compileGrading(config: Config, given: Keeping = {}, other?: Config): Grading {
  const keeping = { behaviour: given.behaviour ?? true, allExcerpts: given.allExcerpts ?? true };
  const shared: SharedRules | undefined = other && differOnlyInRules(config, other) ? new Map() : undefined;
  const own = compileTrialGrading(config, keeping, shared);
  const { kinds, viewOf, pool } = own;
  const regrade =
    other &&
    (shared
      ? byOtherRules(own, compileVerdicts(other, keeping.allExcerpts, shared))
      : fromScratch(own, compileTrialGrading(other, keeping)));
  const grade = (trial: Trial) => own.grade(trial, { regrade });
  return { grade, draft: drafting(grade, kinds), viewOf, pool, keeping, toolsSeen: () => [...kinds.tools] };
}

function drafting(grade: Grading["grade"], kinds: StepKinds): Grading["draft"] {
  const seen = kinds.tools;
  // Most trials call the same few tools, and share the function.
  const confirmers = new Map<string, () => void>();
  const confirmerOf = (tools: readonly string[]) => () => tools.forEach((tool) => seen.add(tool));
  return (trial) => {
    kinds.tools = new Set();
    try {
      const value = grade(trial);
      const tools = [...kinds.tools].sort();
      return { value, confirm: entryOf(confirmers, JSON.stringify(tools), () => confirmerOf(tools)) };
    } finally {
      kinds.tools = seen;
    }
  };
}
