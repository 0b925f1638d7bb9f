import type { Partners, Side } from "../trajectory/partners.ts";
import { Supply } from "../trajectory/supply.ts";
import type { Truth } from "../trajectory/truth.ts";
import type { StepView } from "../trajectory/views.ts";

/** A `where` that cannot be indexed is tried on pair after pair, which on a very long trial could take minutes. */
const MOST_TRIES = 5_000_000;

export const TOO_LONG = {
  undecided: `the search for a partner passed the limit of ${MOST_TRIES / 1e6} million pairs of steps: tie the two by a key, as in \`args.id == subject.args.id\``,
};

/** A subject in a search, which could give up the partner that it `held` to the `previous` one. */
interface Link {
  readonly subject: StepView;
  readonly held?: StepView;
  readonly previous?: Link;
}

/** Gives subjects partners. Where each partner serves once, earlier choices are revised, so that no valid pairing is missed. */
export class Matching {
  /** For each partner that is spent, the subject that it serves. Most rules spend none. */
  holders: Map<StepView, StepView> | undefined;
  readonly #partners: Partners;
  readonly #side: Side;
  readonly #spends: ReadonlySet<StepView>;
  readonly #accepts: (truth: Truth) => boolean;
  #unspent: Supply | undefined;
  #unvisited: Supply | undefined;
  #tries = 0;

  /** The subjects in `spends` each need a partner of their own. */
  constructor(partners: Partners, side: Side, spends: ReadonlySet<StepView>, accepts: (truth: Truth) => boolean) {
    this.#partners = partners;
    this.#side = side;
    this.#spends = spends;
    this.#accepts = accepts;
  }

  /** Past the limit, `assign` answers false without looking. */
  get gaveUp(): boolean {
    return this.#tries > MOST_TRIES;
  }

  /** Any partner, whether or not it is spent. */
  partnerOf(subject: StepView): StepView | undefined {
    return this.#find(this.#everyPartner(), subject);
  }

  assign(subject: StepView): boolean {
    if (!this.#spends.has(subject)) return this.partnerOf(subject) !== undefined;
    const unspent = (this.#unspent ??= new Supply(this.#partners, this.#side));
    const holders = (this.holders ??= new Map());
    // A breadth-first search for an augmenting path, as in any bipartite matching.
    const unvisited = this.#everyPartner();
    const queue: Link[] = [{ subject }];
    for (const link of queue) {
      const free = this.#find(unspent, link.subject);
      if (free) {
        unspent.take(free);
        let taken: StepView | undefined = free;
        for (let at: Link | undefined = link; at && taken; taken = at.held, at = at.previous) {
          holders.set(taken, at.subject);
        }
        return true;
      }
      unvisited.find(link.subject, (step) => {
        const holder = holders.get(step);
        if (this.#fits(step, link.subject) && holder) {
          unvisited.take(step);
          queue.push({ subject: holder, held: step, previous: link });
        }
        return this.gaveUp;
      });
      if (this.gaveUp) return false;
    }
    return false;
  }

  #everyPartner(): Supply {
    this.#unvisited?.putAllBack();
    return (this.#unvisited ??= new Supply(this.#partners, this.#side));
  }

  #find(supply: Supply, subject: StepView): StepView | undefined {
    const found = supply.find(subject, (step) => this.#fits(step, subject) || this.gaveUp);
    return this.gaveUp ? undefined : found;
  }

  #fits(step: StepView, subject: StepView): boolean {
    this.#tries++;
    return this.#accepts(this.#partners.serves(step, subject));
  }
}
