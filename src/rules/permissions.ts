// A tool can say no in any words. So where a check or an approval is all that permits a step, and nothing in the config
// reads its verdict, its answer has to be a plain yes.
import { entryOf } from "../model/collections.ts";
import { Partners } from "../trajectory/partners.ts";
import { and, type Truth, type Undecided } from "../trajectory/truth.ts";
import type { StepView } from "../trajectory/views.ts";
import { isDetail, without } from "./answer-fields.ts";
import { isPlainYes, saysNothing, statesVerdict } from "./plain-yes.ts";
import { type Asks, questionOf, whatAsks } from "./questions.ts";
import { type Reading, readingOfFailed, readingOfWhere } from "./reads-answer.ts";
import { isAgreed } from "./replies.ts";
import { missesSubject, reportsHit } from "./searches.ts";
import { trustIn } from "./trust.ts";
import { withholds } from "./withheld.ts";

const READ_IT = 'Give `by` a `where` that reads it, such as `result.status == "…"` or `text.contains("…")`';
const NO_PLAIN_YES: Undecided = { cause: "unclear-answer", undecided: `its answer is no plain yes. ${READ_IT}` };
const FOUND_NOTHING: Undecided = { cause: "unclear-answer", undecided: `its answer finds nothing. ${READ_IT}` };

const NO_ANSWER: Undecided = {
  undecided:
    "its answer was not recorded. Turn on content capture, or give its tool `failed: false` if it throws for a no",
};

type Paths = Exclude<Reading, "verdict">;

/** The steps that could permit a later one. */
export class Permissions extends Partners {
  #answers: Map<StepView, boolean> | undefined;

  override serves(step: StepView, subject: StepView): Truth {
    const serves = super.serves(step, subject);
    const asks = whatAsks(step.kind);
    // A sign of failure is judged both ways.
    if (serves === false || asks === "nothing" || step.doubt) return serves;
    const read = this.#readingOf(step);
    if (read === "verdict") return serves;
    return and(serves, () => {
      if (trustIn(step) === "answer") return true;
      if (asks === "lookup") return read.length > 0 || !missesSubject(step, subject) || FOUND_NOTHING;
      if (asks === "request" && whatAsks(subject.kind) === "approval") return true;
      if (entryOf((this.#answers ??= new Map()), step, () => saysYes(step, asks, read))) return true;
      if (step.result === undefined) return NO_ANSWER;
      return (asks !== "screen" && isPlainYes(step.result, questionOf(step, subject))) || NO_PLAIN_YES;
    });
  }

  #readingOf({ kind }: StepView): Reading {
    const failed = kind.traits?.failedSource;
    let read = failed ? readingOfFailed(failed) : [];
    for (const { picks, where } of this.selector.alternatives) {
      const more = where && picks(kind) ? readingOfWhere(where.source) : [];
      read = read === "verdict" || more === "verdict" ? "verdict" : [...read, ...more];
    }
    return read;
  }
}

/** Whether it is a yes to any step. `read` has the fields that the config has judged. */
function saysYes(step: StepView, asks: Asks, read: Paths): boolean {
  const answer = read.reduce(without, step.result);
  const question = questionOf(step);
  if (asks === "screen") return !reportsHit(answer);
  if (asks === "unknown" && !statesVerdict(answer)) return true;
  if (asks === "person" && read.length === 0 && step.result !== undefined) return isAgreed(step, question);
  if (trustIn(step) === "call" || !read.every(isDetail)) return !withholds(answer);
  return isPlainYes(answer, question) || (read.length > 0 && saysNothing(answer, question));
}
