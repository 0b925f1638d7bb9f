// A score is scaled to the range from 0 to 1, or to a wider one that holds all but the outer 1% of its values at each
// end. For ratings up to 5, a margin of 0.05 is a quarter of a star. Which way is better comes from `live.scores`, else
// from a slice's threshold on the score, else from its grader, else from a plain name such as `thumbs_up`,
// `thumbs_down` or `csat`. A score with no known direction passes while it stays where the control's is. If it moves,
// the gate holds and asks. Where lower is better and the only value ever recorded is `true` or 1, a trial without the
// score counts as 0.
//
// `no_reply_rate`, and a score that at most half of the trials record, block only when the canary looks worse: showing
// them to be within the margin would multiply the traffic needed. Name such a score in `live.scores` to demand that.
import type { Config } from "../config/config.ts";
import { scoreValue } from "../metrics/define.ts";
import { findMetric } from "../metrics/lookup.ts";
import { entryOf, unique } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import { compareText } from "../model/text.ts";
import { wordsOf } from "../redact/labels.ts";
import { nearestRank } from "../stats/estimators.ts";
import type { PromotionContext } from "./context.ts";
import { metricsOf, type ReleaseMetrics } from "./release-report.ts";
import type { Signal } from "./signal.ts";

type Direction = "higher" | "lower";

/** Only names that cannot mean the opposite. Tools disagree on whether a high `toxicity` or `hallucination` is bad. */
const PLAIN_NAMES: readonly (readonly [RegExp, Direction])[] = [
  [/^(?:user )?(?:thumbs ?up|csat|satisfaction|helpful(?:ness)?|correct(?:ness)?|accuracy|resolved)$/, "higher"],
  [/^(?:user )?(?:thumbs ?down|complaints?)$/, "lower"],
];

/** A score that fewer trials record can show nothing. It also keeps out names that each trial makes up. */
const FEWEST_SCORED = 10;

/** A signal for each score that the traffic records, or that the stage names. */
export function scoreSignals({ promotion: { config, to, release }, live, control }: PromotionContext): Signal[] {
  const stated = new Map(Object.entries(to.live?.scores ?? {}));
  const [ours, theirs] = [valuesByName(live), valuesByName(control.grades)];
  const fewest = Math.max(FEWEST_SCORED, (live.length + control.grades.length) / 10_000);
  return unique([...stated.keys(), ...ours.keys(), ...theirs.keys()])
    .sort(compareText)
    .flatMap((score): Signal[] => {
      const setting = stated.get(score);
      const inControl = theirs.get(score) ?? [];
      const values = inControl.concat(ours.get(score) ?? []);
      if (setting === false || (!setting && values.length < fewest)) return [];
      const name = `scores.${score}` as const;
      const meanIn = (metrics: ReleaseMetrics) => metrics[name]?.value ?? undefined;
      const { low, high } = rangeOf(values, control.grades.length > 0 ? undefined : meanIn(metricsOf(release, "all")));
      const direction = setting ?? directionOf(score, config);
      const [best, worst] = direction === "lower" ? [low, high] : [high, low];
      // A complaint that is recorded only when it is made has a mean of 1, however many there are.
      const isFlag = direction === "lower" && values.length > 0 && values.every((value) => value === 1);
      const scaled = (value: number) => Math.min(1, Math.max(0, (value - best) / (worst - best)));
      return [
        {
          name,
          layer: "success",
          badness(grade) {
            const value = valueOf(grade, score) ?? (isFlag ? 0 : null);
            return value === null ? null : scaled(value);
          },
          inRelease(metrics) {
            const mean = meanIn(metrics);
            return mean === undefined ? undefined : scaled(mean);
          },
          scale: { best, worst, known: direction !== undefined },
          off: `scores: { ${JSON.stringify(score)}: false }`,
          demanded: setting !== undefined,
          // Feedback that few users give would multiply the traffic that a promotion takes.
          onlyIfWorse: !setting && (!direction || inControl.length * 2 <= control.grades.length),
        },
      ];
    });
}

function valueOf({ scores }: Grade, name: string): number | null {
  const value = scoreValue(scores?.[name]);
  return Number.isFinite(value) ? value : null;
}

function valuesByName(grades: readonly Grade[]): Map<string, number[]> {
  const values = new Map<string, number[]>();
  for (const grade of grades) {
    for (const name in grade.scores) {
      const value = valueOf(grade, name);
      if (value !== null) entryOf(values, name, () => []).push(value);
    }
  }
  return values;
}

/** From 0 to 1, widened to hold all but the outer hundredth at each end, so that no outlier flattens the rest. */
function rangeOf(values: readonly number[], also = 0): { low: number; high: number } {
  const sorted = Float64Array.from(values).sort();
  const at = (share: number) => sorted[nearestRank(sorted.length, share) - 1] ?? 0;
  return { low: Math.min(0, at(0.01), also), high: Math.max(1, at(0.99), also) };
}

/** Which way is better, by the slices' thresholds on the score, its grader, or its name. */
function directionOf(score: string, { slices, graders = {} }: Config): Direction | undefined {
  const limits = Object.values(slices)
    .flatMap(({ thresholds }) => Object.entries(thresholds))
    .flatMap(([metric, { thresholds }]) => (findMetric(metric)?.score === score ? thresholds : []));
  const implied = unique(limits.map(({ kind }) => (kind === "min" || kind === "max_drop" ? "higher" : "lower")));
  if (implied.length > 0) return implied.length === 1 ? implied[0] : undefined;
  if (Object.hasOwn(graders, score)) return "higher";
  return PLAIN_NAMES.find(([pattern]) => pattern.test(wordsOf(score)))?.[1];
}
