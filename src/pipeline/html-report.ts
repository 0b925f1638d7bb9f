import { showTrial, sizeOf } from "../grade/shown-trial.ts";
import type { Report } from "../model/report.ts";
import type { Story } from "../report/blocks.ts";
import { renderHtml } from "../report/html/page.ts";
import { histogramsOf, plotsOf, tilesOf, trendsOf } from "../report/html/plots.ts";
import { selectTrials } from "../report/html/selection.ts";
import { trialListOf } from "../report/html/trial-list.ts";
import { loadFromSources, type Sources } from "./sources.ts";

/** Characters for all the trials together, and the least that one gets. A short trial leaves its share to the others. */
const ROOM = 24_000_000;
const LEAST_ROOM = 8000;

/** One self-contained page. It loads the trials that it shows from the evidence, which must still be open. */
export async function htmlReport(report: Report, story: Story, sources?: Sources): Promise<string> {
  const figures = { tiles: tilesOf(report), plots: plotsOf(report), trends: trendsOf(report), histograms: [] };
  if (!sources) return renderHtml(story, figures);

  const { context } = sources;
  const selection = selectTrials(report, context);
  let [room, waiting] = [ROOM, selection.shown.size];
  const loaded = await loadFromSources(sources, selection.shown, (view, grade) => {
    const trial = showTrial(view, grade, { room: Math.max(LEAST_ROOM, room / waiting--) });
    room -= sizeOf(trial);
    return trial;
  });
  const baseline = context.baseline.runs.flatMap((run) => run.grades);
  return renderHtml(story, {
    ...figures,
    histograms: histogramsOf({ candidate: context.candidate.grades, baseline }),
    list: trialListOf(report, context, selection, loaded),
  });
}
