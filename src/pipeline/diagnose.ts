import { findBehaviourChanges } from "../diagnosis/changes.ts";
import { clearestDivergence, contrastsOf } from "../diagnosis/divergence.ts";
import { pairedTrials } from "../diagnosis/tallies.ts";
import { showTrial } from "../grade/shown-trial.ts";
import type { Diagnosis } from "../model/diagnosis.ts";
import type { Report } from "../model/report.ts";
import { hasRegressed } from "../report/behaviour.ts";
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
  const contrasts = changes.length > 0 || hasRegressed(report) ? contrastsOf(context, changes[0]) : [];
  if (contrasts.length === 0) return { behaviour_changes: changes, divergence: null };
  const grades = contrasts.flatMap(({ baseline, candidate }) => [baseline, candidate]);
  const shown = await loadFromSources(sources, grades, (view, grade) => showTrial(view, grade, { room: ROOM }));
  return { behaviour_changes: changes, divergence: clearestDivergence(contrasts, shown) };
}
