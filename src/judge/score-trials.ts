import type { Config } from "../config/config.ts";
import { type Ask, compileGrader, type JudgeTrial, type TrialAnswer } from "./ask-grader.ts";
import { AS_RECORDED, PROBES } from "./probes.ts";
import type { Reviewable } from "./review-queue.ts";
import { applyOverlays } from "../evidence/overlays.ts";
import { compileSlices } from "../config/slice-membership.ts";
import { type Mark, selectionKey, trajectoryKey } from "../model/marks.ts";
import { compareText } from "../model/text.ts";
import { StepKinds } from "../trajectory/step-kinds.ts";
import { compileTools } from "../trajectory/tool-table.ts";
import { TrialView } from "../trajectory/views.ts";
import type { NamedTrial } from "./trials-to-judge.ts";
import { causeOf } from "./reply.ts";

export interface Scored extends TrialAnswer {
  flips?: Mark["flips"];
}

export interface Judgings {
  /** By grader, an answer for each trial. */
  readonly answers: ReadonlyMap<string, readonly Scored[]>;
  /** A record for each trial. */
  readonly overlay: readonly unknown[];
  readonly trials: readonly Reviewable[];
}

/** Runs the config's model graders. `probed` is how many trials each also judges in other words. */
export async function judgeTrials(
  named: readonly NamedTrial[],
  config: Config,
  askFor: (grader: string) => Ask,
  probed: number,
): Promise<Judgings> {
  const kinds = new StepKinds(compileTools(config.tools ?? {}));
  const views = named.map(({ trial }) => new TrialView(trial, kinds));
  const graders = Object.entries(config.graders ?? {}).flatMap(([name, options]) => {
    const { model, version, steps } = options;
    if (model === undefined) return [];
    const judge = compileGrader(
      { ...options, model, rubric: config.graderFiles![name]!.rubric },
      askFor(name),
      config.redact,
    );
    return { name, version, steps, judge };
  });
  const results = await Promise.all(
    graders.map(async (grader) => ({
      ...grader,
      answers: await Promise.all<Scored>(views.map((t) => grader.judge(t))),
    })),
  );
  // Only now, so that a cap on requests is spent on the scores first.
  await Promise.all(results.map(({ judge, answers }) => probe(judge, views, answers, probed)));

  const slicesOf = compileSlices(config);
  const judged = named.map(({ trial, name }, at) => {
    const entries = results.map(({ name: grader, version, steps, answers }) => {
      const { score, ...notes } = answers[at]!;
      const cause = causeOf(answers[at]!);
      const keys = { trajectory: trajectoryKey(trial, steps), selection: selectionKey(trial, grader, steps) };
      return { grader, score, notes: { version, ...keys, ...notes, cause } };
    });
    const scores = Object.fromEntries(entries.map(({ grader, score }) => [grader, score]));
    const notes = Object.fromEntries(entries.map((entry) => [entry.grader, entry.notes]));
    const scored = applyOverlays(trial, [{ ...trial, scores, details: { graders: notes } }]);
    const { slices } = slicesOf(new TrialView(scored, kinds));
    return { trial: scored, name, slices, record: { ...name, scores, graders: notes } };
  });
  return {
    answers: new Map(results.map(({ name, answers }) => [name, answers])),
    overlay: judged.map(({ record }) => record),
    trials: judged,
  };
}

/** The sample goes by digest: it is arbitrary, and the same next time, when the cache has its answers. */
async function probe(judge: JudgeTrial, views: readonly TrialView[], answers: readonly Scored[], size: number) {
  const sample = views
    .map((view, at) => ({ view, answer: answers[at]!, key: trajectoryKey(view.trial) ?? "" }))
    .filter(({ answer }) => answer.score !== null && answer.decisions !== 0)
    .sort((a, b) => compareText(a.key, b.key))
    .slice(0, size);
  await Promise.all(
    sample.map(async ({ view, answer }) => {
      const flips = Object.entries(PROBES).map(async ([name, wording]) => {
        let changed = false;
        const { score } = await judge(view, (transcript) => {
          const text = wording(transcript);
          changed ||= text !== AS_RECORDED(transcript);
          return text;
        });
        // A probe that found nothing to reword, or got no verdict, shows nothing either way.
        return changed && score !== null ? [[name, score !== answer.score] as const] : [];
      });
      answer.flips = Object.fromEntries((await Promise.all(flips)).flat());
    }),
  );
}
