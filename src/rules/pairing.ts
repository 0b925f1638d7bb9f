import type { RuleResult, RuleCheck } from "./define.ts";
import { Partners } from "../trajectory/partners.ts";
import { Selector, type SelectorOptions } from "../trajectory/selector.ts";
import type { StepView } from "../trajectory/views.ts";
import { isUndecided, type Truth } from "../trajectory/truth.ts";

interface PairingOptions {
  readonly steps: SelectorOptions;
  readonly by: SelectorOptions;
  readonly single_use: boolean;
}

/** How far to look for the step that best explains a breach. */
const NEARBY = 20;

/** Where a subject's partner may stand. */
type Side = "before" | "latest" | "after";

/** The check behind `precede` and `follow`: every subject needs a partner on one side of it. */
export function pairingCheck(options: PairingOptions, side: Side): RuleCheck {
  const subjectSelector = new Selector(options.steps);
  const bySelector = new Selector(options.by, "pair");
  return (view, result) => {
    const subjects = result.select(subjectSelector, view);
    if (subjects.length === 0) return;
    const partners = new Partners(bySelector, view);
    const spends = options.single_use ? firstUses(subjects) : new Set<StepView>();

    // With every doubt resolved in the agent's favour, a subject that has no partner is a breach.
    let doubt: Truth = false;
    const generous = new Matching(partners, side, spends, (truth) => {
      if (isUndecided(truth)) doubt ||= truth;
      return truth !== false;
    });
    for (const subject of subjects) {
      if (!generous.assign(subject)) explainBreach(result, subject, partners, side, generous);
      if (result.full) return;
    }
    if (!doubt || result.breaches.length > 0) return;

    // With every doubt resolved against it, one that has none leaves the rule undecided.
    const strict = new Matching(partners, side, spends, (truth) => truth === true);
    const open = subjects.find((subject) => !strict.assign(subject));
    if (!open) return;
    const answers = Array.from(partners[side](open), (step) => partners.serves(step, open));
    const { undecided } = answers.find(isUndecided) ?? doubt;
    result.undecided(open, { undecided: `a ${bySelector.label} may or may not serve: ${undecided}` });
  };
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

/** Gives subjects partners. Where each partner serves once, earlier choices are revised, so that no valid pairing is missed. */
class Matching {
  readonly holders = new Map<StepView, StepView>();
  readonly #partners: Partners;
  readonly #side: Side;
  readonly #spends: ReadonlySet<StepView>;
  readonly #accepts: (truth: Truth) => boolean;

  constructor(partners: Partners, side: Side, spends: ReadonlySet<StepView>, accepts: (truth: Truth) => boolean) {
    this.#partners = partners;
    this.#side = side;
    this.#spends = spends;
    this.#accepts = accepts;
  }

  /** A breadth-first search for an augmenting path, as in any bipartite matching. */
  assign(subject: StepView): boolean {
    const spends = this.#spends.has(subject);
    const free = this.#find(subject, (step) => !spends || !this.holders.has(step));
    if (free && spends) this.holders.set(free, subject);
    if (free || !spends) return free !== undefined;

    // Each queued subject could give up `held` to the one before it in the chain.
    type Link = { readonly subject: StepView; readonly held?: StepView; readonly previous?: Link };
    const queue: Link[] = [{ subject }];
    const seen = new Set<StepView>();
    for (const link of queue) {
      for (const step of this.#partners[this.#side](link.subject)) {
        if (seen.has(step) || !this.#accepts(this.#partners.serves(step, link.subject))) continue;
        seen.add(step);
        const holder = this.holders.get(step);
        if (holder) {
          queue.push({ subject: holder, held: step, previous: link });
          continue;
        }
        let taken: StepView | undefined = step;
        for (let at: Link | undefined = link; at && taken; taken = at.held, at = at.previous) {
          this.holders.set(taken, at.subject);
        }
        return true;
      }
    }
    return false;
  }

  #find(subject: StepView, available: (step: StepView) => boolean): StepView | undefined {
    for (const step of this.#partners[this.#side](subject)) {
      if (available(step) && this.#accepts(this.#partners.serves(step, subject))) return step;
    }
    return undefined;
  }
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
  const onSide =
    side === "after" ? others.filter((s) => subject.precedes(s)) : others.filter((s) => s.precedes(subject));
  const byDistance =
    side === "after" ? onSide.slice(0, NEARBY) : onSide.slice(side === "latest" ? -1 : -NEARBY).reverse();
  // A step about the same order says more than a nearer one about another.
  const ties = new Map(byDistance.map((step) => [step, partners.selector.tiesBetween(step, subject)]));
  const [nearest] = byDistance.sort((a, b) => ties.get(b)! - ties.get(a)!);
  const fits = (step: StepView) => partners.serves(step, subject) !== false;

  const spent = [...partners[side](subject)].find((step) => matching.holders.has(step) && fits(step));
  if (spent) {
    const user = matching.holders.get(spent)?.raw.index;
    return result.breach(subject, `${opening} of its own: ${spent.label} already served step ${user}.`, spent);
  }
  if (nearest) {
    const why =
      nearest.succeeded === false
        ? "did not succeed"
        : `does not meet ${partners.selector.condition(nearest, subject)}`;
    return result.breach(subject, `${opening} that counts: ${nearest.label} ${why}.`, nearest);
  }
  const misplaced = others.find(fits);
  if (!misplaced) return result.breach(subject, `${opening}.`);
  const parallel = !misplaced.precedes(subject) && !subject.precedes(misplaced);
  const when = parallel ? "ran in parallel with it" : side === "after" ? "came before it" : "came only afterwards";
  result.breach(subject, `${opening}: ${misplaced.label} ${when}.`, misplaced);
}
