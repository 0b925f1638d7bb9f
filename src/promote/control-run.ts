import { type Bundle, differingComponents, isMeasuring } from "../model/bundle.ts";
import { countOf, unique } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import type { PromotionRequest } from "./request.ts";
import { bundlesOf } from "./release-report.ts";
import { oldestFirst, type Period, periodOf, ranDuring } from "./traffic.ts";

/** Why a control says nothing about the canary. */
type ControlFlaw =
  | { readonly cause: "same-files"; readonly files: readonly string[] }
  | { readonly cause: "same-bundle"; readonly trials: number; readonly total: number }
  | { readonly cause: "other-time"; readonly canary: Period; readonly control: Period };

export interface Control {
  /** The trials to compare with, oldest first. None if there is a flaw. */
  readonly grades: readonly Grade[];
  readonly flaw?: ControlFlaw;
}

/** This share of a side's trials may be strays, such as those with a wrong clock. */
export const STRAY_SHARE = 0.05;

/** The least share of the canary's trials that must have run while the control did. */
const LEAST_OVERLAP = 0.2;

/** The part of the control that ran another bundle, at the same time as the canary. */
export function controlOf({ release, live, control }: PromotionRequest): Control {
  if (!control) return { grades: [] };
  const flawed = (flaw: ControlFlaw) => ({ grades: [], flaw });
  const liveFiles = new Set(live.files.map(({ file }) => file));
  const files = control.files.map(({ file }) => file).filter((file) => liveFiles.has(file));
  if (files.length > 0) return flawed({ cause: "same-files", files });

  const own = "problem" in release ? bundlesIn(live.grades) : bundlesOf(release);
  const same = new Set(bundlesIn(control.grades).filter((bundle) => own.some((other) => isSameAgent(bundle, other))));
  const others = control.grades.filter(({ bundle }) => !same.has(bundle));
  const [total, trials] = [control.grades.length, control.grades.length - others.length];
  if (trials > STRAY_SHARE * total) return flawed({ cause: "same-bundle", trials, total });

  const [canary, whole] = [periodOf(live.grades), periodOf(others)];
  if (!canary || !whole) return { grades: oldestFirst(others) };
  const grades = others.filter((grade) => ranDuring(grade, canary));
  const shared = periodOf(grades);
  const overlap = shared ? countOf(live.grades, (grade) => ranDuring(grade, shared)) : 0;
  // A few wrong clocks in an old control are no overlap.
  const areStrays = grades.length < Math.min(STRAY_SHARE * others.length, live.grades.length / 2);
  if (areStrays || overlap < LEAST_OVERLAP * live.grades.length)
    return flawed({ cause: "other-time", canary, control: whole });
  return { grades: oldestFirst(grades) };
}

function bundlesIn(grades: readonly Grade[]): Bundle[] {
  return unique(grades.map(({ bundle }) => bundle));
}

function isSameAgent(a: Bundle, b: Bundle): boolean {
  return !Object.keys(a).every(isMeasuring) && differingComponents(a, b).every(isMeasuring);
}
