// A tool can say no in any words. So where a check or an approval is all that permits a step, and nothing in the config
// reads its answer, that answer has to be a plain yes.
import { entryOf } from "../model/collections.ts";
import { Partners } from "../trajectory/partners.ts";
import { and, type Truth, type Undecided } from "../trajectory/truth.ts";
import type { StepView } from "../trajectory/views.ts";
import { isPlainYes, statesVerdict } from "./plain-yes.ts";
import { questionOf, whatAsks } from "./questions.ts";
import { readsAnswer } from "./reads-answer.ts";

const NO_PLAIN_YES: Undecided = {
  cause: "unclear-answer",
  undecided:
    'its answer is no plain yes. Give `by` a `where` that reads it, such as `result.status == "…"` or `text.contains("…")`',
};

const NO_ANSWER: Undecided = {
  undecided:
    "its answer was not recorded. Turn on content capture, or give its tool `failed: false` if it throws for a no",
};

/** The steps that could permit a later one. */
export class Permissions extends Partners {
  #answers: Map<StepView, boolean> | undefined;

  override serves(step: StepView, subject: StepView): Truth {
    const serves = super.serves(step, subject);
    const { kind } = step;
    if (whatAsks(kind) === "nothing") return serves;
    if (this.selector.alternatives.some(({ picks, where }) => where && picks(kind) && readsAnswer(where)))
      return serves;
    return and(serves, () => {
      if (entryOf((this.#answers ??= new Map()), step, () => saysYes(step))) return true;
      if (step.result === undefined) return NO_ANSWER;
      return isPlainYes(step.result, questionOf(step, subject)) || NO_PLAIN_YES;
    });
  }
}

/** Whether it is a yes to any step. */
function saysYes(step: StepView): boolean {
  const { kind, raw } = step;
  // A sign of failure is judged both ways, and a stated `ok` or `failed` is final.
  if (step.doubt || (raw.ok && !raw.flaggedFine) || kind.traits?.failed) return true;
  const asks = whatAsks(kind);
  const mayBeData = asks === "unknown" || (asks === "person" && step.text?.trim());
  if (mayBeData && !statesVerdict(step.result)) return true;
  return isPlainYes(step.result, questionOf(step));
}
