// A tool can say no in any words. So where a check or an approval is all that permits a step, and nothing in the config
// reads its answer, that answer has to be a plain yes.
import { entryOf } from "../model/collections.ts";
import type { Expression } from "../trajectory/expression.ts";
import { Partners } from "../trajectory/partners.ts";
import { and, type Truth, type Undecided } from "../trajectory/truth.ts";
import type { StepView } from "../trajectory/views.ts";
import { isPlainYes } from "./plain-yes.ts";

const NO_PLAIN_YES: Undecided = {
  cause: "unclear-answer",
  undecided:
    'its answer is no plain yes. Give `by` a `where` that reads it, such as `result.status == "…"` or `text.contains("…")`',
};

const answerReaders = new WeakMap<Expression, boolean>();

/** Remembered, since it is asked for every approval of every trial. */
function readsAnswer(where: Expression): boolean {
  if (!answerReaders.has(where)) answerReaders.set(where, where.reads("result", "text"));
  return answerReaders.get(where)!;
}

/** The steps that could permit a later one. */
export class Permissions extends Partners {
  #answers: Map<StepView, Truth> | undefined;

  override serves(step: StepView, subject: StepView): Truth {
    const serves = super.serves(step, subject);
    const { kind } = step;
    if (!kind.results.givesVerdict) return serves;
    if (this.selector.alternatives.some(({ picks, where }) => where && picks(kind) && readsAnswer(where)))
      return serves;
    return and(serves, () => entryOf((this.#answers ??= new Map()), step, () => this.#saysYes(step)));
  }

  #saysYes(step: StepView): Truth {
    const { kind, raw } = step;
    // A sign of failure is judged both ways, and a stated `ok` or `failed` is final.
    if (step.doubt || raw.ok || kind.traits?.failed) return true;
    return isPlainYes(step.result) || NO_PLAIN_YES;
  }
}
