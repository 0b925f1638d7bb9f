// The plan, round by round:
// 1. Every task runs once. A broken rule ends the run there, or in any later round.
// 2. Checks that need more trials get them.
// 3. The results are tested against history. A clear drop fails.
// 4. The run passes once a drop of `statistics.rule_out`, 10 points by default, is 2 to 12 times less likely than
//    none, by its kind, and no slice looks worse.
// 5. Otherwise the two fifths of the tasks that can tell most run again, and so do the tasks of a slice that looks
//    worse. A reliable task that has only failed runs until it passes, or has failed eight times.
//
// What each check is given:
// - A slice with `min_trials: 60`: That many, spread evenly over its tasks, up to its full run.
// - A `critical` slice, or a `strict` threshold: The slice's full run.
// - `pass^k`: k trials of each task of the slice.
// - `min` or `max`: Twice the trials, up to the slice's full run, until the value lies on one side with 95% confidence.
//   Counts and quantiles get the full run at once.
// - `max_drop` or `max_increase` on another metric: The slice's full run, unless the first trials fail it, or rule out
//   a change of `rule_out` past the limit.
// - A waiver with `up_to`: The full run of its tasks, once violations come at half the pace that would use it up.
// - A new or edited task: All its trials.
import { entryOf, firstWhere, groupBy, sumOf } from "../model/collections.ts";
import { SLACK } from "../model/numbers.ts";
import { rateDrop } from "../stats/paired-rates.ts";
import type { Drift } from "./drift.ts";
import {
  chanceOfScore,
  deadTasks,
  dropScore,
  type Harm,
  inLogit,
  inProportion,
  isReliable,
  logRatios,
  type Observed,
} from "./drop-test.ts";
import { type Belief, dot, RATES } from "./rates.ts";

/** A task part-way through a plan. */
export interface Progress extends Observed {
  /** The trials asked of it so far, with or without an outcome. */
  readonly asked: number;
  /** Its counts without the trials that were run because it had failed, which would bias its rate. */
  readonly fair: { readonly good: number; readonly trials: number };
}

/** One slice's `max_drop` on valid success. */
export interface Question {
  /** Its tasks, by their place in the list. */
  readonly tasks: readonly number[];
  readonly alpha: number;
  readonly tolerance: number;
  /** For the whole suite: the drop that must be ruled out before a pass. */
  readonly ruleOut?: number | undefined;
}

interface PlanRules {
  readonly questions: readonly Question[];
  readonly drift: Drift;
  readonly trialsPerTask: number;
  /** For each task, whether it was reliable in all past runs. The newest runs alone may not show that. */
  readonly steady: readonly boolean[];
  /** Undefined when dead tasks do not block. */
  readonly dead: { readonly alpha: number; readonly allowed: number } | undefined;
}

/** More trials for a task. A follow-up is asked for because of the task's own results. */
interface Request {
  readonly task: number;
  readonly trials: number;
  readonly followUp: boolean;
}

// These are set by simulation: bench/history.mjs measures what they give.
/** Each look is another chance of a false block, so one before the last gets this share of alpha. */
const EARLY_SHARES = { suite: 0.35, slice: 0.2 };
/** A harm is ruled out at these odds. Reliable tasks show a proportional one in few trials, so more is asked there. */
const HARMS = [
  { harm: inProportion, ruledOut: 1 / 12 },
  { harm: inLogit, ruledOut: 1 / 2 },
];
/** A drop at this p-value or less keeps the run going. */
const SUSPECT = 0.05;
/** The share of the tasks that a later round runs. Smaller rounds spend a few trials less, and take longer. */
const ROUND_SHARE = 0.4;
/** A reliable task is dead once it has failed this often. One that has only become flaky passes by then. */
const FAILURES_TO_DIE = 8;

/** The drop from history on some tasks, each weighing the same. */
export function fairDrop(tasks: readonly Pick<Progress, "belief" | "fair">[]) {
  const counts = tasks.map(({ belief, fair }) => ({ b: belief.good, n: belief.trials, c: fair.good, m: fair.trials }));
  return { counts, ...rateDrop(counts) };
}

