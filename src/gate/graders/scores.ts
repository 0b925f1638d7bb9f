import type { GraderOptions } from "../../config/graders.ts";
import { countOf, groupBy, unique } from "../../model/collections.ts";
import type { Mark } from "../../model/marks.ts";
import type { GateRequest } from "../request.ts";

type Graded = Pick<GateRequest, "config" | "candidate">;

/** The config's graders. None when there are no trials for them to have scored. */
export function gradersOf({ config, candidate }: Graded): [name: string, options: GraderOptions][] {
  return candidate.grades.length > 0 ? Object.entries(config.graders ?? {}) : [];
}

/** Why some trials have no verdict from a grader. */
export interface MissingScores {
  /** Whether some have yet to be scored, and by whom. */
  readonly unscored: boolean;
  readonly byHarness: boolean;
  /** Why `judge` left others unknown. */
  readonly causes: readonly string[];
}

/** Undefined when the grader has given every verdict. */
export function missingScores({ config, candidate }: Graded, grader: string | undefined): MissingScores | undefined {
  if (grader === undefined) return undefined;
  const open = candidate.grades
    .flatMap(({ assessment }) => assessment?.marks[grader] ?? [])
    .filter(({ status }) => status !== "pass" && status !== "fail");
  if (open.length === 0) return undefined;
  return {
    unscored: open.some(({ status, cause }) => status !== "unknown" || cause === undefined),
    byHarness: config.graders?.[grader]?.model === undefined,
    causes: unknownCauses(open),
  };
}

export function unknownCauses(marks: readonly Pick<Mark, "status" | "cause">[]): string[] {
  return unique(marks.flatMap(({ status, cause }) => (status === "unknown" ? (cause ?? []) : [])));
}

export interface ProbeCount {
  readonly probe: string;
  readonly tried: number;
  readonly flipped: number;
}

/** For each bias probe, how many verdicts it changed. */
export function countFlips(flips: readonly Mark["flips"][]): ProbeCount[] {
  const results = flips.flatMap((each) => Object.entries(each ?? {}));
  return [...groupBy(results, ([probe]) => probe)].map(([probe, own]) => ({
    probe,
    tried: own.length,
    flipped: countOf(own, ([, flipped]) => flipped),
  }));
}

export function hasFlipped(mark: Mark | undefined): boolean {
  return Object.values(mark?.flips ?? {}).includes(true);
}
