import { findBehaviourChanges } from "../diagnosis/changes.ts";
import { clearestDivergence, contrastsOf } from "../diagnosis/divergence.ts";
import { pairedTrials } from "../diagnosis/tallies.ts";
import { showTrial } from "../grade/shown-trial.ts";
import type { Diagnosis } from "../model/diagnosis.ts";
import type { Report } from "../model/report.ts";
import { isRegression } from "../report/behaviour.ts";
import { loadFromSources, type Sources } from "./sources.ts";

/** Characters for each trial that is aligned. */
const ROOM = 500_000;

/** What the candidate does differently. It loads a few trials again, but only if there is something to explain. */
export async function diagnose(
  report: Report,
  sources: Sources,
): Promise<Pick<Diagnosis, "behaviour_changes" | "divergence">> {
  const { context } = sources;
  const changes = findBehaviourChanges(pairedTrials(context));
  const telling = changes[0]?.associated_drop ? contrastsOf(context, changes[0]) : [];
  // A drop that only follows from a broken rule is explained by that rule's excerpt.
  const dropped = report.checks.some((check) => check.layer === "success" && !check.follows && isRegression(check));
  const contrasts = telling.length === 0 && dropped ? contrastsOf(context) : telling;
  if (contrasts.length === 0) return { behaviour_changes: changes, divergence: null };

  const grades = contrasts.flatMap(({ baseline, candidate }) => [baseline, candidate]);
  const shown = await loadFromSources(sources, grades, (view, grade) => showTrial(view, grade, { room: ROOM }));
  const divergence = clearestDivergence(contrasts, shown, contrasts === telling ? changes[0] : undefined);
  return { behaviour_changes: changes, divergence };
}
