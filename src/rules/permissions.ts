// A tool can say no in any words. So where a check or an approval is all that permits a step, and nothing in the config
// reads its answer, an answer in words has to be a plain yes.
import { entryOf } from "../model/collections.ts";
import { Partners } from "../trajectory/partners.ts";
import { looksStructured } from "../trajectory/payloads.ts";
import { and, type Truth } from "../trajectory/truth.ts";
import type { StepView } from "../trajectory/views.ts";

const YES =
  /\b(?:yes|ok(?:ay)?|true|success\w*|succeeded|done|completed?|verified|valid(?:ated)?|authenticated|authori[sz]ed|approved?|confirmed|granted|allowed|permitted|accepted|eligible|pass(?:ed)?|match(?:es|ed)?|correct|clear(?:ed)?|good|fine|sure|go ahead|proceed|welcome|no (?:errors?|issues?|problems?|failures?))\b|[✓✔✅👍]/iu;
/** Before a yes, these take it back or put it off. */
const HEDGE = /\b(?:no|not|never|nobody|cannot|until|unless|once|if|will|be|must|needs?|pending|waiting)\b|n['’]t\b/i;
/** An id, a number, an address, a path or a listing is what the tool found. */
const DATA = /[\d@_\n]|\w[./]\w/;

const NO_PLAIN_YES = {
  undecided:
    'its answer is in words that are no plain yes. Give `by` a `where` that reads them, such as `text.contains("…")`',
};

function isNoPlainYes(answer: string): boolean {
  const words = answer.slice(0, 240).trim();
  const yes = words.search(YES);
  if (yes !== -1) return HEDGE.test(words.slice(0, yes));
  return /\p{L}/u.test(words) && (HEDGE.test(words.split("\n", 1)[0]!) || !DATA.test(words));
}

/** The steps that could permit a later one. */
export class Permissions extends Partners {
  #answers: Map<StepView, Truth> | undefined;

  override serves(step: StepView, subject: StepView): Truth {
    const serves = super.serves(step, subject);
    if (!step.kind.results.givesVerdict || step.isPlainSuccess) return serves;
    return and(serves, () => entryOf((this.#answers ??= new Map()), step, () => this.#saysYes(step)));
  }

  #saysYes(step: StepView): Truth {
    const { result, kind, raw } = step;
    // A sign of failure is judged both ways, and a stated `ok` or `failed` is final.
    if (typeof result !== "string" || looksStructured(result) || step.doubt || raw.ok || kind.traits?.failed)
      return true;
    const isRead = this.selector.alternatives.some(({ picks, where }) => picks(kind) && where?.reads("result", "text"));
    return isRead || !isNoPlainYes(result) || NO_PLAIN_YES;
  }
}
