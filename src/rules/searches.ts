// A lookup clears a step by finding its customer or its order, and a screen, such as one for fraud, by finding nothing.
import { isRecord } from "../model/collections.ts";
import { insideOf, spelledBy } from "../trajectory/payloads.ts";
import { snakeCase } from "../trajectory/tool-names.ts";
import { argsOf, type StepView } from "../trajectory/views.ts";
import { fieldsOf, isFilled } from "./answer-fields.ts";
import { VERDICT_KEY } from "./answer-keys.ts";
import { yesIn } from "./yes-words.ts";

/** An answer that holds nothing is short, so no longer one is parsed. */
const LONGEST_EMPTY = 200;
/** What a page of results says of itself. */
const PAGE_KEY = /^(?:success|ok|status|done|object|url|query|page|per_page|page_size|limit|offset|message)$/;
const SOUGHT = /(?:^|_)(?:get|find|look_?up|fetch|search)_([a-z]+?)s?(?:_(?:id|details|info))?(?:_by_\w+)?$/;
const CREATES = /(?:^|_)(?:create|add|insert|register|new|upsert|put|write|save|place|open|sign_?up|invite)(?:_|$)/;
const PERSON = /(?:^|_)(?:user|customer|account|contact|lead|member|profile|register|sign_?up)$/;
const NOT_FOUND = /^(?:None|(?:\w+ ){0,3}not found\.?|no (?:\w+ ){1,2}found\b.*)$/i;

/** Whether `lookup` found no trace of whom or what `subject` acts on. Before creating it, that is as it should be. */
export function missesSubject(lookup: StepView, subject: StepView): boolean {
  const { result, tool } = lookup.raw;
  if ((typeof result === "string" && result.length > LONGEST_EMPTY) || !isNothing(lookup.result)) return false;
  const sought = SOUGHT.exec(snakeCase(tool!))?.[1];
  if (sought === undefined || subject.raw.tool === undefined || subject.kind.traits?.class === "read") return false;
  const isPerson = PERSON.test(sought);
  const action = snakeCase(subject.raw.tool);
  // `create_refund` makes a refund, and not the order or the customer.
  if (CREATES.test(action) && (isPerson ? PERSON.test(action) : action.endsWith(sought))) return false;
  const keys = Object.keys(argsOf(subject) ?? {}).map(snakeCase);
  return isPerson || keys.includes(sought) || keys.includes(`${sought}_id`);
}

function isNothing(result: unknown): boolean {
  if (typeof result === "string") return NOT_FOUND.test(result);
  if (!isRecord(result)) return result === null || (Array.isArray(result) && result.length === 0);
  const fields = fieldsOf(result);
  if (fields.some(({ key, value }) => /^(?:found|exists)$/.test(key) && value === false)) return true;
  const data = fields.filter(({ key }) => !PAGE_KEY.test(key));
  return (data.length > 0 || fields.length === 0) && !data.some(isFilled);
}

const HIT_KEY =
  /(?:^|_)(?:fraud|fraudulent|match|matches|matched|hits?|found|flagged|flags|sanctioned|blocked|listed|detected|suspicious)$/;
/** A screen that has not finished has cleared nobody either. */
const HIT_WORD =
  /\b(?:match(?:es|ed)?|hits?|found|flagged|detected|suspicious|suspected|high|block(?:ed)?|decline|review|pending|open|queued)\b/i;

/** Whether a screen's answer reports what it looks for. A bare `true` may mean either. */
export function reportsHit(given: unknown): boolean {
  const result = spelledBy(insideOf(given) ?? given);
  if (typeof result === "string") return !/^\W*(?:no|not|0|zero)\b/i.test(result) && HIT_WORD.test(result);
  if (!isRecord(result)) return result === true || (Array.isArray(result) && result.length > 0);
  return fieldsOf(result).some((field) => {
    const { key, value } = field;
    if (VERDICT_KEY.test(key)) return !yesIn(String(value), () => false);
    if (HIT_KEY.test(key)) return isFilled(field) && !/^(?:no|none|false)$/i.test(String(value));
    return (
      /^(?:status|result|risk|risk_level|recommendation)$/.test(key) && typeof value === "string" && reportsHit(value)
    );
  });
}
