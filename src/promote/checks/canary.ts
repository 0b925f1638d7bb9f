import { finding } from "../../gate/finding.ts";
import { countOf, sumOf } from "../../model/collections.ts";
import type { Grade } from "../../model/grade.ts";
import type { CanaryComparison } from "../../model/promotion.ts";
import { type Arms, looksWorse, testCanary, trafficToDecide } from "../../stats/canary.ts";
import { findRecentHarm } from "../../stats/recent.ts";
import { type Arm, armOf, type Observation, rateOf } from "../../stats/users.ts";
import { type Budget, budgetOf, decisiveSlices, type PromotionContext } from "../context.ts";
import type { Signal } from "../signal.ts";
import { signalsOf } from "../signals.ts";
import { observe } from "../traffic.ts";

const STATUS = { promote: "pass", hold: "inconclusive", rollback: "fail" } as const;

/** Past this rate of failures, errors or missing replies, being no worse than the control shows nothing. */
const BROKEN = 0.9;

/** Whether the canary is no worse than the control, overall and in each critical slice, in all and of late. */
export function checkCanary(context: PromotionContext) {
  const { live, control } = context;
  if (live.length === 0 || control.grades.length === 0) return [];
  const recorded = signalsOf(context).map((signal) => ({
    signal,
    inCanary: shareRecording(live, signal),
    inControl: shareRecording(control.grades, signal),
  }));
  const measured = recorded.filter(({ inCanary, inControl }) => inCanary > 0 && inControl > 0);
  const slices = decisiveSlices(context);
  const budget = budgetOf(context, slices.length * measured.length);
  // Any trace can show that it did not end in an error, so that alone is nothing to compare.
  const isBlind = measured.every(({ signal }) => signal.name === "error_rate" || signal.onlyIfWorse);
  return [
    ...(isBlind ? [finding("nothing-to-compare", "inconclusive", { name: "control" })] : []),
    ...recorded.flatMap((shares) => findGaps(shares, budget.margin)),
    ...slices.flatMap((slice) =>
      measured.flatMap(({ signal }) => {
        const [ours, theirs] = [observe(slice.live, signal.badness), observe(slice.control, signal.badness)];
        const compare = signal.scale?.known === false ? compareEitherWay : compareOneWay;
        return [compare({ slice: slice.name, signal, ours, theirs }, budget)].flat();
      }),
    ),
  ];
}

function shareRecording(grades: readonly Grade[], { badness }: Signal): number {
  return countOf(grades, (grade) => badness(grade) !== null) / grades.length;
}

/** What is wrong with how a signal is recorded, given the share of each side's trials that record it. */
function findGaps(shares: { signal: Signal; inCanary: number; inControl: number }, margin: number) {
  const { signal, inCanary, inControl } = shares;
  const facts = { layer: signal.layer, slice: "all", name: signal.name, ...shares };
  // Both sides may sample. But traces that only the canary loses could be its bad ones.
  const isLost = inControl - inCanary > margin;
  if (inCanary > 0 && inControl > 0 && !isLost) return [];
  const isOptional = !signal.demanded && !isLost && (signal.onlyIfWorse || inCanary + inControl === 0);
  return [finding("signal-unrecorded", isOptional ? "skipped" : "inconclusive", facts)];
}

/** One signal in one slice. Each side is oldest first. */
interface Observed {
  readonly slice: string;
  readonly signal: Signal;
  readonly ours: readonly Observation[];
  readonly theirs: readonly Observation[];
}

