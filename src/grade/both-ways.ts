import type { RuleResult } from "../rules/define.ts";
import { Ledger } from "../trajectory/ledger.ts";
import type { Selector } from "../trajectory/selector.ts";
import { isUndecided } from "../trajectory/truth.ts";
import type { StepView, TrialView } from "../trajectory/views.ts";

/** Each doubtful call doubles the work. Past this many, an answer stands only if it needed none of them. */
const MOST_DOUBTS = 6;

type Apply = (view: TrialView, ledger: Ledger) => RuleResult;

const outcomeOf = ({ breaches, doubt }: RuleResult) => (breaches.length > 0 ? "broken" : doubt ? "open" : "holds");

/**
 * Where calls may or may not have failed, applies a rule under every reading of them. If all agree, that is the answer.
 * With no `selectors`, any call may bear on the rule.
 */
export function judgeBothWays(
  apply: Apply,
  selectors: readonly Selector[],
  view: TrialView,
  ledger: Ledger,
): RuleResult {
  const plain = apply(view, ledger);
  return outcomeOf(plain) === "holds" ? plain : underEveryReading(plain, apply, selectors, view);
}

function underEveryReading(
  plain: RuleResult,
  apply: Apply,
  selectors: readonly Selector[],
  view: TrialView,
): RuleResult {
  // A rule that never asked how a doubtful call went gives the same answer under every reading.
  if (!view.calls.some((call) => call.wasAsked && call.doubt)) return plain;
  const alternatives = selectors.flatMap((selector) => selector.alternatives);
  const picking = (call: StepView) => alternatives.filter(({ picks }) => picks(call.kind));
  const bearing = view.calls.filter((call) => (selectors.length === 0 || picking(call).length > 0) && call.doubt);
  if (bearing.length === 0) return plain;
  // A rule that asks for `result.status == "denied"` takes that for an answer, and not for a failure.
  const isExpected = (call: StepView) =>
    picking(call).some(({ where }) => where && !where.reads("ok") && where.names.includes(call.doubt!.sign));
  const [expected, open] = [bearing.filter(isExpected), bearing.filter((call) => !isExpected(call))];
  const under = (failed: (at: number) => boolean) => {
    for (const call of expected) call.assumed = true;
    open.forEach((call, at) => (call.assumed = !failed(at)));
    const result = apply(view, new Ledger(view));
    for (const call of bearing) call.assumed = undefined;
    return result;
  };

  const first = under(() => false);
  // What is undecided even if every call succeeded has another cause, which comes first.
  if (outcomeOf(first) === "open" && outcomeOf(plain) === "open") return first;
  let decisive: StepView | undefined;
  if (open.length > MOST_DOUBTS) {
    const isBroken = [plain, first, under(() => true)].every((result) => outcomeOf(result) === "broken");
    if (isBroken || outcomeOf(plain) === "open") return plain;
    decisive = open[0];
  } else {
    // In reading `n`, the calls at the set bits of `n` failed.
    const outcomes = Array.from({ length: 2 ** open.length }, (_, reading) =>
      outcomeOf(reading === 0 ? first : under((at) => (reading & (1 << at)) !== 0)),
    );
    decisive = open.find((_, at) => outcomes.some((outcome, reading) => outcome !== outcomes[reading ^ (1 << at)]));
  }
  if (decisive && isUndecided(decisive.succeeded)) {
    first.breaches.length = 0;
    first.doubt = undefined;
    first.undecided(decisive, decisive.succeeded);
  }
  return first;
}
