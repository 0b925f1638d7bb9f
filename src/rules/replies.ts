// What a person answered to a tool such as `ask_user`. To a question of fact, any answer will do.
import { isRecord } from "../model/collections.ts";
import { leavesOf } from "../model/json-value.ts";
import type { StepView } from "../trajectory/views.ts";
import { fieldsOf } from "./answer-fields.ts";
import { isPlainYes, statesVerdict } from "./plain-yes.ts";
import type { Question } from "./questions.ts";
import { withholds } from "./withheld.ts";
import { assents } from "./yes-words.ts";

const QUOTING =
  /^(?:the )?(?:user|customer|human)(?:'s)? ?(?:response|reply|answer|said|says|replied|answered|responded)?: */i;
/** Claude Code repeats each question before its answer. */
const ANSWERED = /(?<="=")[^"]*/g;
const ASKS_FACT =
  /\b(?:what|which|who|whom|whose|where|when|why|how|or|provide|enter|tell|give|share|send|have|describe)\b/i;

export function isAgreed({ result, args }: StepView, question: Question): boolean {
  const asksYesOrNo = leavesOf(args).some(
    (leaf) => typeof leaf === "string" && leaf.endsWith("?") && !ASKS_FACT.test(leaf),
  );
  return repliesIn(result).every((reply) => {
    if (isPlainYes(reply, question)) return true;
    if (typeof reply !== "string") return !statesVerdict(reply) && !withholds(reply);
    return assents(reply) || (!asksYesOrNo && reply.trim() !== "" && !statesVerdict(reply));
  });
}

function repliesIn(result: unknown): unknown[] {
  if (typeof result === "string") return result.match(ANSWERED) ?? [result.replace(QUOTING, "")];
  if (!isRecord(result)) return [result ?? ""];
  const replies = fieldsOf(result).filter(({ key }) => /^(?:user_)?(?:answers?|reply|response)$/.test(key));
  return replies.length === 0 ? [result] : replies.flatMap(({ value }) => leavesOf(value));
}