function compareOneWay(observed: Observed, budget: Budget) {
  const { slice, signal, ours, theirs } = observed;
  const { margin, alpha, checks } = budget;
  const arms = { canary: armOf(ours), control: armOf(theirs) };
  const { decision: tested, interval } = testCanary(arms, margin, alpha, checks);
  const decision = tested === "hold" && signal.onlyIfWorse && !looksWorse(arms, margin, alpha) ? "promote" : tested;
  const more = decision === "hold" ? trafficToDecide(arms, margin, alpha, checks) : null;
  const about = { layer: signal.layer, slice, name: signal.name, signal };
  const compared = { ...comparisonOf(observed, arms, STATUS[decision], margin), interval, more_trials: more };
  const whole = finding("canary", compared.status, { ...about, compared });
  if (decision === "rollback") return [whole];
  if (signal.isVital && rateOf(arms.canary) > BROKEN)
    return [finding("canary-broken", "inconclusive", { ...about, compared: { ...compared, status: STATUS.hold } })];

  const harm = findRecentHarm(ours, { whole: arms.control, observations: theirs }, budget);
  if (!harm) return [...(decision === "promote" ? findHeavyUsers(observed, compared, budget) : []), whole];
  const meanwhile = theirs.filter(({ timeMs = -Infinity }) => timeMs >= harm.sinceMs);
  const window = { ...observed, ours: ours.slice(-harm.newest), theirs: meanwhile.length > 0 ? meanwhile : theirs };
  const recent = { ...comparisonOf(window, harm, STATUS[harm.decision], margin), newest: harm.newest };
  return [finding("canary-recent", recent.status, { ...about, compared: recent }), whole];
}

/** Each user counts once, so an id that stands for many could hide any number of bad trials. Such an id is on both sides. */
function findHeavyUsers(
  { slice, signal, ours, theirs }: Observed,
  compared: CanaryComparison,
  { margin, alpha }: Budget,
) {
  if (!looksWorse(compared.trials, 2 * margin, alpha)) return [];
  const inControl = new Set(theirs.map(({ user }) => user));
  const ofShared = byTrial(ours.filter(({ user }) => inControl.has(user)));
  if (ofShared.bad <= margin * ours.length) return [];
  const about = { layer: signal.layer, slice, name: signal.name, signal };
  return [finding("canary-heavy-users", STATUS.hold, { ...about, compared: { ...compared, status: STATUS.hold } })];
}

/** A score with no known direction passes while it stays where the control's is. A move holds, and never rolls back. */
function compareEitherWay(observed: Observed, budget: Budget) {
  const { slice, signal, ours, theirs } = observed;
  const flip = (side: readonly Observation[]) => side.map((one) => ({ ...one, value: 1 - one.value }));
  const moves = [[ours, theirs] as const, [flip(ours), flip(theirs)] as const].map(([canary, control]) => {
    const arms = { canary: armOf(canary), control: armOf(control) };
    if (looksWorse(arms, budget.margin, budget.alpha)) return canary.length;
    return findRecentHarm(canary, { whole: arms.control, observations: control }, budget)?.newest;
  });
  const moved = moves.find((trials) => trials !== undefined);
  const shown = { ...observed, ours: ours.slice(-(moved ?? ours.length)) };
  const arms = { canary: armOf(shown.ours), control: armOf(theirs) };
  const compared = {
    ...comparisonOf(shown, arms, moved ? "inconclusive" : "pass", budget.margin),
    newest: moved === ours.length ? undefined : moved,
  };
  return finding("score-undirected", compared.status, {
    layer: signal.layer,
    slice,
    name: signal.name,
    signal,
    compared,
  });
}

function byTrial(side: readonly Observation[]): Arm {
  return { bad: sumOf(side, ({ value }) => value), n: side.length };
}

function comparisonOf(observed: Observed, arms: Arms, status: CanaryComparison["status"], margin: number) {
  const { slice, signal, ours, theirs } = observed;
  const { name, scale } = signal;
  const byUser = ({ bad, n }: Arm) => ({ bad, n });
  const comparison: CanaryComparison = {
    slice,
    name,
    status,
    canary: byUser(arms.canary),
    control: byUser(arms.control),
    trials: { canary: byTrial(ours), control: byTrial(theirs) },
    scale: scale && { best: scale.best, worst: scale.worst },
    margin,
    interval: null,
    more_trials: null,
  };
  return comparison;
}
