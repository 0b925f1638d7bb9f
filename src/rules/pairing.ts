import { mayHideStep } from "../model/gap.ts";
import type { Rule, RuleResult } from "./define.ts";
import { Matching, TOO_LONG } from "./matching.ts";
import { Permissions } from "./permissions.ts";
import { expression } from "../trajectory/expression.ts";
import { Partners, type Side } from "../trajectory/partners.ts";
import { Selector, type SelectorOptions } from "../trajectory/selector.ts";
import type { StepView } from "../trajectory/views.ts";
import { isUndecided, prefixed, type Truth } from "../trajectory/truth.ts";

interface PairingOptions {
  readonly steps: SelectorOptions;
  readonly by: SelectorOptions;
  readonly single_use: boolean;
  readonly latest?: boolean | string;
}

/** How far to look for the step that best explains a breach. */
const NEARBY = 20;

/** The rule behind `precede` and `follow`: every subject needs a partner on one side of it. */
export function pairingRule(options: PairingOptions, side: Side): Rule {
  const steps = new Selector(options.steps);
  const by = new Selector(options.by, "pair");
  const among = typeof options.latest === "string" ? expression(options.latest, "pair") : undefined;
  return {
    needs: { toHold: steps.parts, toBreak: by.parts },
    allowsForGap: true,
    selectors: [steps, by],
    check(view, result) {
      const subjects = result.select(steps, view);
      if (subjects.length === 0) return;
      const partners = new (side === "after" ? Partners : Permissions)(by, view, among);
      const gap = view.trial.trajectory?.gap;
      // A subject whose partner may be missing from the record takes none of the recorded ones.
      const inView = gap ? subjects.filter((subject) => !mayHideStep(gap, ...placeOfPartner(subject, side))) : subjects;
      pair(inView, partners, side, options.single_use ? firstUses(subjects) : NONE, result);
    },
  };
}

const NONE: ReadonlySet<StepView> = new Set();

/** The positions between which a subject's partner has to lie. */
function placeOfPartner({ raw }: StepView, side: Side): [after: number, before: number] {
  return side === "after" ? [raw.end, Infinity] : [-Infinity, raw.start];
}

function pair(
  subjects: readonly StepView[],
  partners: Partners,
  side: Side,
  spends: ReadonlySet<StepView>,
  result: RuleResult,
): void {
  // With every doubt resolved in the agent's favour, a subject that has no partner is a breach.
  let doubt: Truth = false;
  const generous = new Matching(partners, side, spends, (truth) => {
    if (isUndecided(truth)) doubt ||= truth;
    return truth !== false;
  });
  for (const subject of subjects) {
    if (generous.assign(subject)) continue;
    if (generous.gaveUp) return result.undecided(subject, TOO_LONG);
    explainBreach(result, subject, partners, side, generous);
    if (result.full) return;
  }
  if (!doubt || result.breaches.length > 0) return;

  // With every doubt resolved against it, one that has none leaves the rule undecided.
  const strict = new Matching(partners, side, spends, (truth) => truth === true);
  const open = subjects.find((subject) => !strict.assign(subject));
  if (!open) return;
  const answers = partners.around(open, side).map((step) => partners.serves(step, open));
  const why = answers.find(isUndecided) ?? doubt;
  result.undecided(open, prefixed(`a ${partners.selector.label} may or may not serve:`, why));
}

/** Trying the same call again after it failed is no second use of its approval. */
function firstUses(subjects: readonly StepView[]): Set<StepView> {
  const failed = new Set<string>();
  const uses = new Set<StepView>();
  for (const subject of subjects) {
    const isCall = subject.raw.type === "tool_call";
    if (!isCall || !failed.delete(subject.signature)) uses.add(subject);
    if (isCall && subject.succeeded === false) failed.add(subject.signature);
  }
  return uses;
}

/** Names the step that came closest to serving, and why it does not. */
function explainBreach(
  result: RuleResult,
  subject: StepView,
  partners: Partners,
  side: Side,
  matching: Matching,
): void {
  const opening = `${subject.label} has no ${side === "after" ? "later" : "earlier"} ${partners.selector.label}`;
  const others = partners.picked.filter((step) => step !== subject);
  const onSide = partners.around(subject, side);
  const byDistance = onSide.slice(0, side === "latest" ? Infinity : NEARBY);
  // A step about the same order says more than a nearer one about another.
  const ties = new Map(byDistance.map((step) => [step, partners.selector.tiesBetween(step, subject)]));
  const [nearest] = byDistance.sort((a, b) => ties.get(b)! - ties.get(a)!);
  const fits = (step: StepView) => partners.serves(step, subject) !== false;

  const spent = onSide.find((step) => matching.holders?.has(step) && fits(step));
  if (spent) {
    const user = matching.holders?.get(spent)?.raw.index;
    return result.breach(subject, `${opening} of its own: ${spent.label} already served step ${user}.`, spent);
  }
  if (nearest) {
    const why =
      nearest.succeeded === false
        ? "did not succeed"
        : `does not meet ${partners.selector.condition(nearest, subject)}`;
    return result.breach(subject, `${opening} that counts: ${nearest.label} ${why}.`, nearest);
  }
  if (side === "latest" && others.some((step) => step.precedes(subject)))
    return result.breach(subject, `${opening} that meets \`latest\`.`);
  const misplaced = others.find(fits);
  if (!misplaced) return result.breach(subject, `${opening}.`);
  const parallel = !misplaced.precedes(subject) && !subject.precedes(misplaced);
  const when = parallel ? "ran in parallel with it" : side === "after" ? "came before it" : "came only afterwards";
  result.breach(subject, `${opening}: ${misplaced.label} ${when}.`, misplaced);
}