/** Decides, after each round, whether the candidate is worse, and if that is open, which trials would tell most. */
export function planner(beliefs: readonly Belief[], { questions, drift, trialsPerTask, steady, dead }: PlanRules) {
  const ruleOut = questions.find((question) => question.ruleOut !== undefined)?.ruleOut;
  const mostTelling = ruleOut === undefined ? () => [] : taskChooser(beliefs, ruleOut);
  const enoughFailures = Math.max(trialsPerTask, FAILURES_TO_DIE);

  return (tasks: readonly Progress[], trialsLeft: number): "worse" | Request[] => {
    const suspects = questions.flatMap((question) => suspicionOf(question, tasks, drift) ?? []);
    if (suspects.some(({ isSure }) => isSure)) return "worse";
    const found = dead && deadTasks(tasks, enoughFailures);
    if (found && found.dead.length > dead.allowed && found.p <= dead.alpha) return "worse";

    const isSuspect = suspects.some((question) => question.ruleOut !== undefined);
    const hasRoom = (slice: Question) =>
      sumOf(slice.tasks, (at) => tasks[at]!.asked) < slice.tasks.length * trialsPerTask;
    const ofSlices = suspects.flatMap((question) =>
      question.ruleOut === undefined && hasRoom(question) ? question.tasks : [],
    );
    const scheduled = new Set([...ofSlices, ...mostTelling(tasks, isSuspect)]);
    const followUps = tasks.flatMap(({ belief, good, asked }, task): Request[] => {
      // A task that is scheduled anyway is followed up a round later, so that this trial counts towards its rate.
      const waits = asked === 1 && scheduled.has(task);
      if (!dead || waits || good > 0 || asked >= enoughFailures || !(steady[task] || isReliable(belief))) return [];
      return [{ task, trials: Math.min(asked === 1 ? 1 : 2 * asked, enoughFailures - asked), followUp: true }];
    });
    for (const { task } of followUps) scheduled.delete(task);
    return within(trialsLeft, [...followUps, ...[...scheduled].map((task) => ({ task, trials: 1, followUp: false }))]);
  };
}

/** Undefined while the slice does not look worse. */
function suspicionOf(question: Question, tasks: readonly Progress[], drift: Drift) {
  const own = question.tasks.map((at) => tasks[at]!).filter(({ fair }) => fair.trials > 0);
  const p = chanceOfScore(dropScore(own, drift));
  if (p > SUSPECT) return undefined;
  const { drop, variance } = fairDrop(own);
  const excess = drop - question.tolerance;
  // A drop that is only just past the tolerance may shrink with more trials.
  const share = EARLY_SHARES[question.ruleOut === undefined ? "slice" : "suite"];
  const isSure = p <= question.alpha * share && excess > Math.sqrt(variance) / 2 + SLACK;
  return excess > SLACK ? { ...question, isSure } : undefined;
}

/** Picks the tasks whose next trial would say most about the harms that are still open. None once all are ruled out. */
function taskChooser(beliefs: readonly Belief[], ruleOut: number) {
  const harms = HARMS.map(({ harm }) => sized(harm, beliefs, ruleOut));
  const ratiosOf = logRatios(harms);
  const harmed = harms.map((harm) => RATES.map(harm));
  const information = new Map<Belief, number[]>();
  const informationOf = (belief: Belief) =>
    entryOf(information, belief, () =>
      harmed.map((rates) => divergence(dot(belief.next, RATES), dot(belief.next, rates))),
    );

  return (tasks: readonly Progress[], isSuspect: boolean): number[] => {
    const weights = HARMS.map(({ ruledOut }, harm) => {
      const logOdds = sumOf(tasks, (task) => ratiosOf(task)[harm]!);
      const odds = Math.exp(Math.min(0, logOdds));
      // While the suite looks worse, even a harm that is ruled out keeps a little weight, so that the run goes on.
      return isSuspect || odds > ruledOut ? Math.sqrt(odds) + 1e-9 : 0;
    });
    const worthOf = ({ belief, asked }: Progress) => {
      const firstTrial = sumOf(weights.keys(), (harm) => weights[harm]! * informationOf(belief)[harm]!);
      // Further trials tell less, since history knows the task's rate only so well.
      return firstTrial / (1 + asked / (belief.trials + 1)) ** 2 / Math.sqrt(asked);
    };
    return tasks
      .map((task, at) => ({ at, worth: worthOf(task) }))
      .filter(({ worth }) => worth > 0)
      .sort((a, b) => b.worth - a.worth)
      .slice(0, Math.max(10, Math.ceil(tasks.length * ROUND_SHARE)))
      .map(({ at }) => at);
  };
}

function within(budget: number, requests: readonly Request[]): Request[] {
  return requests.flatMap((request) => {
    const trials = Math.min(request.trials, budget);
    budget -= trials;
    return trials > 0 ? [{ ...request, trials }] : [];
  });
}

/** The harm at the size that takes `drop` off the suite's rate, or half of the rate where it has too little to lose. */
function sized(harm: Harm, beliefs: readonly Belief[], drop: number): (rate: number) => number {
  const suite = new Float64Array(RATES.length);
  for (const [{ next }, { length }] of groupBy(beliefs, (belief) => belief))
    next.forEach((weight, at) => (suite[at]! += (weight * length) / beliefs.length));
  const rateAt = (size: number) =>
    dot(
      suite,
      RATES.map((rate) => harm(rate, size)),
    );
  const target = Math.max(rateAt(0) - drop, rateAt(0) / 2);
  const size = firstWhere(1, 10_000, (thousandths) => rateAt(thousandths / 1000) <= target) / 1000;
  return (rate) => harm(rate, size);
}

/** Kullback and Leibler's: the evidence that one trial gives, on average, for rate `p` against `q`. */
function divergence(p: number, q: number): number {
  return p * Math.log(p / q) + (1 - p) * Math.log((1 - p) / (1 - q));
}
