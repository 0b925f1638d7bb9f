import type { GradedRuns } from "../evaluate.ts";
import { redactAll } from "../redact/outputs.ts";
import { histogramsOf, plotsOf, tasksOf } from "../report/drilldown.ts";
import { hideHeldOut } from "../gate/held-out.ts";
import { showTrial } from "../grade/shown-trial.ts";
import type { Drilldown, Side, ShownTrial } from "../model/drilldown.ts";
import type { Grade, Run } from "../model/grade.ts";
import type { Report } from "../model/report.ts";
import type { Story } from "../report/blocks.ts";
import { renderHtml } from "../report/html/page.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { loadTrials } from "../grade/grade-run.ts";

const SIZE = { width: 400, steps: 80 };
/** Of JSON, for all the trajectories together. It keeps the page under 10 MB. */
const MOST_CHARACTERS = 2_000_000;

/** One self-contained page. It loads the few trials that it shows from the evidence, which must still be open. */
export async function htmlReport(report: Report, story: Story, from?: GradedRuns): Promise<string> {
  const trials = from ? await drillInto(report, from) : { histograms: [], grid: [], trials: [] };
  return renderHtml(story, redactAll({ plots: plotsOf(report), ...trials }));
}

async function drillInto(report: Report, { config, ...sources }: GradedRuns): Promise<Omit<Drilldown, "plots">> {
  const used = sources.baselines.filter(({ run }) => report.baselines.some(({ name }) => name === run.name));
  const { candidate, baselines } = hideHeldOut({
    config,
    candidate: sources.candidate.run,
    baselines: used.map(({ run }) => run),
  });
  const { grid, selection } = tasksOf(candidate, baselines);

  const views = new Map<Grade, ShownTrial>();
  const runs: [Evidence, Run, Side][] = baselines.map((run, at) => [used[at]!.evidence, run, "baseline"]);
  for (const [evidence, run, side] of [[sources.candidate.evidence, candidate, "candidate"] as const, ...runs]) {
    const chosen = new Set(selection.map((pair) => pair[side]));
    const grades = run.grades.filter((grade) => chosen.has(grade));
    const read = await loadTrials(evidence, config, grades, (view, grade) => showTrial(view, grade, side, SIZE));
    for (const [grade, view] of read) views.set(grade, view);
  }
  let room = MOST_CHARACTERS;
  const trials = selection.flatMap((pair) => {
    const shown = { candidate: views.get(pair.candidate)!, baseline: pair.baseline && views.get(pair.baseline) };
    room -= JSON.stringify(shown).length;
    return shown.candidate && room >= 0 ? [shown] : [];
  });
  const histograms = histogramsOf({ candidate: candidate.grades, baseline: baselines.flatMap((run) => run.grades) });
  return { histograms, grid, trials };
}
